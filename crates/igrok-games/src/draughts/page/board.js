import { t } from "../../lib/words.js";
import { drawGrid, edgeLabels } from "../../boards/grid.js";
import { label } from "../../boards/parts.js";
import { isCrownedOn, isEnglish, nameOf, ownerOf, piece, placement } from "./pieces.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */

/** @param {Stage} stage @param {string} square @param {string[]} steps */
function whyNot({ view, mover }, square, steps) {
  const pieces = placement(view.position);
  const letter = pieces.get(square);
  if (steps.length > 1) return t("draughts-go-on");
  if (letter && ownerOf(view, letter) !== mover)
    return t(steps.length ? "draughts-jump-over" : "draughts-theirs");
  if (!letter && !steps.length) return undefined;
  if (view.scene.mustCapture) return t("draughts-must-capture");
  if (letter) return t("draughts-blocked");
  if ((pieces.get(steps[0]) ?? "") >= "a") return t("draughts-way-man");
  return t(isEnglish(view) ? "draughts-way-short-king" : "draughts-way-king");
}

/** @param {Stage} stage */
function draw(stage) {
  const { view } = stage;
  const isTurned = stage.seat === ownerOf(view, "b");
  /** Both from 0, as White sees them. @param {number} x @param {number} y */
  const seen = (x, y) => (isTurned ? [7 - x, y] : [x, 7 - y]);
  const lettered = (/** @type {number[]} */ [file, rank]) => `${"abcdefgh"[file]}${rank + 1}`;
  const numbered = (/** @type {number[]} */ [file, rank]) => String(4 * (7 - rank) + (file >> 1) + 1);
  const isDark = (/** @type {number} */ x, /** @type {number} */ y) => (x + y) % 2 === 1;
  const pieces = [...placement(view.position)].map(
    ([square, letter]) =>
      /** @type {const} */ ([square, { name: nameOf(view, letter), shape: () => piece(letter) }]),
  );
  return drawGrid(stage, {
    size: 8,
    squareAt: (x, y) => (isDark(x, y) ? (isEnglish(view) ? numbered : lettered)(seen(x, y)) : undefined),
    isDark,
    coordinates: (x, y, square) =>
      isEnglish(view)
        ? square && label(100 * x + 13, 100 * y + 12, square)
        : edgeLabels(x, y, lettered(seen(x, y))),
    pieces: new Map(pieces),
    carried(steps) {
      const letter = placement(view.position).get(steps[0]) ?? "";
      return steps.some((square) => isCrownedOn(square, letter)) && piece(letter.toUpperCase());
    },
    paths: view.scene.paths,
    last: view.last?.split(/[-:x]/) ?? [],
    whyNot: (square, steps) => whyNot(stage, square, steps),
  });
}

/** A seat's lead in pieces. @param {import("../../lib/types.js").View} view @param {number} seat */
function material(view, seat) {
  const signs = [...placement(view.position).values()].map((letter) =>
    ownerOf(view, letter) === seat ? 1 : -1,
  );
  const lead = signs.reduce((sum, sign) => sum + sign, 0);
  return lead > 0 && `+${lead}`;
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  material,
  rank: 3.5,
  name: (game) => (game.includes("english") ? "checkers" : "russian-draughts"),
  variants: ["draughts:rules=english"],
  preview: { moves: "c3-d4 f6-g5 g3-f4 g7-f6" },
  positions: /^[WB]:[WB][^:]*:[WB]/,
  tree: "W:Wc3,e3:Bd6,h6",
};
