// Reasons as a list. Choosing one shows its marks on the board, and choosing a move of its line goes there.

import { h } from "./dom.js";

/** @typedef {import("./types.js").Step} Step */
/** @typedef {(line: Step[], plies: number) => unknown} Go Shows the position after so many plies of a line. */

/** @typedef {(name: string) => string} Word Gives a move's name in the reader's language. */

/** @param {Step[]} line @param {number} at @param {Go} go @param {Word} word */
const stepButton = (line, at, go, word) =>
  h("button", { type: "button", class: "step", onclick: () => go(line, at + 1) }, word(line[at].name));

/** A line whose every move can be chosen. @param {Step[]} line @param {Go} go @param {Word} word */
export const lineButtons = (line, go, word = String) =>
  line.flatMap(({ number }, at) => [number && `${number}\u00a0`, stepButton(line, at, go, word), " "]);

/**
 * A reason's claim, and the line that it ends with. If it writes none out, it gets any that goes past one move.
 * @param {import("./types.js").Reason} reason @param {Go | undefined} go @param {Word} word
 * @returns {[string, import("./dom.js").Leaf[]]}
 */
function split({ text, steps }, go, word) {
  if (!go) return [text, []];
  const colon = text.lastIndexOf(": ");
  // A line is written from after its pretend pass, if it has one.
  const first = text.includes(" pass") ? 0 : steps.findLastIndex(({ move }) => move === "pass") + 1;
  let next = first;
  const words = text
    .slice(colon + 2)
    .replace(/\.$/, "")
    .split(" ");
  const tail = words.flatMap((own) => [
    " ",
    own === steps[next]?.name ? stepButton(steps, next++, go, word) : own,
  ]);
  if (colon >= 0 && next > first) return [text.slice(0, colon + 1), [...tail, text.endsWith(".") && "."]];
  return [text, first === 0 && steps.length > 1 ? [" ", ...lineButtons(steps, go, word)] : []];
}

/**
 * The first reason is the point of the move, so its marks are shown at once.
 * @param {import("./types.js").Reason[]} reasons
 * @param {(marks: import("./types.js").Marks | undefined) => void} mark
 * @param {Go} [go] @param {Word} [word]
 */
export function reasonItems(reasons, mark, go, word = String) {
  mark(reasons[0]?.marks);
  return reasons.map((reason) => {
    const [claim, line] = split(reason, go, word);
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
