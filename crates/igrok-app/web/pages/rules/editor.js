// A text area over a copy of its text, in which lines are numbered and faults are shown where they are.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { createCompleter } from "./complete.js";
import { coloured } from "./syntax.js";

/** @typedef {import("../../lib/types.js").Fault & { kind: string }} Mark */

/** @param {string} text @param {(text: string) => void} changed */
export function createEditor(text, changed) {
  const area = h("textarea", { spellcheck: "false", autocapitalize: "off", "aria-label": t("rules-file") });
  const copy = h("div", { class: "copy", "aria-hidden": "true" });

  /** @param {Mark[]} marks */
  function mark(marks) {
    const line = (/** @type {string} */ own, /** @type {number} */ at) => {
      const found = marks.find((fault) => !fault.file && fault.line === at + 1);
      if (!found) return h("div", {}, coloured(own));
      const [letters, column] = [[...own], (found.column ?? 1) - 1];
      const [, word, rest] =
        letters
          .slice(column)
          .join("")
          .match(/^(\S*)(.*)$/) ?? [];
      return h(
        "div",
        { class: found.kind },
        coloured(letters.slice(0, column).join("")),
        h("mark", {}, word || " "),
        coloured(rest),
      );
    };
    fill(copy, area.value.split("\n").map(line));
  }

  /** @param {string} own */
  function set(own) {
    area.value = own;
    completer.close();
    mark([]);
  }

  /** @param {number} line @param {number} column */
  function goTo(line, column = 1) {
    const offset = area.value
      .split("\n")
      .slice(0, line - 1)
      .reduce((sum, own) => sum + own.length + 1, column - 1);
    area.focus({ preventScroll: true });
    area.setSelectionRange(offset, offset);
    copy.children[line - 1]?.scrollIntoView({ block: "center" });
  }

  area.addEventListener("input", () => {
    mark([]);
    changed(area.value);
  });
  /** The corner under a letter, measured in the copy. @param {number} offset */
  function placeOf(offset) {
    const lines = area.value.slice(0, offset).split("\n");
    const [row, range] = [copy.children[lines.length - 1], document.createRange()];
    const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
    let column = lines[lines.length - 1].length;
    range.selectNode(row);
    for (let node = texts.nextNode(); node instanceof Text && column >= 0; node = texts.nextNode()) {
      if (column < node.length) {
        range.setStart(node, column);
        range.setEnd(node, column + 1);
      }
      column -= node.length;
    }
    const [letter, frame] = [range.getBoundingClientRect(), copy.getBoundingClientRect()];
    return { left: letter.left - frame.left, top: letter.bottom - frame.top };
  }

  const completer = createCompleter(area, placeOf);
  set(text);
  return {
    element: h("div", { class: "editor" }, h("div", {}, copy, area, completer.element)),
    text: () => area.value,
    set,
    mark,
    goTo,
  };
}
