// What a game's `lessons.js` exports.

/**
 * One rule. Its title is the message `lesson-ID`, and its sentences are `lesson-ID-text`. If it has solutions it also
 * has `lesson-ID-task` and `lesson-ID-done`, and may have `lesson-ID-nudge` for a wrong move.
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} [game] The game and settings of its board, by default the game's bare name.
 * @property {string} [position] By default the start.
 * @property {number} [seat] The person's seat, by default the first.
 * @property {string[]} [solutions]
 *   Each right way through the task, as moves between spaces, written as a view lists them. The moves of other seats
 *   and of chance are played for them. Without any, the board is only a picture.
 * @property {string[]} [places] Places to ring until the task is done.
 * @property {number[]} [crop] The part of a large board to show, as an SVG view box.
 * @property {import("../../lib/words.js").Values} [values] For its messages.
 */

/** @typedef {(settings: Record<string, string | undefined>) => Lesson[]} Course */

export {};
