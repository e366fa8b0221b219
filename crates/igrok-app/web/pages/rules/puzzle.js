// A puzzle: its tables, which fill as the deduction goes, and its answer in words.

import { classes, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { valueText } from "./proof.js";
import { stepper } from "./stepper.js";

/** @typedef {import("../../lib/types.js").Puzzle} Puzzle */

/** A table with more values than this shows each row's value alone. */
const WIDEST = 12;

/** The tables after some steps. The marks of the last of them stand out. @param {Puzzle} solved @param {number} count */
function tables({ tables: all, deduction, forced, possible }, count) {
  /** @type {Map<string, { has: boolean, isNew: boolean }>} */
  const marks = new Map();
  const key = (/** @type {string} */ name, /** @type {unknown} */ value) => JSON.stringify([name, value]);
  deduction.slice(0, count).forEach((step, at) => {
    for (const { name, value, has } of step.marks)
      marks.set(key(name, value), { has, isNew: at + 1 === count });
  });
  // The steps leave out exclusions that nothing needs, so the end also shows all that the solver knows.
  const left = new Map(Object.entries(possible));
  for (const [name, value] of Object.entries(forced)) left.set(name, [value]);

  const row = (/** @type {string} */ name, /** @type {Puzzle["tables"][0]["values"]} */ values) => {
    const known = count === deduction.length ? left.get(name) : undefined;
    const chosen = known?.length === 1 ? known[0] : values.find((own) => marks.get(key(name, own))?.has);
    const cell = (/** @type {string | number} */ value) => {
      const mark = marks.get(key(name, value));
      const isOut = chosen === undefined ? mark || known?.includes(value) === false : value !== chosen;
      const [has, fresh] = [value === chosen, mark?.isNew];
      const label = (has || isOut) && t(has ? "puzzle-has" : "puzzle-has-not");
      return h("td", { class: classes("", { has, fresh }), "aria-label": label }, has ? "✓" : isOut && "×");
    };
    const cells = values.length > WIDEST ? h("td", { class: "has" }, chosen) : values.map(cell);
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  };
  const table = (/** @type {Puzzle["tables"][0]} */ { names, values }) =>
    h(
      "table",
      {},
      values.length <= WIDEST &&
        h(
          "tr",
          {},
          h("td"),
          values.map((value) => h("th", { scope: "col" }, valueText(value))),
        ),
      names.map((name) => row(name, values)),
    );
  return h("div", { class: "grids", tabindex: 0 }, all.map(table));
}

/** The file's own sentences, or else one for each value that is forced. @param {Puzzle} solved */
function answer({ told, claims, proved, conclusions, forced }) {
  const own = [
    ...told,
    ...claims.map((text, at) => t(proved[at] ? "puzzle-follows" : "puzzle-does-not-follow", { text })),
    ...conclusions,
  ];
  const values = Object.entries(forced).map(([name, value]) =>
    t("puzzle-is", { name, value: valueText(value) }),
  );
  return own.length || !values.length ? own : [values.join(" ")];
}

/** @param {Puzzle} solved */
export function puzzle(solved) {
  const { solvable, conflict, clues, deduction, forced, possible } = solved;
  const clue = (/** @type {string} */ label) => h("p", { class: "cited" }, `${label}: ${clues[label] ?? ""}`);
  if (!solvable)
    return [
      h("p", { class: "fault" }, t(conflict.length ? "puzzle-conflict" : "puzzle-too-few")),
      ...conflict.map(clue),
    ];
  const step = (/** @type {(typeof deduction)[0]} */ own) => {
    const by = t(["puzzle-elimination", "puzzle-clues"][own.clues.length] ?? "puzzle-otherwise", {
      clues: own.clues.join(", "),
    });
    const knowing = own.known.length ? `; ${t("puzzle-with", { facts: own.known.join("; ") })}` : "";
    return [
      h("code", {}, own.found.join("; ")),
      h("p", { class: "muted" }, by + knowing),
      ...own.clues.map(clue),
    ];
  };
  const section = (/** @type {string} */ id, /** @type {string[]} */ texts) =>
    texts.length > 0 &&
    h(
      "div",
      { class: "stack tight" },
      h("h3", {}, t(id)),
      h(
        "div",
        { class: "row" },
        texts.map((text) => h("span", { class: "chip" }, text)),
      ),
    );
  const sentences = answer(solved);
  const ending = () =>
    sentences.length > 0 &&
    h(
      "div",
      { class: "stack tight" },
      h("h3", {}, t("puzzle-answer")),
      sentences.map((text) => h("p", { class: "finding" }, text)),
    );
  const isSorites = !Object.keys(forced).length && sentences.length > 0;
  const values = [
    section(
      "puzzle-forced",
      Object.entries(forced).map(([name, value]) => `${name} = ${valueText(value)}`),
    ),
    section(
      "puzzle-open",
      isSorites
        ? []
        : Object.entries(possible).map(([name, own]) => `${name}: ${own.map(valueText).join(", ")}`),
    ),
  ];
  if (!deduction.length) return [ending(), ...values];
  const { element, list } = stepper(
    deduction.map((own) => h("li", {}, step(own))),
    (count) => [
      h(
        "div",
        { class: "deduction-step" },
        count ? step(deduction[count - 1]) : h("p", { class: "muted" }, t("puzzle-start")),
      ),
      count === deduction.length && ending(),
      tables(solved, count),
    ],
  );
  return [
    element,
    h("details", {}, h("summary", {}, t("puzzle-steps")), list, h("div", { class: "stack" }, values)),
  ];
}
