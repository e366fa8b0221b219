// The picture of a tree, as far as it is unfolded and searched.

import { classes, s } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { moveOf, valueOf } from "./sentences.js";

/** @typedef {import("../types.js").TreeNode} TreeNode */
/**
 * @typedef {object} Scene
 * @property {TreeNode[]} nodes
 * @property {import("./steps.js").State} state
 * @property {Set<number>} open The nodes that are unfolded.
 * @property {number} picked
 * @property {boolean} prunes Whether there are windows to show.
 * @property {(at: number) => unknown} press
 */

const [ACROSS, MARGIN] = [60, 38];
/** The room under an inner node's value for its alpha and beta. */
const WINDOW = 28;

/** @param {Scene} scene */
export function drawTree(scene) {
  const { nodes, state, open, prunes } = scene;
  const down = prunes ? 118 : 100;
  /** @type {[SVGElement[], SVGElement[], Set<string>[]]} */
  const [edges, boxes, roles] = [[], [], []];
  let leaves = 0;

  /** Returns how far across the node is. @param {number} at @param {number} depth @returns {number} */
  function place(at, depth) {
    const [{ children, role }, order] = [nodes[at], boxes.length];
    const shown = open.has(at) ? children : [];
    const xs = shown.map((child) => place(child, depth + 1));
    const x = xs.length ? (xs[0] + xs[xs.length - 1]) / 2 : MARGIN + ACROSS * (leaves++ + 0.5);
    const y = 36 + down * depth;
    const [top, bottom] = [y + 15 + (prunes ? WINDOW : 0), y + down - 34];
    for (const [index, child] of shown.entries()) {
      const marks = { ...progress(scene, child), chosen: nodes[child].chosen && state.done.has(at) };
      const middle = (top + bottom) / 2;
      const d = `M${x} ${top}C${x} ${middle + 6} ${xs[index]} ${middle - 6} ${xs[index]} ${bottom}`;
      edges.push(s("path", { class: classes("edge", marks), d }));
    }
    roles[depth] ??= new Set();
    if (role && children.length) roles[depth].add(role);
    // Parents come before their children, for the Tab key.
    boxes.splice(order, 0, drawNode(scene, at, x, y));
    return x;
  }

  place(0, 0);
  // In a game with extra turns, both sides may choose on one level.
  const levels = roles.map(
    ([role, other], depth) =>
      role &&
      !other &&
      role !== "chance" &&
      s("text", { class: "level", y: 40 + down * depth }, role.toUpperCase()),
  );
  const width = MARGIN + ACROSS * leaves;
  const height = down * (roles.length - 1) + 74 + (roles.at(-1)?.size ? WINDOW : 0);
  return s("svg", { viewBox: `0 0 ${width} ${height}`, vars: { width: `${width}px` } }, levels, edges, boxes);
}

/** @param {Scene} scene @param {number} at */
const progress = ({ state }, at) => ({
  cut: state.cut.has(at),
  ahead: !state.cut.has(at) && !state.visited.has(at),
});

/** @param {Scene} scene @param {number} at @param {number} x @param {number} y */
function drawNode(scene, at, x, y) {
  const { nodes, state, open, picked, prunes, press } = scene;
  const [node, marks, latest] = [nodes[at], progress(scene, at), state.latest.get(at)];
  const [isInner, isMin] = [node.children.length > 0, node.role === "min"];
  // A typed tree's leaves are there to be read before the search comes to them.
  const isGiven = !isInner && node.position === undefined;
  let value = latest?.best ?? "";
  if (isGiven || state.done.has(at)) value = valueOf(node);
  else if (marks.cut) value = "✂";
  const window = prunes && latest?.window ? [`α ${latest.window.alpha}`, `β ${latest.window.beta}`] : [];
  const extra = prunes && isInner ? WINDOW : 0;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && press(at);
  return s(
    "g",
    {
      role: "button",
      tabindex: 0,
      "data-key": at,
      "aria-expanded": isInner && String(open.has(at)),
      "aria-label": [node.move || t("tree-root"), marks.cut ? t("tree-cut") : value, ...window]
        .filter(Boolean)
        .join(", "),
      class: classes("node", {
        ...marks,
        picked: at === picked,
        reply: isMin,
        given: isGiven,
        pending: !state.done.has(at) && Boolean(latest),
      }),
      transform: `translate(${x} ${y})`,
      onclick: () => press(at),
      onkeydown,
    },
    s("text", { class: "move", y: -25 }, isGiven && marks.cut ? `✂ ${moveOf(node)}` : moveOf(node)),
    s("rect", { x: -27, y: -15, width: 54, height: 30 + extra, rx: isMin && !isGiven ? 15 : 4 }),
    s("text", { class: "worth", y: 1 }, value),
    window.map((text, line) => s("text", { class: "window", y: 19 + 13 * line }, text)),
    isInner && !open.has(at) && s("text", { class: "more", y: 27 + extra }, `+${node.children.length}`),
  );
}
