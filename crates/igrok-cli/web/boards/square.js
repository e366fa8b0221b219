// The games on three by three points.

import { classes, range, s } from "../lib/dom.js";
import { SIGNS, arrow, canvas, label, playing, spot } from "./parts.js";

/** @typedef {import("./frame.js").Stage} Stage */

/** Each point's name, and its seat or -1. @param {Stage} stage */
const points = ({ view }) =>
  [...view.position.split(" ")[0].replaceAll("/", "")].map((mark, at) => ({
    name: `${"abc"[at % 3]}${3 - Math.floor(at / 3)}`,
    owner: "xo".indexOf(mark),
  }));

/** @param {string} name @param {number} pitch */
const centre = (name, pitch) => [
  300 + pitch * ("abc".indexOf(name[0]) - 1),
  300 - pitch * (Number(name[1]) - 2),
];

/** @param {number} pitch */
const coordinates = (pitch) =>
  range(3).flatMap((at) => [
    label(300 + pitch * (at - 1), 578, "abc"[at]),
    label(22, 300 - pitch * (at - 1), at + 1),
  ]);

/** @param {Stage} stage */
export function tictactoe(stage) {
  const { view } = stage;
  const cells = points(stage).map(({ name, owner }) => {
    const [x, y] = centre(name, 170);
    const seat = owner < 0 ? view.turn : owner;
    const d = seat ? `M${x} ${y - 46}a46 46 0 1 0 .01 0z` : `M${x - 42} ${y - 42}l84 84m0-84l-84 84`;
    return spot(
      name,
      owner < 0 ? name : `${name}, ${view.seats[owner]}`,
      playing(stage, name),
      { hinted: stage.hint === name, moved: view.last === name },
      s("rect", { class: "cell", x: x - 76, y: y - 76, width: 152, height: 152, rx: 12 }),
      s("path", {
        class: classes(`mark seat-${seat}`, { ghost: owner < 0, lands: stage.before && view.last === name }),
        d,
      }),
    );
  });
  const grid = s("path", { class: "rule thick", d: "M215 54v492M385 54v492M54 215h492M54 385h492" });
  return canvas(
    600,
    600,
    s("rect", { class: "paper", width: 600, height: 600, rx: 16 }),
    grid,
    coordinates(170),
    cells,
  );
}

/** @param {Stage} stage */
export function morris(stage) {
  const { view, chosen, moves } = stage;
  const [from, to] = (view.last ?? "").split("-");
  const men = points(stage).map(({ name, owner }) => {
    const [cx, cy] = centre(name, 200);
    const move = chosen.from ? `${chosen.from}-${name}` : name;
    const pick = () => {
      chosen.from = chosen.from === name ? undefined : name;
      stage.redraw();
    };
    const [x, y] = to === name && stage.before ? centre(from, 200) : [cx, cy];
    return spot(
      name,
      owner < 0 ? name : `${name}, ${view.seats[owner]}`,
      playing(stage, move) || (moves.some((own) => own.startsWith(`${name}-`)) && pick),
      {
        hinted: stage.hint === name,
        picked: chosen.from === name,
        moved: (to ?? from) === name,
        target: chosen.from && moves.includes(move),
      },
      s("circle", { class: "cell", cx, cy, r: 60 }),
      s("circle", { class: "point", cx, cy, r: 13 }),
      s("circle", {
        class: classes(`man seat-${owner < 0 ? view.turn : owner}`, {
          ghost: owner < 0,
          slide: x !== cx || y !== cy,
        }),
        vars: { dx: `${x - cx}px`, dy: `${y - cy}px` },
        cx,
        cy,
        r: 48,
      }),
      owner >= 0 &&
        s("path", {
          class: classes("sign", { lands: x !== cx || y !== cy }),
          d: `M${cx} ${cy}${SIGNS[owner]}`,
        }),
    );
  });
  const diamond = view.game.includes("king") ? "M300 100l200 200-200 200-200-200z" : "";
  const lines = s("path", {
    class: "rule thick",
    d: `M100 100h400v400H100zl400 400M500 100L100 500M300 100v400M100 300h400${diamond}`,
  });
  const hint =
    stage.hint.includes("-") && arrow(centre(stage.hint, 200), centre(stage.hint.slice(3), 200), 14);
  return canvas(
    600,
    600,
    s("rect", { class: "pine", width: 600, height: 600, rx: 16 }),
    lines,
    coordinates(200),
    men,
    hint,
  );
}
