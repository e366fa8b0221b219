// Why a fact holds, or what stops it.

import { call } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { percent, t } from "../../lib/words.js";

/** @typedef {import("./index.js").Desk} Desk */
/** @typedef {import("../../lib/types.js").Fact} Fact */
/** @typedef {import("../../lib/types.js").Obstacle} Obstacle */

/** All that this page gives a file is the reader's answers. @type {Record<string, string>} */
const BASES = { stated: "rules-in-file", given: "rules-answered" };

/** @param {string | number} value */
export const valueText = (value) =>
  value === "yes" || value === "no" ? t(value === "yes" ? "puzzle-has" : "puzzle-has-not") : String(value);

/** @param {Fact} fact */
export const factText = ({ name, args, value }) =>
  `${name}${args.length ? `(${args.join(", ")})` : ""}${value === "yes" ? "" : ` = ${valueText(value)}`}`;

/** @param {Fact} fact */
export const certainty = ({ cf }) => cf < 1 && h("span", { class: "chip" }, percent(cf));

/** A rule's text, which leads to its line if that is in the open file. @param {Desk} desk @param {{ line: number, text: string }} rule */
export const ruleLink = (desk, { line, text }) =>
  Object.keys(desk.source.files).some((name) => text.startsWith(`${name}: `))
    ? h("p", { class: "cited" }, t("rules-line", { line, text }))
    : button(t("rules-line", { line, text }), () => desk.goTo(line), { class: "plain cited" });

/** @param {Obstacle} obstacle */
function causeOf({ condition, outranked, unanswered, instead }) {
  if (!condition) return "too-weak";
  if (outranked) return "outranked";
  if (unanswered) return "unanswered";
  return instead.length ? "differs" : "lacks";
}

/** @param {Desk} desk @param {string} fact */
export async function proof(desk, fact) {
  const { holds, proofs, obstacles } = await call(
    "rules/why",
    { ...desk.fields(), fact },
    { signal: desk.signal() },
  );
  const step = (/** @type {(typeof proofs)[0][0]} */ own) => {
    const from = own.from.length
      ? `, ${t("rules-from-steps", { count: own.from.length, steps: own.from.map((at) => at + 1).join(", ") })}`
      : "";
    const basis = t(BASES[own.basis] ?? `rules-${own.basis}`);
    return h(
      "li",
      {},
      h(
        "div",
        { class: "row" },
        h("code", {}, factText(own.fact)),
        certainty(own.fact),
        h("span", { class: "muted" }, basis + from),
      ),
      own.rules.map((rule) => ruleLink(desk, rule)),
    );
  };
  /** @param {Obstacle} own @returns {HTMLElement} */
  const obstacle = (own) => {
    const cause = t(`rules-${causeOf(own)}`, {
      condition: own.condition ?? "",
      facts: own.instead.map(factText).join(", "),
    });
    return h(
      "li",
      {},
      ruleLink(desk, { line: own.line, text: own.rule }),
      h("p", {}, cause),
      own.behind.length > 0 && h("ul", {}, own.behind.map(obstacle)),
    );
  };
  return h(
    "div",
    { class: "stack" },
    h("h2", {}, holds ? t("rules-proof") : t("rules-why-not", { fact })),
    proofs.map((steps) => h("ol", { class: "steps" }, steps.map(step))),
    !holds &&
      (obstacles.length
        ? h("ul", { class: "obstacles" }, obstacles.map(obstacle))
        : h("p", {}, t("rules-no-rule"))),
  );
}
