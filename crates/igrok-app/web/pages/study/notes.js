// Writing about the move on the board: its marks and its comments.

import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { named, t } from "../../lib/words.js";
import { ASSESSMENTS, JUDGEMENTS, prose, reworded, toggleMark } from "./annotations.js";

/** @typedef {import("./variations.js").Ply} Ply */

/**
 * @param {Ply} ply @param {boolean} isStart
 * @param {(change: () => unknown, kind?: unknown) => unknown} edit
 */
export function notes(ply, isStart, edit) {
  /** @param {"before" | "comments"} part @param {string} label */
  function writing(part, label) {
    const area = h("textarea", { rows: 2, "aria-label": label, placeholder: label }, prose(ply[part]));
    area.addEventListener("input", () => edit(() => (ply[part] = reworded(ply[part], area.value)), area));
    return area;
  }

  const signs = Object.entries({ ...JUDGEMENTS, ...ASSESSMENTS });
  const press = () => {
    for (const [at, own] of marks.entries())
      own.ariaPressed = String(ply.marks?.includes(signs[at][0]) ?? false);
  };
  const marks = signs.map(([mark, sign]) => {
    const label = named("study-mark", mark.slice(1));
    const toggle = () => {
      edit(() => toggleMark(ply, mark));
      press();
    };
    return button(sign, toggle, { "aria-label": label, title: label, disabled: isStart });
  });
  press();
  return [
    prose(ply.before) && writing("before", t("study-comment-before")),
    writing("comments", isStart ? t("study-comment-first") : t("study-comment")),
    h("div", { class: "signs" }, marks),
  ];
}
