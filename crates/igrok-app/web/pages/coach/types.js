// The answers of the workbench's routes, as far as the pages read them.

/** @typedef {import("../../lib/types.js").View} View */
/** @typedef {{ id: number, game: string, players: string[], team: number, date: string, result: string | null, plies: number, played: boolean, reviewed: boolean }} Filed */
/** @typedef {{ svg: string, title: string, caption: string, link: number[] | null }} Picture */
/**
 * @typedef {{ kind: "title" | "heading" | "subheading" | "text", content: string }
 *   | { kind: "figures" | "table", content: string[][] }
 *   | { kind: "curve", content: Picture }
 *   | { kind: "diagrams", content: Picture[] }
 *   | { kind: "new-page" }} Block
 */
/** @typedef {{ blocks: Block[], html: string }} Paper */
/** @typedef {{ number: number, players: string[], date: string, ply: number, seat: number, mistake: string }} Origin */
/** @typedef {{ id: string, game: string, seat: number, solution: string[], motif: string | null, level: number | null, from?: Origin }} Puzzle */
/** @typedef {{ puzzle: Puzzle | null, task: string, board: View, due: number, new: number, resting: number, comes_back: number | null, themes: Record<string, string> }} Next */
/** @typedef {{ task: string, board: View, theme: string | null }} Posed */
/** @typedef {{ name: string, title: string, goal: string, advice: string, seat: number, board: View }} Drill */
/** @typedef {{ text: string | null, moves: string[], tried: View, board: View }} Played */
/** @typedef {{ move: string, name: string, games: number, wins: number, draws: number, losses: number }} Explored */

/**
 * @typedef {{
 *   "archive/import": { imported: number, skipped: number, own: number, faulty: number, faults: string[], names: string[] },
 *   "archive/players": { players: { name: string, game: string, games: number }[] },
 *   "archive/list": { person: string, aliases: string[], games: Filed[] },
 *   "archive/show": { game: string, text: string },
 *   "archive/alias": object,
 *   "archive/review": { done: number, of: number },
 *   report: Paper & { reports: { games: number, reviewed: number }[] },
 *   explore: { moves: Explored[] },
 *   diagram: { svg: string },
 *   "puzzle/show": Posed,
 *   "puzzle/next": Next,
 *   "puzzle/try": Played & { right: boolean, solved: boolean },
 *   "puzzle/grade": object,
 *   "puzzle/sheet": Paper & { puzzles: Puzzle[], count: number, themes: Record<string, string> },
 *   "drill/list": { drills: Drill[] },
 *   "drill/move": Played & { state: "going" | "done" | "failed", best: string | null },
 * }} CoachRoutes
 */

export {};
