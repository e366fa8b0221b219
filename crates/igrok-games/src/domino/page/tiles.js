// Dominoes as shapes: a tile, and the way that the line of play winds over the table. A half of a tile is 1 wide.

import { classes, s } from "../../lib/dom.js";

/** @typedef {{ from: number, to: number, end: number | null }} Laid */
/** @typedef {{ numbers: number[], halves: number[][] }} Placed */

/** Each number's pips, as places in a square of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
/** How far from the middle the line turns. */
const TURN = 5;

/** A tile whose halves have these centres. With no numbers, it lies face down. @param {Placed} placed @param {Record<string, unknown>} marks */
export function tile({ numbers, halves: [[x1, y1], [x2, y2]] }, marks = {}) {
  const [x, y, isFlat] = [(x1 + x2) / 2, (y1 + y2) / 2, y1 === y2];
  const [width, height] = isFlat ? [1.94, 0.94] : [0.94, 1.94];
  const pips = numbers.flatMap((number, half) =>
    [...PIPS[number]].map(Number).map((place) => {
      const [a, b] = [(place % 3) - 1, Math.floor(place / 3) - 1].map((own) => 0.25 * own);
      return s("circle", {
        cx: (half ? x2 : x1) + (isFlat ? b : a),
        cy: (half ? y2 : y1) + (isFlat ? a : b),
        r: 0.09,
      });
    }),
  );
  return s(
    "g",
    { class: classes("tile", { back: !numbers.length, ...marks }) },
    s("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 0.14 }),
    numbers.length > 0 && s("path", { d: isFlat ? `M${x} ${y - 0.33}v.66` : `M${x - 0.33} ${y}h.66` }),
    pips,
  );
}

/**
 * Where each tile lies, and where the next would start at each end. The first stays in the middle; the left arm
 * winds upwards and the right one downwards.
 * @param {Laid[]} line
 */
export function wind(line) {
  const reach = line[0]?.from === line[0]?.to ? 0.5 : 1;
  const arms = [-1, 1].map((way) => ({ x: way * reach, y: 0, way, down: way, hasTurned: false }));
  /** @returns {number[][]} @param {Laid} laid */
  const place = ({ from, to, end }) => {
    if (end === null)
      return from === to
        ? [
            [0, -0.5],
            [0, 0.5],
          ]
        : [
            [-0.5, 0],
            [0.5, 0],
          ];
    const arm = arms[end];
    const [x, { y, way, down, hasTurned }] = [arm.x + arm.way / 2, arm];
    if (arm.x * way >= TURN - 1) {
      Object.assign(arm, { x: arm.x + way, y: y + 2 * down, way: -way, hasTurned: true });
      return [
        [x, y],
        [x, y + down],
      ];
    }
    const isAcross = from === to && !hasTurned;
    Object.assign(arm, { x: arm.x + (isAcross ? way : 2 * way), hasTurned: false });
    return isAcross
      ? [
          [x, y - 0.5],
          [x, y + 0.5],
        ]
      : [
          [x, y],
          [x + way, y],
        ];
  };
  const tiles = line.map((laid) => ({ numbers: [laid.from, laid.to], halves: place(laid) }));
  return { tiles, ends: arms.map(({ x, y, way }) => [x + 0.55 * way, y]) };
}
