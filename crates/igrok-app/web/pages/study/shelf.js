// The studies, the chapters of the open one, and the bin.

import { call, newest } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { button, dialog, iconButton, prompt, refusalIn, select } from "../../lib/widgets.js";
import { gameName, t } from "../../lib/words.js";
import { playerName } from "./names.js";
import { flush } from "./saving.js";

/** @typedef {import("./types.js").Listed} Listed */
/** @typedef {import("./types.js").Study} Study */

/** How many chapters are drawn at a time. */
const PAGE = 50;
/** What every stored game has for its event. It says nothing, and only in English. */
const OWN_EVENT = "igrok game";

/** @param {Listed} chapter */
const titleOf = ({ name, players, game }) =>
  name ?? (players.some(Boolean) ? players.map((own) => playerName(own ?? "?")).join(" – ") : gameName(game));

/** @param {Listed} chapter */
const aboutOf = ({ event, date, result, plies }) =>
  [result, event !== OWN_EVENT && event, date, t("history-plies", { plies })].filter(Boolean).join(" · ");

/** Text as it is searched: in any case, and with or without accents. @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {string} title @param {string} name @param {(name: string) => Promise<unknown>} act */
function askName(title, name, act) {
  const fault = h("div");
  const send = (/** @type {string} */ text) => act(text).then(() => box.close(), refusalIn(fault));
  const box = dialog(
    title,
    prompt(t("study-name"), t("app-save"), send, { value: name, autofocus: true }),
    fault,
  );
}

/**
 * @param {(chapter: number) => unknown} openChapter
 * @param {(study: number | undefined) => unknown} openBlank
 */
