// What each game's own script says of it. The server lists the scripts of the games that it has.

/** @typedef {import("../boards/frame.js").Board} Board */

/** @type {Map<string, Board>} By each game's name, the lowest rank first. */
export const boards = new Map();

export async function loadBoards() {
  /** @type {[name: string, script: string][]} */
  const listed = await (await fetch("/games.json")).json();
  /** @type {[string, Board][]} */
  const loaded = await Promise.all(
    listed.map(async ([name, script]) => [name, (await import(script)).default]),
  );
  const rank = (/** @type {Board} */ board) => board.rank ?? Number.MAX_SAFE_INTEGER;
  for (const [name, board] of loaded.toSorted((a, b) => rank(a[1]) - rank(b[1]))) boards.set(name, board);
}

/** A game's name without its settings. @param {string} game */
export const bareName = (game) => game.split(":")[0];

/** @param {string} game @returns {Partial<Board>} */
export const boardOf = (game) => boards.get(bareName(game)) ?? {};
