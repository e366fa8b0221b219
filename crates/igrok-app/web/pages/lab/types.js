// The lab's answers, as far as its pages read them.

/** @typedef {{ alpha: string, beta: string }} Window */
/**
 * @typedef {object} TreeNode
 * @property {string} move In a tree of numbers, the node's own name.
 * @property {string} [position]
 * @property {string} label
 * @property {"max" | "min" | "chance" | null} role
 * @property {boolean} cut
 * @property {boolean} chosen
 * @property {number[]} children
 * @property {Window} [window] As the search comes to it.
 * @property {Window & { best: string }} [returned] Its parent's, once it has given its value.
 */
/** @typedef {{ diagram: string, beads: [string, number][] }} Box */
/** @typedef {Box & { box: number, before: number[], bead: number | null, move: string | null }} Turn */
/** @typedef {{ games: number, wins: number, losses: number, boxes: number, beads: number, curve: number[], contents: Box[], turns: Turn[], forfeit: string | null, board: import("../../lib/types.js").View }} Machine */
/** @typedef {{ ours: boolean, least: number, share: number, positions: number }} Tally */
/** @typedef {{ pattern: number, ours: boolean, least: number, holds: boolean }} Statement */
/** @typedef {{ value: number, positions: number, mover: boolean, with: Statement[][], without: Statement[][] }} PatternClass */
/** @typedef {{ name: string, masks: string[], records: Tally[] }} Pattern */
/** @typedef {{ fault: string | null, cause?: string, steps: number, out: boolean, maze: string, visits: (number | null)[][], path: number[] }} Trip */
/** @typedef {{ step: string, text: string, likeliest: { thing: string, chance: number }[], things: number, questions: number }} Guess */
/** @typedef {{ parent: number | null, answer: boolean | null, question: string | null, things: string[] }} GuessNode */
/** @typedef {{ objects: { name: string, attributes: string[] }[], common: string[], guess: string, matches: string[], text: string }} Lists */
/** @typedef {{ rename: string } | { answer: boolean | null } | "remove"} Edit */

/**
 * @typedef {{
 *   tree: { nodes: number, label: string, tree: TreeNode[] },
 *   "tree/numbers": { nodes: number, value: number, tree: TreeNode[] },
 *   matchbox: Machine,
 *   patterns: { games: number, patterns: Pattern[], classes: PatternClass[] },
 *   beetle: Trip,
 *   guess: Guess,
 *   "guess/tree": { nodes: GuessNode[] | null },
 *   "guess/edit": object,
 *   classify: Lists,
 *   "classify/edit": object,
 * }} LabRoutes
 */

export {};
