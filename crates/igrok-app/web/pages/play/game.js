// A game in play. The server keeps it; the page shows it, and asks for each reply.

import { createBoard, dueMove } from "../../boards/frame.js";
import { moveName } from "../../boards/parts.js";
import { call, newest, pageSignal, Refused } from "../../lib/api.js";
import { fill, h, sleep, wantsMotion } from "../../lib/dom.js";
import { boardOf } from "../../lib/games.js";
import { button, iconButton, prompt } from "../../lib/widgets.js";
import { gameName, t } from "../../lib/words.js";
import { showLessons } from "../learn/index.js";
import { createAdvice } from "./advice.js";
import { ending, tools } from "./controls.js";
import { createMoves } from "./moves.js";
import { createPlayers, isAmongPeople, seatNames } from "./players.js";
import { muteButton, sound } from "./sounds.js";

/** @typedef {import("../../lib/types.js").Session} Session */

/** How many sentences about the last moves are kept in view. */
const RECAPS = 3;

/** @param {number} id */
export async function game(id) {
  let session = await call("play/show", { id });
  const [status, recaps, buttons] = [
    h("div", { role: "status" }),
    h("ul", { class: "recaps", "aria-live": "polite" }),
    h("div", { class: "tools worded" }),
  ];
  const [acting, looking] = [newest(), newest()];
  const board = createBoard(choose);
  const players = createPlayers(() => sleep(150).then(() => act("play/show")));
  const moves = createMoves((back) => look(back, []));
  const advice = createAdvice({ session: () => session, point, mark: board.mark, look });
  let [shownAt, isSending, isFlipped, hint, premove] = [0, false, false, "", ""];
  /** @type {{ view: import("../../lib/types.js").View, back: number } | undefined} What is shown in place of the game. */
  let aside;

  const isOurTurn = () => !session.result && !session.waiting;

  function draw() {
    const { board: view, people, result, waiting, paused } = session;
    // Two people keep their sides of the board.
    const own = isAmongPeople(session) ? people[0] : session.seat;
    const [seat, names] = [isFlipped ? (own + 1) % view.seats.length : own, seatNames(session)];
    const premoves = waiting ? boardOf(view.game).premoves?.(view, own) : undefined;
    if (aside) board.show(aside.view, { seat, names });
    else board.show(view, { seat, names, active: isOurTurn(), hint, premoves, premove });
    players.show(session, seat);
    moves.show(view, aside?.back ?? 0);

    const last = view.played.at(-1)?.name;
    let news;
    if (aside) news = button(t("play-now"), () => point(hint), { class: "primary" });
    else if (result) news = ending(session);
    else if (paused) news = button(t("play-next-hand"), reply, { class: "primary" });
    else if (premove) news = button(t("play-cancel-premove"), () => choose(""));
    else if (isAmongPeople(session)) news = view.status;
    else
      news = [
        last && h("span", { class: "unseen" }, `${moveName(view.game, last)}. `),
        t(waiting ? "play-thinking" : "play-your-move"),
      ];
    fill(status, news).className = result && !aside ? "status over" : "status";
    fill(buttons, tools(session, { hint: advice.hint, why: advice.why, act }));
  }

  /** @param {Session} now */
  function show(now) {
    const [isNews, hasEnded] = [now.ply > session.ply, now.result && !session.result];
    if (hasEnded) sound(now.outcome ?? "");
    else if (isNews) sound("move");
    if (now.ply < session.ply) fill(recaps);
    [session, shownAt, hint, aside] = [now, performance.now(), "", undefined];
    looking();
    if (isNews) recap();
    const due = premove && isOurTurn() && dueMove(session.board, premove);
    if (!session.waiting) premove = "";
    draw();
    if (hasEnded) status.scrollIntoView({ block: "nearest" });
    if (due) void play(due);
  }

  function recap() {
    const text = boardOf(session.board.game).recap?.(session.board, seatNames(session));
    if (text) recaps.append(h("li", {}, text));
    if (recaps.children.length > RECAPS) recaps.firstElementChild?.remove();
  }

  /** Shows the game as it stands, with a move pointed at. @param {string} move */
  function point(move) {
    looking();
    [hint, aside] = [move, undefined];
    draw();
  }

  /** Shows the position before so many of the last moves, and then some others. @param {number} back @param {string[]} line */
  async function look(back, line) {
    if (back === 0 && line.length === 0) return point(hint);
    // Steps can come faster than their positions.
    moves.show(session.board, back);
    aside = { back, view: await call("play/look", { id, back, moves: line }, { signal: looking() }) };
    draw();
  }

  /** @param {"play/show" | "play/move" | "play/undo" | "play/resign" | "play/draw"} route @param {object} fields */
  async function act(route, fields = {}) {
    advice.clear();
    premove = "";
    const now = await call(route, { id, ...fields }, { signal: acting() });
    // A premove may be chosen from the moment that the move before it is shown.
    isSending = false;
    show(now);
    if (now.accepted === false) advice.tell(t("play-draw-declined"));
    if (session.waiting && !session.paused) void reply();
  }

  /** A move from the board. While the opponent thinks, it waits for its turn. @param {string} move */
  function choose(move) {
    if (!session.waiting) return play(move);
    premove = move;
    return draw();
  }

  /** @param {string} move */
  async function play(move) {
    if (isSending) return;
    isSending = true;
    try {
      await act("play/move", { move, ply: session.ply });
    } catch (error) {
      isSending = false;
      // The move was not saved, so it must not stay drawn.
      board.redraw();
      // The game may have gone on in another window.
      if (error instanceof Refused) await act("play/show");
      throw error;
    }
  }

  /** The computer's moves come as fast as it makes them, and are shown at a pace that the eye can follow. */
  async function reply() {
    const signal = acting();
    let queue = Promise.resolve();
    const pace = wantsMotion() && !session.clock ? (boardOf(session.board.game).pace ?? 350) : 0;
    const enqueue = (/** @type {Session} */ later) => {
      advice.hear(later);
      queue = queue.then(async () => {
        if (pace) await sleep(shownAt + pace - performance.now());
        if (!signal.aborted) show(later);
      });
    };
    try {
      enqueue(await call("play/reply", { id }, { signal, progress: enqueue }));
    } catch (error) {
      const retry = button(t("play-retry"), () => act("play/show"));
      if (!signal.aborted) void queue.then(() => fill(status, retry));
      throw error;
    }
  }

  function flip() {
    isFlipped = !isFlipped;
    draw();
  }

  const typed = prompt(
    t("app-type-move"),
    t("app-make-move"),
    (text) => isOurTurn() && play(text).then(() => typed.reset()),
    { autocapitalize: "off" },
  );
  const steps = h(
    "div",
    { class: "tools steps" },
    moves.buttons,
    session.board.seats.length === 2 && iconButton("flip", t("play-flip"), flip),
    muteButton(),
  );
  const how = button(t("play-how"), () => showLessons(session.board.game), { class: "quiet" });
  addEventListener("keydown", moves.steer, { signal: pageSignal() });
  recap();
  draw();
  if (session.waiting && !session.paused) void reply();
  const sheet = h(
    "div",
    { class: "card sheet playing" },
    players.top,
    moves.list,
    steps,
    h("div", { class: "news" }, recaps, status),
    buttons,
    h("div", { class: "typed" }, typed, how),
    players.bottom,
  );
  return h(
    "div",
    { class: "table play" },
    h("h1", { class: "unseen" }, gameName(session.board.game)),
    board.element,
    h("div", { class: "panel-side" }, sheet, advice.element),
  );
}
