// What is written about a move: its marks, and its comments with the commands in them, such as `[%cal Ge2e4]`.

/** @typedef {import("./variations.js").Ply} Ply */

/** @type {Record<string, string>} PGN's numbers for what is thought of a move, and their signs. */
export const JUDGEMENTS = { $1: "!", $2: "?", $3: "!!", $4: "??", $5: "!?", $6: "?!" };
/** @type {Record<string, string>} The same for a position. */
export const ASSESSMENTS = {
  $18: "+−",
  $16: "±",
  $14: "+=",
  $10: "=",
  $13: "∞",
  $15: "=+",
  $17: "∓",
  $19: "−+",
};
/** @type {Record<string, string>} */
const OTHERS = { $7: "□", $22: "⨀", $36: "↑", $132: "⇆", $146: "N" };
/** @type {Record<string, string>} */
export const VERDICTS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

const COMMAND = /\[%(\w+)\s*([^\]]*)\]/g;

/** A ply's name with its marks. A person's judgement comes before a review's. @param {Ply} ply */
export function marked({ name, verdict = "", marks = [] }) {
  const judgement = marks.map((mark) => JUDGEMENTS[mark] ?? "").join("") || (VERDICTS[verdict] ?? "");
  const others = marks
    .filter((mark) => !JUDGEMENTS[mark])
    .map((mark) => ASSESSMENTS[mark] ?? OTHERS[mark] ?? mark);
  return [name + judgement, ...others].join(" ");
}

/** Gives a ply a mark in place of any other of its family, or takes it away. @param {Ply} ply @param {string} mark */
export function toggleMark(ply, mark) {
  const [marks, family] = [ply.marks ?? [], JUDGEMENTS[mark] ? JUDGEMENTS : ASSESSMENTS];
  const others = marks.filter((own) => !family[own]);
  ply.marks = marks.includes(mark) ? others : family === JUDGEMENTS ? [mark, ...others] : [...others, mark];
}

/** What some comments say to people. @param {string[]} comments */
export const prose = (comments = []) =>
  comments
    .map((comment) => comment.replace(COMMAND, "").trim())
    .filter(Boolean)
    .join("\n");

/** Comments that say this in place of what they did, and keep their commands. @param {string[] | undefined} comments @param {string} text */
export const reworded = (comments, text) =>
  [text.trim(), (comments?.join(" ").match(COMMAND) ?? []).join(" ")].filter(Boolean);

/** The values of a command after a ply. @param {Ply | undefined} ply @param {string} name */
export const commanded = (ply, name) =>
  [...(ply?.comments ?? []).join(" ").matchAll(COMMAND)]
    .filter((found) => found[1] === name)
    .flatMap((found) => found[2].split(",").map((value) => value.trim()))
    .filter(Boolean);

/** An arrow's two places run together where they can be told apart, as other programs write them. */
const JOINED = /^([a-z]\d+)([a-z]\d+)$/;

/** The rings and arrows of a ply. Each is written after the letter of its colour. @param {Ply} ply */
export const drawings = (ply) => ({
  places: commanded(ply, "csl").map((value) => value.slice(1)),
  arrows: commanded(ply, "cal")
    .map((value) => JOINED.exec(value.slice(1))?.slice(1) ?? value.slice(1).split(">"))
    .filter((places) => places.length === 2),
});

/** Draws an arrow, or a ring if it would go nowhere; or rubs it out. @param {Ply} ply @param {string} from @param {string} to */
export function toggleDrawing(ply, from, to) {
  const name = from === to ? "csl" : "cal";
  const shape = from === to ? from : JOINED.test(from + to) ? from + to : `${from}>${to}`;
  const all = commanded(ply, name);
  const others = all.filter((value) => value.slice(1) !== shape);
  const values = others.length < all.length ? others : [...all, `G${shape}`];
  const without = (/** @type {string} */ comment) =>
    comment.replace(COMMAND, (whole, own) => (own === name ? "" : whole)).trim();
  ply.comments = (ply.comments ?? []).map(without).filter(Boolean);
  if (values.length) ply.comments.push(`[%${name} ${values.join(",")}]`);
}
