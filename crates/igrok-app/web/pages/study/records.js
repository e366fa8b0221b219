// A list of stored games.

import { h } from "../../lib/dom.js";
import { bareName } from "../../lib/games.js";
import { gameName, language, named, t } from "../../lib/words.js";

/** @typedef {import("../../lib/types.js").Stored} Stored */

/** @param {{ opponent: string, level: number | null }} game */
export function opponentName({ opponent, level }) {
  return level
    ? t("play-at-level", { level: Math.round(10 * level) / 10 })
    : named("player", bareName(opponent));
}

/** @param {Stored[]} games @param {(game: Stored) => import("../../lib/dom.js").Child} tools What can be done with each. */
export function records(games, tools = () => null) {
  const row = (/** @type {Stored} */ game) => {
    const when = new Date(game.updated).toLocaleString(language(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const about = [opponentName(game), t("history-plies", { plies: game.plies }), when].join(" · ");
    const outcome = h(
      "span",
      { class: `chip ${game.outcome ?? ""}` },
      t(`history-${game.outcome ?? "open"}`),
    );
    return h(
      "li",
      {},
      h(
        "a",
        { href: `#/play/${game.id}` },
        h("span", {}, h("b", {}, gameName(game.game)), h("small", {}, about)),
        outcome,
      ),
      tools(game),
    );
  };
  return h("ul", { class: "card records" }, games.map(row));
}
