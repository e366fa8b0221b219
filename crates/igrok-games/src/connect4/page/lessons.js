// The lessons of Connect Four.

/** @type {import("../../pages/learn/types.js").Course} */
export default () => [
  { id: "connect4-goal", position: "223341", solutions: ["5"] },
  { id: "connect4-diagonal", position: "2334454557", solutions: ["5"] },
  { id: "connect4-block", position: "454515", solutions: ["5"] },
  { id: "connect4-fork", position: "4433", solutions: ["5 6 2", "2 1 5"] },
  { id: "connect4-tips", position: "44453" },
];
