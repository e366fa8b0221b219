// One lesson's board: the server plays each move, and the lesson's solutions say whether it was right.

import { createBoard } from "../../boards/frame.js";
import { call } from "../../lib/api.js";
import { fill, h, sleep } from "../../lib/dom.js";
import { boardOf } from "../../lib/games.js";
import { button } from "../../lib/widgets.js";
import { named, t } from "../../lib/words.js";

/** @typedef {import("../../lib/types.js").View} View */

/** The milliseconds for which a move stays in view, at least, before a reply. A wrong one stays twice as long. */
const PAUSE = 700;

/**
 * @param {string} game @param {import("./types.js").Lesson} lesson
 * @param {AbortSignal} signal Aborted when the lesson is left.
 * @param {() => void} solved
 */
export async function exercise(game, lesson, signal, solved) {
  const { id, position, seat = 0, places = [], crop, values } = lesson;
  const solutions = (lesson.solutions ?? []).map((line) => line.split(" "));
  const ask = (/** @type {string[]} */ moves) => call("moves", { game, position, moves }, { signal });
  const start = await ask([]);
  const names = seatNames(start, seat);
  const pause = Math.max(PAUSE, boardOf(game).pace ?? 0);
  const board = createBoard(attempt);
  const note = h("p", { class: "lesson-note", role: "status" });
  const recap = h("p", { class: "unseen", role: "status" });
  const help = h("span", { class: "lesson-help" });

  let view = start;
  /** @type {string[]} */
  let played = [];
  /** @type {"open" | "busy" | "done"} */
  let state = "open";
  let [hint, nudge] = ["", ""];

  /** The first solution that starts with some moves. @param {string[]} moves */
  const solutionOf = (moves) => solutions.find((line) => moves.every((move, at) => line[at] === move));
  const nextMove = () => solutionOf(played)?.[played.length];
  const say = (/** @type {string} */ part) => t(`lesson-${id}-${part}`, values);

  function draw() {
    board.show(view, { seat, names, hint, active: state === "open" && solutions.length > 0 });
    board.mark({ places: state === "done" ? [] : places, arrows: [] });
    if (!solutions.length) return;
    const text = state === "done" ? say("done") : `${nudge} ${say("task")}`.trim();
    // A screen reader would say the task again at each step if its text were set again.
    if (note.textContent !== text) note.textContent = text;
    note.dataset.state = state === "done" ? "done" : nudge ? "wrong" : "task";
    fill(help, helpButton());
  }

  function helpButton() {
    const props = { "data-key": "lesson-help" };
    if (state === "done") return button(t("app-again"), restart, props);
    if (hint) return button(t("learn-play-it"), () => attempt(hint), props);
    return button(t("learn-show-me"), point, props);
  }

  function point() {
    if (state !== "open") return;
    hint = nextMove() ?? "";
    recap.textContent = t("learn-pointed");
    draw();
  }

  function restart() {
    // A copy, so that the board forgets what was picked on it.
    [view, played, state] = [{ ...start }, [], "open"];
    draw();
  }

  /** @param {string} move */
  async function advance(move) {
    view = await ask([...played, move]);
    played.push(move);
    recap.textContent = boardOf(game).recap?.(view, names) ?? "";
    draw();
  }

  /** @param {string} move */
  async function attempt(move) {
    if (state !== "open") return;
    const isRight = solutionOf([...played, move]);
    [state, hint] = ["busy", ""];
    nudge = isRight ? "" : named("lesson", `${id}-nudge`, "") ? say("nudge") : t("learn-not-that");
    try {
      await advance(move);
      if (isRight) return await reply();
      await sleep(2 * pause);
    } catch (error) {
      restart();
      throw error;
    }
    restart();
  }

  /** Plays for the others until the person is to move again, or the task is done. */
  async function reply() {
    for (let move = nextMove(); move && (view.chance || view.turn !== seat); move = nextMove()) {
      await sleep(pause);
      await advance(move);
    }
    state = nextMove() ? "open" : "done";
    draw();
    if (state === "done") solved();
  }

  if (crop) keepCropped(board.element, crop);
  board.element.inert = !solutions.length;
  return { board: board.element, note, recap, help, draw };
}

/** In a game of teams, who is with whom matters more than the seats' own names. @param {View} view @param {number} seat */
function seatNames({ seats, teams }, seat) {
  if (seats.length <= 2) return seats;
  return teams.map((team, at) =>
    at === seat ? t("learn-you") : team === teams[seat] ? t("learn-partner") : t("learn-opponent"),
  );
}

/** A board draws itself anew whenever something is picked on it. @param {HTMLElement} board @param {number[]} crop */
function keepCropped(board, crop) {
  const apply = () => board.querySelector(".canvas")?.setAttribute("viewBox", crop.join(" "));
  new MutationObserver(apply).observe(board, { childList: true });
}
