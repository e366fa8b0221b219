// The pieces: what stands where, and how it is drawn. A man is `w` or `b`, and a king its capital.

import { s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../lib/types.js").View} View */

/** @param {View} view */
export const isEnglish = (view) => view.game.includes("english");

/** Each occupied square's letter. @param {string} fen @returns {Map<string, string>} */
export function placement(fen) {
  const sides = fen.split(":").slice(1);
  return new Map(
    sides.flatMap((side) =>
      (side.slice(1).match(/[^,]+/g) ?? []).map((item) =>
        item[0] === "K" ? [item.slice(1), side[0]] : [item, side[0].toLowerCase()],
      ),
    ),
  );
}

/** The first seat has White, except in checkers. @param {View} view @param {string} letter */
export const ownerOf = (view, letter) => Number("bB".includes(letter) !== isEnglish(view));

/** @param {View} view @param {string} letter */
export const nameOf = (view, letter) =>
  `${t(letter < "a" ? "draughts-king" : "draughts-man")} (${view.seats[ownerOf(view, letter)]})`;

/** Whether a square, by its name or its number, is in a man's last row. @param {string} square @param {string} letter */
export const isCrownedOn = (square, letter) =>
  (letter === "w" ? /^([a-h]8|[1-4])$/ : /^([a-h]1|29|3\d)$/).test(square) && letter >= "a";

/** @param {string} letter */
export const piece = (letter) =>
  s(
    "g",
    { class: "wW".includes(letter) ? "checker white" : "checker black" },
    s("circle", { cx: 50, cy: 50, r: 39 }),
    letter < "a"
      ? s("path", { class: "crown", d: "M30 64 26 38l14 11 10-18 10 18 14-11-4 26z" })
      : s("circle", { class: "groove", cx: 50, cy: 50, r: 25 }),
  );
