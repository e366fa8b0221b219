// The board of a puzzle or a drill, with its task and what is said of each move.

import { createBoard } from "../../boards/frame.js";
import { fill, h, sleep } from "../../lib/dom.js";
import { boardOf } from "../../lib/games.js";

/** @typedef {import("../../lib/types.js").View} View */

/** The milliseconds for which a move stays in view, at least, before a reply. */
const PAUSE = 600;

/** @param {View} start @param {number} seat @param {(move: string) => Promise<unknown>} attempt */
export function createBench(start, seat, attempt) {
  const [note, actions] = [h("p", { class: "lesson-note", role: "status" }), h("div", { class: "row" })];
  const pause = Math.max(PAUSE, boardOf(start.game).pace ?? 0);
  let [view, hint, isOpen, isBusy] = [start, "", true, false];
  const board = createBoard(async (move) => {
    if (isBusy) return;
    [isBusy, hint] = [true, ""];
    await attempt(move).finally(() => {
      isBusy = false;
      draw();
    });
  });
  const draw = () => board.show(view, { seat, hint, active: isOpen && !isBusy });
  draw();

  return {
    /** @param {import("../../lib/dom.js").Leaf[]} aside What stands under the buttons. */
    element: (...aside) =>
      h(
        "div",
        { class: "bench" },
        note,
        h("div", { class: "study-stage" }, board.element),
        h("div", { class: "stack" }, actions, aside),
      ),
    isBusy: () => isBusy,
    /** @param {string} text @param {"task" | "wrong" | "done"} tone */
    say(text, tone = "task") {
      [note.textContent, note.dataset.state, isOpen] = [text, tone, tone !== "done"];
      draw();
    },
    /** @param {import("../../lib/dom.js").Leaf[]} buttons */
    offer: (...buttons) => fill(actions, buttons),
    /** @param {string} move */
    point(move) {
      hint = move;
      draw();
    },
    /** @param {View} own */
    show(own) {
      // A copy, so that the board forgets what was picked on it.
      [view, hint] = [{ ...own }, ""];
      draw();
    },
    /** Shows a move, and then the reply to it, or else the board as it was. @param {import("./types.js").Played} played @param {boolean} isKept */
    async play({ tried, board: after }, isKept) {
      const before = view;
      this.show(tried);
      if (isKept && after.position === tried.position) return;
      await sleep(pause);
      this.show(isKept ? after : before);
    },
  };
}
