// A game with its variations: a tree whose first branches are the main line.

import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";

/**
 * @typedef {object} Ply
 * @property {string} move
 * @property {string} name
 * @property {string | null} number As it is written in a game that goes straight on, such as `12.`.
 * @property {Ply[]} children
 * @property {string} [comment]
 * @property {string[]} [marks] Those that a record gave it, such as `!?` or `$14`.
 * @property {string} [verdict]
 * @property {string} [remark] Why a review marked it.
 */

/** @type {Record<string, string>} */
export const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** The signs of PGN's `$1` to `$6`. */
const JUDGEMENTS = ["!", "?", "!!", "??", "!?", "?!"];

/** The sign of a mark that judges the move itself. @param {string} mark */
const judgement = (mark) => JUDGEMENTS.find((sign, at) => mark === sign || mark === `$${at + 1}`);

/** A ply's name with the review's mark, or else with the record's. @param {Ply} ply */
const marked = ({ name, verdict, marks = [] }) =>
  name + (MARKS[verdict ?? ""] ?? marks.map(judgement).find(Boolean) ?? "");

/** The tree of a record's rows, which count from 1 since the start has none. @param {import("../../lib/types.js").TreeRow[]} rows */
export function grown(rows) {
  const root = { move: "", name: "", number: null, parent: -1 };
  return rebuilt([root, ...rows].map((row) => ({ ...row, children: [] })));
}

/** The plies that follow one, by their first branches. @param {Ply} ply */
export function onwards(ply) {
  const line = [];
  for (let next = ply.children[0]; next; next = next.children[0]) line.push(next);
  return line;
}

/** The number of a line's last ply, for where it does not follow on from the one before. @param {Ply[]} path */
export function numberOf(path) {
  const numbered = path.findLast(({ number }) => number);
  return numbered === path.at(-1)
    ? (numbered?.number ?? "")
    : (numbered?.number?.replace(/\.+$/, "...") ?? "");
}

/**
 * Writes what follows the last ply of a path, as a record does: each variation after the move that it replaces.
 * @template T
 * @param {Ply[]} start
 * @param {(ply: Ply, number: string, path: () => Ply[]) => T} word
 * @param {(words: T[]) => T} bracket
 * @returns {T[]}
 */
function written(start, word, bracket, isBroken = true) {
  const [path, words] = [[...start], /** @type {T[]} */ ([])];
  let needsNumber = isBroken;
  for (let { children } = path[path.length - 1]; children.length; children = children[0].children) {
    const [[main, ...others], length] = [children, path.length];
    path.push(main);
    words.push(
      word(main, needsNumber ? numberOf(path) : (main.number ?? ""), () => path.slice(0, length + 1)),
    );
    for (const other of others) {
      const branch = [...path.slice(0, length), other];
      words.push(
        bracket([word(other, numberOf(branch), () => branch), ...written(branch, word, bracket, false)]),
      );
    }
    needsNumber = others.length > 0;
  }
  return words;
}

/** @param {Ply} root @param {Ply} current @param {(path: Ply[]) => unknown} go */
export function listed(root, current, go) {
  /** @type {(ply: Ply, number: string, path: () => Ply[]) => HTMLElement} */
  const word = (ply, number, path) => {
    const props = {
      class: ply.verdict,
      "aria-current": ply === current && "step",
      tabindex: -1,
      "data-key": false,
    };
    const move = h(
      "span",
      { class: "ply" },
      number && h("small", {}, number),
      button(marked(ply), () => go(path()), props),
    );
    return ply.comment ? h("span", {}, move, h("span", { class: "comment" }, ` ${ply.comment} `)) : move;
  };
  return written([root], word, (words) => h("div", { class: "variation" }, words));
}

/** The moves as a record has them, with their marks, comments and variations. @param {Ply} root */
export function moveText(root) {
  /** @type {(ply: Ply, number: string) => string} */
  const word = (ply, number) => {
    const { comment, remark, marks = [] } = ply;
    const notes = [comment, remark].map((note) => note && `{${note.replaceAll("}", ")")}}`);
    return [number, marked(ply), ...marks.filter((mark) => !judgement(mark)), ...notes]
      .filter(Boolean)
      .join(" ");
  };
  return written([root], word, (words) => `(${words.join(" ")})`).join(" ");
}

/** A tree as rows, each after the row of its parent, so that a long game is not a deep object. @param {Ply} root */
export function flattened(root) {
  const rows = [{ ...root, parent: -1 }];
  for (const [parent, { children }] of rows.entries())
    rows.push(...children.map((child) => ({ ...child, parent })));
  return rows.map((row) => ({ ...row, children: /** @type {Ply[]} */ ([]) }));
}

/** @param {ReturnType<typeof flattened>} rows @returns {Ply} */
export function rebuilt(rows) {
  for (const row of rows) rows[row.parent]?.children.push(row);
  return rows[0];
}
