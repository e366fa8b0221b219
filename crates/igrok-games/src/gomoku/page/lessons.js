// The lessons of five in a row, on a board small enough for a finger.

/** @param {string} rule */
const small = (rule) => `gomoku:rule=${rule},size=9`;

/** @type {import("../../pages/learn/types.js").Course} */
export default function lessons({ rule = "freestyle", opening }) {
  const game = small(rule);
  const overline = {
    id: "gomoku-overline",
    game: small("standard"),
    position: "b7,c7,d7,f7,g7,c3,d3,e3,f3/b3,a7,h7,e5,c5,h5,b9,f9,e1 b",
    solutions: ["g3"],
    values: { rule },
  };
  const fouls = {
    id: "gomoku-fouls",
    game: small("renju"),
    position: "c5,d5,e6,e7/b2,h2,h8,b8 b",
  };
  const caro = {
    id: "gomoku-caro",
    game,
    position: "c5,d5,e5,f5/b5,h5,d3,e7 b",
    places: ["g5"],
    solutions: ["g5"],
  };
  // Freestyle has no rule of its own, so its course tells of the commonest others.
  const own = { standard: [overline], caro: [overline, caro], caro6: [caro] }[rule] ?? [overline, fouls];
  /** How a tournament opening starts, and then the pick. @param {string} id @param {string} offered */
  const tournament = (id, offered) => {
    const renju = `${small("renju")},opening=${opening}`;
    return [
      { id, game: renju, position: "e5e6" },
      { id: "gomoku-offers", game: renju, position: `e5e6g7f6${offered}b1`, seat: 1, solutions: ["b1"] },
    ];
  };
  const opened = {
    swap2: [{ id: "gomoku-swap", game, position: "e5f6d6" }],
    taraguchi10: tournament("gomoku-taraguchi", "offer10d6g6f5d5g5d4e4f4f7"),
    soosyrv8: tournament("gomoku-soosyrv", "offer3d6g6"),
  }[String(opening)];
  return [
    { id: "gomoku-goal", game, position: "c3,d4,e5,f6/b2,e4,d5,f4 b", solutions: ["g7"] },
    { id: "gomoku-four", game, position: "b5,d4,e6,f3/c5,d5,e5,f5 b", solutions: ["g5"] },
    { id: "gomoku-open-four", game, position: "d5,e5,f5/d4,e6,g7 b", solutions: ["c5 b5 g5", "g5 h5 c5"] },
    { id: "gomoku-three", game, position: "d4,e6,g7/d5,e5,f5 b", solutions: ["c5", "g5"] },
    {
      id: "gomoku-fork",
      game,
      position: "b5,c5,d5,e6,e7/a5,c4,d7,g3,g8 b",
      solutions: ["e5 f5 e4 e3 e8", "e5 f5 e8 e9 e4"],
    },
    ...own,
    ...(opened ?? []),
    { id: "gomoku-tips", game, position: "e5e6f6d4f5g5f4" },
  ];
}
