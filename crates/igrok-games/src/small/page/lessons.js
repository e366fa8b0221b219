// The lessons of the small games.

/** @typedef {import("../../pages/learn/types.js").Course} Course */

/** @type {Course} */
export const tictactoe = () => [
  { id: "tictactoe-goal", position: "x.o/.x./o.. x", solutions: ["c1"] },
  { id: "tictactoe-block", position: "o.o/..x/x.. x", solutions: ["b3"] },
  { id: "tictactoe-fork", position: "xo./.x./..o x", solutions: ["a1 a2 c3", "a2 a1 c2"] },
  { id: "tictactoe-tips", position: "o../.x./... x" },
];

/** @type {Course} */
export const morris = ({ steps = "lines" }) => [
  { id: "morris-goal", position: "o../xx./.o. x", solutions: ["c2"] },
  {
    id: "morris-slide",
    game: `morris:steps=${steps}`,
    position: "o.x/xx./oo. x",
    solutions: ["c3-c2"],
    values: { steps },
  },
  { id: "morris-tips", position: "o../.x./... x" },
];

/** @type {Course} */
export function nim({ last = "loses" }) {
  const game = `nim:last=${last}`;
  const isMisere = last === "loses";
  return [
    { id: "nim-goal", game, position: "4 0", solutions: [isMisere ? "1:3 1:1" : "1:4"], values: { last } },
    { id: "nim-take", game, position: "1-3-5 0", solutions: ["3:2"] },
    { id: "nim-pairs", game, position: "2-5 0", solutions: ["2:3"] },
    { id: "nim-tips", game, position: "1-2-3 0", values: { last } },
  ];
}

/** @type {Course} */
export function bachet({ take = "2", last = "loses" }) {
  const most = Number(take);
  const game = `bachet:pile=${2 * most + 3},take=${most},last=${last}`;
  const kept = last === "loses" ? 1 : 0;
  const round = most + 1;
  const values = {
    most,
    last,
    round,
    first: kept + round,
    second: kept + 2 * round,
    third: kept + 3 * round,
  };
  /** The opponent is left to take the last lamp, if that loses. @param {string} line */
  const toEnd = (line) => (kept ? `${line} 1` : line);
  return [
    { id: "bachet-goal", game, position: `${most + kept} 0`, solutions: [toEnd(take)], values },
    {
      id: "bachet-round",
      game,
      position: `${values.first + 1} 0`,
      solutions: [toEnd(`1 1 ${most}`)],
      values,
    },
    { id: "bachet-tips", game, values },
  ];
}

/** @type {Course} */
const lastWins = () => [
  { id: "last-wins-goal", position: "3 0", solutions: ["3"] },
  { id: "last-wins-tips" },
];

/** @type {Course} */
const evenWins = () => [
  { id: "even-wins-goal", position: "3 1 0", solutions: ["3"] },
  { id: "even-wins-tips" },
];

/** @type {Course} */
const knightRace = () => [
  { id: "knight-race-goal", position: "c3 0", solutions: ["a2", "b1"] },
  { id: "knight-race-tips", places: ["a1", "e1", "a5", "e5"] },
];

export { lastWins as "last-wins", evenWins as "even-wins", knightRace as "knight-race" };
