// Reasons as a list. Choosing one shows its marks on the board.

import { h } from "./dom.js";

/**
 * The first reason is the point of the move, so its marks are shown at once.
 * @param {import("./types.js").Reason[]} reasons
 * @param {(marks: import("./types.js").Marks | undefined) => void} mark
 */
export function reasonItems(reasons, mark) {
  mark(reasons[0]?.marks);
  return reasons.map(({ text, marks }) =>
    h(
      "li",
      {},
      marks.places.length
        ? h("button", { type: "button", class: "reason", onclick: () => mark(marks) }, text)
        : text,
    ),
  );
}
