// The lessons of dominoes. Those on the end of a hand show every tile, so that the pips can be counted.

/** Seat 0 goes out with 4-5. Its partner is left with 6 pips, and the others with 20. */
const OUT = [
  "00,02,26,36,45,46,56/01,03,14,15,22,34,35/04,05,11,12,24,33,55/06,13,16,23,25,44,66 0",
  "4-6 4>3 3>3 3>1 6>2 1>5 5>5 5>2 2>0 2>2 2>1 1>6 6>5 5>3 0>4 4>4 3>6 4>1 1>1 6>0 0>0 1>0 0>5 pass",
];
/** Seat 0 goes out with 4-6, and the others are left with only 9 pips. */
const CHEAP = [
  "02,12,13,15,25,46,55/00,05,24,26,33,35,66/04,11,14,16,22,23,34/01,03,06,36,44,45,56 0",
  "1-2 2>6 1>6 6>5 5>1 6>6 1>1 6>0 0>2 2>4 4>3 3>0 1>3 3>3 0>4 4>5 5>5 3>5 pass pass 5>2 5>0 2>3 3>6",
];
/** Seat 0 holds the last six, 0-6, and can make a fish of 8 pips against 36. */
const FISH = [
  "01,06,12,15,23,26,33/02,04,14,34,35,44,55/00,03,11,22,25,46,66/05,13,16,24,36,45,56 0",
  "0-1 0>2 2>2 2>4 1>5 4>3 5>2 3>1 2>1 1>4 4>6 1>6 6>2 pass 6>6 6>5 2>3 5>3 3>0 3>6",
];
const OPENING = "00,04,11,12,26,36,56/?/?/? 0 1-1 1>0 0>5 1>4";

const USUAL = {
  kozel: { target: "101", score: "penalties", opener: "1-1", out: "losers", threshold: "13" },
  latin: { target: "200", score: "credits", opener: "6-6", out: "all", threshold: "0" },
};

/** @type {import("../../pages/learn/types.js").Course} */
export default function lessons(settings) {
  const usual = settings.rules === "latin" ? USUAL.latin : USUAL.kozel;
  const { target, score, opener, out, threshold } = { ...usual, ...settings };
  const { lead = "double", small = "void" } = settings;
  const match = `domino:play=match,score=${score},out=${out},threshold=0`;
  const points = out === "all" ? 26 : 20;
  const near = Math.max(0, Number(target) - 10);
  const sheet = score === "credits" ? `score=${near}:0` : `score=0:${near}`;
  const thresholdLesson = {
    id: "domino-threshold",
    game: `domino:play=match,score=${score},threshold=${threshold},small=${small}`,
    position: CHEAP.join(" "),
    solutions: ["6>4"],
    values: { threshold, small },
  };
  return [
    { id: "domino-goal", position: OPENING },
    {
      id: "domino-lead",
      position: "00,04,11,12,26,35,66/?/?/? 0",
      solutions: [opener],
      values: { opener, lead },
    },
    { id: "domino-ends", position: OPENING, solutions: ["5>6", "4>0"] },
    { id: "domino-choice", position: "00,04,11,13,26,34,55/?/?/? 0 1-1 1>2 1>5 5>6", solutions: ["6>2"] },
    { id: "domino-pass", position: "00,01,04,11,14,44,46/?/?/? 0 1-1 1>2 1>5 2>3", solutions: ["pass"] },
    { id: "domino-out", position: OUT.join(" "), solutions: ["5>4"] },
    { id: "domino-fish", position: FISH.join(" "), solutions: ["0>6"] },
    {
      id: "domino-score",
      game: match,
      position: OUT.join(" "),
      solutions: ["5>4"],
      values: { score, out, points },
    },
    ...(Number(threshold) > 9 ? [thresholdLesson] : []),
    {
      id: "domino-match",
      game: `${match},target=${target}`,
      position: OUT.join(` ${sheet} `),
      solutions: ["5>4"],
      values: { score, target, near, total: near + points },
    },
    { id: "domino-tips", position: OPENING },
  ];
}
