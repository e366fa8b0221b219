// The discs: what stands where, and how it is drawn. Black's are `X`, and White's `O`.

import { classes, range, s } from "../../lib/dom.js";

/** @param {number} x @param {number} y */
export const squareAt = (x, y) => `${"abcdefgh"[x]}${y + 1}`;

/** In the order of a position's text. */
export const SQUARES = range(64).map((at) => squareAt(at % 8, at >> 3));

/** Each occupied square's mark. @param {string} position @returns {Map<string, string>} */
export const placement = (position) =>
  new Map(SQUARES.flatMap((square, at) => (position[at] === "-" ? [] : [[square, position[at]]])));

/** @param {string} mark */
export const ownerOf = (mark) => "XO".indexOf(mark);

/** @param {string} mark */
export const disc = (mark, isFlipping = false) =>
  s("circle", {
    class: classes(`reversible seat-${ownerOf(mark)}`, { flips: isFlipping }),
    cx: 50,
    cy: 50,
    r: 41,
  });
