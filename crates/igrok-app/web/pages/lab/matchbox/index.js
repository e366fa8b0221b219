// The matchbox machine: play it, let it spar, and look into its boxes.

import { createBoard } from "../../../boards/frame.js";
import { call, newest, Refused } from "../../../lib/api.js";
import { chart } from "../../../lib/chart.js";
import { fill, h, sleep, wantsMotion } from "../../../lib/dom.js";
import { boardOf } from "../../../lib/games.js";
import { openKept } from "../../../lib/kept.js";
import { picker } from "../../../lib/picker.js";
import { button, card, figures, heading } from "../../../lib/widgets.js";
import { number, t } from "../../../lib/words.js";
import { gamesWith } from "../offered.js";
import { refusal } from "../refusal.js";
import { drawBoxes, drawTurns } from "./boxes.js";
import { firstCourse, inherited, taught, untaught } from "./course.js";
import { designFields, partnerField, rulesOf } from "./settings.js";

/** @typedef {import("./course.js").Course} Course */
/** @typedef {import("../types.js").Machine} Machine */

/** @param {Machine} machine */
const isOver = (machine) => Boolean(machine.board.result || machine.forfeit);

export default async function matchbox() {
  const offered = (await gamesWith((board) => board.matchbox !== undefined)).map((game) =>
    [game, boardOf(game).matchbox?.settings].filter(Boolean).join(":"),
  );
  const usual = offered.find((game) => boardOf(game).matchbox?.isFirst) ?? offered[0];
  const [design, rules, partner] = [
    h("div", { class: "row fields" }),
    h("div", { class: "stack tight stated" }),
    h("div"),
  ];
  const [status, note] = [
    h("div", { class: "row spread", "aria-live": "polite" }),
    h("div", { role: "status" }),
  ];
  const [progress, turns, boxes] = [
    h("div", { class: "stack" }),
    h("div", { class: "stack tight" }),
    h("div", { class: "boxes" }),
  ];
  const [latest, board, table] = [newest(), createBoard(play), h("div", { class: "small-board" })];
  const name = t("matchbox-name");
  const kept = await openKept({
    kind: "matchbox",
    first: () => ({ name, content: firstCourse(usual) }),
    show: open,
    inherited: {
      key: "matchbox",
      convert: (old) => (old.lessons?.length ? { name, content: inherited(old) } : undefined),
    },
  });
  /** @type {string[]} The person's moves in the game on the board. */
  let moves = [];
  /** @type {import("../../../lib/types.js").View | undefined} None while that game belongs to another machine than the kept one. */
  let view;
  /** @type {Promise<unknown>} */
  let training = Promise.resolve();

  /** @param {Course} course @param {AbortSignal} signal */
  const make = (course, signal) => call("matchbox", course, { signal });

  /** Shows the kept machine before a new game. Whatever goes wrong, that changes nothing. */
  async function open() {
    view = undefined;
    drawSettings();
    fill(note);
    const failure = await begin(kept.content, latest()).catch(refusal);
    if (!(failure instanceof Refused)) return;
    for (const part of [table, progress, turns, boxes]) fill(part);
    fill(
      status,
      h("p", { class: "fault", role: "alert" }, failure.message),
      button(t("matchbox-retry"), open),
    );
  }

  /** @param {Course} course @param {AbortSignal} signal @param {Machine} [sparred] The machine, if it has just sparred. */
  async function begin(course, signal, sparred) {
    const ready = await make(taught(course, []), signal).catch(refusal);
    // A game in which the person has no move is no lesson, or each visit would add one. Nor is one past the limit.
    const canPlay = !(ready instanceof Refused) && !isOver(ready);
    const machine = canPlay ? ready : (sparred ?? (await make(course, signal)));
    moves = [];
    draw(
      machine,
      sparred?.turns ?? (canPlay ? ready.turns : []),
      t(sparred ? "matchbox-last-game" : "matchbox-this-game"),
    );
    if (ready instanceof Refused) {
      fill(table);
      fill(
        status,
        h("p", { class: "fault", role: "alert" }, ready.message),
        button(t("matchbox-retry"), open),
      );
    } else drawGame(ready, canPlay ? "play-your-move" : "matchbox-gives-up");
  }

  /** @param {string} move */
  async function play(move) {
    if (!view) return;
    const [before, course, signal, seat] = [view, kept.content, latest(), 1 - kept.content.seat];
    const [played, next] = [
      [...before.played.map((own) => own.name), move],
      taught(course, [...moves, move]),
    ];
    let machine;
    try {
      board.show(before, { seat });
      board.show(await call("moves", { game: course.game, moves: played }, { signal }), { seat });
      await sleep(wantsMotion() ? 450 : 0);
      machine = await make(next, signal);
    } catch (error) {
      // The move can be made again.
      if (!signal.aborted) board.show(before, { seat, active: true });
      throw error;
    }
    moves = [...moves, move];
    if (isOver(machine)) void kept.change({ ...kept.content, lessons: next.lessons });
    draw(machine, machine.turns, t("matchbox-this-game"));
    drawGame(machine, outcome(machine, course.seat));
  }

  /** Presses wait their turn, and a lesson that the server refuses is not kept. @param {number} games */
  function train(games) {
    const spar = async () => {
      const [next, signal] = [taught(kept.content, { games, opponent: kept.content.opponent }), latest()];
      const sparred = await make(next, signal);
      view = undefined;
      void kept.change({ ...kept.content, lessons: next.lessons });
      await begin(next, signal, sparred);
    };
    training = training.then(spar, spar);
    return training;
  }

  /** @param {Course} course */
  function replace(course) {
    void kept.change(course);
    return open();
  }

  /** Boxes cannot be carried over to another design, so a machine that has learnt anything stays as it is. @param {Partial<Course>} changes */
  async function redesign(changes) {
    const [course, old] = [{ ...untaught(kept.content), ...changes }, kept.name()];
    if (kept.content.lessons.length === 0) return replace(course);
    await kept.add(name, course).finally(drawSettings);
    fill(note, h("p", { class: "muted" }, t("matchbox-left", { name: old })));
  }

  function drawSettings() {
    fill(design, designFields(kept.content, offered, redesign));
    fill(rules, rulesOf(kept.content));
    fill(
      partner,
      partnerField(kept.content, (opponent) => kept.change({ ...kept.content, opponent })),
    );
  }

  /** @param {Machine} machine @param {string} message */
  function drawGame(machine, message) {
    view = machine.board;
    board.show(view, { seat: 1 - kept.content.seat, active: !isOver(machine) });
    if (!table.firstChild) fill(table, board.element);
    const again =
      moves.length > 0 && button(t("matchbox-again"), open, { class: isOver(machine) && "primary" });
    fill(status, h("b", {}, t(message)), again);
  }

  /** @param {Machine} machine @param {Machine["turns"]} own The turns to mark. @param {string} title Their game. */
  function draw(machine, own, title) {
    const { game } = kept.content;
    fill(progress, drawProgress(machine));
    fill(turns, own.length > 0 && [h("h3", {}, title), drawTurns(game, own)]);
    fill(boxes, drawBoxes(game, machine, own));
  }

  const buttons = [
    ...[1, 10, 100].map((games) => button(t("matchbox-train", { games }), () => train(games))),
    button(t("matchbox-forget"), () => replace(untaught(kept.content)), { class: "quiet" }),
  ];
  await open();
  return h(
    "div",
    { class: "stack" },
    heading("matchbox"),
    card(
      "",
      h(
        "div",
        { class: "row fields design" },
        picker(kept, { label: name, blank: () => untaught(kept.content) }),
        design,
      ),
      note,
      rules,
    ),
    h(
      "div",
      { class: "split even" },
      card(t("matchbox-play"), table, status, turns),
      card(t("matchbox-progress"), progress, partner, h("div", { class: "row" }, buttons)),
    ),
    card(t("matchbox-contents"), h("p", { class: "muted" }, t("matchbox-key")), boxes),
  );
}

/** The message for how a game stands. @param {Machine} machine @param {number} seat The machine's. */
function outcome({ forfeit, board: { result } }, seat) {
  if (forfeit) return "matchbox-resigns";
  if (!result) return "play-your-move";
  if (result === "1/2-1/2") return "result-draw";
  return result === (seat ? "1-0" : "0-1") ? "matchbox-lost" : "matchbox-won";
}

/** @param {Machine} machine */
function drawProgress(machine) {
  const curve = [0, ...machine.curve];
  const [low, high] = [Math.min(-1, ...curve), Math.max(1, ...curve)];
  return [
    figures([
      [t("lab-games", { count: machine.games }), number(machine.games)],
      [t("matchbox-wins"), number(machine.wins)],
      [t("matchbox-losses"), number(machine.losses)],
      [t("matchbox-bead-count", { count: machine.beads }), number(machine.beads)],
    ]),
    chart(curve.length > 1 ? curve : [0, 0], { label: t("matchbox-chart"), low, high, level: 0 }),
    h("p", { class: "muted" }, t("matchbox-chart")),
  ];
}
