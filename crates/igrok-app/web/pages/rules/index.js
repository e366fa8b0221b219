// A rule file beside what follows from it.

import { call, newest, pageSignal } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { acceptDrops, button, choice, heading, refusalIn } from "../../lib/widgets.js";
import { language, t } from "../../lib/words.js";
import { consult, revealQuestion } from "./consult.js";
import { createEditor } from "./editor.js";
import { facts, net, verdicts } from "./facts.js";
import { faultItem, marksOf } from "./faults.js";
import { openFiles } from "./files.js";
import { play } from "./play.js";
import { reference } from "./reference.js";
import { solve } from "./solve.js";
import { hasLine, isRussian } from "./syntax.js";

/**
 * What the person has done in the panels. It lasts through edits and changes of tab, until another file is opened.
 * @typedef {object} Progress
 * @property {string} goal The goal that was typed, if any.
 * @property {{ asked: string, said: string, fact: string }[]} answers
 * @property {Map<string, string[]>} steps What has been played of each plan.
 */
/**
 * What a panel works with.
 * @typedef {object} Desk
 * @property {{ text: string, files: Record<string, string> }} source The file, and those that it includes.
 * @property {Progress} progress
 * @property {() => object} fields The source and the answers so far, for a call.
 * @property {import("../../lib/types.js").Checked} checked
 * @property {() => AbortSignal} signal Drops the panel's call before, and gives the signal of its next.
 * @property {(line: number) => void} goTo
 */

/** @type {Record<string, (desk: Desk) => Promise<Element>>} */
const PANELS = { consult, facts, net, solve, play, verdicts };

/** The panel that has most to show of a file. @param {string} text */
function suited(text) {
  if (hasLine(text, "plan|план") && /^\s+(tell|сказать)[(:]/im.test(text)) return "play";
  if (hasLine(text, "puzzle|plan|загадка|головоломка|план")) return "solve";
  if (hasLine(text, "ask|спросить")) return "consult";
  if (hasLine(text, "frame|фрейм") && !hasLine(text, "input|вход")) return "net";
  return text.replace(/^(language|язык) \w+/, "").trim() ? "facts" : "reference";
}

/** @returns {Progress} */
const noProgress = () => ({ goal: "", answers: [], steps: new Map() });

export default async function rules() {
  const [faults, tabs, panel] = [
    h("ul", { class: "faults", "aria-live": "polite" }),
    h("div", { class: "tabs" }),
    h("div", { class: "stack" }),
  ];
  const [checking, signal] = [newest(), newest()];
  const files = await openFiles(replaced);
  let [timer, name, shown, progress] = [0, files.name(), suited(files.text()), noProgress()];
  const editor = createEditor(files.text(), (text) => {
    checking();
    panel.ariaBusy = "true";
    clearTimeout(timer);
    timer = setTimeout(check, 350);
    return files.change(text);
  });
  pageSignal().addEventListener("abort", () => clearTimeout(timer));
  /** @type {Desk | undefined} */
  let desk;
  /** The reference is made once for each language of keywords, so that it stays as the reader has unfolded it. */
  const references = { en: reference("en", files.add), ru: reference("ru", files.add) };

  /** @param {string} text */
  function replaced(text) {
    editor.set(text);
    if (name !== files.name()) {
      [name, shown, progress, desk] = [files.name(), suited(text), noProgress(), undefined];
      editor.element.scrollTop = 0;
      drawTabs();
      return check().then(() => revealQuestion(panel));
    }
    return check();
  }

  async function check() {
    clearTimeout(timer);
    const [text, own] = [editor.text(), checking()];
    const source = { text, files: await files.included(text) };
    const checked = await call("rules/check", source, { signal: own }).catch(refusalIn(faults));
    if (!checked) {
      desk = undefined;
      return show(shown);
    }
    const marks = marksOf(checked, Object.keys(source.files));
    editor.mark(marks);
    const expects = checked.expects?.length ?? 0;
    const sound = h("li", { class: "sound" }, expects ? t("rules-sound", { expects }) : t("rules-no-errors"));
    fill(faults, marks.length ? marks.map((mark) => faultItem(mark, editor.goTo)) : sound);
    const fields = () => ({ ...source, set: progress.answers.map(({ fact }) => fact) });
    desk = checked.errors.length
      ? undefined
      : { source, progress, fields, checked, signal, goTo: editor.goTo };
    // An answer to a question that has been removed or reworded no longer counts.
    const all = [text, ...Object.values(source.files)].join("\n");
    if (desk) progress.answers = progress.answers.filter(({ asked }) => all.includes(asked));
    return show(shown);
  }

  /** @param {string} tab */
  async function show(tab) {
    shown = tab;
    signal();
    panel.ariaBusy = "true";
    const content = await contentOf(tab);
    panel.ariaBusy = "false";
    if (content && content !== panel.firstChild) fill(panel, content);
  }

  /** @param {string} tab */
  function contentOf(tab) {
    if (tab === "reference") return references[isRussian(editor.text()) || language() === "ru" ? "ru" : "en"];
    if (desk) return PANELS[tab](desk).catch(refusalIn(panel));
    const help = button(t("rules-open-reference"), () => show("reference").then(drawTabs));
    return h("div", { class: "empty stack" }, h("p", {}, t("rules-mend")), h("div", {}, help));
  }

  function drawTabs() {
    const all = ["reference", ...Object.keys(PANELS)].map((tab) => [tab, t(`rules-${tab}-tab`)]);
    fill(
      tabs,
      choice(t("rules-show"), all, shown, (tab) => show(tab).then(() => revealQuestion(panel))),
    );
  }

  acceptDrops(editor.element, files.addText, files.addFile);
  drawTabs();
  await check();
  // By then the page is in the document.
  requestAnimationFrame(() => revealQuestion(panel));
  return h(
    "div",
    { class: "stack" },
    heading("rules"),
    h(
      "div",
      { class: "split even" },
      h("div", { class: "card stack" }, files.tools, editor.element, faults),
      h("div", { class: "card stack" }, tabs, panel),
    ),
  );
}
