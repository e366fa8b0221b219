import { call } from "../../lib/api.js";
import { boards } from "../../lib/games.js";

/**
 * The games that suit a page of the lab, or all of them if none says that it does. The small ones, which have no
 * rank in the lobby, come first.
 * @param {(board: import("../../boards/frame.js").Board) => boolean} suits
 */
export async function gamesWith(suits) {
  const suited = [...boards].filter(([, board]) => suits(board));
  if (suited.length === 0) return (await call("games")).games.map(({ name }) => name);
  const small = suited.filter(([, board]) => !board.rank);
  return [...small, ...suited.filter(([, board]) => board.rank)].map(([name]) => name);
}
