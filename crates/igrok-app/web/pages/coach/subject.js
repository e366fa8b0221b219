// Whose games the coach's pages are about, and of which game.

import { call } from "../../lib/api.js";
import { h, recall, remember } from "../../lib/dom.js";
import { bareName, boards, withVariants } from "../../lib/games.js";
import { field, select } from "../../lib/widgets.js";
import { gameName, t } from "../../lib/words.js";

/** @typedef {{ person: string | null, game: string }} Subject With no name, it is whoever plays here unnamed. */

/** @returns {Subject} */
export const subject = () =>
  recall("coach", { person: recall("person", null), game: [...boards.keys()][0] ?? "" });

/** @param {Partial<Subject>} change */
export const setSubject = (change) => remember("coach", { ...subject(), ...change });

let lists = 0;

/** @returns {string[]} The names that have been typed here and have games, the latest first. */
const known = () => recall("coach-names", []);

/** @param {string | null} name */
export const noteName = (name) =>
  name && remember("coach-names", [...new Set([name, ...known()])].slice(0, 100));

/** A box for a name, which offers those that the store has. @param {string} value @param {(name: string) => unknown} change */
export function nameBox(value, change, placeholder = t("coach-me")) {
  const list = h("datalist", { id: `names-${lists++}` });
  const input = h("input", { value, list: list.id, maxlength: 60, autocomplete: "off", placeholder });
  input.addEventListener("focus", async () => {
    const { players } = await call("archive/players");
    const names = new Set([...known(), ...players.map(({ name }) => name)]);
    list.replaceChildren(...[...names].map((name) => h("option", {}, name)));
  });
  input.addEventListener("change", () => change(input.value.trim()));
  return { input, list };
}

/** The fields that choose the subject. @param {() => unknown} change @param {boolean} hasGame */
export async function subjectFields(change, hasGame = true) {
  const names = withVariants((await call("games")).games);
  const kinds = select(
    names.map((name) => [name, gameName(name)]),
    subject().game,
    (game) => {
      setSubject({ game });
      return change();
    },
  );
  const { input, list } = nameBox(subject().person ?? "", async (name) => {
    setSubject({ person: name || null });
    // A person brings their own game.
    const { games } = await call("archive/list", { person: name || null, last: 200 });
    const theirs = games.map(({ game }) => (names.includes(game) ? game : bareName(game)));
    if (theirs.length && !theirs.includes(subject().game)) setSubject({ game: theirs[0] });
    kinds.value = subject().game;
    return change();
  });
  return [field(t("coach-person"), input), list, hasGame && field(t("app-game"), kinds)];
}
