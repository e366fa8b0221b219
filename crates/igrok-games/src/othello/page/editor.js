import { s } from "../../lib/dom.js";
import { moverChoice, palette, put } from "../../pages/study/editing.js";
import { SQUARES, disc, ownerOf, placement } from "./discs.js";

/** @type {import("../../pages/study/editor.js").Editor} */
export default function editor(view, changed) {
  const discs = placement(view.position);
  let mover = ownerOf(view.position.slice(-1));
  const tools = palette(
    [..."XO"].map((mark, seat) => [mark, view.seats[seat], s("svg", { viewBox: "0 0 100 100" }, disc(mark))]),
  );
  const position = () => `${SQUARES.map((square) => discs.get(square) ?? "-").join("")} ${"XO"[mover]}`;
  return {
    position,
    shown: () => ({ position: position(), turn: mover }),
    press: (_, square) => put(discs, square, tools.chosen()),
    clear: () => discs.clear(),
    controls: [
      tools.element,
      moverChoice(view.seats, mover, (seat) => {
        mover = seat;
        return changed();
      }),
    ],
  };
}
