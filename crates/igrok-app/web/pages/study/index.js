// The study page: which chapter is open, and what adds another. With a stored game's number in its address, it
// opens that game with its review, and with a link's data, what the link carries.

import { call, pageSignal, Refused } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { bareName, boards, hasScript, withVariants } from "../../lib/games.js";
import { isLink } from "../../lib/links.js";
import { acceptDrops, button, complain, dialog } from "../../lib/widgets.js";
import { gameName, t } from "../../lib/words.js";
import { offerGame } from "../play/setup.js";
import { blank, Chapter } from "./chapter.js";
import { createDesk } from "./desk.js";
import { offerEditor } from "./editor.js";
import { offerExport } from "./export.js";
import { createImporter } from "./import.js";
import { inherit } from "./inherited.js";
import { lastPlace } from "./place.js";
import { flush, newSlot, resume, unsaved, watchSaving } from "./saving.js";
import { offerShare, openShared } from "./sharing.js";
import { createShelf } from "./shelf.js";
import { offerTags } from "./tags.js";
import { mainLine, movesOf } from "./variations.js";

/** @param {string} address A played game's number, or `rNUMBER.PLY.SEAT` for one of the archive. */
async function storedGame(address) {
  const [id, ply = -1, side = 0] = address.replace(/^r/, "").split(".").map(Number);
  if (address.startsWith("r")) return { id, ply, seat: side, ...(await call("archive/show", { id })) };
  const [{ text }, { seat, board }] = await Promise.all([
    call("play/record", { id }),
    call("play/show", { id }),
  ]);
  return { id, ply, seat, text, game: board.game };
}

