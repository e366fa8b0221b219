// What the guessing game and the attribute learner share: named bases, mending a name, and a tree of words.

import { classes, fill, h } from "../../lib/dom.js";
import { openKept } from "../../lib/kept.js";
import { picker } from "../../lib/picker.js";
import { button, dialog, prompt, refusalIn } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../lib/dom.js").Child} Child */
/** @typedef {(edit: import("./types.js").Edit) => Promise<unknown>} Mend */

/** The base that the terminal uses unless it is told another. */
const USUAL = "default";

/**
 * @template T
 * @param {string} kind @param {() => T} blank What a new base knows. @param {() => unknown} show
 */
export async function openBases(kind, blank, show) {
  const kept = await openKept({ kind, first: () => ({ name: USUAL, content: blank() }), show });
  const title = (/** @type {string} */ name) => (name === USUAL ? t("base-usual") : name);
  return { kept, chooser: picker(kept, { label: t("base-name"), blank, title }) };
}

/**
 * Something that was taught, as a button that offers to rename or delete it.
 * @param {string} name @param {Mend} mend @param {{ style?: string, more?: (attempt: (work: () => Promise<unknown>) => unknown) => Child }} options
 *   `more` makes further controls, whose changes leave the dialog open.
 */
export function mendable(name, mend, { style = "chip", more } = {}) {
  function offer() {
    const fault = h("div");
    const finish = (/** @type {import("./types.js").Edit} */ edit) =>
      mend(edit).then(() => box.close(), refusalIn(fault));
    const rename = (/** @type {string} */ text) => (text === name ? box.close() : finish({ rename: text }));
    const box = dialog(
      t("base-mend"),
      prompt(t("kept-name"), t("kept-rename"), rename, { value: name, maxlength: 200, autofocus: true }),
      fault,
      more?.((work) => work().then(() => fill(fault), refusalIn(fault))),
      h(
        "div",
        { class: "row end" },
        button(t("app-delete"), () => finish("remove"), {}, "remove"),
      ),
    );
  }
  return button(name, offer, { class: style, "aria-label": `${t("base-mend")}: ${name}` });
}

/** @typedef {{ text: string, edge?: string, isMarked?: boolean, children: Branch[] }} Branch */

/** A tree that grows to the right, so that long words have room. @param {Branch} root @param {string} label */
export function wordTree(root, label) {
  /** @param {Branch} branch @returns {HTMLElement} */
  const draw = ({ text, edge, isMarked, children }) =>
    h(
      "li",
      {},
      edge && h("small", {}, edge),
      h("span", { class: classes(children.length ? "fork" : "tip", { on: isMarked }) }, text),
      children.length > 0 && h("ul", {}, children.map(draw)),
    );
  return h(
    "div",
    { class: "word-tree", role: "group", tabindex: 0, "aria-label": label },
    h("ul", {}, draw(root)),
  );
}
