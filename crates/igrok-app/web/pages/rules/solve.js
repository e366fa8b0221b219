// A file's puzzles with their deductions, and its plans.

import { call } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { field, select } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/** @param {import("../../lib/types.js").Puzzle} solved */
function puzzle({ solvable, conflict, clues, deduction, forced, possible, claims, proved, conclusions }) {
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
    return h(
      "li",
      {},
      h("code", {}, own.found.join("; ")),
      h("p", { class: "muted" }, by + knowing),
      own.clues.map(clue),
    );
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
  const ends = [
    ...claims.map((text, at) => t(proved[at] ? "puzzle-follows" : "puzzle-does-not-follow", { text })),
    ...conclusions,
  ];
  return [
    ...ends.map((text) => h("p", { class: "finding" }, text)),
    section(
      "puzzle-forced",
      Object.entries(forced).map(([name, value]) => `${name} = ${value}`),
    ),
    !ends.length &&
      section(
        "puzzle-open",
        Object.entries(possible).map(([name, values]) => `${name}: ${values.join(", ")}`),
      ),
    deduction.length > 0 && h("h3", {}, t("puzzle-steps")),
    h("ol", { class: "steps" }, deduction.map(step)),
  ];
}

/** @param {import("../../lib/types.js").Plan} solved */
function plan({ steps, shortest_plans: ways, states, subgoals, macros }) {
  const step = (/** @type {string} */ text, /** @type {number} */ at) => {
    const run = macros.find(({ first, last }) => first <= at + 1 && at + 1 <= last);
    const met = subgoals.filter(({ after }) => after === at + 1);
    return h(
      "li",
      {},
      h(
        "div",
        { class: "row" },
        h("code", {}, text),
        run &&
          h("span", { class: "chip" }, t(run.mirrored ? "plan-mirrored" : "plan-run", { name: run.name })),
      ),
      met.map((own) =>
        h(
          "p",
          { class: "muted" },
          t("plan-subgoal", { met: own.met, parts: own.of, facts: own.changes.join(", ") }),
        ),
      ),
    );
  };
  const summary = t(steps ? (ways ? "plan-shortest" : "plan-found") : "plan-none", {
    steps: steps?.length ?? 0,
    ways: ways ?? 0,
    states,
  });
  return [h("p", {}, summary), h("ol", { class: "steps" }, steps?.map(step))];
}

/** @param {import("./index.js").Desk} desk */
export async function solve(desk) {
  const results = h("div", { class: "stack" });
  const seek = async (/** @type {string} */ method) => {
    const { problems } = await call("rules/solve", { text: desk.text, method }, { signal: desk.signal() });
    const shown = problems.map((own) =>
      h("section", { class: "stack" }, h("h2", {}, own.name), "steps" in own ? plan(own) : puzzle(own)),
    );
    fill(results, shown.length ? shown : h("p", { class: "empty" }, t("rules-no-problem")));
    return problems.some((own) => "steps" in own);
  };
  const methods = ["forwards", "backwards", "both", "divide"].map((own) => [own, t(`plan-${own}`)]);
  return h(
    "div",
    { class: "stack" },
    (await seek("forwards")) && field(t("plan-method"), select(methods, "forwards", seek)),
    results,
  );
}
