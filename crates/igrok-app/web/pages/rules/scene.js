// A state of a plan: what the file tells of it, and the value of each variable.

import { classes, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { valueText } from "./proof.js";

/** An action without its brackets. @param {string} action */
export const spoken = (action) => action.replace("(", ": ").replaceAll(/[[\])]/g, "");

/** The last of some scenes, with the variables under their values. @param {import("../../lib/types.js").Scene[]} scenes */
export function scene(scenes) {
  const last = scenes.at(-1);
  if (!last) return [];
  const state = new Map(scenes.flatMap(({ changes }) => changes.map(({ name, value }) => [name, value])));
  const changed = new Set(scenes.length > 1 ? last.changes.map(({ name }) => name) : []);
  const values = [...new Set(state.values())].toSorted((a, b) =>
    String(a).localeCompare(String(b), undefined, { numeric: true }),
  );
  const group = (/** @type {string | number} */ value) =>
    h(
      "div",
      {},
      h("dt", {}, valueText(value)),
      [...state.keys()]
        .filter((name) => state.get(name) === value)
        .map((name) => h("dd", { class: classes("chip", { fresh: changed.has(name) }) }, name)),
    );
  return [
    last.told.length > 0 && h("p", { class: "told" }, last.told.join(" ")),
    h("dl", { class: "state", "aria-label": t("plan-state") }, values.map(group)),
  ];
}
