// A file's puzzles with their deductions, and its plans.

import { call } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { field, select } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { puzzle } from "./puzzle.js";
import { scene } from "./scene.js";
import { stepper } from "./stepper.js";

/** @param {import("../../lib/types.js").Plan} solved */
function plan({ steps, shortest_plans: ways, states, subgoals, macros, scenes }) {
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
  if (!steps) return [h("p", {}, summary), ...scene(scenes)];
  const { element, list } = stepper(steps.map(step), (count) => [
    h("code", {}, count ? steps[count - 1] : t("plan-start")),
    ...scene(scenes.slice(0, count + 1)),
  ]);
  return [h("p", {}, summary), element, list];
}

/** @param {import("./index.js").Desk} desk */
export async function solve(desk) {
  const results = h("div", { class: "stack" });
  const seek = async (/** @type {string} */ method) => {
    const { problems } = await call("rules/solve", { ...desk.fields(), method }, { signal: desk.signal() });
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
