// One puzzle on the board, with its hints.

import { call } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { createBench } from "./bench.js";

/**
 * @param {import("./types.js").Puzzle} puzzle @param {import("./types.js").Posed} posed
 * @param {{ grade: (clean: boolean) => unknown, goOn: () => unknown, note: string, afterword?: Node }} setting
 */
export function exercise(puzzle, { task, board, theme }, { grade, goOn, note, afterword }) {
  const [bench, after] = [createBench(board, puzzle.seat, attempt), h("div", { class: "muted" })];
  /** @type {string[]} */
  let moves = [];

  /** @param {string} move @returns {Promise<unknown>} */
  async function attempt(move) {
    const answer = await call("puzzle/try", { puzzle, moves, move });
    ({ moves } = answer);
    // A slip is noted at once, so that a reload does not hide it. After one, solving it counts for nothing.
    if (!answer.right || answer.solved) await grade(answer.right);
    const said = (/** @type {string} */ id) => `${t(id)} ${answer.text ?? ""}`.trim();
    if (!answer.right) bench.say(said("puzzle-wrong"), "wrong");
    await bench.play(answer, answer.right);
    if (!answer.solved) return answer.right && bench.say(t("puzzle-go-on"));
    bench.say(said("puzzle-solved"), "done");
    bench.offer(button(t("coach-next"), goOn, { class: "primary", "data-key": "help" }, "next"));
    return fill(after, afterword);
  }

  /** First the theme, and then the move. */
  async function help() {
    if (bench.isBusy()) return;
    await grade(false);
    if (theme) bench.say(`${task} ${t("puzzle-look-for")} ${theme}`);
    else bench.point(puzzle.solution[moves.length]);
    theme = null;
    bench.offer(button(t("coach-show-move"), help, { "data-key": "help" }, "hint"));
  }

  bench.say(task);
  bench.offer(button(t("coach-hint"), help, { "data-key": "help" }, "hint"));
  return bench.element(after, h("p", { class: "muted" }, note));
}
