// What a game says of itself, and its buttons.

import { call } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { bareName } from "../../lib/games.js";
import { button, confirm } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { isAmongPeople } from "./players.js";
import { offerGame } from "./setup.js";

/** @typedef {import("../../lib/types.js").Session} Session */

/** The end of a game, and what can come next. @param {Session} session */
export function ending(session) {
  const { id, board, outcome, status } = session;
  const rematch = async () => (location.hash = `#/play/${(await call("play/rematch", { id })).id}`);
  const another = async () => {
    const own = (await call("games")).games.find(({ name }) => name === bareName(board.game));
    return own && offerGame(own);
  };
  return [
    h("h2", {}, isAmongPeople(session) ? t("play-ended") : t(`result-${outcome}`)),
    // The server numbers the seats of a table, whose board says how it ended in the names that it shows.
    (board.seats.length === 2 || !board.result) && h("p", {}, status),
    h(
      "div",
      { class: "row" },
      button(t("play-rematch"), rematch, { class: "primary" }),
      button(t("play-new"), another),
      h("a", { class: "button", href: `#/study/${id}` }, t("study-review")),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {{ hint: () => unknown, why: () => unknown, act: (route: "play/undo" | "play/resign" | "play/draw") => unknown }} actions
 */
export function tools(session, { hint, why, act }) {
  const { id, board: view, seat, result, waiting, secret, undo } = session;
  const [isOurTurn, isTogether] = [!result && !waiting, isAmongPeople(session)];
  const quiet = (/** @type {boolean} */ isOn) => ({ class: "quiet", disabled: !isOn });
  const hasReplied = !waiting && !isTogether && view.played.length >= (seat ? 1 : 2);
  const offer = () =>
    confirm(t(isTogether ? "play-draw-sure" : "play-draw-offer"), t("play-draw"), () => act("play/draw"));
  const resign = () => confirm(t("play-sure"), t("play-resign"), () => act("play/resign"));
  // Until the person has moved, there is nothing to lose.
  const canAbort = !result && !undo && view.played.length < view.seats.length;
  const abort = async () => {
    await call("play/delete", { id });
    location.hash = "#/play";
  };
  return [
    button(t("play-hint-button"), hint, quiet(isOurTurn), "hint"),
    button(
      t("play-why-button"),
      why,
      { ...quiet(hasReplied && !secret), title: secret && t("play-secret") },
      "why",
    ),
    button(t("play-undo"), () => act("play/undo"), quiet(undo), "undo"),
    view.seats.length === 2 && button(t("play-draw"), offer, quiet(isOurTurn), "draw"),
    canAbort
      ? button(t("play-abort"), abort, quiet(true), "close")
      : button(t("play-resign"), resign, quiet(!result), "resign"),
  ];
}
