import { h, range } from "../../lib/dom.js";
import { button, choice, field } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { countField, moverChoice, palette, put } from "../../pages/study/editing.js";

/** @typedef {import("../../pages/study/editor.js").Editor} Editor */
/** @typedef {import("../../pages/study/editor.js").Draft} Draft */

const POINTS = range(9).map((at) => `${"abc"[at % 3]}${3 - Math.floor(at / 3)}`);
/** More than any heap may hold. The server names the limit. */
const MOST = 9999;

/** @type {Editor} */
function square(view, changed) {
  const [rows, side] = view.position.split(" ");
  const cells = rows.replaceAll("/", "");
  const men = new Map(POINTS.flatMap((point, at) => (cells[at] === "." ? [] : [[point, cells[at]]])));
  const tools = palette(view.seats.map((name, seat) => ["xo"[seat], name]));
  let mover = "xo".indexOf(side);
  const row = (/** @type {number} */ at) =>
    POINTS.slice(3 * at, 3 * at + 3)
      .map((point) => men.get(point) ?? ".")
      .join("");
  const position = () => `${range(3).map(row).join("/")} ${"xo"[mover]}`;
  return {
    position,
    shown: () => ({ position: position(), turn: mover }),
    press: (_, point) => put(men, point, tools.chosen()),
    controls: [
      tools.element,
      moverChoice(view.seats, mover, (seat) => {
        mover = seat;
        return changed();
      }),
    ],
  };
}

/** @param {boolean} hasMany Whether there may be more than one heap. @returns {Editor} */
const heaps = (hasMany) => (view, changed) => {
  const [text, side] = view.position.split(" ");
  const sizes = text.split("-").map(Number);
  let mover = Number(side);
  const heap = (/** @type {number} */ at) =>
    field(
      hasMany ? t("nim-editor-heap", { number: at + 1 }) : t("setting-pile"),
      countField("", sizes[at], MOST, (size) => {
        sizes[at] = size;
        return changed();
      }),
    );
  const fields = h("div", { class: "settings" }, range(sizes.length).map(heap));
  const add = () => {
    fields.append(heap(sizes.push(1) - 1));
    return changed();
  };
  const remove = () => {
    if (sizes.length > 1) fields.children[sizes.length - 1].remove();
    sizes.length = fields.children.length;
    return changed();
  };
  return {
    position: () => `${sizes.join("-")} ${mover}`,
    controls: [
      fields,
      hasMany &&
        h("div", { class: "row" }, button(t("nim-editor-add"), add), button(t("nim-editor-remove"), remove)),
      moverChoice(view.seats, mover, (seat) => {
        mover = seat;
        return changed();
      }),
    ],
  };
};

/** A position of words, the last of which is the seat to move. @param {(words: string[], changed: () => unknown) => Partial<Draft>} parts @returns {Editor} */
const worded = (parts) => (view, changed) => {
  const words = view.position.split(" ");
  const own = parts(words, changed);
  const mover = moverChoice(view.seats, Number(words.at(-1)), (seat) => {
    words[words.length - 1] = String(seat);
    return changed();
  });
  return {
    ...own,
    position: () => words.join(" "),
    controls: h("div", { class: "stack" }, own.controls, mover),
  };
};

const matches = worded((words, changed) => {
  const set = (/** @type {number} */ at) => (/** @type {string | number} */ value) => {
    words[at] = String(value);
    return changed();
  };
  const parities = [t("matches-even"), t("matches-odd")].map((name, odd) => [String(odd), name]);
  return {
    controls: [
      field(t("matches-left"), countField("", Number(words[0]), MOST, set(0))),
      words.length > 2 && choice(t("matches-first-holds"), parities, words[1], set(1)),
    ],
  };
});

const knight = worded((words) => ({ press: (_, to) => (words[0] = to) }));

export { matches as "last-wins", matches as "even-wins", knight as "knight-race" };
export const tictactoe = square;
export const morris = square;
export const nim = heaps(true);
export const bachet = heaps(false);
