// One pile of matches. Choosing a match takes it and all that come after it.

import { h, range, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { canvas, label, playing, spot } from "../../boards/parts.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */
/** @typedef {import("../../boards/frame.js").Board} Board */

const [ACROSS, PITCH, WIDTH] = [13, 52, 740];

/** @param {boolean} isOdd */
const parity = (isOdd) => t(isOdd ? "matches-odd" : "matches-even");

/** @param {Stage} stage @param {number} most @param {string[]} captions */
function draw(stage, most, captions) {
  const left = Number(stage.view.position.split(" ")[0]);
  const all = stage.view.played.reduce((sum, { name }) => sum + Number(name), left);
  const bottom = 90 + 130 * Math.max(1, Math.ceil(all / ACROSS));
  const match = (/** @type {number} */ place) => {
    const [x, y] = [32 + PITCH * ((place % ACROSS) + 0.5), 80 + 130 * Math.floor(place / ACROSS)];
    const shape = [
      s("rect", { class: "stick", x: x - 6, y: y + 16, width: 12, height: 90, rx: 2 }),
      s("ellipse", { class: "head", cx: x, cy: y + 18, rx: 10, ry: 15 }),
    ];
    if (place >= left) return s("g", { class: "gone" }, shape);
    const move = String(left - place);
    return spot(
      `match-${place + 1}`,
      t("matches-take", { matches: move }),
      playing(stage, move) || (Number(move) > most && t("matches-too-many", { most })),
      { hinted: stage.hint === move },
      s("rect", { class: "cell", x: x - PITCH / 2, y: y - 4, width: PITCH, height: 118, rx: 8 }),
      shape,
    );
  };
  const height = bottom + (captions.length ? 60 : 10);
  return canvas(
    WIDTH,
    height,
    s("rect", { class: "felt", width: WIDTH, height, rx: 18 }),
    label(WIDTH / 2, 42, left, "count"),
    s("g", { class: "heap" }, range(all).map(match)),
    captions.map((text, seat) => s("text", { class: "holding", x: 185 + 370 * seat, y: bottom + 18 }, text)),
  );
}

/** @type {Board} */
const lastWins = {
  draw: (stage) => draw(stage, 3, []),
  preview: { moves: "3" },
  tree: "5 0",
  matchbox: { colour: (move) => Number(move) - 1 },
};

/** @type {Board} */
const evenWins = {
  draw(stage) {
    // The pile and the two hands add up to an odd number.
    const [left, first] = stage.view.position.split(" ").map(Number);
    const hands = [first, 1 + first + left].map(
      (own, seat) => `${stage.names[seat]}: ${parity(own % 2 === 1)}`,
    );
    return draw(stage, 4, hands);
  },
  preview: { moves: "4 1" },
  tree: "4 1 0",
  matchbox: {
    label: (diagram) => [
      `${parseInt(diagram)} `,
      h("small", {}, t("matches-held", { parity: parity(diagram.includes("+1")) })),
    ],
    colour: (move) => Number(move) - 1,
  },
};

export { lastWins as "last-wins", evenWins as "even-wins" };