export function createShelf(openChapter, openBlank) {
  const [head, list, latest] = [h("div", { class: "studies" }), h("ol", { class: "chapters" }), newest()];
  const search = h("input", {
    type: "search",
    "aria-label": t("study-search"),
    placeholder: t("study-search"),
  });
  const searching = h("div", { class: "typed" }, search);
  /** @type {Study[]} */
  let studies = [];
  /** @type {(Study & { chapters: Listed[] }) | undefined} */
  let study;
  /** @type {number | undefined} */
  let current;
  let [from, to] = [0, PAGE];

  const living = () => study?.chapters.filter(({ deleted }) => !deleted) ?? [];

  function found() {
    const words = folded(search.value).split(/\s+/).filter(Boolean);
    const all = living().map((chapter, at) => ({ chapter, number: at + 1 }));
    if (!words.length) return all;
    const faulty = t("study-faulty");
    return all.filter(({ chapter: { name, players, event, date, result, fault }, number }) => {
      const text = folded([number, name, ...players, event, date, result, fault && faulty].join(" "));
      return words.every((word) => text.includes(word));
    });
  }

  /** @param {{ chapter: Listed, number: number }} row */
  const item = ({ chapter, number }) =>
    h(
      "li",
      { "aria-current": chapter.id === current && "true" },
      h(
        "button",
        {
          type: "button",
          class: "chapter",
          "data-key": `chapter-${chapter.id}`,
          onclick: () => openChapter(chapter.id),
        },
        h("b", {}, `${number}. ${titleOf(chapter)}`),
        h(
          "small",
          {},
          chapter.fault && h("span", { class: "fault" }, `${t("study-faulty")} · `),
          aboutOf(chapter),
        ),
      ),
      iconButton("remove", t("study-delete-chapter"), () => removeChapter(chapter), { "data-key": false }),
    );

  function drawList() {
    const rows = found();
    /** @param {number} count @param {() => unknown} widen */
    const more = (count, widen) => {
      const show = () => {
        widen();
        drawList();
      };
      return count > 0 && h("li", {}, button(t("study-more", { count }), show, { class: "quiet more" }));
    };
    searching.hidden = living().length < 6 && !search.value;
    fill(
      list,
      more(from, () => (from = Math.max(0, from - PAGE))),
      rows.slice(from, to).map(item),
      more(rows.length - to, () => (to += PAGE)),
      !rows.length &&
        h("li", { class: "muted pad" }, search.value ? t("study-none-found") : t("study-no-chapters")),
    );
  }

  function drawHead() {
    const options = studies.filter(({ deleted }) => !deleted).map(({ id, name }) => [String(id), name]);
    const picker = select(
      study ? options : [["", t("study-mine")], ...options],
      String(study?.id ?? ""),
      (id) => openStudy(Number(id)),
    );
    picker.ariaLabel = t("study-studies");
    const add = async (/** @type {string} */ name) => openStudy((await call("study/new", { name })).id);
    const rename = async (/** @type {string} */ name) => {
      await call("study/change", { id: study?.id, name });
      await load(study?.id);
    };
    const disabled = !study;
    fill(
      head,
      picker,
      iconButton("add", t("study-new"), () => askName(t("study-new"), "", add)),
      iconButton("edit", t("study-rename"), () => askName(t("study-rename"), study?.name ?? "", rename), {
        disabled,
      }),
      iconButton("remove", t("study-delete"), removeStudy, { disabled }),
    );
  }

  /** @param {number | undefined} id */
  async function load(id) {
    const signal = latest();
    if (id !== study?.id) [search.value, from, to] = ["", 0, PAGE];
    [{ studies }, study] = await Promise.all([
      call("study/list", {}, { signal }),
      id ? call("study/show", { id }, { signal }) : undefined,
    ]);
    drawHead();
    drawList();
  }

  /** Opens a study at its first chapter; or with none, the latest study. @param {number} [id] */
  async function openStudy(id) {
    await load(id);
    const other = studies.find(({ deleted }) => !deleted);
    if (!id && other) await load(other.id);
    return living().length ? openChapter(living()[0].id) : openBlank(study?.id);
  }

  // A save takes its chapter out of the bin, so any that is on its way goes first.
  async function removeStudy() {
    await flush();
    await call("study/change", { id: study?.id, deleted: true });
    await openStudy();
  }

  /** @param {Listed} chapter */
  async function removeChapter({ id }) {
    await flush();
    const at = living().findIndex((own) => own.id === id);
    await note(await call("chapter/change", { id, deleted: true }));
    const next = living()[at] ?? living().at(-1);
    if (id === current) await (next ? openChapter(next.id) : openBlank(study?.id));
  }

  async function offerBin() {
    await load(study?.id);
    /** @param {string} title @param {string} about @param {() => Promise<unknown>} restore */
    const row = (title, about, restore) =>
      h(
        "li",
        { class: "row spread" },
        h("span", {}, h("b", {}, title), h("small", {}, about)),
        button(t("study-restore"), () => restore().then(() => box.close()), { "data-key": false }),
      );
    const chapters = (study?.chapters ?? []).filter(({ deleted }) => deleted).toReversed();
    const rows = [
      ...chapters.map((own) =>
        row(titleOf(own), aboutOf(own), async () => {
          await note(await call("chapter/change", { id: own.id, deleted: false }));
          await openChapter(own.id);
        }),
      ),
      ...studies
        .filter(({ deleted }) => deleted)
        .map(({ id, name, count }) =>
          row(name, t("study-of-chapters", { count }), async () => {
            await call("study/change", { id, deleted: false });
            await openStudy(id);
          }),
        ),
    ];
    const box = dialog(
      t("study-bin"),
      rows.length ? h("ul", { class: "stack bin" }, rows) : h("p", { class: "muted" }, t("study-bin-empty")),
    );
  }

  /** Takes in a change to a chapter of the open study. @param {import("./types.js").Placed} placed */
  function note({ study: own, listed }) {
    if (study?.id !== own) return;
    const at = study.chapters.findIndex(({ id }) => id === listed.id);
    study.chapters[at < 0 ? study.chapters.length : at] = listed;
    drawList();
  }

  /** Shows where the open chapter is. @param {import("./saving.js").Slot} slot */
  async function point(slot) {
    const isKnown = slot.study === study?.id && (!slot.id || living().some(({ id }) => id === slot.id));
    if (!isKnown || !head.firstChild) await load(slot.study);
    if (current === slot.id && isKnown) return;
    current = slot.id;
    const at = found().findIndex(({ chapter }) => chapter.id === current);
    if (at >= to || (at >= 0 && at < from)) [from, to] = [at - (at % PAGE), at - (at % PAGE) + PAGE];
    drawList();
    reveal();
  }

  function reveal() {
    const row = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
    if (row && (row.offsetTop < list.scrollTop || row.offsetTop > list.scrollTop + list.clientHeight - 40))
      list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }

  search.addEventListener("input", () => {
    [from, to] = [0, PAGE];
    drawList();
  });
  return { parts: [head, searching, list], point, note, reveal, openStudy, offerBin };
}
