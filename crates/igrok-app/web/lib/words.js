// The pages' words. They are Fluent files, which the server sends parsed.

import { recall } from "./dom.js";
import { bareName, boardOf } from "./games.js";

/** @typedef {Record<string, string | number>} Values */
/** @typedef {string | { variable: string, variants?: Record<string, Part[]>, otherwise?: Part[] }} Part */

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", ru: "Русский", kk: "Қазақша" };

/** @type {Map<string, Part[]>} */
let messages = new Map();

export function language() {
  const wanted = [recall("language", ""), ...navigator.languages.map((locale) => locale.split("-")[0])];
  return wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

export async function loadWords() {
  messages = new Map(Object.entries(await (await fetch(`words/${language()}.json`)).json()));
  document.documentElement.lang = language();
}

/** @param {Part} part @param {Values} values @returns {string} */
function word(part, values) {
  if (typeof part === "string") return part;
  const value = values[part.variable] ?? "";
  if (!part.variants) return typeof value === "number" ? number(value) : value;
  const plural = typeof value === "number" ? new Intl.PluralRules(language()).select(value) : "";
  const chosen = part.variants[value] ?? part.variants[plural] ?? part.otherwise ?? [];
  return chosen.map((own) => word(own, values)).join("");
}

/** Words a message, or returns its id if there is none. @param {string} id @param {Values} values */
export const t = (id, values = {}) => (messages.get(id) ?? [id]).map((part) => word(part, values)).join("");

/** The message `FAMILY-NAME`, if there is one. @param {string} family @param {string} name @param {Values} values */
export const named = (family, name, otherwise = name, values = {}) =>
  messages.has(`${family}-${name}`) ? t(`${family}-${name}`, values) : otherwise;

/** @param {number} value */
export const number = (value) => value.toLocaleString(language());

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {string} game */
export const gameName = (game) => named("game", boardOf(game).name?.(game) ?? bareName(game));

/** The name of a game together with its variants. @param {string} name */
export const familyName = (name) => (boardOf(name).variants ? named("game", name) : gameName(name));
