// The two sides' bars: who they are, what they have taken, and their clocks.

import { pageSignal } from "../../lib/api.js";
import { classes, fill, h, recall } from "../../lib/dom.js";
import { boardOf } from "../../lib/games.js";
import { t } from "../../lib/words.js";
import { opponentName } from "../study/records.js";
import { sound } from "./sounds.js";

/** @typedef {import("../../lib/types.js").Session} Session */

/** The milliseconds under which a clock is shown as low. */
const LOW = 20_000;

/** @param {number} millis */
const clockText = (millis) =>
  `${Math.floor(millis / 60_000)}:${String(Math.floor(millis / 1000) % 60).padStart(2, "0")}`;

/** Whether every seat is a person's. @param {Session} session */
export const isAmongPeople = ({ people, board }) => people.length === board.seats.length;

/** What to call each seat. With partners, a seat's number tells a person nothing. @param {Session} session */
export function seatNames({ board, seat }) {
  if (board.seats.length !== 4) return board.seats;
  const round = ["play-you", "play-left", "play-partner", "play-right"];
  return board.seats.map((_, own) => t(round[(own - seat + 4) % 4]));
}

/** @param {() => unknown} flag Is called when the person's clock gets to nothing. The server judges time. */
export function createPlayers(flag) {
  const [top, bottom] = [h("div", { class: "side" }), h("div", { class: "side" })];
  const times = [h("time"), h("time")];
  /** @type {Session | undefined} */
  let shown;
  let [shownAt, hasFlagged, hasWarned] = [0, false, false];

  function tick() {
    if (!shown?.clock) return;
    const { left, running } = shown.clock;
    for (const [team, own] of left.entries()) {
      const millis = Math.max(0, own - (team === running ? performance.now() - shownAt : 0));
      fill(times[team], clockText(millis)).className = millis < LOW ? "low" : "";
      if (team !== running || shown.waiting) continue;
      if (millis < LOW && !hasWarned) sound("low");
      hasWarned ||= millis < LOW;
      if (millis === 0 && !hasFlagged) void flag();
      hasFlagged ||= millis === 0;
    }
  }

  /** @param {Session} session @param {number} seat */
  function bar(session, seat) {
    const { board: view, result, waiting, paused } = session;
    const [team, names] = [view.teams[seat], seatNames(session)];
    const isToMove = !result && view.turn !== null && view.teams[view.turn] === team;
    const isOurs = team === view.teams[session.seat];
    const person = recall("person", "") ? session.person : t("play-you");
    const seats = names.filter((_, own) => view.teams[own] === team).join(", ");
    const who = isAmongPeople(session) ? seats : isOurs ? person : opponentName(session);
    return h(
      "div",
      { class: classes("player", { "to-move": isToMove, thinking: isToMove && waiting && !paused }) },
      h("i"),
      h(
        "span",
        {},
        h("b", {}, who),
        h(
          "small",
          {},
          who !== seats && seats,
          " ",
          boardOf(view.game).colourOf?.(view, seat),
          boardOf(view.game).material?.(view, seat),
        ),
      ),
      session.clock && times[team],
    );
  }

  /** @param {Session} session @param {number} seat Whose side is at the bottom. */
  function show(session, seat) {
    if (session !== shown) [shown, shownAt, hasFlagged] = [session, performance.now(), false];
    fill(top, bar(session, (seat + 1) % session.board.seats.length));
    fill(bottom, bar(session, seat));
    tick();
  }

  const timer = setInterval(tick, 100);
  pageSignal().addEventListener("abort", () => clearInterval(timer));
  return { top, bottom, show };
}
