// The pieces that boards are drawn from.

import { classes, s } from "../lib/dom.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/** @param {number} width @param {number} height @param {Child[]} children */
export const canvas = (width, height, ...children) =>
  s(
    "svg",
    { class: "canvas", viewBox: `0 0 ${width} ${height}`, vars: { shape: width / height } },
    ...children,
  );

/**
 * A place that can be reached by pointer, keyboard and screen reader. Its first child is its outline.
 * @param {string} key @param {string} label
 * @param {(() => unknown) | false | undefined} act What choosing it does, if anything.
 * @param {Record<string, unknown>} marks Its classes, each with whether it has it.
 * @param {Child[]} children
 */
export function spot(key, label, act, marks, ...children) {
  const props = {
    role: "button",
    tabindex: -1,
    "data-key": key,
    "aria-label": label,
    "aria-disabled": !act && "true",
  };
  // Without this a click would take the focus, and the arrow keys from the list of moves.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return s(
    "g",
    { ...props, class: classes("spot", { can: act, ...marks }), onclick: act && (() => act()), onmousedown },
    ...children,
  );
}

/** What choosing a move does, if it may be made. @param {import("./frame.js").Stage} stage @param {string | undefined} move */
export const playing = (stage, move) =>
  move !== undefined && stage.moves.includes(move) && (() => stage.play(move));

/** Text that only the eye needs. @param {number} x @param {number} y @param {string | number} text @param {string} kind */
export const label = (x, y, text, kind = "coordinate") =>
  s("text", { x, y, class: kind, "aria-hidden": "true" }, text);

/** @param {number[]} from @param {number[]} to @param {number} width */
export function arrow([x1, y1], [x2, y2], width) {
  const [length, angle] = [Math.hypot(x2 - x1, y2 - y1), (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI];
  const [half, neck] = [width / 2, length - 2.2 * width];
  const d = `M${width} ${-half}H${neck}v${-width}L${length} 0L${neck} ${3 * half}v${-width}H${width}z`;
  return s("path", { class: "arrow", d, transform: `translate(${x1} ${y1}) rotate(${angle})` });
}

/** The seats are called X and O, which also tells their pieces apart without colours. */
export const SIGNS = ["m-15-15l30 30m0-30l-30 30", "m0-19a19 19 0 1 0 .01 0z"];
