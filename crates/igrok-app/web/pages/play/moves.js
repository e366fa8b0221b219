// The list of a game's moves, and the buttons that step through it.

import { moveName } from "../../boards/parts.js";
import { fill, h } from "../../lib/dom.js";
import { boardOf } from "../../lib/games.js";
import { iconButton } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/** How many of the last moves are listed where they do not come in pairs. */
const LISTED = 400;

/** @param {(back: number) => unknown} look Shows the position before so many of the last moves. */
export function createMoves(look) {
  const list = h("div", { class: "moves", tabindex: 0, role: "group", "aria-label": t("play-moves") });
  let [count, back] = [0, 0];
  const go = (/** @type {number} */ to) => look(Math.min(count, Math.max(0, to)));
  /** @type {Record<string, () => unknown>} */
  const keys = {
    Home: () => go(count),
    ArrowLeft: () => go(back + 1),
    ArrowRight: () => go(back - 1),
    End: () => go(0),
  };
  const buttons = [
    iconButton("first", t("play-first"), keys.Home),
    iconButton("back", t("play-back"), keys.ArrowLeft),
    iconButton("next", t("play-forward"), keys.ArrowRight),
    iconButton("last", t("play-now"), keys.End),
  ];

  /** @param {KeyboardEvent} event */
  function steer(event) {
    const isBusy = event.target instanceof HTMLInputElement || document.querySelector("dialog");
    if (isBusy || event.altKey || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  }

  /** @param {import("../../lib/types.js").View} view The game as it stands. @param {number} shownBack */
  function show(view, shownBack) {
    [count, back] = [view.played.length, shownBack];
    // The second side may have begun. A side that moves twice leaves no pairs.
    const skipped = Number(view.played[0]?.number?.endsWith("...") ?? false);
    const isAlternating = view.played.every(
      ({ number }, at) => !at || !number === Boolean((at + skipped) % 2),
    );
    const isPaired = view.seats.length === 2 && !boardOf(view.game).hasLongTurns && isAlternating;
    const items = view.played.slice(isPaired ? 0 : -LISTED).flatMap(({ number, name }, at, all) => {
      const later = all.length - 1 - at;
      const props = { class: "move", "aria-current": later === back && "step", onclick: () => go(later) };
      return [
        number && h("small", {}, number),
        isPaired && at < skipped && h("span"),
        h("span", props, moveName(view.game, name)),
        !isPaired && " ",
      ];
    });
    fill(list, items).classList.toggle("paired", isPaired);
    const current = list.querySelector("[aria-current]");
    list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
  }

  return { list, buttons, steer, show };
}
