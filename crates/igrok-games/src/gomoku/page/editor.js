import { t } from "../../lib/words.js";
import { moverChoice, palette, put } from "../../pages/study/editing.js";

const COLOURS = ["black", "white"];

/** @type {import("../../pages/study/editor.js").Editor} */
export default function editor(view, changed) {
  /** @type {Map<string, string>} */
  const stones = new Map(Object.entries(view.scene.stones));
  const names = COLOURS.map((colour) => t(`stone-${colour}`));
  const tools = palette(COLOURS.map((colour, at) => [colour, names[at]]));
  let mover = Math.max(0, COLOURS.indexOf(view.scene.colour));
  const points = (/** @type {string} */ colour) =>
    [...stones.keys()].filter((point) => stones.get(point) === colour).join(",");
  return {
    position: () => `${COLOURS.map(points).join("/")} ${"bw"[mover]}`,
    shown: () => ({
      scene: { size: view.scene.size, stones: Object.fromEntries(stones), colour: COLOURS[mover] },
    }),
    press: (_, point) => put(stones, point, tools.chosen()),
    clear: () => stones.clear(),
    controls: [
      tools.element,
      moverChoice(view.seats, mover, (seat) => {
        mover = seat;
        return changed();
      }),
    ],
  };
}
