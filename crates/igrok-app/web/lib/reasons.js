// Reasons as a list. Choosing one shows its marks on the board, and choosing a move of its line goes there.

import { h } from "./dom.js";

/** @typedef {import("./types.js").Step} Step */
/** @typedef {(line: Step[], plies: number) => unknown} Go Shows the position after so many plies of a line. */

/** @param {Step[]} line @param {number} at @param {Go} go */
const stepButton = (line, at, go) =>
  h("button", { type: "button", class: "step", onclick: () => go(line, at + 1) }, line[at].name);

/** A line whose every move can be chosen. @param {Step[]} line @param {Go} go */
export const lineButtons = (line, go) =>
  line.flatMap(({ number }, at) => [number && `${number}\u00a0`, stepButton(line, at, go), " "]);

/**
 * A reason's claim, and the line that it ends with. If it writes none out, it gets any that goes past one move.
 * @param {import("./types.js").Reason} reason @param {Go | undefined} go
 * @returns {[string, import("./dom.js").Leaf[]]}
 */
function split({ text, steps }, go) {
  if (!go) return [text, []];
  const colon = text.lastIndexOf(": ");
  // A line is written from after its pretend pass, if it has one.
  const first = text.includes(" pass") ? 0 : steps.findLastIndex(({ move }) => move === "pass") + 1;
  let next = first;
  const words = text
    .slice(colon + 2)
    .replace(/\.$/, "")
    .split(" ");
  const tail = words.flatMap((word) => [
    " ",
    word === steps[next]?.name ? stepButton(steps, next++, go) : word,
  ]);
  if (colon >= 0 && next > first) return [text.slice(0, colon + 1), [...tail, text.endsWith(".") && "."]];
  return [text, first === 0 && steps.length > 1 ? [" ", ...lineButtons(steps, go)] : []];
}

/**
 * The first reason is the point of the move, so its marks are shown at once.
 * @param {import("./types.js").Reason[]} reasons
 * @param {(marks: import("./types.js").Marks | undefined) => void} mark
 * @param {Go} [go]
 */
export function reasonItems(reasons, mark, go) {
  mark(reasons[0]?.marks);
  return reasons.map((reason) => {
    const [claim, line] = split(reason, go);
    const onclick = () => mark(reason.marks);
    const isMarked = reason.marks.places.length > 0;
    return h(
      "li",
      {},
      isMarked ? h("button", { type: "button", class: "reason", onclick }, claim) : claim,
      line,
    );
  });
}
