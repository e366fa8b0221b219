// A rule file beside what follows from it.

import { call, newest, pageSignal } from "../../lib/api.js";
import { fill, h, recall, remember } from "../../lib/dom.js";
import {
  acceptDrops,
  button,
  choice,
  confirm,
  download,
  fileButton,
  heading,
  refusalIn,
  select,
} from "../../lib/widgets.js";
import { named, t } from "../../lib/words.js";
import { consult } from "./consult.js";
import { createEditor } from "./editor.js";
import { facts, net, verdicts } from "./facts.js";
import { solve } from "./solve.js";

/**
 * What a panel works with.
 * @typedef {object} Desk
 * @property {string} text
 * @property {string[]} set The answers given so far, as `name=value`.
 * @property {import("../../lib/types.js").Checked} checked
 * @property {() => AbortSignal} signal Drops the panel's call before, and gives the signal of its next.
 * @property {(line: number) => void} goTo
 */

/** @type {Record<string, (desk: Desk) => Promise<Element>>} */
const PANELS = { consult, facts, net, solve, verdicts };

/** The panel that has most to show of a file. @param {string} text */
const suited = (text) =>
  /^(puzzle|plan)\b/m.test(text)
    ? "solve"
    : /^ask\b/m.test(text)
      ? "consult"
      : /^frame\b/m.test(text)
        ? "net"
        : "facts";

export default async function rules() {
  const { examples } = await call("rules/examples");
  const [faults, tabs, panel] = [
    h("ul", { class: "faults", "aria-live": "polite" }),
    h("div", { class: "tabs" }),
    h("div", { class: "stack" }),
  ];
  const [checking, signal] = [newest(), newest()];
  let timer = 0;
  const editor = createEditor(recall("rules", examples[0].text), () => {
    remember("rules", editor.text());
    checking();
    clearTimeout(timer);
    timer = setTimeout(check, 350);
  });
  pageSignal().addEventListener("abort", () => clearTimeout(timer));
  let shown = suited(editor.text());
  /** @type {Desk | undefined} */
  let desk;

  async function check() {
    const text = editor.text();
    const checked = await call("rules/check", { text }, { signal: checking() }).catch(refusalIn(faults));
    if (!checked) return;
    const failed = (checked.expects ?? []).flatMap(({ line, failure }) =>
      failure ? [{ line, column: 1, message: failure, fix: null }] : [],
    );
    const marks = [
      ...[...checked.errors, ...failed].map((own) => ({ ...own, kind: "error" })),
      ...(checked.warnings ?? []).map((own) => ({ ...own, kind: "warning" })),
    ];
    editor.mark(marks);
    const listed = marks.map(({ line, column, message, fix, kind }) => {
      const cause = fix ? `${message}; ${fix}` : message;
      return h(
        "li",
        { class: kind },
        button(
          line ? t("rules-line", { line, text: cause }) : cause,
          () => editor.goTo(line ?? 1, column ?? 1),
          { class: "plain" },
        ),
      );
    });
    fill(
      faults,
      listed.length
        ? listed
        : h("li", { class: "sound" }, t("rules-sound", { expects: checked.expects?.length ?? 0 })),
    );
    desk = checked.errors.length ? undefined : { text, set: [], checked, signal, goTo: editor.goTo };
    await show(shown);
  }

  /** @param {string} name */
  async function show(name) {
    shown = name;
    signal();
    panel.ariaBusy = "true";
    const content = desk
      ? await PANELS[name](desk).catch(refusalIn(panel))
      : h("p", { class: "empty" }, t("rules-mend"));
    panel.ariaBusy = "false";
    if (content) fill(panel, content);
  }

  const drawTabs = () =>
    fill(
      tabs,
      choice(
        t("rules-show"),
        Object.keys(PANELS).map((name) => [name, t(`rules-${name}-tab`)]),
        shown,
        show,
      ),
    );

  /** The person's own text is not replaced without a question. @param {string} text */
  function open(text) {
    const replace = () => {
      editor.set(text);
      remember("rules", text);
      shown = suited(text);
      drawTabs();
      return check();
    };
    const isOwn = editor.text().trim() && !examples.some((own) => own.text === editor.text());
    return isOwn ? confirm(t("rules-replace"), t("app-replace"), replace) : replace();
  }

  const picker = select(
    [["", t("rules-examples")], ...examples.map(({ name }) => [name, named("example", name)])],
    "",
    (name) => {
      picker.value = "";
      return open(examples.find((own) => own.name === name)?.text ?? "");
    },
  );
  picker.ariaLabel = t("rules-examples");
  const tools = h(
    "div",
    { class: "row" },
    picker,
    fileButton(open),
    button(t("app-save"), () => download("my.rules", editor.text()), {}, "save"),
  );
  acceptDrops(editor.element, open);
  drawTabs();
  await check();
  return h(
    "div",
    { class: "stack" },
    heading("rules"),
    h(
      "div",
      { class: "split even" },
      h("div", { class: "card stack" }, tools, editor.element, faults),
      h("div", { class: "card stack" }, tabs, panel),
    ),
  );
}
