// The pages' words. They are Fluent files, of which the pages use plain messages and variables.

import { recall } from "./dom.js";

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", ru: "Русский", kk: "Қазақша" };

/** @type {Map<string, string>} */
let messages = new Map();

export function language() {
  const wanted = [recall("language", ""), ...navigator.languages.map((locale) => locale.split("-")[0])];
  return wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

export async function loadWords() {
  const text = await (await fetch(`/words/${language()}.ftl`)).text();
  messages = new Map([...text.matchAll(/^([a-z][\w-]*) = (.+)$/gm)].map(([, id, pattern]) => [id, pattern]));
  document.documentElement.lang = language();
}

/** Words a message, or returns its id if there is none. @param {string} id @param {Record<string, string | number>} values */
export function t(id, values = {}) {
  const shown = (/** @type {string | number} */ value) => (typeof value === "number" ? number(value) : value);
  return (messages.get(id) ?? id).replace(/\{ \$(\w+) \}/g, (_, name) => shown(values[name] ?? ""));
}

/** The message `FAMILY-NAME`, or else the bare name. @param {string} family @param {string} name */
export const named = (family, name) => messages.get(`${family}-${name}`) ?? name;

/** @param {number} value */
export const number = (value) => value.toLocaleString(language());

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** A game's name without its settings. @param {string} game */
export const bareName = (game) => game.split(":")[0];

/** @param {string} game */
export const gameName = (game) => named("game", /rule=renju/.test(game) ? "renju" : bareName(game));
