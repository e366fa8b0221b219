import { sowingBoard } from "./board.js";

/** @type {import("../../boards/frame.js").Board} */
export default {
  ...sowingBoard,
  rank: 7,
  preview: { moves: "3 4" },
  positions: /^(\d+,){4}\d+\//,
  pace: 800,
};
