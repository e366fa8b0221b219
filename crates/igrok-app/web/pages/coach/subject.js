// Whose games the coach's pages are about, and of which game.

import { call } from "../../lib/api.js";
import { h, recall, remember } from "../../lib/dom.js";
import { boards } from "../../lib/games.js";
import { field, select } from "../../lib/widgets.js";
import { gameName, t } from "../../lib/words.js";

/** @typedef {{ person: string | null, game: string }} Subject With no name, it is whoever plays here unnamed. */

/** @returns {Subject} */
export const subject = () =>
  recall("coach", { person: recall("person", null), game: [...boards.keys()][0] ?? "" });

/** @param {Partial<Subject>} change */
export const setSubject = (change) => remember("coach", { ...subject(), ...change });

/** @typedef {import("./types.js").CoachRoutes["archive/players"]["players"]} Players */

let lists = 0;

/** A box for a name, which offers those that the store has. @param {string} value @param {(name: string, players: Players) => unknown} change */
export function nameBox(value, change, placeholder = t("coach-me")) {
  const list = h("datalist", { id: `names-${lists++}` });
  const input = h("input", { value, list: list.id, maxlength: 60, autocomplete: "off", placeholder });
  /** @type {Players} */
  let players = [];
  const load = async () => {
    ({ players } = await call("archive/players"));
    list.replaceChildren(
      ...[...new Set(players.map(({ name }) => name))].map((name) => h("option", {}, name)),
    );
  };
  input.addEventListener("focus", load);
  input.addEventListener("change", () => change(input.value.trim(), players));
  return { input, list };
}

/** @param {() => unknown} change */
export function gameField(change, names = [...boards.keys()]) {
  const options = [...new Set([...names, subject().game])].map((name) => [name, gameName(name)]);
  const box = select(options, subject().game, (game) => {
    setSubject({ game });
    return change();
  });
  return { box, element: field(t("app-game"), box) };
}

/** The fields that choose the subject. @param {() => unknown} change @param {boolean} hasGame */
export async function subjectFields(change, hasGame = true) {
  const game = gameField(change, [...boards.keys(), ...(await call("games")).games.map(({ name }) => name)]);
  const { input, list } = nameBox(subject().person ?? "", (name, players) => {
    const theirs = players.filter((own) => own.name === name).map((own) => own.game);
    setSubject({ person: name || null });
    // Someone who is picked from the list brings their own game.
    if (theirs.length && !theirs.includes(subject().game)) setSubject({ game: theirs[0] });
    game.box.value = subject().game;
    return change();
  });
  return [field(t("coach-person"), input), list, hasGame && game.element];
}
