// The lessons of Othello.

/** A position from its eight rows, with Black to move. @param {string} rows */
const board = (rows) => `${rows.replaceAll(" ", "")} X`;

/** @type {import("../../pages/learn/types.js").Course} */
export default () => [
  { id: "othello-goal", solutions: ["d3", "c4", "f5", "e6"] },
  {
    id: "othello-lines",
    position: board("-------- -X-X---- --OO---- ----OOX- -------- ------OX -------- --------"),
    solutions: ["d4"],
  },
  {
    id: "othello-corner",
    position: board("-------- -O------ --OX---- ---XO--- ---OX--- -------- -------- --------"),
    solutions: ["a1"],
  },
  {
    id: "othello-pass",
    position: board("OX------ -------- -------- -------- -------- -------- -------- ------XO"),
    solutions: ["pass"],
  },
  {
    id: "othello-count",
    position: board("-OOOOOOX OOOOOOOX OXOXXXOX OXXOXXOX OXOXOOOX OXOOXXOX OXOOOOXX XXOOOOOX"),
    solutions: ["a1"],
  },
  { id: "othello-tips", places: ["b2", "g2", "b7", "g7"] },
];
