// A finished search as a list of steps, and what is known after any of them.

/** @typedef {import("../types.js").TreeNode} TreeNode */
/**
 * @typedef {object} Step
 * @property {"enter" | "return" | "cut" | "end"} kind The search comes to a node, gets a value from one of its children,
 *   leaves out the rest of them, or has the root's value. A leaf is visited and gives its value in one step.
 * @property {number[]} line The nodes from the root down to the one at which it happens.
 * @property {number} at The last of those.
 * @property {number[]} children The child that returns, or those that are cut off.
 * @property {import("../types.js").Window} [before] The node's window until now.
 * @property {import("../types.js").Window} [window] Its window from now on.
 * @property {string} [best] Its best value so far.
 */

/** @param {TreeNode[]} nodes */
export function listSteps(nodes) {
  /** @type {Step[]} */
  const steps = [];
  /** @param {number[]} line @param {number} at */
  function search(line, at) {
    let [window, best] = [nodes[at].window, /** @type {string | undefined} */ (undefined)];
    steps.push({ kind: "enter", line, at, children: [], window });
    for (const child of nodes[at].children.filter((own) => !nodes[own].cut)) {
      const [{ children, returned }, before] = [nodes[child], window];
      if (children.length) search([...line, child], child);
      [window, best] = [returned ?? window, returned?.best];
      steps.push({ kind: "return", line, at, children: [child], before, window, best });
    }
    const cut = nodes[at].children.filter((own) => nodes[own].cut);
    if (cut.length) steps.push({ kind: "cut", line, at, children: cut, window, best });
  }
  search([0], 0);
  steps.push({ kind: "end", line: [0], at: 0, children: [] });
  return steps;
}

/** What the search knows after a step. @param {TreeNode[]} nodes @param {Step[]} steps @param {number} last */
export function stateAfter(nodes, steps, last) {
  const state = {
    /** @type {Set<number>} */
    visited: new Set(),
    /** @type {Set<number>} Those whose values are final. */
    done: new Set(),
    /** @type {Set<number>} Those that are cut off, with all below them. */
    cut: new Set(),
    /** @type {Map<number, Step>} The latest step at each inner node. */
    latest: new Map(),
  };
  const cutOff = (/** @type {number} */ at) => {
    state.cut.add(at);
    nodes[at].children.forEach(cutOff);
  };
  for (const step of steps.slice(0, last + 1)) {
    state.visited.add(step.at);
    if (step.kind === "end") state.done.add(step.at);
    else state.latest.set(step.at, step);
    if (step.kind === "cut") step.children.forEach(cutOff);
    if (step.kind === "return") for (const known of [state.visited, state.done]) known.add(step.children[0]);
  }
  return state;
}

/** @typedef {ReturnType<typeof stateAfter>} State */
