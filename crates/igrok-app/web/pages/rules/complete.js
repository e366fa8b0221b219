// Completing the word at the caret with a keyword, or with a name or a variable of the file.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { isRussian, KEYWORDS, TOKEN } from "./syntax.js";

const MOST = 6;

/** What has been typed of a word, and the words that it may become. @param {string} text @param {number} caret */
function completions(text, caret) {
  const line = text.slice(0, caret).split("\n").at(-1) ?? "";
  const outside = line.replaceAll(/"(?:\\.|[^"])*"|«[^»]*»|\[[^\]]*\]/g, " ");
  const typed = outside.match(/\[.*$|\?[\p{L}\p{N}_]*$|[\p{L}\p{N}_]{2,}$/u)?.[0] ?? "";
  if (!typed || /["«#]/.test(outside) || /^[\p{L}\p{N}_\]]/u.test(text.slice(caret, caret + 1)))
    return { typed, words: [] };
  const rest = `${text.slice(0, caret - typed.length)} ${text.slice(caret)}`;
  const names = rest.split(TOKEN).filter((token, at) => at % 2 && !/^["«#]/.test(token));
  const start = typed.toLowerCase();
  const all = [...new Set([...KEYWORDS[isRussian(text) ? "ru" : "en"], ...names])];
  const words = all.filter((word) =>
    word
      .replace(/^\[/, start[0] === "[" ? "[" : "")
      .toLowerCase()
      .startsWith(start),
  );
  // A word that is whole needs no list in the way.
  return { typed, words: words.some((word) => word.toLowerCase() === start) ? [] : words.slice(0, MOST) };
}

/**
 * A list under the caret. Tab takes its marked word, as does Enter once the arrows have moved in it.
 * @param {HTMLTextAreaElement} area @param {(offset: number) => { left: number, top: number }} placeOf
 */
export function createCompleter(area, placeOf) {
  const list = h("ul", {
    id: "completions",
    role: "listbox",
    "aria-label": t("rules-completions"),
    hidden: true,
  });
  let offer = { typed: "", words: /** @type {string[]} */ ([]) };
  let [marked, hasMoved] = [0, false];

  function draw() {
    const option = (/** @type {string} */ word, /** @type {number} */ at) => {
      const onmousedown = (/** @type {Event} */ event) => {
        event.preventDefault();
        take(word);
      };
      return h(
        "li",
        { id: `completion-${at}`, role: "option", "aria-selected": String(at === marked), onmousedown },
        word,
      );
    };
    fill(list, offer.words.map(option));
    list.hidden = offer.words.length === 0;
    if (list.hidden) return area.removeAttribute("aria-activedescendant");
    area.setAttribute("aria-activedescendant", `completion-${marked}`);
    const { left, top } = placeOf(area.selectionStart - offer.typed.length);
    list.style.left = `${Math.max(0, Math.min(left, area.clientWidth - list.offsetWidth))}px`;
    list.style.top = `${top}px`;
    return list.scrollIntoView({ block: "nearest" });
  }

  function close() {
    offer = { typed: "", words: [] };
    draw();
  }

  /** @param {string} word */
  function take(word) {
    area.setSelectionRange(area.selectionStart - offer.typed.length, area.selectionStart);
    // This is the only way to type that the browser's own undo knows of.
    document.execCommand("insertText", false, word);
    close();
  }

  area.setAttribute("aria-autocomplete", "list");
  area.setAttribute("aria-controls", list.id);
  area.addEventListener("input", (event) => {
    const isTyping =
      event instanceof InputEvent && /^(insert(Composition)?Text|deleteContent)/.test(event.inputType);
    if (!isTyping) return close();
    [offer, marked, hasMoved] = [completions(area.value, area.selectionStart), 0, false];
    return draw();
  });
  area.addEventListener("keydown", (event) => {
    if (list.hidden || event.isComposing) return;
    const move = { ArrowDown: 1, ArrowUp: offer.words.length - 1 }[event.key];
    if (move !== undefined) {
      [marked, hasMoved] = [(marked + move) % offer.words.length, true];
      draw();
    } else if ((event.key === "Tab" && !event.shiftKey) || (event.key === "Enter" && hasMoved)) {
      take(offer.words[marked]);
    } else {
      close();
      return;
    }
    event.preventDefault();
  });
  area.addEventListener("blur", close);
  area.addEventListener("pointerdown", close);
  return { element: list, close };
}
