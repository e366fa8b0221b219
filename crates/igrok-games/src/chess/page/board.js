import { h, range, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { edgeLabels, pressable, tile } from "../../boards/grid.js";
import { arrow, canvas, spot } from "../../boards/parts.js";
import { between, choose, dropped, press } from "./picking.js";
import { piece } from "./pieces.js";
import { cornerOf, ownerOf, placement, squareAt } from "./squares.js";

/** @typedef {import("../../boards/frame.js").Stage} Stage */

/** @type {Record<string, number>} What the pieces are usually counted as, in pawns. */
const WORTH = { q: 9, r: 5, b: 3, n: 3, p: 1 };

/** @param {Stage} stage */
function draw(stage) {
  const { view, chosen, seat, premove } = stage;
  const pieces = placement(view.position);
  const corner = (/** @type {string} */ square) => cornerOf(seat, square);
  const centre = (/** @type {string} */ square) => corner(square).map((own) => own + 50);

  const last = view.last ?? "";
  const nameOf = (/** @type {string} */ letter) =>
    `${t(`piece-${letter.toLowerCase()}`)} (${view.seats[ownerOf(letter)]})`;
  const squares = range(64).map((at) => {
    const [x, y, square] = [100 * (at % 8), 100 * (at >> 3), squareAt(seat, at % 8, at >> 3)];
    const [letter, isTarget] = [pieces.get(square), between(stage, chosen.from, square).length > 0];
    const marks = { dark: (x + y) % 200, target: isTarget, can: isTarget || between(stage, square).length };
    const element = spot(
      square,
      letter ? `${square}, ${nameOf(letter)}` : square,
      false,
      marks,
      tile("square", x, y),
      (last.includes(square) || chosen.from === square) &&
        tile(chosen.from === square ? "picked" : "moved", x, y),
      premove.includes(square) && tile("ahead", x, y),
      square === view.scene.check && s("circle", { class: "check", cx: x + 50, cy: y + 52, r: 40 }),
      isTarget &&
        s("circle", { class: letter ? "capture" : "dot", cx: x + 50, cy: y + 50, r: letter ? 45 : 14 }),
      edgeLabels(at % 8, at >> 3, square),
    );
    return pressable(
      element,
      (event) => press(stage, event, square),
      () => choose(stage, square),
    );
  });

  const earlier =
    stage.before && !last.startsWith(dropped || "-") ? placement(stage.before.position) : pieces;
  const men = [...pieces].map(([square, letter]) => {
    const left = [...earlier].find(([own, was]) => was === letter && pieces.get(own) !== letter)?.[0];
    const [[x, y], shape] = [corner(square), piece(letter)];
    const [fromX, fromY] = corner(earlier.get(square) === letter ? square : (left ?? square));
    const slide = {
      class: (fromX !== x || fromY !== y) && "slide",
      vars: { dx: `${fromX - x}px`, dy: `${fromY - y}px` },
    };
    return s("g", { "data-on": square, transform: `translate(${x} ${y})` }, s("g", slide, shape));
  });

  const offers = [..."qnrb"].flatMap((role, place) => {
    if (!chosen.to) return [];
    const [[x, top], letter] = [corner(chosen.to), stage.mover ? role : role.toUpperCase()];
    const y = top ? 700 - 100 * place : 100 * place;
    const shape = s("g", { transform: `translate(${x + 8} ${y + 6}) scale(.84)` }, piece(letter));
    const act = () => stage.play(`${chosen.from}${chosen.to}${role}`);
    const key = place ? role : chosen.to;
    const outline = s("circle", { cx: x + 50, cy: y + 50, r: 48 });
    const offer = spot(key, t(`piece-${role}`), false, { offer: true, can: true }, outline, shape);
    return [pressable(offer, (event) => event.button === 0 && act(), act)];
  });
  for (const square of chosen.to ? squares : []) square.removeAttribute("data-key");

  const board = canvas(
    800,
    800,
    squares,
    s("g", { class: "untouched" }, men),
    stage.hint && arrow(centre(stage.hint), centre(stage.hint.slice(2)), 16),
    chosen.to && s("rect", { class: "veil", width: 800, height: 800 }),
    offers,
  );
  board.classList.add("grid");
  return board;
}

/** The pieces that a seat has more of than the other, and its lead in pawns. @param {import("../../lib/types.js").View} view @param {number} seat */
function material(view, seat) {
  const letters = [...placement(view.position).values()];
  const surplus = Object.keys(WORTH).map((role) => {
    const [own, other] = seat ? [role, role.toUpperCase()] : [role.toUpperCase(), role];
    const count = (/** @type {string} */ letter) => letters.filter((one) => one === letter).length;
    return { role, letter: other, more: count(own) - count(other) };
  });
  const lead = surplus.reduce((sum, { role, more }) => sum + WORTH[role] * more, 0);
  const taken = surplus.flatMap(({ role, letter, more }) =>
    range(Math.max(0, more)).map(() =>
      s("svg", { viewBox: "10 0 80 100", role: "img", "aria-label": t(`piece-${role}`) }, piece(letter)),
    ),
  );
  return taken.length > 0 && h("span", { class: "pieces-up" }, taken, lead > 0 && h("span", {}, `+${lead}`));
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  material,
  premoves: (view, seat) => (view.turn === 1 - seat ? view.scene.premoves : []),
  rank: 2,
  preview: { moves: "e4 e5 Nf3 Nc6 Bb5 a6" },
  positions: /^(\w+\/){7}\w+/,
  tree: "7k/8/6K1/8/8/8/8/1R6 w - - 0 1",
};
