// A game against the computer. The server keeps it; the page shows it, and asks for each reply.

import { createBoard } from "../../boards/frame.js";
import { call, newest, pageSignal, Refused } from "../../lib/api.js";
import { classes, fill, h, recall, sleep, wantsMotion } from "../../lib/dom.js";
import { reasonItems } from "../../lib/reasons.js";
import { button, confirm, prompt } from "../../lib/widgets.js";
import { bareName, boardOf } from "../../lib/games.js";
import { gameName, percent, t } from "../../lib/words.js";
import { opponentName } from "../study/records.js";
import { offerGame } from "./setup.js";

/** @typedef {import("../../lib/types.js").Session} Session */

/** How many of the last moves are listed. */
const LISTED = 400;

/** @param {number} millis */
const clockText = (millis) =>
  `${Math.floor(millis / 60_000)}:${String(Math.floor(millis / 1000) % 60).padStart(2, "0")}`;

/** @param {number} id */
export async function game(id) {
  let session = await call("play/show", { id });
  const [top, bottom, moves, tools] = [
    h("div"),
    h("div"),
    h("div", { class: "moves", tabindex: 0, role: "group", "aria-label": t("play-moves") }),
    h("div", { class: "tools worded" }),
  ];
  const [status, advice] = [
    h("div", { role: "status" }),
    h("div", { class: "card advice stack tight", "aria-live": "polite" }),
  ];
  const [acting, advising] = [newest(), newest()];
  const board = createBoard(play);
  const times = [h("time"), h("time")];
  let [shownAt, hasFlagged, isSending] = [0, false, false];
  /** @type {import("../../lib/types.js").Advice | null | undefined} What the computer said as it began its last turn. */
  let said;

  const isOurTurn = () => !session.result && !session.waiting;

  /** @param {Session} now */
  function show(now) {
    [session, shownAt, hasFlagged] = [now, performance.now(), false];
    const { board: view, seat, result, waiting, paused } = now;
    board.show(view, { seat, active: isOurTurn() });

    const side = (/** @type {number} */ own, /** @type {string} */ name, /** @type {boolean} */ isToMove) =>
      h(
        "div",
        {
          class: classes("player", {
            "to-move": isToMove && !result,
            thinking: isToMove && waiting && !paused,
          }),
        },
        h("i"),
        h(
          "span",
          {},
          h("b", {}, name),
          h("small", {}, view.seats.filter((_, at) => view.teams[at] === own).join(", ")),
        ),
        now.clock && times[own],
      );
    fill(top, side(1 - view.teams[seat], opponentName(now), waiting));
    fill(bottom, side(view.teams[seat], recall("person", "") ? now.person : t("play-you"), !waiting));

    const isPaired = view.seats.length === 2 && !boardOf(view.game).hasLongTurns;
    const listed = view.played
      .slice(isPaired ? 0 : -LISTED)
      .flatMap(({ number, name }, at, all) => [
        number && h("small", {}, number),
        h("span", { class: "move", "aria-current": at === all.length - 1 && "step" }, name),
        !isPaired && " ",
      ]);
    fill(moves, listed).classList.toggle("paired", isPaired);
    moves.scrollTop = moves.scrollHeight;

    const again = async () => {
      const own = (await call("games")).games.find(({ name }) => name === bareName(view.game));
      return own && offerGame(own);
    };
    const last = view.played.at(-1)?.name;
    const news = result
      ? [
          h("h2", {}, t(`result-${now.outcome}`)),
          h("p", {}, now.status),
          h(
            "div",
            { class: "row" },
            button(t("app-again"), again, { class: "primary" }),
            h("a", { class: "button", href: `#/study/${id}` }, t("study-review")),
          ),
        ]
      : [
          last && h("span", { class: "unseen" }, `${last}. `),
          paused
            ? button(t("play-next-hand"), reply, { class: "primary" })
            : t(waiting ? "play-thinking" : "play-your-move"),
        ];
    fill(status, news).className = result ? "status over" : "status";
    fill(
      tools,
      button(t("play-hint-button"), hint, { class: "quiet", disabled: !isOurTurn() }, "hint"),
      button(
        t("play-why-button"),
        why,
        {
          class: "quiet",
          disabled: waiting || now.secret || view.played.length < (seat ? 1 : 2),
          title: now.secret && t("play-secret"),
        },
        "why",
      ),
      button(t("play-undo"), () => act("play/undo"), { class: "quiet", disabled: !now.undo }, "undo"),
      button(
        t("play-resign"),
        () => confirm(t("play-sure"), t("play-resign"), () => act("play/resign")),
        { class: "quiet", disabled: Boolean(result) },
        "resign",
      ),
    );
    tick();
  }

  /** The server judges time. The page only counts down, and asks again when it gets to nothing. */
  function tick() {
    const { clock } = session;
    for (const [team, left] of clock?.left.entries() ?? []) {
      const millis = Math.max(0, left - (team === clock?.running ? performance.now() - shownAt : 0));
      fill(times[team], clockText(millis)).className = millis < 20_000 ? "low" : "";
      if (millis === 0 && isOurTurn() && !hasFlagged) {
        hasFlagged = true;
        void sleep(150).then(() => act("play/show"));
      }
    }
  }

  /** @param {"play/show" | "play/move" | "play/undo" | "play/resign"} route @param {object} fields */
  async function act(route, fields = {}) {
    advising();
    fill(advice);
    said = undefined;
    show(await call(route, { id, ...fields }, { signal: acting() }));
    if (session.waiting && !session.paused) void reply();
  }

  /** @param {string} move */
  async function play(move) {
    if (isSending) return;
    isSending = true;
    try {
      await act("play/move", { move, ply: session.ply });
    } catch (error) {
      // The game may have gone on in another window.
      if (error instanceof Refused) await act("play/show");
      throw error;
    } finally {
      isSending = false;
    }
  }

  /** The computer's moves come as fast as it makes them, and are shown at a pace that the eye can follow. */
  async function reply() {
    const signal = acting();
    let queue = Promise.resolve();
    const pace = wantsMotion() && !session.clock ? (boardOf(session.board.game).pace ?? 350) : 0;
    const enqueue = (/** @type {Session} */ later) => {
      if (!said?.reasons.length) said = later.said ?? said;
      queue = queue.then(async () => {
        if (pace) await sleep(shownAt + pace - performance.now());
        if (!signal.aborted) show(later);
      });
    };
    try {
      enqueue(await call("play/reply", { id }, { signal, progress: enqueue }));
    } catch (error) {
      if (!signal.aborted)
        void queue.then(() =>
          fill(
            status,
            button(t("play-retry"), () => act("play/show")),
          ),
        );
      throw error;
    }
  }

  /** @param {string} title @param {import("../../lib/types.js").Reason[]} reasons @param {number | null} win @param {Node | false} more */
  function advise(title, reasons, win, more = false) {
    const chances = win !== null && h("span", { class: "muted" }, t("play-chances", { win: percent(win) }));
    fill(
      advice,
      h("div", { class: "row spread" }, h("b", {}, title), chances),
      h("ul", {}, reasonItems(reasons, board.mark)),
      more,
    );
    advice.scrollIntoView({ block: "nearest" });
  }

  async function hint() {
    fill(advice, h("p", { class: "muted" }, t("play-thinking")));
    const { move, name, reasons, win } = await call("play/hint", { id }, { signal: advising() });
    board.show(session.board, { seat: session.seat, active: isOurTurn(), hint: move });
    advise(
      t("play-hint", { move: name }),
      reasons,
      win,
      prompt(t("play-why-not"), t("play-ask"), whyNot, { autocapitalize: "off" }),
    );
  }

  /** @param {string} typedMove */
  async function whyNot(typedMove) {
    const { move, name, verdict, reasons, win } = await call(
      "play/why",
      { id, move: typedMove },
      { signal: advising() },
    );
    board.show(session.board, { seat: session.seat, active: isOurTurn(), hint: move });
    advise(
      t("play-about-move", { move: name, verdict: t(`verdict-${verdict}`) }),
      reasons,
      win,
      prompt(t("play-why-not"), t("play-ask"), whyNot, { autocapitalize: "off" }),
    );
  }

  async function why() {
    // After a reload its own words are gone, and the engine judges its move instead.
    const { name, reasons } = said?.reasons.length
      ? said
      : await call("play/why", { id }, { signal: advising() });
    advise(t("play-why", { move: name }), reasons, null);
  }

  const timer = setInterval(tick, 100);
  pageSignal().addEventListener("abort", () => clearInterval(timer));
  const typed = prompt(
    t("app-type-move"),
    t("app-make-move"),
    (text) => isOurTurn() && play(text).then(() => typed.reset()),
    { autocapitalize: "off" },
  );
  show(session);
  if (session.waiting && !session.paused) void reply();
  const sheet = h(
    "div",
    { class: "card sheet playing" },
    top,
    moves,
    status,
    tools,
    h("div", { class: "typed" }, typed),
    bottom,
  );
  return h(
    "div",
    { class: "table" },
    h("h1", { class: "unseen" }, gameName(session.board.game)),
    board.element,
    h("div", { class: "panel-side" }, sheet, advice),
  );
}
