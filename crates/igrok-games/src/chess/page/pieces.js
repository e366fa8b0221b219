// Chess pieces, each on a square of 100.

import { s } from "../../lib/dom.js";

/** @type {Record<string, { shapes: string[], lines?: string }>} Shapes from the back, and the lines cut into them. */
const PIECES = await (await fetch(new URL("pieces.json", import.meta.url))).json();

/** @param {string} letter As in FEN: a capital for White. */
export function piece(letter) {
  const { shapes, lines } = PIECES[letter.toLowerCase()];
  const side = letter < "a" ? "white" : "black";
  return s(
    "g",
    { class: `piece ${side}` },
    shapes.map((d) => s("path", { d })),
    lines && s("path", { class: "cut", d: lines }),
  );
}
