// The chapter that is open. Every change to it is saved, and can be undone.

import { call } from "../../lib/api.js";
import { newSlot, save, unsaved } from "./saving.js";
import { flattened, rebuilt } from "./variations.js";

/** @typedef {import("./types.js").Content} Content */
/** @typedef {import("./saving.js").Slot} Slot */

/** How many changes can be undone. */
const UNDO_STEPS = 200;

/** @param {string} game @param {string | null} [position] @returns {Content} */
export const blank = (game, position) => ({
  version: 1,
  game,
  position,
  tags: [],
  tree: [{ parent: 0, move: "", name: "" }],
  seat: 0,
});

/** The tags that name a game's players. @param {string} game */
export const seatTags = async (game) => (await call("chapter/record", { content: blank(game) })).seats;

export class Chapter {
  /** @type {{ content: Content, moves: string[], kind: unknown }[]} */
  #past = [];

  /** @param {Slot} slot @param {Content} content */
  constructor(slot, { tree, ...about }) {
    this.slot = slot;
    this.about = structuredClone(about);
    this.root = rebuilt(tree);
  }

  /** @param {number} id */
  static async load(id) {
    const draft = unsaved((slot) => slot.id === id);
    if (draft) return new Chapter(...draft);
    const { study, revision, content } = await call("chapter/show", { id });
    return new Chapter(newSlot({ id, study, revision }), content);
  }

  /** @returns {Content} A copy. A review is shared, since it is large and is only ever replaced. */
  get content() {
    const { review, ...about } = this.about;
    return { ...structuredClone({ ...about, tree: flattened(this.root) }), review };
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** A tag's value, unless it is PGN's sign for what is not known. @param {string} name */
  tag(name) {
    const value = this.about.tags.find(([own]) => own.toLowerCase() === name.toLowerCase())?.[1] ?? "";
    return /^[?.*\s]*$/.test(value) ? "" : value;
  }

  save() {
    save(this.slot, this.content);
  }

  /**
   * @param {string[]} moves Those on the board, to return to.
   * @param {() => unknown} change
   * @param {unknown} [kind] Changes of one kind in a row, such as the letters of a comment, are undone together.
   */
  change(moves, change, kind) {
    if (!kind || this.#past.at(-1)?.kind !== kind) this.#past.push({ content: this.content, moves, kind });
    if (this.#past.length > UNDO_STEPS) this.#past.shift();
    change();
    this.save();
  }

  /** Takes back the last change, and returns the moves that were then on the board. */
  undo() {
    const last = this.#past.pop();
    if (!last) return undefined;
    const { tree, ...about } = last.content;
    [this.about, this.root] = [about, rebuilt(tree)];
    this.save();
    return last.moves;
  }
}
