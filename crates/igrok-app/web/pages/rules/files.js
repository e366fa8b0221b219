// The writer's rule files, which the store keeps by name. An example or an opened file becomes one more of them.

import { call } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { openKept } from "../../lib/kept.js";
import { picker } from "../../lib/picker.js";
import { button, download, fileButton, textOf } from "../../lib/widgets.js";
import { language, named, t } from "../../lib/words.js";
import { includes, RUSSIAN_LINE } from "./syntax.js";

/** A change of more letters than this, such as a paste or a cut, is a step of undo by itself. */
const TYPED_AT_ONCE = 20;
const MOST_INCLUDED = 100;

/** @param {{ text?: unknown } | null} content */
const textIn = (content) => (typeof content?.text === "string" ? content.text : "");

/** @param {(text: string) => unknown} show Called when the text changes, other than by typing. */
export async function openFiles(show) {
  const { examples } = await call("rules/examples");
  const isRussian = language() === "ru";
  const example = (/** @type {(typeof examples)[0]} */ own, inRussian = isRussian) => ({
    name: named("example", own.name) + (inRussian === isRussian ? "" : ` (${inRussian ? "ru" : "en"})`),
    content: { text: inRussian ? own.russian : own.text },
  });
  const kept = await openKept({
    kind: "rules",
    first: () => example(examples[0]),
    show: (content) => show(textIn(content)),
    inherited: {
      key: "rules",
      convert: (text) =>
        typeof text === "string" ? { name: t("rules-file"), content: { text } } : undefined,
    },
  });
  const add = (/** @type {string} */ name, /** @type {string} */ text) => kept.add(name, { text });
  const addFile = async (/** @type {File} */ file) =>
    add(file.name.replace(/(?<=.)\.rules$/i, "").slice(0, 100), await textOf(file));

  const group = (/** @type {boolean} */ inRussian) =>
    h(
      "optgroup",
      { label: t(inRussian ? "rules-in-russian" : "rules-in-english") },
      examples.map((own) =>
        h("option", { value: own.name + (inRussian ? ".ru" : "") }, example(own, inRussian).name),
      ),
    );
  const list = h(
    "select",
    { "aria-label": t("rules-examples") },
    h("option", { value: "" }, t("rules-examples")),
    group(isRussian),
    group(!isRussian),
  );
  list.addEventListener("change", () => {
    const [wanted, suffix] = list.value.split(".");
    const { name, content } = example(examples.find((own) => own.name === wanted) ?? examples[0], !!suffix);
    list.value = "";
    return kept.add(name, content);
  });

  /** The kept files that a text includes, directly or not, by the names that it gives them. @param {string} text */
  async function included(text) {
    /** @type {Map<string, string>} */
    const files = new Map();
    const wanted = new Set(includes(text));
    for (const name of wanted) {
      const own = [name, name.replace(/\.rules$/i, "")].find((other) => kept.listed.names.includes(other));
      if (own === undefined || files.size === MOST_INCLUDED) continue;
      // The open file is being read already.
      const found =
        own === kept.name() ? "" : textIn((await call("kept/open", { kind: "rules", name: own })).content);
      files.set(name, found);
      for (const more of includes(found)) wanted.add(more);
    }
    return Object.fromEntries(files);
  }

  /** @param {string} text */
  function change(text) {
    const before = textIn(kept.content);
    let [start, end] = [0, 0];
    const shorter = Math.min(before.length, text.length);
    while (start < shorter && before[start] === text[start]) start++;
    while (start + end < shorter && before.at(-1 - end) === text.at(-1 - end)) end++;
    const changed = Math.max(before.length, text.length) - start - end;
    return kept.change({ text }, { merge: changed <= TYPED_AT_ONCE });
  }

  const blank = () => ({ text: isRussian ? `${RUSSIAN_LINE}\n\n` : "" });
  const save = () => download(`${kept.name()}.rules`, textIn(kept.content));
  const addText = (/** @type {string} */ text) => add(t("rules-file"), text);
  const tools = [
    picker(kept, { label: t("rules-document"), blank }),
    h(
      "div",
      { class: "row file-tools" },
      list,
      fileButton(addText, addFile),
      button(t("rules-download"), save, {}, "save"),
    ),
  ];
  return {
    tools,
    name: kept.name,
    text: () => textIn(kept.content),
    change,
    add,
    addText,
    addFile,
    included,
  };
}
