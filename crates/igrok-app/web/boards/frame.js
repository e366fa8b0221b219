// What all boards share. A board is a function from a stage to a picture; it keeps nothing and decides nothing.

import { call, newest } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { bareName, boardOf } from "../lib/games.js";
import { gameName } from "../lib/words.js";
import { drawMarks } from "./marks.js";
import { plain } from "./plain.js";

/** @typedef {import("../lib/types.js").View} View */
/**
 * @typedef {object} Stage
 * @property {View} view
 * @property {number} seat Whose side is at the bottom.
 * @property {string[]} moves The moves that the person may make now.
 * @property {string} hint A move to point at, or nothing.
 * @property {View | null} before The view one ply earlier, when the last move is to be shown happening.
 * @property {{ from?: string, to?: string }} chosen What has been picked so far of a move in several steps.
 * @property {string[]} names What to call each seat, such as "You" and "Partner".
 * @property {HTMLElement} root
 * @property {(move: string) => unknown} play
 * @property {() => void} redraw
 * @property {(route: string) => any} insight
 *   What one of the game's own routes makes of the position. The board is drawn again when it comes.
 */

/**
 * The default export of a game's script.
 * @typedef {object} Board
 * @property {(stage: Stage) => Element | Element[]} draw
 * @property {number} [rank] Its place in the lobby. Those with none come last.
 * @property {{ moves?: string, position?: string }} [preview] What its picture in the lobby shows.
 * @property {(game: string) => string} [name] Which message `game-NAME` names it, if that depends on its settings.
 * @property {RegExp} [positions] What its positions look like, so that one can be pasted.
 * @property {number} [pace] The milliseconds that a move takes to show.
 * @property {boolean} [hasLongTurns] Whether its moves are too many to list in pairs.
 * @property {(view: View, names: string[]) => string} [recap] What the last move did, if more happened than meets the eye.
 * @property {(view: View, seat: number) => import("../lib/dom.js").Child} [material] What a seat has taken.
 * @property {(view: View, seat: number) => string[]} [premoves] What a seat may be able to play after the reply.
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

/** @param {(move: string) => unknown} play */
export function createBoard(play) {
  const root = h("div", { class: "board", role: "group", onkeydown: steer });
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

  function redraw() {
    if (!stage) return;
    fill(
      root,
      (boardOf(stage.view.game).draw ?? plain)(stage),
      stage.view.chance && stage.moves.length > 0 && plain(stage).lastElementChild,
    );
    root.style.setProperty("--shape", root.querySelector("svg")?.style.getPropertyValue("--shape") || "1");
    stage.before = null;
    drawMarks(root, marks);
    // The board is one stop of the Tab key, and the arrow keys move within it.
    const spots = [".spot:focus", ".spot.can", ".spot"].map((kind) => root.querySelector(kind));
    spots.find(Boolean)?.setAttribute("tabindex", "0");
  }

  /** @param {View} view @param {{ seat?: number, active?: boolean, hint?: string, names?: string[], premoves?: string[], premove?: string }} options */
  function show(view, { seat = 0, active = false, hint = "", names = view.seats } = {}) {
    const earlier = stage?.view;
    const before =
      earlier?.game === view.game && earlier.played.length + 1 === view.played.length ? earlier : null;
    const chosen = stage && earlier === view && active ? stage.chosen : {};
    if (
      stage &&
      earlier === view &&
      stage.seat === seat &&
      stage.hint === hint &&
      stage.moves.length > 0 === active
    )
      return;
    if (earlier !== view) {
      latest();
      marks = undefined;
    }
    stage = {
      view,
      seat,
      hint,
      names,
      before,
      chosen,
      root,
      play,
      redraw,
      insight,
      moves: active ? view.moves : [],
    };
    root.ariaLabel = gameName(view.game);
    root.dataset.game = bareName(view.game);
    redraw();
  }

  /** @param {KeyboardEvent} event */
  function steer(event) {
    const from = event.target;
    if (!(from instanceof SVGElement) || !from.matches(".spot")) return;
    if (event.key === "Enter" || event.key === " ") from.dispatchEvent(new MouseEvent("click"));
    else if (event.key in DIRECTIONS) {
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
