// The siege's map as shapes: hexes, terrain and counters. A hex is named by its column and row, as in `0822`.

import { classes, s } from "../../lib/dom.js";

const RADIUS = 20;
const TALL = RADIUS * Math.sqrt(3);
const SIDES = ["N", "NE", "SE", "S", "SW", "NW"];

/** @type {Record<string, string>} Each on a square of 24 round the origin. */
const SHAPES = {
  post: "M-4 8V-8M-4-8l11 4-11 4zM-8 8h8",
  howitzer: "M-2 3L7-7M-8 8l6-5M-1 1a3.500 3.500 0 1 0 .1 0z",
  heavy: "M-6 1H6a3 3 0 0 1 0 6H-6a3 3 0 0 1 0-6zM-4 1v-5h7v5M3-2.500h6",
  rocket: "M-6 3H6a2 2 0 0 1 0 4H-6a2 2 0 0 1 0-4zM-4 3l8-10M1 3l6-7.500",
  hover: "M-8 3c0-8 16-8 16 0zM-6 7h3M-1.500 7h3M3 7h3",
  infantry: "M-8-6H8V6H-8zl16 12M8-6L-8 6",
  tank: "M-9-7h3V9h-3zM6-7h3V9H6zM-6-4H6V7H-6zM0 1v-12",
};

/** @param {number} column @param {number} row */
export const hexName = (column, row) => [column, row].map((own) => String(own).padStart(2, "0")).join("");

/** @param {string} hex */
const place = (hex) => [Number(hex.slice(0, 2)), Number(hex.slice(2))];

/** @param {string} hex */
export function centre(hex) {
  const [column, row] = place(hex);
  return [RADIUS * (1.5 * column - 0.5) + 4, TALL * (row - (column % 2) / 2) + 4];
}

/** @param {number} columns @param {number} rows */
export const extent = (columns, rows) => [RADIUS * (1.5 * columns + 0.5) + 8, TALL * (rows + 0.5) + 8];

/** @param {string} from @param {string} to */
export function distance(from, to) {
  const [[q1, r1], [q2, r2]] = [from, to]
    .map(place)
    .map(([column, row]) => [column, row - Math.ceil(column / 2)]);
  return Math.max(Math.abs(q1 - q2), Math.abs(r1 - r2), Math.abs(q1 + r1 - q2 - r2));
}

/** Corner 0 is the north-western one. @param {string} hex @param {number} at */
function corner(hex, at) {
  const [[x, y], angle] = [centre(hex), ((at - 2) * Math.PI) / 3];
  return `${(x + RADIUS * Math.cos(angle)).toFixed(1)} ${(y + RADIUS * Math.sin(angle)).toFixed(1)}`;
}

/** @param {string} hex */
export const outline = (hex) => `M${SIDES.map((_, at) => corner(hex, at)).join("L")}z`;

/** @param {string[]} ridge A hex and one of its sides. */
export const edge = ([hex, side]) =>
  `M${corner(hex, SIDES.indexOf(side))}L${corner(hex, SIDES.indexOf(side) + 1)}`;

/** @param {string} kind @param {string} hex @param {Record<string, unknown>} marks @param {number} squads @param {string} from Where it slides from. */
export function counter(kind, hex, marks, squads = 1, from = hex) {
  const [[x, y], [fromX, fromY]] = [centre(hex), centre(from)];
  const body = s(
    "g",
    {
      class: classes(`counter ${kind}`, { slide: from !== hex, ...marks }),
      vars: { dx: `${fromX - x}px`, dy: `${fromY - y}px` },
    },
    s("rect", { x: -13, y: -13, width: 26, height: 26, rx: 5 }),
    s("path", { d: SHAPES[kind] }),
    squads > 1 && [s("circle", { cx: 10, cy: 10, r: 6.5 }), s("text", { x: 10, y: 10.5 }, squads)],
  );
  return s("g", { transform: `translate(${x} ${y})` }, body);
}
