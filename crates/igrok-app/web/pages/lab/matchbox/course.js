// A machine as it is kept: its design and its lessons, from which the server makes it again each time.

/** @typedef {string[] | { games: number, opponent: string }} Lesson A person's moves in one game, or some sparring. */
/**
 * @typedef {object} Course
 * @property {string} game
 * @property {string} mode
 * @property {number} seat
 * @property {boolean} symmetry
 * @property {string} opponent The partner for the next sparring.
 * @property {number} seed
 * @property {Lesson[]} lessons
 */

/** @param {string} game @returns {Course} */
export const firstCourse = (game) => ({
  game,
  mode: "beads",
  seat: 1,
  symmetry: false,
  opponent: "random",
  seed: 1,
  lessons: [],
});

/** A machine of the same design that knows nothing, and will draw other beads. @param {Course} course @returns {Course} */
export const untaught = (course) => ({ ...course, seed: course.seed + 1, lessons: [] });

/** @param {Course} course @param {Lesson} lesson @returns {Course} */
export const taught = (course, lesson) => ({ ...course, lessons: [...course.lessons, lesson] });

/**
 * The course that version 0.1.0 kept, in which sparring was a bare number of games with the one partner.
 * @param {Omit<Course, "lessons"> & { lessons: (number | string[])[] }} old @returns {Course}
 */
export const inherited = (old) => ({
  ...old,
  lessons: old.lessons.map((own) => (typeof own === "number" ? { games: own, opponent: old.opponent } : own)),
});
