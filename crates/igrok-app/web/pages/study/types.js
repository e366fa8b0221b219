// The answers of the routes that only Study calls.

/**
 * A move as the store keeps it. The first row is the start, and has no move.
 * @typedef {object} Row
 * @property {number} parent
 * @property {string} move
 * @property {string} name
 * @property {string | null} [number] As it is written in a game that goes straight on, such as `12.`.
 * @property {string[]} [before] The comments that lead up to it.
 * @property {string[]} [comments]
 * @property {string[]} [marks] As PGN's numbers, such as `$14`.
 * @property {boolean} [ends] Whether the game ended here, so that any later moves were only tried.
 * @property {string} [verdict]
 * @property {string} [remark] Why a review marked it.
 */
/** @typedef {{ answer: import("../../lib/types.js").Routes["review"], moves: string[], language: string }} Review */
/**
 * @typedef {object} Content
 * @property {number} version
 * @property {string} game
 * @property {string | null} [position]
 * @property {string[][]} tags
 * @property {Row[]} tree
 * @property {number} seat
 * @property {string | null} [fault]
 * @property {Review | null} [review]
 */
/** @typedef {{ id: number, deleted: boolean, game: string, name: string | null, players: (string | null)[], event: string | null, date: string | null, result: string | null, plies: number, fault: string | null }} Listed */
/** @typedef {{ id: number, name: string, deleted: boolean, count: number }} Study */
/** @typedef {{ id: number, study: number, revision: number, listed: Listed, copy?: boolean }} Placed */

/**
 * @typedef {{
 *   decode: { text: string },
 *   "study/list": { studies: Study[] },
 *   "study/new": Study,
 *   "study/change": Study,
 *   "study/show": Study & { chapters: Listed[] },
 *   "study/import": { study: number, chapter: number, added: number, faulty: number },
 *   "study/export": { text: string },
 *   "chapter/show": { id: number, study: number, revision: number, content: Content },
 *   "chapter/save": Placed,
 *   "chapter/change": Placed,
 *   "chapter/record": { text: string, seats: string[] },
 * }} StudyRoutes
 */

export {};
