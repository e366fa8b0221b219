// The knight's race. Both sides move the one knight, so a move is just the square that it jumps to.

import { classes, range, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { canvas, label, playing, spot } from "../../boards/parts.js";

const [SIDE, MARGIN, SIZE] = [70, 30, 620];
const FILES = "abcdefgh";
const HORSE = "M-19 27h42c2-26-2-46-22-50l-3-8-6 9-16 24 7 7 9-7 8-3c-2 10-17 15-19 28z";

/** @param {import("../../boards/frame.js").Stage} stage */
function draw(stage) {
  const [knight] = stage.view.position.split(" ");
  const square = (/** @type {number} */ at) => {
    const [file, row] = [at % 8, Math.floor(at / 8)];
    const [name, x, y] = [`${FILES[file]}${8 - row}`, MARGIN + SIDE * file, MARGIN + SIDE * row];
    const [box, jump] = [{ x, y, width: SIDE, height: SIDE }, playing(stage, name)];
    return spot(
      name,
      name === knight ? t("knight-here", { square: name }) : name,
      jump || (name !== knight && t("knight-away")),
      { hinted: stage.hint === name },
      s("rect", { class: classes("leap", { shaded: (file + row) % 2, goal: name === "a1" }), ...box }),
      jump && s("circle", { class: "dot", cx: x + SIDE / 2, cy: y + SIDE / 2, r: 12 }),
      name === knight &&
        s("path", { class: "horse", d: HORSE, transform: `translate(${x + SIDE / 2} ${y + SIDE / 2})` }),
    );
  };
  const coordinates = range(8).flatMap((at) => [
    label(MARGIN + SIDE * (at + 0.5), SIZE - MARGIN / 2, FILES[at]),
    label(MARGIN / 2, MARGIN + SIDE * (at + 0.5), 8 - at),
  ]);
  return canvas(
    SIZE,
    SIZE,
    s("rect", { class: "pine", width: SIZE, height: SIZE, rx: 12 }),
    coordinates,
    range(64).map(square),
  );
}

/** @type {import("../../boards/frame.js").Board} */
export default { draw, preview: { moves: "f7 e5" }, tree: "e4 0", matchbox: {} };
