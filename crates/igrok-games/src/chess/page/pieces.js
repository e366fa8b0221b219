// Chess pieces, each on a square of 100.

import { s } from "../../lib/dom.js";

const BASE = "M24 88h52v-5a6 6 0 0 0-6-6H30a6 6 0 0 0-6 6z";

/** @param {number} x @param {number} y @param {number} r */
const ball = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** @type {Record<string, { shapes: string[], lines?: string }>} Shapes from the back, and the lines cut into them. */
const PIECES = {
  p: {
    shapes: [
      "M35 78c6-7 9-15 9-25h12c0 10 3 18 9 25z",
      ball(50, 35, 12),
      "M39 53h22a3.500 3.500 0 0 0 0-7H39a3.500 3.500 0 0 0 0 7z",
      "M28 88h44v-5a6 6 0 0 0-6-6H34a6 6 0 0 0-6 6z",
    ],
  },
  r: {
    shapes: ["M32 77l4-36h28l4 36z", "M28 17h10v8h7v-8h10v8h7v-8h10v17l-7 7H35l-7-7z", BASE],
    lines: "M39 41h22M35 77h30",
  },
  n: {
    shapes: [
      "M31 77c0-12 13-18 17-30-4 4-9 5-13 7-3 2-4 6-8 6-5 0-10-4-9-9 1-4 8-13 11-20 2-4 5-6 8-8l1-11 9 9c19 1 28 22 24 56z",
      BASE,
    ],
    lines: `${ball(37, 34, 1)}M55 30c7 6 10 20 9 38M35 77h30`,
  },
  b: {
    shapes: [
      "M35 77c4-4 6-8 6-12h18c0 4 2 8 6 12z",
      "M50 21c11 8 18 17 18 26 0 6-3 10-7 13H39c-4-3-7-7-7-13 0-9 7-18 18-26z",
      ball(50, 16, 5),
      "M37 67h26a3.500 3.500 0 0 0 0-7H37a3.500 3.500 0 0 0 0 7z",
      BASE,
    ],
    lines: "M56 35l-8 12M41 60h18M38 77h24",
  },
  q: {
    shapes: [
      "M31 77l-1-10-13-33 18 17-2-28 12 25 5-30 5 30 12-25-2 28 18-17-13 33-1 10z",
      [ball(16, 31, 4.5), ball(32, 20, 4.5), ball(50, 15, 4.5), ball(68, 20, 4.5), ball(84, 31, 4.5)].join(
        "",
      ),
      BASE,
    ],
    lines: "M34 66h32M35 77h30",
  },
  k: {
    shapes: [
      "M47.500 7h5v6h6v5h-6v10h-5V18h-6v-5h6z",
      "M50 26c6 0 9 5 8 10-1 5-5 9-8 15-3-6-7-10-8-15-1-5 2-10 8-10z",
      "M31 77l-1-10C20 58 14 51 17 42c4-10 22-11 33 7 11-18 29-17 33-7 3 9-3 16-13 25l-1 10z",
      BASE,
    ],
    lines: "M34 66h32M50 51v15M35 77h30",
  },
};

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
