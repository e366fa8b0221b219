// The lessons of Russian draughts and of checkers.

/** @type {import("../../pages/learn/types.js").Lesson[]} */
const RUSSIAN = [
  { id: "draughts-goal", position: "W:Wc3:Bh8", solutions: ["c3-b4", "c3-d4"] },
  { id: "draughts-capture", position: "W:Wc3,g3:Bd4,h8", solutions: ["c3:e5"] },
  { id: "draughts-backwards", position: "W:We5:Bd4,h8", solutions: ["e5:c3"] },
  { id: "draughts-chain", position: "W:Wc1:Bd2,f4,f6,a7", solutions: ["c1:e3:g5:e7"] },
  { id: "draughts-crown", position: "W:Wc7:Bh6", solutions: ["c7-b8", "c7-d8"] },
  { id: "draughts-flying", position: "W:WKa1:Be5,b8", solutions: ["a1:f6", "a1:g7", "a1:h8"] },
  { id: "draughts-midway", position: "W:Wb6,h2:Bc7,f6,a7", solutions: ["b6:d8:g5", "b6:d8:h4"] },
  { id: "draughts-shot", position: "W:Wb2,c3,d4:Bb6,f6", solutions: ["d4-c5 b6:d4 c3:e5:g7"] },
  { id: "draughts-tips" },
];

/** @type {import("../../pages/learn/types.js").Lesson[]} */
const ENGLISH = [
  { id: "draughts-goal", position: "B:W29:B11", solutions: ["11-15", "11-16"] },
  { id: "draughts-capture", position: "B:W15,29:B9,11", solutions: ["11x18"] },
  { id: "draughts-chain", position: "B:W7,15,24,29:B3", solutions: ["3x10x19x28"] },
  { id: "draughts-crown", position: "B:W12:B26", solutions: ["26-30", "26-31"] },
  { id: "checkers-king", position: "B:W15,29:BK18", solutions: ["18x11"] },
  { id: "draughts-shot", position: "B:W17,18:B5,9,10", solutions: ["9-14 18x9 5x14x21"] },
  { id: "checkers-tips" },
];

/** @type {import("../../pages/learn/types.js").Course} */
export default ({ rules }) =>
  rules === "english"
    ? ENGLISH.map((lesson) => Object.assign({ game: "draughts:rules=english" }, lesson))
    : RUSSIAN;
