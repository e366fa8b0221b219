// What the page knows of the rule language: enough to colour a line and to complete a word.

import { h } from "../../lib/dom.js";

/** The line that turns the Russian keywords on. */
export const RUSSIAN_LINE = "язык ru";

/** In the order in which they are offered. */
export const KEYWORDS = {
  en: `if then and or not ask from number yes no priority cf expect given text is frame never kind self on new score share
    count sum min max mean abs input include forget threshold evidence language puzzle set choose all different clue prove
    every some in tell plan state start action macro goal steps`.split(/\s+/),
  ru: `если то и или не спросить из число да нет приоритет уверенность ожидать при текст это фрейм часть никогда вид сам
    метод новый балл доля сколько сумма минимум максимум среднее модуль вход включить забыть порог свидетельство язык
    загадка множество выбрать все разные подсказка доказать каждый некоторый в сказать план состояние начало действие
    приём цель шагов`.split(/\s+/),
};
const ALL_KEYWORDS = new Set([...KEYWORDS.en, ...KEYWORDS.ru]);

/** A comment, a quote, a name in brackets, a variable or a word. */
export const TOKEN =
  /(#.*|"(?:\\.|[^"\n])*"|«[^»\n]*»|\[[^\]\n]*\]|\?[\p{L}\p{N}_]+|[\p{L}_][\p{L}\p{N}_]*)/u;

/** @param {string} text */
export const isRussian = (text) => /^(?:[ \t]*(?:#.*)?\r?\n)*[ \t]*(?:language|язык)[ \t]+ru/i.test(text);

/** Whether some line starts with one of these words. @param {string} text @param {string} words With | between them. */
export const hasLine = (text, words) => new RegExp(`^(?:${words})[ \\t]+[\\p{L}\\[]`, "imu").test(text);

/** The names of the files that a text includes. @param {string} text */
export const includes = (text) =>
  [...text.matchAll(/^[ \t]*(?:include|включить)[ \t]*["“„«]([^"“”»\n]*)/gim)].map((found) => found[1]);

/** @param {string} line */
export function coloured(line) {
  const kind = (/** @type {string} */ token) =>
    ({ "#": "comment", '"': "string", "«": "string", "?": "variable" })[token[0]] ??
    (ALL_KEYWORDS.has(token.toLowerCase()) && "keyword");
  return line
    .split(TOKEN)
    .map((token, at) => (at % 2 && kind(token) ? h("span", { class: kind(token) }, token) : token));
}
