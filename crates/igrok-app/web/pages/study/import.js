// From pasted text or a file to new chapters: a position of the game on the board or of another, or records of any.

import { call, Refused } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { bareName, boards } from "../../lib/games.js";
import {
  acceptDrops,
  button,
  bytesOf,
  dialog,
  fileButton,
  LARGEST_FILE,
  refusalIn,
  textOf,
} from "../../lib/widgets.js";
import { t } from "../../lib/words.js";

/**
 * @typedef {object} Importer
 * @property {() => string} game The one on the board.
 * @property {() => object} home The study that is open, as the routes name it.
 * @property {(game: string, position: string) => unknown} openPosition
 * @property {(id: number) => unknown} openChapter
 * @property {(text: string) => unknown} tell
 */

/** No larger file is a position, in bytes. */
const LONGEST_POSITION = 4000;

/** @param {Importer} page */
export function createImporter(page) {
  /** @param {string} text All of it if it is short. @param {object} file As the route takes it. @param {string} apart */
  async function take(text, file, apart, tell = page.tell) {
    const [line, game] = [text.trim(), page.game()];
    const isOneLine = line !== "" && !line.includes("\n");
    /** @param {string} own */
    const position = async (own) =>
      page.openPosition((await call("moves", { game: own, position: line })).game, line);
    const told = isOneLine && [...boards].find(([, board]) => board.positions?.test(line))?.[0];
    if (told) return position(told === bareName(game) ? game : told);

    const progress = (/** @type {{ done: number }} */ { done }) => tell(t("study-reading", { count: done }));
    const made = await call("study/import", { ...file, ...page.home(), game, apart }, { progress }).catch(
      (error) => {
        tell("");
        if (isOneLine && error instanceof Refused) return undefined;
        throw error;
      },
    );
    // One line that is no record may be a position of the game on the board.
    if (!made) return position(game);
    await page.openChapter(made.chapter);
    return made.added > 1 && page.tell(t("study-imported", { count: made.added, faulty: made.faulty }));
  }

  /** @param {string} text */
  const takeText = (text, tell = page.tell) => take(text, { text }, t("study-pasted"), tell);

  /** @param {File} file */
  async function takeFile(file, tell = page.tell) {
    if (file.size > LARGEST_FILE * 2 ** 20) throw new Refused(t("study-too-large", { most: LARGEST_FILE }));
    const text = file.size <= LONGEST_POSITION ? await textOf(file) : "";
    const name = file.name
      .replace(/\.[^.]*$/, "")
      .trim()
      .slice(0, 100);
    return take(text, { bytes: await bytesOf(file) }, name || t("study-pasted"), tell);
  }

  function offer() {
    const label = t("study-paste");
    const area = h("textarea", {
      "aria-label": label,
      placeholder: label,
      spellcheck: "false",
      autofocus: true,
    });
    const fault = h("div");
    const tell = (/** @type {string} */ text) => void fill(fault, text);
    /** @param {() => Promise<unknown>} work */
    async function load(work) {
      // A second press would import it all again.
      actions.inert = true;
      await work()
        .then(() => box.close(), refusalIn(fault))
        .finally(() => (actions.inert = false));
    }
    const loadText = (/** @type {string} */ text) => load(() => takeText(text, tell));
    const loadFile = (/** @type {File} */ file) => load(() => takeFile(file, tell));
    area.addEventListener("input", () => fill(fault));
    const actions = h(
      "div",
      { class: "row spread" },
      fileButton(loadText, loadFile),
      button(t("study-load"), () => loadText(area.value), { class: "primary" }),
    );
    const box = dialog(t("study-import"), area, fault, actions);
    acceptDrops(box, loadText, loadFile);
  }

  return { takeText, takeFile, offer };
}
