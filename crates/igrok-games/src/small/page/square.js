// What the games share that are played on three by three points.

import { range } from "../../lib/dom.js";
import { label, streak } from "../../boards/parts.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */

/** Each point's name, and its seat or -1. @param {Stage} stage */
export const points = ({ view }) =>
  [...view.position.split(" ")[0].replaceAll("/", "")].map((mark, at) => ({
    name: `${"abc"[at % 3]}${3 - Math.floor(at / 3)}`,
    owner: "xo".indexOf(mark),
  }));

/** @param {string} name @param {number} pitch */
export const centre = (name, pitch) => [
  300 + pitch * ("abc".indexOf(name[0]) - 1),
  300 - pitch * (Number(name[1]) - 2),
];

/** @param {number} pitch */
export const coordinates = (pitch) =>
  range(3).flatMap((at) => [
    label(300 + pitch * (at - 1), 578, "abc"[at]),
    label(22, 300 - pitch * (at - 1), at + 1),
  ]);

/** @param {Stage} stage @param {number} pitch */
export const streaks = ({ view }, pitch) =>
  /** @type {string[][]} */ (view.scene.lines).map((line) =>
    streak(
      line.map((name) => centre(name, pitch)),
      12,
    ),
  );
