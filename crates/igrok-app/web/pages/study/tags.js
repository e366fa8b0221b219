// A chapter's name, and the tags of its record.

import { h } from "../../lib/dom.js";
import { button, dialog, field, select } from "../../lib/widgets.js";
import { named, t } from "../../lib/words.js";
import { seatTags } from "./chapter.js";
import { lastOf, mainLine } from "./variations.js";

/** These follow from the game and its first position, so they cannot be written by hand. */
const DERIVED = /^(variant|fen|setup)$/i;

/**
 * @param {import("./chapter.js").Chapter} chapter @param {string[]} seats Their names.
 * @param {(change: () => unknown) => unknown} edit
 */
export async function offerTags(chapter, seats, edit) {
  const players = await seatTags(chapter.about.game);
  const usual = ["ChapterName", ...players, "Result", "Event", "Site", "Date", "Round"];
  const isAmong = (/** @type {string[]} */ names, /** @type {string} */ name) =>
    names.some((own) => own.toLowerCase() === name.toLowerCase());
  /** @type {Map<string, string>} */
  const changes = new Map();

  /** @param {string} name */
  function row(name) {
    const label = seats[players.indexOf(name)] ?? named("study-tag", name.toLowerCase(), name);
    const change = (/** @type {string} */ value) => changes.set(name, value.trim());
    if (name === "Result") {
      const results = [["", "*"], ...["1-0", "0-1", "1/2-1/2"].map((result) => [result, result])];
      return field(label, select(results, chapter.tag(name), change));
    }
    const input = h("input", { value: chapter.tag(name), placeholder: name === "Date" && "2024.03.09" });
    input.addEventListener("input", () => change(input.value));
    return field(label, input);
  }

  const others = chapter.about.tags.map(([name]) => name).filter((name) => !isAmong(usual, name));
  const shown = [...usual, ...others.filter((name) => !DERIVED.test(name))];
  const rows = h("div", { class: "settings" }, shown.map(row));
  const fresh = h("input", {
    "aria-label": t("study-tag-new"),
    placeholder: t("study-tag-new"),
    autocapitalize: "off",
  });
  const fault = h("p", { class: "fault", role: "alert" });
  function add() {
    const name = fresh.value.trim();
    const isGood = /^[A-Za-z]\w*$/.test(name) && !DERIVED.test(name) && !isAmong(shown, name);
    fault.textContent = isGood ? "" : t("study-tag-bad");
    if (!isGood) return;
    shown.push(name);
    fresh.value = "";
    rows.appendChild(row(name)).querySelector("input")?.focus();
  }

  function apply() {
    for (const [name, value] of changes) {
      const { tags } = chapter.about;
      const at = tags.findIndex(([own]) => isAmong([own], name));
      tags.splice(at < 0 ? tags.length : at, 1, ...(value ? [[name, value]] : []));
    }
    const line = mainLine(chapter.root);
    if (changes.has("Result")) lastOf(line).ends = line.length > 1 && changes.get("Result") !== "";
  }

  const box = dialog(
    t("study-tags"),
    rows,
    h("div", { class: "prompt" }, fresh, button(t("study-tag-add"), add)),
    fault,
    h(
      "div",
      { class: "row end" },
      button(t("app-save"), () => box.close(), { class: "primary" }),
    ),
  );
  // However it is closed, what was typed is kept. Undo takes it back.
  box.addEventListener("close", () => changes.size > 0 && edit(apply));
}
