// What each game's own script says of it. The server lists the scripts of the games that it has.

/** @typedef {import("../boards/frame.js").Board} Board */

/** @type {Map<string, Board>} By each game's name, the lowest rank first. */
export const boards = new Map();

/** @type {Map<string, string[]>} The names of each game's scripts, its board's first. */
let scripts = new Map();

export async function loadBoards() {
  scripts = new Map(await (await fetch("games.json")).json());
  /** @type {[string, Board][]} */
  const loaded = await Promise.all(
    [...scripts].map(async ([name, [first]]) => [name, await loadScript(name, first)]),
  );
  const rank = (/** @type {Board} */ board) => board.rank ?? Number.MAX_SAFE_INTEGER;
  for (const [name, board] of loaded.toSorted((a, b) => rank(a[1]) - rank(b[1]))) boards.set(name, board);
}

/** A game's name without its settings. @param {string} game */
export const bareName = (game) => game.split(":")[0];

/** @param {string} game @returns {Partial<Board>} */
export const boardOf = (game) => boards.get(bareName(game)) ?? {};

/**
 * The games in the lobby's order, each followed by its variants.
 * @param {{ name: string }[]} [games] The server's, some of which may have no board.
 */
export const withVariants = (games = []) =>
  [...new Set([...boards.keys(), ...games.map(({ name }) => name)])].flatMap((name) =>
    [name].concat(boardOf(name).variants ?? []),
  );

/** The position that stands for a game in the lobby, as the route `moves` takes it. @param {string} game */
export function previewOf(game) {
  const { moves, position } = boards.get(game)?.preview ?? {};
  return { game, position, moves: moves?.split(" ") };
}

/** @param {string} game @param {string} script */
export const hasScript = (game, script) => scripts.get(bareName(game))?.includes(script) ?? false;

/**
 * What one of a game's scripts exports: by default, or under the game's name if games share the script.
 * @param {string} game @param {string} script
 */
export async function loadScript(game, script) {
  const module = await import(`../games/${bareName(game)}/${script}`);
  return module[bareName(game)] ?? module.default;
}
