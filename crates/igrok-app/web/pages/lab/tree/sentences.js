// What each step of a search does, in words.

import { t } from "../../../lib/words.js";

/** @typedef {import("../types.js").TreeNode} TreeNode */
/** @typedef {import("./steps.js").Step} Step */

/** @type {Record<string, string>} */
const BOUNDS = { "≥": "least", "≤": "most" };

/** A node's value, without the numbers that link a strategy's repeats. @param {TreeNode} node */
export const valueOf = (node) => node.label.split(" ")[0];

/** A node's move, without its mirror images. @param {TreeNode} node */
export const moveOf = (node) => node.move.split(" ")[0];

/** Where a step happens: a node's own name, or in a game the moves that lead to it. @param {TreeNode[]} nodes @param {Step} step */
export function placeOf(nodes, { line, at }) {
  if (nodes[at].position === undefined) return nodes[at].move;
  return at === 0
    ? t("tree-root")
    : line
        .slice(1)
        .map((own) => moveOf(nodes[own]))
        .join(" → ");
}

/** @param {TreeNode[]} nodes @param {Step} step @param {boolean} prunes */
export function sentence(nodes, step, prunes) {
  const { kind, at, children, window, best = "" } = step;
  const side = nodes[at].role ?? "max";
  const values = { side, best, alpha: window?.alpha ?? "", beta: window?.beta ?? "" };
  if (kind === "cut")
    return t(`tree-cut-${side}`, { ...values, moves: children.map((own) => moveOf(nodes[own])).join(", ") });
  if (kind === "enter")
    return [t("tree-enter", values), prunes && t(at ? "tree-window" : "tree-first-window", values)]
      .filter(Boolean)
      .join(" ");
  if (kind === "return") return returned(nodes[children[0]], step, values);
  const chosen = nodes[0].children.find((own) => nodes[own].chosen);
  const total = t("tree-end", { value: valueOf(nodes[0]) });
  return chosen === undefined ? total : `${total} ${t("tree-choice", { side, move: moveOf(nodes[chosen]) })}`;
}

/** @param {TreeNode} child @param {Step} step @param {Record<string, string>} values */
function returned(child, { before, window, best }, values) {
  const [label, move] = [valueOf(child), moveOf(child)];
  const bound = BOUNDS[label[0]];
  const parts = [t("tree-gives", { move, bound: bound ?? "exact", value: bound ? label.slice(1) : label })];
  if (best !== undefined) parts.push(t("tree-best", values));
  if (window?.alpha !== before?.alpha) parts.push(t("tree-alpha-rises", values));
  if (window?.beta !== before?.beta) parts.push(t("tree-beta-falls", values));
  return parts.join(" ");
}
