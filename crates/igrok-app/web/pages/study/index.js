// The study board. With a stored game's number in its address, it opens that game.

import { createBoard } from "../../boards/frame.js";
import { call, newest, pageSignal } from "../../lib/api.js";
import { fill, h, recall, remember } from "../../lib/dom.js";
import {
  acceptDrops,
  button,
  dialog,
  download,
  field,
  iconButton,
  prompt,
  refusalIn,
  select,
} from "../../lib/widgets.js";
import { bareName, boards } from "../../lib/games.js";
import { gameName, t } from "../../lib/words.js";
import { createEngine } from "./engine.js";
import { askForText, take } from "./import.js";
import { isRemarked, reviewed } from "./review.js";
import { flattened, grown, listed, moveText, onwards, rebuilt } from "./variations.js";

/** @typedef {import("./variations.js").Ply} Ply */

/** @param {string} stored */
export default async function study(stored) {
  const { games } = await call("games");
  const [picker, moves, status, report] = [
    h("div"),
    h("div", { class: "moves" }),
    h("div", { class: "status", role: "status" }),
    h("div", { class: "card stack review" }),
  ];
  const [stepping, reviewing] = [newest(), newest()];
  /** @type {{ game: string, position?: string | null, players?: (string | null)[], recorded?: string | null }} */
  let subject = { game: [...boards.keys()][0] ?? (await call("games")).games[0].name };
  /** @type {Ply[]} From the root to the ply on the board. */
  let path = [];
  /** @type {import("../../lib/types.js").View} */
  let view;
  /** @type {{ answer: import("../../lib/types.js").Routes["review"], line: Ply[] } | undefined} */
  let review;
  let seat = 0;

  const here = () => path[path.length - 1];
  const asked = (/** @type {Ply[]} */ line) => ({
    game: subject.game,
    position: subject.position,
    moves: line.slice(1).map(({ move }) => move),
  });
  const showBoard = (hint = "") => board.show(view, { seat, active: !view.result, hint });
  /** At a move that the review has something to say of, the board shows that and not the engine's next move. */
  const faultMarks = () =>
    review?.answer.moves.find((judged) => review?.line[judged.ply + 1] === here() && isRemarked(judged))
      ?.reasons[0]?.marks;
  const board = createBoard(play);
  const engine = createEngine(play, showBoard, (marks) => board.mark(faultMarks() ?? marks));

  function draw() {
    fill(moves, listed(path[0], here(), go));
    const current = /** @type {HTMLElement | null} */ (moves.querySelector("[aria-current]"));
    moves.scrollTop = (current?.offsetTop ?? 0) - moves.clientHeight / 2;
    if (review) fill(report, reviewed(review.answer, review.line, here(), view, go));
    remember("study", { subject, rows: flattened(path[0]), moves: asked(path).moves });
  }

  /** @param {Ply[]} line */
  async function go(line) {
    path = line;
    engine.follow(undefined);
    view = await call("moves", asked(line), { signal: stepping() });
    showBoard();
    board.mark(faultMarks());
    fill(status, view.chance ? button(t("study-roll"), roll, { class: "primary" }) : view.status);
    engine.follow({ asked: asked(line), view });
    draw();
  }

  /** @param {string} text A move in any form. */
  async function play(text) {
    const from = path;
    const { last, played } = await call(
      "moves",
      { ...asked(from), moves: [...asked(from).moves, text] },
      { signal: stepping() },
    );
    const [{ children }, move] = [from[from.length - 1], last ?? text];
    if (!children.some((child) => child.move === move))
      children.push({ ...played[played.length - 1], move, children: [] });
    await go([...from, ...children.filter((child) => child.move === move)]);
  }

  /** Deals or throws at random, until a player is to move. */
  async function roll() {
    while (view.chance) await play(view.moves[Math.floor(Math.random() * view.moves.length)]);
  }

  /** @param {typeof subject} own @param {Ply[]} line */
  function begin(own, line) {
    [subject, review] = [own, undefined];
    reviewing();
    fill(report);
    const names = games.map(({ name }) => [name, gameName(name)]);
    fill(
      picker,
      select(names, bareName(own.game), (game) => open({ game, moves: [] })),
    );
    picker.firstElementChild?.setAttribute("aria-label", t("app-game"));
    return go(line);
  }

  /** @param {import("./import.js").Found} found */
  async function open({ game, start, moves: texts, tree, players, recorded }) {
    // A game that is refused must not replace the study.
    await call("moves", { game, position: start, moves: texts }, { signal: stepping() });
    const root = grown(tree ?? []);
    await begin({ game, position: start, players, recorded }, [root, ...onwards(root)]);
  }

  async function runReview() {
    const [line, bar] = [
      [path[0], ...onwards(path[0])],
      h("progress", { max: 1, value: 0, "aria-label": t("study-review") }),
    ];
    review = undefined;
    fill(report, h("h2", {}, t("review-working")), bar);
    report.scrollIntoView({ block: "nearest" });
    engine.follow(undefined);
    const progress = (/** @type {{ done: number, of: number }} */ { done, of }) =>
      bar.setAttribute("value", String(done / of));
    const answer = await call("review", asked(line), { signal: reviewing(), progress }).catch(
      refusalIn(report),
    );
    if (!answer) return;
    for (const judged of answer.moves) {
      Object.assign(line[judged.ply + 1], {
        verdict: judged.verdict,
        remark: isRemarked(judged) ? judged.reasons.map(({ text }) => text).join(" ") : "",
      });
    }
    review = { answer, line };
    await go(path);
    report.scrollIntoView({ block: "nearest" });
  }

  async function offerExport() {
    const { tags, result } = await call("record", {
      ...asked([path[0], ...onwards(path[0])]),
      players: subject.players,
      result: subject.recorded,
    });
    const record = `${tags}\n\n${moveText(path[0])} ${result}\n`;
    dialog(
      t("study-export"),
      field(t("app-position"), h("input", { value: view.position, readonly: true })),
      field(t("study-record"), h("textarea", { readonly: true }, record)),
      h(
        "div",
        { class: "row end" },
        button(
          t("app-save"),
          () => download(`${bareName(subject.game)}.pgn`, record),
          { class: "primary" },
          "save",
        ),
      ),
    );
  }

  const steps = {
    Home: () => go(path.slice(0, 1)),
    ArrowLeft: () => path.length > 1 && go(path.slice(0, -1)),
    ArrowRight: () => here().children.length > 0 && go([...path, here().children[0]]),
    End: () => go([...path, ...onwards(here())]),
  };
  /** Goes to the next or the previous of the moves that were tried here. @param {number} way */
  const sideways = (way) => {
    const children = path.at(-2)?.children ?? [];
    return (
      children.length > 1 &&
      go([
        ...path.slice(0, -1),
        children[(children.indexOf(here()) + way + children.length) % children.length],
      ])
    );
  };
  const flip = () => {
    seat = (seat + 1) % view.seats.length;
    showBoard();
  };
  const cut = () => {
    const parent = path.at(-2);
    if (!parent) return false;
    parent.children = parent.children.filter((child) => child !== here());
    return review?.line.includes(here()) ? begin(subject, path.slice(0, -1)) : go(path.slice(0, -1));
  };
  const isTyping = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("input, textarea, select, dialog");
  /** @type {Record<string, () => unknown>} */
  const keys = { ...steps, ArrowUp: () => sideways(-1), ArrowDown: () => sideways(1), f: flip };
  const listening = { signal: pageSignal() };
  addEventListener(
    "keydown",
    (event) =>
      !isTyping(event) &&
      !event.altKey &&
      !event.ctrlKey &&
      !event.metaKey &&
      keys[event.key]?.() &&
      event.preventDefault(),
    listening,
  );
  addEventListener(
    "paste",
    (event) => !isTyping(event) && take(event.clipboardData?.getData("text") ?? "", subject.game, open),
    listening,
  );

  const kept = recall(
    "study",
    /** @type {{ subject: typeof subject, rows: ReturnType<typeof flattened>, moves: string[] } | null} */ (
      null
    ),
  );
  if (stored) {
    await take((await call("play/record", { id: Number(stored) })).text, subject.game, open);
    // From here on the study is the person's own, and a reload keeps its variations.
    history.replaceState(null, "", "#/study");
    void runReview();
  } else if (kept) {
    const line = [rebuilt(kept.rows)];
    for (const move of kept.moves)
      line.push(...line[line.length - 1].children.filter((child) => child.move === move));
    await begin(kept.subject, line).catch(() => open({ game: games[0].name, moves: [] }));
  } else await open({ game: games[0].name, moves: [] });

  const typed = prompt(
    t("app-type-move"),
    t("app-make-move"),
    (text) => play(text).then(() => typed.reset()),
    { autocapitalize: "off" },
  );
  const sheet = h(
    "div",
    { class: "card sheet studying" },
    engine.head,
    moves,
    h(
      "div",
      { class: "tools" },
      iconButton("first", t("study-first"), steps.Home),
      iconButton("back", t("study-back"), steps.ArrowLeft),
      iconButton("next", t("study-next"), steps.ArrowRight),
      iconButton("last", t("study-last"), steps.End),
      iconButton("flip", t("study-flip"), flip),
      iconButton("remove", t("study-cut"), cut),
    ),
    status,
    h("div", { class: "typed" }, typed),
    engine.reasons,
  );
  const tools = h(
    "div",
    { class: "card sheet" },
    h("div", { class: "picker" }, picker),
    h(
      "div",
      { class: "tools" },
      button(t("study-import"), () => askForText(subject.game, open), { class: "quiet" }, "open"),
      button(t("study-export"), offerExport, { class: "quiet" }, "save"),
      button(t("study-review"), runReview, { class: "quiet" }, "review"),
    ),
  );
  const page = h(
    "div",
    { class: "table" },
    h("h1", { class: "unseen" }, t("page-study")),
    board.element,
    h("div", { class: "panel-side" }, tools, sheet),
    report,
  );
  acceptDrops(page, (text) => take(text, subject.game, open));
  return page;
}
