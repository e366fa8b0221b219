import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { drawGrid, edgeLabels } from "../../boards/grid.js";
import { disc, ownerOf, placement, squareAt } from "./discs.js";

const PASS = "pass";

/** a1 is at the top left for both players. @param {import("../../boards/frame.js").Stage} stage */
function draw(stage) {
  const { view } = stage;
  const [discs, earlier] = [view, stage.before ?? view].map((own) => placement(own.position));
  const pieces = [...discs].map(([square, mark]) => {
    const shape = () => disc(mark, (earlier.get(square) ?? mark) !== mark);
    return /** @type {const} */ ([square, { name: view.seats[ownerOf(mark)], shape }]);
  });
  const mustPass = stage.moves.includes(PASS);
  const board = drawGrid(stage, {
    size: 8,
    squareAt,
    isDark: () => true,
    coordinates: (x, y) => edgeLabels(x, y, squareAt(x, y)),
    pieces: new Map(pieces),
    paths: view.moves.map((move) => ({ move, squares: [move] })),
    last: view.last ? [view.last] : [],
    whyNot: (square) =>
      t(mustPass ? "othello-must-pass" : discs.has(square) ? "othello-taken" : "othello-flips-nothing"),
  });
  if (!mustPass) return board;
  const pass = button(t("othello-pass"), () => stage.play(PASS), { class: "primary", "data-key": PASS });
  return [board, h("div", { class: "othello-pass" }, h("p", {}, t("othello-must-pass")), pass)];
}

/** @param {import("../../lib/types.js").View} view @param {number} seat */
const material = (view, seat) =>
  t("othello-discs", {
    count: [...placement(view.position).values()].filter((mark) => ownerOf(mark) === seat).length,
  });

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  material,
  recap: (view, names) =>
    view.last === PASS ? t("othello-passed", { name: names[1 - (view.turn ?? 0)] }) : "",
  wordMove: (name) => (name === PASS ? t("othello-pass-move") : name),
  rank: 5.5,
  preview: { moves: "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7" },
  positions: /^[-XO]{64} [XO]/,
  tree: "---------------------------OX------XO--------------------------- X",
};
