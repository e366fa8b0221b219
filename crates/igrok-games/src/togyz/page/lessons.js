// The lessons of togyzkumalak, and of bestemshe, which has the same rules but for the tuzdyk.

// The figures in the texts that the two games share.
const LARGE = { pit: 7, target: 6, held: 9, taken: 10, goal: 82, half: 81, other: 80 };
const SMALL = { pit: 4, target: 3, held: 5, taken: 6, goal: 26, half: 25, other: 24 };

/** @type {import("../../pages/learn/types.js").Course} */
export const togyz = () => [
  { id: "togyz-goal" },
  { id: "togyz-sowing", position: "2,4,1,1,1,0,0,2,0/1,3,0,5,1,0,3,1,1 68 68 - - w", solutions: ["25"] },
  { id: "togyz-single", position: "2,0,4,1,0,3,0,2,0/1,3,0,5,1,0,3,1,0 68 68 - - w", solutions: ["45"] },
  { id: "togyz-capture", solutions: ["76"], values: LARGE },
  { id: "togyz-count", position: "1,0,2,0,0,6,6,0,2/4,4,7,1,0,3,1,0,1 62 62 - - w", solutions: ["73"] },
  { id: "togyz-tuzdyk", position: "1,0,2,0,0,3,0,5,1/4,1,2,1,0,3,1,0,2 68 68 - - w", solutions: ["83x 15"] },
  { id: "togyz-limits", position: "1,0,0,0,0,0,9,6,10/0,4,0,2,0,2,0,4,2 61 61 - 4 w", solutions: ["76x"] },
  {
    id: "togyz-win",
    position: "0,1,0,0,2,0,0,4,0/2,3,0,1,0,0,4,0,0 78 67 - - w",
    solutions: ["82"],
    values: LARGE,
  },
  {
    id: "togyz-atsyrau",
    position: "0,2,0,0,3,0,0,0,2/1,0,0,0,0,0,0,0,0 74 80 - - w",
    solutions: ["91"],
    values: LARGE,
  },
  { id: "togyz-tips" },
];

/** @type {import("../../pages/learn/types.js").Course} */
export const bestemshe = () => [
  { id: "bestemshe-goal" },
  { id: "togyz-sowing", position: "2,4,1,1,1/1,3,0,4,1 16 16 - - w", solutions: ["25"] },
  { id: "togyz-single", position: "2,0,4,1,0/1,3,0,4,1 17 17 - - w", solutions: ["45"] },
  { id: "togyz-capture", solutions: ["43"], values: SMALL },
  { id: "togyz-count", position: "1,0,5,5,2/4,4,7,1,1 10 10 - - w", solutions: ["43"] },
  { id: "togyz-win", position: "0,1,0,4,0/2,3,0,1,0 22 17 - - w", solutions: ["42"], values: SMALL },
  { id: "togyz-atsyrau", position: "2,3,0,0,2/1,0,0,0,0 18 24 - - w", solutions: ["51"], values: SMALL },
  { id: "bestemshe-tips" },
];
