// The pieces that boards are drawn from.

import { classes, s } from "../lib/dom.js";
import { boardOf } from "../lib/games.js";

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
 * @param {(() => unknown) | string | false | undefined} choice What choosing it does, or why that is refused.
 * @param {Record<string, unknown>} marks Its classes, each with whether it has it.
 * @param {Child[]} children
 */
export function spot(key, label, choice, marks, ...children) {
  const act = typeof choice === "function" && choice;
  const props = {
    role: "button",
    tabindex: -1,
    "data-key": key,
    "aria-label": label,
    "aria-disabled": !act && "true",
    "data-refusal": typeof choice === "string" && choice,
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

/** The stroke through a winning line. @param {number[][]} centres @param {number} width */
export const streak = (centres, width) =>
  s(
    "g",
    { class: "streak untouched" },
    [1.7 * width, width].map((own) => s("path", { d: `M${centres.join("L")}`, "stroke-width": own })),
  );

/**
 * Where a pointer is, in the units of the drawing. The drawing keeps its shape, so it may not fill its box.
 * @param {HTMLElement} root @param {MouseEvent} event
 */
export function locate(root, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    root.querySelector("svg")?.getScreenCTM()?.inverse(),
  );
  return [x, y];
}

/** A move's name as the reader should see it. @param {string} game @param {string} name */
export const moveName = (game, name) => boardOf(game).wordMove?.(name) ?? name;
