// The open chapter on the board: moving about in it, and changing it.

import { createBoard } from "../../boards/frame.js";
import { call, newest } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { boardOf } from "../../lib/games.js";
import { lineButtons } from "../../lib/reasons.js";
import { button, iconButton, prompt } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { commanded, drawings, toggleDrawing } from "./annotations.js";
import { seatTags } from "./chapter.js";
import { createCoach } from "./coach.js";
import { createEngine } from "./engine.js";
import { createExplorer } from "./explorer.js";
import { listed, numberOf } from "./moves.js";
import { playerName } from "./names.js";
import { notes } from "./notes.js";
import { keepPlace } from "./place.js";
import { takePresses } from "./places.js";
import {
  attach,
  branchAt,
  extended,
  flattened,
  followed,
  lastOf,
  looseAt,
  mainLine,
  movesOf,
  onwards,
  promote,
} from "./variations.js";

/** @typedef {import("./variations.js").Ply} Ply */
/** @typedef {import("./chapter.js").Chapter} Chapter */
/** @typedef {import("../../lib/types.js").Marks} Marks */

/** @param {(chapter: Chapter) => Promise<unknown>} keepCopy Puts a chapter in the bin as it now is. */
export function createDesk(keepCopy) {
  /** @type {Chapter} */
  let chapter;
  /** @type {Ply[]} From the root to the ply on the board. Its end may be a line that is only being looked at. */
  let path = [];
  /** @type {import("../../lib/types.js").View} */
  let view;
  /** @type {string[]} The tags that name the players. */
  let players = [];
  /** @type {Marks | undefined} Those of the reason that is chosen. */
  let reason;
  /** @type {string | undefined} Where the arrow that is being drawn starts. */
  let tail;
  let [seat, isDrawing] = [0, false];

  const [far, near] = [h("div", { class: "name" }), h("div", { class: "name" })];
  const [moves, loose, writing] = [
    h("div", { class: "moves" }),
    h("div"),
    h("div", { class: "notes stack tight" }),
  ];
  const status = h("div", { class: "status", role: "status" });
  const stepping = newest();
  const board = createBoard(play);
  const coach = createCoach({
    chapter: () => chapter,
    path: () => path,
    seat: () => seat,
    view: () => view,
    go,
    mark,
  });
  const engine = createEngine(
    (line, plies) => go(extended(path, line).slice(0, path.length + plies)),
    showBoard,
    (marks) => mark(coach.better() ? reason : (coach.marks() ?? marks)),
  );

  const explorer = createExplorer(play);

  const here = () => lastOf(path);
  const asked = (line = path) => ({
    game: chapter.about.game,
    position: chapter.about.position,
    moves: movesOf(line),
  });

  function showBoard(hint = "") {
    board.show(view, { seat, active: !view.result, hint: coach.better() ?? hint });
  }

  /** Draws a reason's marks together with the person's own. @param {Marks | undefined} marks */
  function mark(marks) {
    reason = marks;
    const own = coach.isTesting() ? { places: [], arrows: [] } : drawings(here());
    board.mark({
      places: [...own.places, ...(marks?.places ?? []), ...(tail ? [tail] : [])],
      arrows: [...own.arrows, ...(marks?.arrows ?? [])],
    });
  }

  /** A side's name, with its rating and the time that the record gives it. @param {number} team */
  function nameOf(team) {
    const [name, rating] = [players[team], `${players[team]}Elo`].map((tag) => chapter.tag(tag));
    const isToMove = view.turn !== null && view.teams[view.turn] === team;
    const clock = view.turn !== null && commanded(path.at(isToMove ? -2 : -1), "clk")[0];
    const side = view.seats.filter((_, own) => view.teams[own] === team).join(", ");
    const colour = boardOf(view.game).colourOf?.(view, view.teams.indexOf(team));
    const details = [name && side, name && rating, colour].filter(Boolean);
    return [
      h("b", {}, playerName(name) || side),
      details.length > 0 && h("span", { class: "muted" }, details.join(" · ")),
      clock && h("time", {}, clock),
    ];
  }

  /** Draws what a change to the chapter may alter. */
  function draw() {
    fill(moves, listed(chapter.root, here(), chapter.tag("Result"), go, chapter.about.game));
    const current = /** @type {HTMLElement | null} */ (moves.querySelector("[aria-current]"));
    if (current || path.length === 1) moves.scrollTop = (current?.offsetTop ?? 0) - moves.clientHeight / 2;
    fill(near, nameOf(view.teams[seat]));
    fill(far, nameOf(view.teams[seat] ? 0 : 1));
    drawLoose();
    tools.promote.disabled = looseAt(path) > 0 || branchAt(path) < 0;
    tools.cut.disabled = looseAt(path) > 0 || path.length === 1;
    tools.undo.disabled = !chapter.canUndo;
    notePlace();
  }

  /** A line of the engine's or a review's is not the person's until it is kept. */
  function drawLoose() {
    const at = looseAt(path);
    if (at < 0 || coach.isTesting()) return void fill(loose);
    const whole = [...path, ...onwards(here())];
    const line = whole.slice(at).map(({ move, name, number }, own) => ({
      move,
      name,
      number: own ? (number ?? null) : numberOf(whole.slice(0, at + 1)),
    }));
    const words = h(
      "p",
      {},
      lineButtons(line, (_, plies) => go(whole.slice(0, at + plies))),
    );
    words.children[path.length - 1 - at].ariaCurrent = "step";
    fill(
      loose,
      h(
        "div",
        { class: "loose pad" },
        words,
        button(t("study-keep-line"), () => edit(() => {})),
      ),
    );
  }

  function notePlace() {
    const { id, study, writer } = chapter.slot;
    keepPlace({ chapter: id, study, writer, game: chapter.about.game, moves: movesOf(path), seat });
  }

  /** @param {Ply[]} line */
  async function go(line) {
    path = line;
    engine.follow(undefined);
    // Until the next position comes, what is typed would go to the wrong move.
    writing.inert = true;
    view = await call("moves", asked(), { signal: stepping() });
    tail = undefined;
    coach.draw();
    showBoard();
    mark(coach.marks());
    fill(status, view.chance ? button(t("study-roll"), roll, { class: "primary" }) : view.status);
    fill(writing, notes(here(), path.length === 1, edit));
    writing.inert = false;
    if (!coach.isTesting()) engine.follow({ asked: asked(), view });
    explorer.follow(coach.isTesting() ? undefined : { asked: asked(), view });
    draw();
  }

  /** Changes the chapter, which keeps the line that is on the board. @param {() => unknown} change @param {unknown} [kind] */
  function edit(change, kind) {
    const both = () => {
      attach(path);
      change();
    };
    chapter.change(movesOf(path), both, kind);
    draw();
  }

  /** @param {string} text A move in any form. */
  async function play(text) {
    const from = path;
    const { last, played } = await call(
      "moves",
      { ...asked(), moves: [...movesOf(from), text] },
      { signal: stepping() },
    );
    const line = extended(from, [{ ...played[played.length - 1], move: last ?? text }]);
    if (coach.isAwaitingMove()) return coach.judge(line);
    if (looseAt(line) > 0) chapter.change(movesOf(from), () => attach(line));
    return go(line);
  }

  /** Deals or throws at random, until a player is to move. */
  async function roll() {
    while (view.chance) await play(view.moves[Math.floor(Math.random() * view.moves.length)]);
  }

  /** Goes to the next or the previous of the moves that were tried here. @param {number} way */
  function sideways(way) {
    const children = path.at(-2)?.children ?? [];
    const next = children[(children.indexOf(here()) + way + children.length) % children.length];
    return children.length > 1 && go([...path.slice(0, -1), next]);
  }

  function flip() {
    seat = (seat + 1) % view.seats.length;
    showBoard();
    draw();
  }

  async function cut() {
    const [own, line] = [chapter, path];
    const [parent, gone] = line.slice(-2);
    // Undo lasts only as long as the page, so more than a bare move also leaves a copy in the bin.
    if (flattened(gone).length > 1 || gone.comments?.length || gone.marks?.length) await keepCopy(own);
    own.change(movesOf(line), () => (parent.children = parent.children.filter((child) => child !== gone)));
    if (own === chapter) await go(line.slice(0, -1));
  }

  function undo() {
    const line = chapter.undo();
    return line && go(followed(chapter.root, line));
  }

  function toggleDrawingTool() {
    [isDrawing, tail] = [!isDrawing, undefined];
    tools.arrows.ariaPressed = String(isDrawing);
    board.element.classList.toggle("drawing", isDrawing);
    fill(advice, isDrawing && t("study-draw-how"));
    mark(reason);
  }

  // The right button draws at any time. A finger needs the tool, and may drag or tap both ends.
  takePresses(
    board.element,
    (event) => isDrawing || event.button === 2,
    (from, to) => {
      const isTap = isDrawing && from === to;
      const start = isTap ? tail : from;
      tail = start ? undefined : from;
      if (start) edit(() => toggleDrawing(here(), start, to));
      mark(reason);
    },
  );

  const steps = {
    Home: () => go(path.slice(0, 1)),
    ArrowLeft: () => path.length > 1 && go(path.slice(0, -1)),
    ArrowRight: () => here().children.length > 0 && go([...path, here().children[0]]),
    End: () => go([...path, ...onwards(here())]),
  };
  const tools = {
    arrows: iconButton("arrow", t("study-draw"), toggleDrawingTool, { "aria-pressed": "false" }),
    promote: iconButton("promote", t("study-promote"), () => edit(() => promote(path))),
    cut: iconButton("remove", t("study-cut"), cut),
    undo: iconButton("undo", t("study-undo"), undo),
  };
  const advice = h("p", { class: "muted", role: "status" });
  const typed = prompt(
    t("app-type-move"),
    t("app-make-move"),
    (text) => play(text).then(() => typed.reset()),
    {
      autocapitalize: "off",
    },
  );
  const stage = h(
    "div",
    { class: "study-stage" },
    far,
    board.element,
    near,
    h(
      "div",
      { class: "tools" },
      iconButton("first", t("study-first"), steps.Home),
      iconButton("back", t("study-back"), steps.ArrowLeft),
      iconButton("next", t("study-next"), steps.ArrowRight),
      iconButton("last", t("study-last"), steps.End),
      iconButton("flip", t("study-flip"), flip),
      tools.arrows,
    ),
    advice,
  );
  const sheet = h(
    "div",
    { class: "card sheet" },
    engine.head,
    moves,
    loose,
    h("div", { class: "standing" }, status, tools.promote, tools.cut, tools.undo),
    writing,
    h("div", { class: "typed" }, typed),
    engine.reasons,
  );

  /** @param {Chapter} own @param {string[] | undefined} line By default, the whole game. @param {number} side */
  async function open(own, line, side = own.about.seat) {
    const tags = own.about.game === chapter?.about.game ? players : await seatTags(own.about.game);
    [chapter, players, seat] = [own, tags, side];
    coach.reset();
    await go(line ? followed(own.root, line) : mainLine(own.root));
  }

  return {
    stage,
    sheet,
    explorer: explorer.element,
    coach,
    open,
    edit,
    undo,
    refresh() {
      draw();
      mark(reason);
    },
    notePlace,
    asked,
    /** @type {Record<string, () => unknown>} */
    keys: { ...steps, ArrowUp: () => sideways(-1), ArrowDown: () => sideways(1), f: flip },
    /** @returns {Chapter | undefined} */
    opened: () => chapter,
    now: () => ({ chapter, view, seat }),
  };
}
