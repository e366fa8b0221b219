import { sowingBoard } from "./board.js";

/** @type {import("../../boards/frame.js").Board} */
export default {
  ...sowingBoard,
  rank: 1,
  preview: { moves: "7 9 6 8 9" },
  positions: /^(\w+,){8}\w+\//,
  pace: 1000,
  tree: "9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 - - w",
};
