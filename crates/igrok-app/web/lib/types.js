// The API's answers, as far as the pages read them. The document `api.md` describes them.

/**
 * @typedef {object} View
 * @property {string} game
 * @property {string} position
 * @property {number | null} turn
 * @property {boolean} chance
 * @property {string[]} moves
 * @property {string[]} names
 * @property {string[]} [fouls]
 * @property {string | null} result
 * @property {string} status
 * @property {string[]} seats
 * @property {number[]} teams
 * @property {{ number: string | null, name: string }[]} played
 * @property {string | null} last
 * @property {any} scene Each board knows its own.
 */
/** @typedef {{ name: string, about: string, settings: string[], players: string[] }} Game */
/** @typedef {{ move: string, name: string, number: string | null }} Step */
/** @typedef {{ move: string, name: string, text: string, steps: Step[], score: number | null, win: number | null, mate: number | null }} Line */
/** @typedef {{ places: string[], arrows: string[][] }} Marks */
/** @typedef {{ kind: string, text: string, line: string[], steps: Step[], marks: Marks }} Reason */
/** @typedef {Line & { depth: number, solved: boolean, lines: Line[], reasons: Reason[] }} Advice */
/** @typedef {{ parent: number, move: string, name: string, number: string | null, comment: string, marks: string[] }} TreeRow */
/** @typedef {{ game: string, start: string | null, moves: string[], comments: string[], tree: TreeRow[], warnings: string[], players: (string | null)[], recorded: string | null, error: string | null }} Replayed */
/** @typedef {{ ply: number, seat: number, move: string, name: string, numbered: string, win: number | null, verdict: string, motif: string | null, better: Line, reasons: Reason[] }} Judged */
/** @typedef {{ id: number, person: string, seats: number[] | null, game: string, opponent: string, level: number | null, plies: number, updated: number, outcome: string | null }} Stored */
/** @typedef {{ name: string, part: number, whole: number }} Share */
/** @typedef {{ name: string, count: number }} Count */
/** @typedef {{ game: string, wins: number, draws: number, losses: number, rating: number | null, level: number, class: string, habits: Share[], openings: Count[], mistakes: Count[], style: string, lessons: number }} Profile */
/**
 * @typedef {object} Session
 * @property {number} id
 * @property {number} seat
 * @property {number[]} people
 * @property {boolean} [accepted]
 * @property {number} ply
 * @property {string} opponent
 * @property {number | null} level
 * @property {View} board
 * @property {boolean} waiting
 * @property {boolean} paused
 * @property {boolean} secret
 * @property {boolean} undo
 * @property {string} person
 * @property {Advice | null} [said]
 * @property {string | null} result
 * @property {string | null} outcome
 * @property {string | null} status
 * @property {{ left: number[], running: number | null } | null} clock
 */

/** @typedef {{ name: string, revision: string | null, undo: boolean, content: any }} Document */

/** @typedef {{ seed: number, hierarchies: [number, string][][], dragons: { dragon: string[], kind: boolean }[], possible: number, likeliest: { concept: string[], chance: number }[], won: boolean | null, concept: string[] | null }} Quest */

/** @typedef {{ name: string, args: (string | number)[], value: string | number, cf: number }} Fact */
/** @typedef {{ line: number, text: string }} Rule */
/** @typedef {{ file?: string | null, line: number | null, column: number | null, message: string, fix: string | null }} Fault */
/** @typedef {{ errors: Fault[], warnings?: Fault[], contradiction?: (Fault & { answers: string[] }) | null, goals?: string[], plans?: string[], expects?: { line: number, text: string, failure: string | null }[], runs?: number, exhaustive?: boolean, verdicts?: (Rule & { fact: Fact, share: number, reachable: boolean | null })[] }} Checked */
/** @typedef {{ name: string, text: string, reply: string, choices: (string | number)[], rules: Rule[] }} Question */
/** @typedef {{ line: number, rule: string, condition: string | null, outranked: boolean, unanswered: boolean, instead: Fact[], behind: Obstacle[] }} Obstacle */
/** @typedef {{ name: string, solvable: boolean, conflict: string[], clues: Record<string, string>, deduction: { clues: string[], known: string[], found: string[], marks: { name: string, value: string | number, has: boolean }[] }[], tables: { names: string[], values: (string | number)[] }[], told: string[], forced: Record<string, string | number>, possible: Record<string, (string | number)[]>, claims: string[], proved: boolean[], conclusions: string[] }} Puzzle */
/** @typedef {{ changes: { name: string, value: string | number }[], told: string[] }} Scene */
/** @typedef {{ name: string, scenes: Scene[], steps: string[] | null, shortest_plans: number | null, states: number, subgoals: { after: number, met: number, of: number, changes: string[] }[], macros: { name: string, first: number, last: number, mirrored: boolean }[] }} Plan */

/**
 * @typedef {import("../pages/lab/types.js").LabRoutes & {
 *   games: { games: Game[] },
 *   moves: View,
 *   record: { tags: string, result: string },
 *   replay: { games: Replayed[] },
 *   analyse: Advice,
 *   review: { moves: Judged[], worst: number[], accuracy: number[], story: string },
 *   "backup/save": { text: string, counts: Record<string, number> },
 *   "backup/restore": { added: Record<string, number> },
 *   history: { games: Stored[] },
 *   "play/start": Session,
 *   "play/show": Session,
 *   "play/move": Session,
 *   "play/reply": Session,
 *   "play/undo": Session,
 *   "play/resign": Session,
 *   "play/draw": Session,
 *   "play/rematch": Session,
 *   "play/look": View,
 *   "kept/list": { names: string[], deleted: string[] },
 *   "kept/open": Document,
 *   "kept/save": Omit<Document, "content"> & { copy: boolean },
 *   "kept/undo": Document,
 *   "kept/rename": Document,
 *   "kept/delete": { deleted: string },
 *   "kept/restore": Document,
 *   "play/hint": Advice,
 *   "play/why": Judged,
 *   profile: { person: string, on: boolean, profiles: Profile[] },
 *   "play/delete": object,
 *   "play/record": { text: string },
 *   dragons: Quest,
 *   "rules/examples": { examples: { name: string, text: string, russian: string }[] },
 *   "rules/check": Checked,
 *   "rules/run": { facts: (Fact & { text: string })[], count: number },
 *   "rules/ask": { question: Question | null, facts: (Fact & { text: string })[] },
 *   "rules/why": { holds: boolean, proofs: { fact: Fact, basis: string, rules: Rule[], from: number[] }[][], obstacles: Obstacle[] },
 *   "rules/solve": { problems: (Puzzle | Plan)[] },
 *   "rules/play": { scenes: Scene[], actions: string[], done: boolean, hint?: string | null },
 *   "rules/graph": { svg: string, things: object[], links: { from: string, label: string, to: string }[] },
 * } & import("../pages/study/types.js").StudyRoutes & import("../pages/coach/types.js").CoachRoutes} Routes
 */

export {};