/** @param {string} stored */
export default async function study(stored) {
  const { games } = await call("games");
  const [news, trouble] = [h("p", { role: "status" }), h("div")];
  const [saved, actions] = [h("span", { class: "muted saved" }), h("div", { class: "actions tools worded" })];
  const desk = createDesk(keepCopy);
  const shelf = createShelf(openChapter, (id) => openBlank(game(), id));
  const listening = { signal: pageSignal() };
  let openings = 0;

  const game = () => desk.opened()?.about.game ?? [...boards.keys()][0] ?? games[0].name;
  const home = (id = desk.opened()?.slot.study) => (id ? { study: id } : { name: t("study-mine") });
  const tell = (/** @type {string} */ text) => void fill(news, text);

  /** @param {Chapter} chapter @param {string[]} [moves] @param {number} [seat] */
  async function open(chapter, moves, seat) {
    await desk.open(chapter, moves, seat);
    fill(
      news,
      chapter.about.fault && h("span", { class: "fault" }, t("study-fault", { cause: chapter.about.fault })),
    );
    drawActions();
    // The board is of use even if the store is not.
    await shelf.point(chapter.slot).catch(complain);
  }

  /** @param {number} id @param {string[]} [moves] @param {number} [seat] */
  async function openChapter(id, moves, seat) {
    const own = ++openings;
    const chapter = await Chapter.load(id);
    if (own === openings) await open(chapter, moves, seat);
  }

  /** An empty chapter is saved only once something is done in it. @param {string} name @param {number | undefined} id Its study. */
  const openBlank = (name, id) => open(new Chapter(newSlot(home(id ?? 0)), blank(name)));

  /** @param {string} name @param {string} position */
  async function openPosition(name, position) {
    const chapter = new Chapter(newSlot(home()), blank(name, position));
    await open(chapter);
    chapter.save();
  }

  /** @param {Chapter} chapter */
  async function keepCopy(chapter) {
    await flush();
    const { id } = await call("chapter/save", { ...home(chapter.slot.study), content: chapter.content });
    shelf.note(await call("chapter/change", { id, deleted: true }));
  }

  const importer = createImporter({ game, home, openPosition, openChapter, tell });

  function offerChapter() {
    const begin = (/** @type {string} */ name) => {
      box.close();
      const keepsSettings = name === bareName(game()) && !withVariants().includes(game());
      return openBlank(keepsSettings ? game() : name, desk.opened()?.slot.study);
    };
    const choices = withVariants(games).map((name) => button(gameName(name), () => begin(name)));
    const box = dialog(t("study-new-chapter"), h("div", { class: "settings" }, choices));
  }

  /** @param {{ game: string, position?: string | null, moves: string[] }} from */
  function playFrom({ game: spec, position, moves }) {
    const listed = games.find(({ name }) => name === bareName(spec));
    return listed && offerGame(listed, { spec, position: position ?? undefined, moves });
  }

  function drawActions() {
    const { now, coach } = desk;
    const setUp = () =>
      offerEditor(now().view, now().seat, {
        study: (view) => openPosition(view.game, view.position),
        play: (view) => playFrom({ game: view.game, position: view.position, moves: [] }),
      });
    const review = () => {
      if (mainLine(now().chapter.root).length < 2) throw new Refused(t("review-no-moves"));
      return coach.run();
    };
    const play = () => {
      if (now().view.result) throw new Refused(now().view.status);
      return playFrom(desk.asked());
    };
    const quiet = { class: "quiet" };
    fill(
      actions,
      button(t("study-review"), async () => review(), quiet, "review"),
      button(t("study-play"), async () => play(), quiet, "play"),
      hasScript(game(), "editor.js") && button(t("study-set-up"), setUp, quiet, "board"),
      button(t("study-tags"), () => offerTags(now().chapter, now().view.seats, desk.edit), quiet, "tag"),
      button(t("study-import"), importer.offer, quiet, "open"),
      button(
        t("study-export"),
        () => offerExport(now().chapter, now().view.position, now().seat),
        quiet,
        "save",
      ),
      button(
        t("link-share"),
        () => offerShare(now().chapter, now().view.position, now().seat),
        quiet,
        "link",
      ),
    );
  }

  /** @param {import("./saving.js").News} told */
  function showSaving({ isBusy, fault, saved: placed }) {
    const slot = desk.opened()?.slot;
    fill(saved, fault ? "" : isBusy ? t("study-saving") : slot?.id ? t("study-saved") : "");
    const alert = h("p", { class: "fault", role: "alert" }, `${t("study-unsaved")} ${fault}`);
    fill(trouble, fault && h("div", { class: "card row spread" }, alert, button(t("study-retry"), flush)));
    if (!placed || !slot) return;
    shelf.note(placed);
    if (placed.copy) tell(t("study-copied"));
    if (placed.id !== slot.id) return;
    desk.notePlace();
    void shelf.point(slot);
  }

  /** The same game is the same chapter, however often it is opened. @param {string} address */
  async function openStored(address) {
    const { id, text, game: spec, seat, ply } = await storedGame(address);
    const fields = { text, game: spec, name: t("study-my-games"), source: `${id}\n${text}` };
    const chapter = await Chapter.load((await call("study/import", fields)).chapter);
    if (chapter.about.seat !== seat) {
      chapter.about.seat = seat;
      chapter.save();
    }
    await open(chapter, ply < 0 ? undefined : movesOf(mainLine(chapter.root)).slice(0, ply));
    // From here on a reload keeps the person's place.
    history.replaceState(null, "", "#/study");
    if (mainLine(chapter.root).length > 1) void desk.coach.resume(ply >= 0);
  }

  /** @param {import("./place.js").Place} place @param {import("./saving.js").Slot[]} resumed */
  async function reopen({ chapter, study: id, writer, game: name, moves, seat }, resumed) {
    const draft = unsaved((slot) => slot.writer === writer);
    if (draft) return open(new Chapter(...draft), moves, seat);
    const own = resumed.find((slot) => slot.writer === writer)?.id ?? chapter;
    if (own) return openChapter(own, moves, seat);
    if (id) await call("study/show", { id });
    return name ? openBlank(name, id) : shelf.openStudy();
  }

  /** Goes on without what the server refuses. @param {unknown} error */
  const bearWith = (error) => {
    if (!(error instanceof Refused)) throw error;
    complain(error);
    return undefined;
  };
  watchSaving(showSaving);
  listening.signal.addEventListener("abort", () => watchSaving(undefined));
  const resumed = await resume();
  const inherited = await inherit().catch(bearWith);
  if (isLink(stored)) {
    const { chapter, seat } = await openShared(stored);
    await openChapter(chapter, [], seat);
    history.replaceState(null, "", "#/study");
  } else if (stored) await openStored(stored);
  else {
    // The place may be one in another store.
    await reopen(inherited ?? lastPlace(), resumed)
      .catch(() => shelf.openStudy())
      .catch(bearWith);
    if (!desk.now().view) await openBlank(games[0].name, undefined);
  }

  const isTyping = (/** @type {Event} */ { target }) =>
    document.querySelector("dialog") ||
    (target instanceof Element && target.closest("input, textarea, select"));
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isTyping(event) || event.altKey) return;
    const isCommand = event.ctrlKey || event.metaKey;
    const act = isCommand ? event.code === "KeyZ" && !event.shiftKey && desk.undo : desk.keys[event.key];
    if (act && act()) event.preventDefault();
  }
  addEventListener("keydown", onKey, listening);
  addEventListener(
    "paste",
    (event) => !isTyping(event) && importer.takeText(event.clipboardData?.getData("text") ?? ""),
    listening,
  );

  const shelved = h(
    "div",
    { class: "card sheet shelf" },
    shelf.parts,
    h(
      "div",
      { class: "tools" },
      button(t("study-new-chapter"), offerChapter, { class: "quiet" }, "add"),
      button(t("study-bin"), shelf.offerBin, { class: "quiet" }),
    ),
  );
  const page = h(
    "div",
    { class: "study" },
    h("h1", { class: "unseen" }, t("page-study")),
    desk.stage,
    h(
      "div",
      { class: "study-panels" },
      h(
        "div",
        { class: "study-side" },
        h("div", { class: "news stack tight" }, trouble, news),
        desk.sheet,
        desk.explorer,
        h("div", { class: "card sheet" }, actions),
        saved,
      ),
      h("div", { class: "study-aside" }, desk.coach.element, shelved),
    ),
  );
  acceptDrops(page, importer.takeText, importer.takeFile);
  // Lists can be scrolled, and marks measured, only once they are on the page.
  requestAnimationFrame(() => {
    desk.refresh();
    shelf.reveal();
  });
  return page;
}
