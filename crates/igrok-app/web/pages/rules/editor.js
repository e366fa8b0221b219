// A text area over a copy of its text, in which lines are numbered and faults are shown where they are.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../lib/types.js").Fault & { kind: string }} Mark */

const TOKEN = /(#.*|"[^"]*"|\?[\p{L}\p{N}_]+|[\p{L}_][\p{L}\p{N}_]*)/u;
const KEYWORDS = new Set(
  `if then and or not is cf ask from number expect given frame never on kind score puzzle set choose clue prove plan state start
  action goal если то и или не это уверенность спросить из число ожидать при фрейм никогда метод вид балл загадка множество
  выбрать подсказка доказать план состояние начало действие цель`.split(/\s+/),
);

/** @param {string} line */
function coloured(line) {
  const kind = (/** @type {string} */ token) =>
    ({ "#": "comment", '"': "string", "?": "variable" })[token[0]] ?? (KEYWORDS.has(token) && "keyword");
  return line
    .split(TOKEN)
    .map((token, at) => (at % 2 && kind(token) ? h("span", { class: kind(token) }, token) : token));
}

/** @param {string} text @param {(text: string) => void} changed */
export function createEditor(text, changed) {
  const area = h("textarea", { spellcheck: "false", autocapitalize: "off", "aria-label": t("rules-file") });
  const copy = h("div", { class: "copy", "aria-hidden": "true" });

  /** @param {Mark[]} marks */
  function mark(marks) {
    const line = (/** @type {string} */ own, /** @type {number} */ at) => {
      const found = marks.find((fault) => fault.line === at + 1);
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
  set(text);
  return {
    element: h("div", { class: "editor" }, h("div", {}, copy, area)),
    text: () => area.value,
    set,
    mark,
    goTo,
  };
}
