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
  const hasSeveralPeople = games.some(({ person }) => person !== games[0].person);
  const row = (/** @type {Stored} */ game) => {
    const when = new Date(game.updated).toLocaleString(language() === "kk" ? "ru" : language(), {
      // Many browsers have no Kazakh names of months, and the two languages write a date in digits alike.
      dateStyle: language() === "kk" ? "short" : "medium",
      timeStyle: "short",
    });
    const isTogether = (game.seats?.length ?? 1) > 1;
    const about = [
      hasSeveralPeople && game.person,
      isTogether ? t("history-together") : opponentName(game),
      t("history-plies", { plies: game.plies }),
      when,
    ];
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
        h("span", {}, h("b", {}, gameName(game.game)), h("small", {}, about.filter(Boolean).join(" · "))),
        outcome,
      ),
      tools(game),
    );
  };
  return h("ul", { class: "card records" }, games.map(row));
}
