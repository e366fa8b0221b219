// Hints, and the reasons for a move.

import { moveName } from "../../boards/parts.js";
import { call, newest } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { reasonItems } from "../../lib/reasons.js";
import { prompt } from "../../lib/widgets.js";
import { percent, t } from "../../lib/words.js";

/** @typedef {import("../../lib/types.js").Reason} Reason */
/**
 * @typedef {object} Desk What advice needs of the game.
 * @property {() => import("../../lib/types.js").Session} session
 * @property {(move: string) => void} point Shows the game as it stands, with a hint.
 * @property {(marks: import("../../lib/types.js").Marks | undefined) => void} mark
 * @property {(back: number, moves: string[]) => unknown} look
 */

/** @param {Desk} desk */
export function createAdvice({ session, point, mark, look }) {
  const element = h("div", { class: "card advice stack tight", "aria-live": "polite" });
  const latest = newest();
  /** @type {{ ply: number, name: string, reasons: Reason[] } | undefined} What the computer said as it began its last turn. */
  let said;

  const worded = (/** @type {string} */ name) => moveName(session().board.game, name);

  /**
   * @param {string} title @param {Reason[]} reasons @param {number} ply Where their lines start.
   * @param {number | null} win Given for a move of the person's, which others can then be set beside.
   */
  function show(title, reasons, ply, win) {
    /** @type {import("../../lib/reasons.js").Go} */
    const go = (line, plies) =>
      look(
        session().ply - ply,
        line.slice(0, plies).map(({ move }) => move),
      );
    const chances = win !== null && h("span", { class: "muted" }, t("play-chances", { win: percent(win) }));
    fill(
      element,
      h("div", { class: "row spread" }, h("b", {}, title), chances),
      // A line through hidden hands is only one of many, and cannot be shown.
      h("ul", {}, reasonItems(reasons, mark, session().board.seats.length > 2 ? undefined : go, worded)),
      ply === session().ply && prompt(t("play-why-not"), t("play-ask"), whyNot, { autocapitalize: "off" }),
    );
    element.scrollIntoView({ block: "nearest" });
  }

  async function hint() {
    const { id, ply } = session();
    fill(element, h("p", { class: "muted" }, t("play-thinking")));
    const { move, name, reasons, win } = await call("play/hint", { id }, { signal: latest() });
    point(move);
    show(t("play-hint", { move: worded(name) }), reasons, ply, win);
  }

  /** @param {string} typed */
  async function whyNot(typed) {
    const { id, ply } = session();
    const { move, name, verdict, reasons, win } = await call(
      "play/why",
      { id, move: typed },
      { signal: latest() },
    );
    point(move);
    show(t("play-about-move", { move: worded(name), verdict: t(`verdict-${verdict}`) }), reasons, ply, win);
  }

  async function why() {
    // After a reload its own words are gone, and the engine judges its move instead.
    const { ply, name, reasons } =
      said ?? (await call("play/why", { id: session().id }, { signal: latest() }));
    point("");
    show(t("play-why", { move: worded(name) }), reasons, ply, null);
  }

  /** Keeps the first reasons of the computer's turn. @param {import("../../lib/types.js").Session} after */
  function hear(after) {
    if (after.said?.reasons.length) said ??= { ...after.said, ply: after.ply - 1 };
  }

  function clear() {
    latest();
    fill(element);
    said = undefined;
  }

  return {
    element,
    hint,
    why,
    hear,
    clear,
    tell: (/** @type {string} */ text) => fill(element, h("p", {}, text)),
  };
}
