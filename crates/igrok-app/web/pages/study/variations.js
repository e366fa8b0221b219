// A game with its variations: a tree whose first branches are the main line. A path runs from its root to a ply.

/** @typedef {import("./types.js").Row} Row */
/** @typedef {Omit<Row, "parent"> & { children: Ply[] }} Ply */

/** @param {Ply[]} path */
export const lastOf = (path) => path[path.length - 1];

/** @param {Ply[]} path */
export const movesOf = (path) => path.slice(1).map(({ move }) => move);

/** The plies that follow one, by their first branches, up to the end of the game. @param {Ply} ply */
export function onwards(ply) {
  const line = [];
  for (let next = ply.children[0]; next; next = next.children[0]) {
    line.push(next);
    if (next.ends) break;
  }
  return line;
}

/** The path of the moves that were played. @param {Ply} root */
export const mainLine = (root) => (root.ends ? [root] : [root, ...onwards(root)]);

/** The path of some moves, as far as the tree has them. @param {Ply} root @param {string[]} moves */
export function followed(root, moves) {
  const path = [root];
  for (const move of moves) {
    const next = lastOf(path).children.find((child) => child.move === move);
    if (!next) break;
    path.push(next);
  }
  return path;
}

/**
 * A path with a line after it. What the tree lacks of the line is not put into it.
 * @param {Ply[]} from @param {import("../../lib/types.js").Step[]} line
 */
export function extended(from, line) {
  const path = [...from];
  let isLoose = false;
  for (const { move, name, number } of line) {
    const known = lastOf(path).children.find((child) => child.move === move);
    const ply = known ?? { move, name, number, children: [] };
    if (isLoose) lastOf(path).children.push(ply);
    isLoose ||= !known;
    path.push(ply);
  }
  return path;
}

/** Where a path leaves the tree, or -1. @param {Ply[]} path */
export const looseAt = (path) => path.findIndex((ply, at) => at > 0 && !path[at - 1].children.includes(ply));

/** Puts all of a path into the tree. @param {Ply[]} path */
export function attach(path) {
  for (let at = looseAt(path); at > 0; at = looseAt(path)) path[at - 1].children.push(path[at]);
}

/** Where a path last takes a variation, or -1. @param {Ply[]} path */
export const branchAt = (path) => path.findLastIndex((ply, at) => path[at - 1]?.children.indexOf(ply) > 0);

/** Makes the variation that a path is in the first at its branch. @param {Ply[]} path */
export function promote(path) {
  const [at, end] = [branchAt(path), lastOf(mainLine(path[0]))];
  const parent = path[at - 1];
  parent.children = [path[at], ...parent.children.filter((child) => child !== path[at])];
  if (!end.ends) return;
  if (mainLine(path[0]).includes(end)) return;
  end.ends = false;
  lastOf(mainLine(path[0])).ends = true;
}

/** A tree as rows, each after its parent's, so that a long game is not a deep object. @param {Ply} root @returns {Row[]} */
export function flattened(root) {
  const queue = [{ ply: root, parent: 0 }];
  for (const [parent, own] of queue.entries())
    queue.push(...own.ply.children.map((ply) => ({ ply, parent })));
  return queue.map(({ ply: { children: _children, ...row }, parent }) => ({ ...row, parent }));
}

/** @param {Row[]} rows @returns {Ply} */
export function rebuilt(rows) {
  /** @type {Ply[]} */
  const plies = rows.map(({ parent: _parent, ...row }) => ({ ...row, children: [] }));
  for (const [at, { parent }] of rows.entries()) if (at > 0) plies[parent].children.push(plies[at]);
  return plies[0];
}
