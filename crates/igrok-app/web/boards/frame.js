// What all boards share. A board is a function from a stage to a picture; it keeps nothing and decides nothing.

import { call, newest } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { bareName, boardOf } from "../lib/games.js";
import { gameName } from "../lib/words.js";
import { drawMarks } from "./marks.js";
import { plain } from "./plain.js";
import { watchPresses } from "./presses.js";
import { createRefusal } from "./refusal.js";

/** @typedef {import("../lib/types.js").View} View */
/**
 * @typedef {object} Stage
 * @property {View} view
 * @property {number} seat Whose side is at the bottom.
 * @property {string[]} moves The moves that the person may make now, or pick ahead.
 * @property {boolean} isAhead Whether they are premoves, to be played after the opponent's reply.
 * @property {number | null} mover The seat that they belong to.
 * @property {string} premove The one that has been picked, or nothing.
 * @property {string} hint A move to point at, or nothing.
 * @property {View | null} before The view one ply earlier, when the last move is to be shown happening.
 * @property {{ from?: string, to?: string }} chosen What has been picked so far of a move in several steps.
 * @property {{ tool?: string }} kept What stays picked from one move to the next.
 * @property {string[]} names What to call each seat, such as "You" and "Partner".
 * @property {HTMLElement} root
 * @property {(move: string) => unknown} play
 * @property {() => void} redraw
 * @property {(reason: string, key: string) => void} refuse Says why a place cannot be chosen, if it is the person's turn.
 * @property {() => boolean} isTouch Whether a finger made the last press.
 * @property {(route: string) => any} insight
 *   What one of the game's own routes makes of the position. The board is drawn again when it comes.
 */

/**
 * The default export of a game's script.
 * @typedef {object} Board
 * @property {(stage: Stage) => Element | Element[]} draw
 * @property {number} [rank] Its place in the lobby. Those with none come last.
 * @property {{ usual: number, hidden: string[] }} [lobby] How many settings a new game shows at first, and which never.
 * @property {{ moves?: string, position?: string }} [preview] What its picture in the lobby shows.
 * @property {(game: string) => string} [name] Which message `game-NAME` names it, if that depends on its settings.
 * @property {string[]} [variants] Its settings that people take for games of their own, as whole specs.
 * @property {RegExp} [positions] What its positions look like, so that one can be pasted.
 * @property {number} [pace] The milliseconds that a move takes to show.
 * @property {boolean} [hasLongTurns] Whether its moves are too many to list in pairs.
 * @property {(view: View, names: string[]) => string} [recap] What the last move did, if more happened than meets the eye.
 * @property {(view: View, seat: number) => import("../lib/dom.js").Child} [material] What a seat has taken.
 * @property {(view: View, seat: number) => string} [colourOf] What a seat plays with, where that can change.
 * @property {(view: View, seat: number) => string[]} [premoves] What a seat may be able to play after the reply.
 * @property {(view: View, premove: string) => string | undefined} [due]
 *   The move that a premove has become, if it is legal. Without this, the two are written alike.
 * @property {(name: string) => string} [wordMove] A move's name in the reader's language, if its notation has words.
 * @property {string} [tree] A position whose tree is small enough to take in.
 * @property {Matchbox} [matchbox] Puts it among the matchbox machine's games.
 */
/**
 * @typedef {object} Matchbox
 * @property {string} [settings]
 * @property {boolean} [isFirst] Whether the machine starts with this game.
 * @property {(diagram: string) => import("../lib/dom.js").Child} [label] What is drawn on a box.
 * @property {(move: string) => number} [colour] The number of a move's colour.
 */

/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Options
 * @property {number} [seat] Whose side is at the bottom.
 * @property {boolean} [active] Whether the person is to move.
 * @property {string} [hint]
 * @property {string[]} [names]
 * @property {string[]} [premoves] What the person may pick while it is the opponent's turn.
 * @property {string} [premove]
 */

