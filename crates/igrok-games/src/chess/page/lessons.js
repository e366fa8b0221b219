// The lessons of chess.

/** @type {import("../../pages/learn/types.js").Course} */
export default ({ rules }) => [
  { id: "chess-goal" },
  { id: "chess-rook", position: "7k/8/3p4/8/8/8/3R4/K7 w - - 0 1", solutions: ["d2d6"] },
  { id: "chess-bishop", position: "7k/p7/6p1/8/8/8/2B5/K7 w - - 0 1", solutions: ["c2g6"] },
  { id: "chess-queen", position: "6k1/8/8/r7/8/8/3Q4/7K w - - 0 1", solutions: ["d2a5"] },
  { id: "chess-knight", position: "7k/8/8/4p3/3PPP2/5N2/8/K7 w - - 0 1", solutions: ["f3e5"] },
  { id: "chess-king", position: "7k/p7/8/4p3/3K4/8/8/8 w - - 0 1", solutions: ["d4e5"] },
  { id: "chess-pawn", position: "7k/3p4/8/8/8/8/4P3/K7 w - - 0 1", solutions: ["e2e4 d7d5 e4d5"] },
  { id: "chess-check", position: "4r2k/8/8/8/8/8/3B4/4K3 w - - 0 1", solutions: ["d2e3"] },
  { id: "chess-mate", position: "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", solutions: ["a1a8"] },
  { id: "chess-stalemate", position: "7k/8/8/6Q1/8/8/8/K7 w - - 0 1", places: ["g6"], solutions: ["g5g6"] },
  {
    id: "chess-castling",
    position: "r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq - 0 1",
    solutions: ["e1g1", "e1c1"],
  },
  { id: "chess-passant", position: "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", solutions: ["e5d6"] },
  { id: "chess-promotion", position: "8/1P6/7k/8/8/8/8/K7 w - - 0 1", solutions: ["b7b8q"] },
  { id: "chess-draws", position: "7k/8/8/8/8/8/3q4/4K3 w - - 0 1", solutions: ["e1d2"] },
  ...(rules === "960" ? [{ id: "chess-960", game: "chess:rules=960,start=100" }] : []),
  { id: "chess-tips" },
];
