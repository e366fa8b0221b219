import { s } from "../../lib/dom.js";
import { moverChoice, palette, put } from "../../pages/study/editing.js";
import { isCrownedOn, nameOf, ownerOf, piece, placement } from "./pieces.js";

/** @type {import("../../pages/study/editor.js").Editor} */
export default function editor(view, changed) {
  const pieces = placement(view.position);
  let mover = ownerOf(view, view.position[0]);
  const tools = palette(
    [..."wWbB"].map((letter) => [
      letter,
      nameOf(view, letter),
      s("svg", { viewBox: "0 0 100 100" }, piece(letter)),
    ]),
  );

  /** @param {string} colour */
  const side = (colour) =>
    [...pieces]
      .filter(([, letter]) => letter.toUpperCase() === colour)
      .map(([square, letter]) => (letter === colour || isCrownedOn(square, letter) ? `K${square}` : square));
  const position = () =>
    `${mover === ownerOf(view, "w") ? "W" : "B"}:W${side("W").join()}:B${side("B").join()}`;
  return {
    position,
    shown: () => ({ position: position(), turn: mover }),
    press(from, to) {
      const carried = pieces.get(from);
      if (from === to) put(pieces, to, tools.chosen());
      else if (carried && pieces.delete(from)) pieces.set(to, carried);
    },
    clear: () => pieces.clear(),
    controls: [
      tools.element,
      moverChoice(view.seats, mover, (seat) => {
        mover = seat;
        return changed();
      }),
    ],
  };
}