/** @param {(move: string) => unknown} send */
export function createBoard(send) {
  const root = h("div", { class: "board", role: "group", onkeydown: steer });
  const [presses, refusal] = [watchPresses(root), createRefusal(root)];
  root.append(refusal.element);
  root.addEventListener("pointerdown", refusal.clear, true);
  root.addEventListener("click", explain, true);
  /** The options that the board was last shown with, as text. */
  let shownWith = "";
  /** Whether a move has been sent since the last drawing, which may have a piece where it was dropped. */
  let isStale = false;
  /** @type {Stage | null} */
  let stage = null;
  /** @type {{ view?: View, answer?: any }} */
  let asked = {};
  /** @type {import("../lib/types.js").Marks | undefined} */
  let marks;
  const latest = newest();

  /** @type {Stage["insight"]} */
  function insight(route) {
    const view = stage?.view;
    if (view && asked.view !== view) {
      asked = { view };
      void call(
        /** @type {any} */ (route),
        { game: view.game, position: view.position },
        { signal: latest() },
      ).then((answer) => {
        asked.answer = answer;
        redraw();
      });
    }
    return asked.answer;
  }

  /** @param {string} move */
  function play(move) {
    presses.moved();
    refusal.clear();
    if (stage) stage.chosen = {};
    isStale = true;
    const [isAhead, sent] = [stage?.isAhead, send(move)];
    const restore = () => isStale && redraw();
    if (isAhead) restore();
    return sent instanceof Promise ? sent.finally(restore) : sent;
  }

  /** @type {Stage["refuse"]} */
  function refuse(reason, key) {
    if (stage?.moves.length && !stage.isAhead && !stage.view.chance) refusal.say(reason, key);
  }

  /** @param {MouseEvent} event */
  function explain({ target }) {
    const spot = target instanceof Element && target.closest("[data-refusal]");
    if (spot instanceof SVGElement) refuse(spot.dataset.refusal ?? "", spot.dataset.key ?? "");
  }

  function redraw() {
    if (!stage) return;
    isStale = false;
    const drawn = [
      (boardOf(stage.view.game).draw ?? plain)(stage),
      (stage.view.chance && stage.moves.length > 0 && plain(stage).lastElementChild) || [],
    ].flat();
    const key = root.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    // The refusal stays in place, since screen readers ignore a live region that has only just been added.
    while (refusal.element.previousSibling) refusal.element.previousSibling.remove();
    root.prepend(...drawn);
    const focused = key && root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (focused instanceof SVGElement || focused instanceof HTMLElement)
      focused.focus({ preventScroll: true });
    root.style.setProperty("--shape", root.querySelector("svg")?.style.getPropertyValue("--shape") || "1");
    stage.before = null;
    drawMarks(root, marks);
    // The board is one stop of the Tab key, and the arrow keys move within it.
    const spots = [".spot:focus", ".spot.can", ".spot"].map((kind) => root.querySelector(kind));
    spots.find(Boolean)?.setAttribute("tabindex", "0");
  }

  /** @param {View} view @param {Options} options */
  function show(
    view,
    { seat = 0, active = false, hint = "", names = view.seats, premoves = [], premove = "" } = {},
  ) {
    const [earlier, options] = [stage?.view, JSON.stringify([seat, active, hint, names, premoves, premove])];
    if (earlier === view && shownWith === options && !isStale) return;
    shownWith = options;
    const isSameGame = earlier?.game === view.game;
    const before = isSameGame && earlier.played.length + 1 === view.played.length ? earlier : null;
    const isAhead = !active && premoves.length > 0;
    // A piece that is picked while the opponent thinks stays picked when the reply comes.
    const goesOn = (active || isAhead) && (earlier === view || (before && stage?.isAhead));
    if (earlier !== view) {
      latest();
      refusal.clear();
      marks = undefined;
    }
    /** @type {Stage} */
    const now = {
      view,
      seat,
      hint,
      names,
      before,
      moves: active ? view.moves : premoves,
      isAhead,
      mover: isAhead ? 1 - (view.turn ?? 0) : view.turn,
      premove,
      chosen: stage && goesOn ? stage.chosen : {},
      kept: stage && isSameGame ? stage.kept : {},
      root,
      play,
      redraw,
      refuse,
      insight,
      isTouch: presses.isTouch,
    };
    // It stays one object, so that a drag which outlasts the position ends in the new one.
    stage = Object.assign(stage ?? now, now);
    root.ariaLabel = gameName(view.game);
    root.dataset.game = bareName(view.game);
    redraw();
  }

  /** @param {KeyboardEvent} event */
  function steer(event) {
    const from = event.target;
    if (!(from instanceof SVGElement) || !from.matches(".spot")) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) from.dispatchEvent(new MouseEvent("click"));
    } else if (event.key in DIRECTIONS) {
      const next = neighbour(from, [...root.querySelectorAll(".spot")], DIRECTIONS[event.key]);
      if (next instanceof SVGElement) {
        from.setAttribute("tabindex", "-1");
        next.setAttribute("tabindex", "0");
        next.focus();
      }
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Lights up a reason's places, until the position changes. @param {typeof marks} own */
  function mark(own) {
    marks = own;
    drawMarks(root, marks);
  }

  return { element: root, show, redraw, mark };
}

/** The nearest spot in a direction, favouring those straight ahead. @param {Element} from @param {Element[]} spots @param {number[]} direction */
function neighbour(from, spots, [dx, dy]) {
  const centre = (/** @type {Element} */ spot) => {
    const { x, y, width, height } = (spot.firstElementChild ?? spot).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = centre(from);
  const ahead = spots.map(centre).map(([ownX, ownY], index) => {
    const [along, aside] = [(ownX - x) * dx + (ownY - y) * dy, Math.abs((ownX - x) * dy + (ownY - y) * dx)];
    return { spot: spots[index], along, cost: along + 3 * aside };
  });
  return ahead.filter(({ along }) => along > 2).sort((a, b) => a.cost - b.cost)[0]?.spot;
}

/** A picture of a position that takes no moves. @param {View} view */
export function picture(view) {
  const board = createBoard(() => {});
  board.show(view);
  board.element.inert = true;
  return board.element;
}

/** The legal move that a premove has become, now that the reply is made. @param {View} view @param {string} premove */
export const dueMove = (view, premove) =>
  boardOf(view.game).due?.(view, premove) ?? view.moves.find((move) => move === premove);
