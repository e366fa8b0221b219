// What a class asks of a position, boiled down to as few statements as say the same.

/** @typedef {import("../types.js").Statement} Statement */
/** @typedef {{ pattern: number, ours: boolean, least: number, most: number }} Range How many of a pattern a side has. */

/**
 * @param {import("../types.js").PatternClass} own
 * @returns {{ ranges: Range[], barred: Range[][] }} All the ranges hold, and each barred group has one that does not.
 */
export function conditionsOf(own) {
  /** @type {Map<string, Range>} */
  const ranges = new Map();
  const known = (/** @type {Statement} */ { pattern, ours }) =>
    ranges.get(`${pattern} ${ours}`) ?? { pattern, ours, least: 0, most: Infinity };
  /** @param {Statement} statement @param {boolean} isTrue */
  function learn(statement, isTrue) {
    const [range, told] = [known(statement), rangeOf({ ...statement, holds: statement.holds === isTrue })];
    const [least, most] = [Math.max(range.least, told.least), Math.min(range.most, told.most)];
    ranges.set(`${range.pattern} ${range.ours}`, { ...range, least, most });
  }
  /** True, false, or not yet known. @param {Statement} statement */
  function truth(statement) {
    const { least, most } = known(statement);
    if (least >= statement.least) return statement.holds;
    return most < statement.least ? !statement.holds : undefined;
  }

  for (const statement of own.with.flat()) learn(statement, true);
  // Unit propagation: where all but one of a barred group's statements are true, that one is false.
  let barred = own.without;
  for (let before = Infinity; barred.length < before;) {
    before = barred.length;
    barred = barred.flatMap((group) => {
      const open = group.filter((statement) => truth(statement) === undefined);
      if (group.some((statement) => truth(statement) === false)) return [];
      if (open.length === 1) learn(open[0], false);
      return open.length > 1 ? [open] : [];
    });
  }
  return { ranges: [...ranges.values()], barred: barred.map((group) => group.map(rangeOf)) };
}

/** @param {Statement} statement @returns {Range} */
const rangeOf = ({ pattern, ours, least, holds }) =>
  holds ? { pattern, ours, least, most: Infinity } : { pattern, ours, least: 0, most: least - 1 };
