// From pasted text to a game: a position of the game on the board or of another, or a record of any.

import { call, Refused } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { acceptDrops, button, complain, dialog, fileButton, refusalIn } from "../../lib/widgets.js";
import { bareName, boards } from "../../lib/games.js";
import { gameName, t } from "../../lib/words.js";

/** @typedef {Pick<import("../../lib/types.js").Replayed, "game" | "moves"> & Partial<import("../../lib/types.js").Replayed>} Found */

/** @param {string} text @param {string} game @returns {Promise<Found[]>} */
async function read(text, game) {
  const line = text.trim();
  const told = line.includes("\n")
    ? undefined
    : [...boards].find(([, board]) => board.positions?.test(line))?.[0];
  const position = async (/** @type {string} */ own) => [
    { game: (await call("moves", { game: own, position: line })).game, start: line, moves: [] },
  ];
  if (told) return position(told === bareName(game) ? game : told);
  const { games } = await call("replay", { text, game });
  const found = games.filter(({ error, moves }) => !error || moves?.length);
  if (found.length) return found;
  if (line.includes("\n")) throw new Refused(games[0].error ?? "");
  // One line that is no record may be a position of the game on the board.
  return position(game);
}

/** Reads some text, and lets the person choose if it has several games. @param {string} text @param {string} game @param {(found: Found) => unknown} open */
export async function take(text, game, open) {
  const found = await read(text, game);
  const start = (/** @type {Found} */ own) => {
    document.querySelector("dialog")?.close();
    const fault = own.error ?? own.warnings?.[0];
    if (fault) complain(new Refused(fault));
    return open(own);
  };
  if (found.length === 1) return start(found[0]);
  document.querySelector("dialog")?.close();
  const row = (/** @type {Found} */ own, /** @type {number} */ at) =>
    h(
      "li",
      {},
      button(
        `${at + 1}. ${gameName(own.game)}: ${own.players?.map((name) => name ?? "?").join(" – ")} ${own.recorded ?? ""}`,
        () => start(own),
      ),
    );
  return dialog(t("study-which"), h("ol", { class: "moments" }, found.map(row)));
}

/** @param {string} game @param {(found: Found) => unknown} open */
export function askForText(game, open) {
  const [area, fault] = [
    h("textarea", {
      "aria-label": t("study-paste"),
      placeholder: t("study-paste"),
      spellcheck: "false",
      autofocus: true,
    }),
    h("div"),
  ];
  const load = (/** @type {string} */ text) => take(text, game, open).catch(refusalIn(fault));
  area.addEventListener("input", () => fill(fault));
  const actions = h(
    "div",
    { class: "row spread" },
    fileButton(load),
    button(t("study-load"), () => load(area.value), { class: "primary" }),
  );
  acceptDrops(dialog(t("study-import"), area, fault, actions), load);
}
