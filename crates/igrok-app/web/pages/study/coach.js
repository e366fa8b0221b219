// Going over a game: making its review, standing at its moments, and trying them again.

import { call, newest } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { button, refusalIn } from "../../lib/widgets.js";
import { language, t } from "../../lib/words.js";
import { isRemarked, momentsOf, remarkOn, reviewed } from "./review.js";
import { extended, followed, lastOf, mainLine, movesOf } from "./variations.js";

/** @typedef {import("./variations.js").Ply} Ply */
/** @typedef {import("../../lib/types.js").Judged} Judged */
/**
 * @typedef {object} Desk What the coach needs of the page.
 * @property {() => import("./chapter.js").Chapter} chapter
 * @property {() => Ply[]} path
 * @property {() => number} seat The side at the bottom.
 * @property {() => import("../../lib/types.js").View} view
 * @property {(path: Ply[]) => Promise<unknown>} go
 * @property {(marks: import("../../lib/types.js").Marks | undefined) => void} mark
 */

/** @param {Desk} desk */
export function createCoach(desk) {
  const element = h("div", { class: "card stack going-over" });
  const [reviewing, judging] = [newest(), newest()];
  let isWorking = false;
  /** Whether the next position is one of a line of the open moment, which may run along the game. */
  let isWalking = false;
  /** @type {Judged | undefined} The moment that was last stood at. It stays open while its lines are followed. */
  let open;
  /** @type {{ judged: Judged, from: Ply[], tried?: Ply, said: string, isSolved?: boolean } | undefined} */
  let attempt;

  /** The review with the plies that it is of, unless some have been deleted. */
  function current() {
    const { about, root } = desk.chapter();
    const line = followed(root, about.review?.moves ?? []);
    return about.review?.moves.length === line.length - 1 ? { ...about.review, line } : undefined;
  }

  /** The remarked move that is `ahead` plies after the one on the board. @param {0 | 1} ahead */
  function remarked(ahead) {
    const [review, path] = [current(), desk.path()];
    if (review?.line[path.length - 1] !== lastOf(path)) return undefined;
    return review.answer.moves.find((own) => own.ply + 2 === path.length + ahead && isRemarked(own));
  }

  function draw() {
    const [review, path] = [current(), desk.path()];
    if (attempt && ![lastOf(attempt.from), attempt.tried].includes(lastOf(path))) attempt = undefined;
    if (isWorking) return;
    if (!review) return void fill(element);
    if (attempt) return drawAttempt(attempt);
    const { answer, line } = review;
    const isOnLine = line[path.length - 1] === lastOf(path);
    const isInOpen = open && answer.moves.includes(open) && path.length === open.ply + 2;
    if (isOnLine && !isInOpen && !isWalking) open = remarked(1) ?? remarked(0);
    isWalking = false;
    const reader = {
      at: isOnLine ? path.length - 1 : undefined,
      open,
      mark: desk.mark,
      pick(/** @type {number} */ plies) {
        open = undefined;
        return desk.go(line.slice(0, plies + 1));
      },
      /** @type {import("./review.js").Reader["walk"]} */
      walk({ ply }, steps, plies) {
        isWalking = true;
        return desk.go(extended(line.slice(0, ply + 1), steps).slice(0, ply + 1 + plies));
      },
      retry: (/** @type {Judged} */ judged) => retry(judged, line.slice(0, judged.ply + 1)),
    };
    fill(element, reviewed(answer, line.length - 1, desk.view(), reader));
  }

  /** @param {Judged} judged @param {Ply[]} from */
  function retry(judged, from) {
    attempt = { judged, from, said: t("review-find", { move: judged.numbered }) };
    return desk.go(from);
  }

  /** @param {NonNullable<typeof attempt>} own */
  function drawAttempt({ judged, from, tried, said, isSolved }) {
    const leave = () => {
      attempt = undefined;
      return desk.go(from);
    };
    fill(
      element,
      h("p", { class: isSolved ? "question solved" : "question", role: "status" }, said),
      h(
        "div",
        { class: "row" },
        tried && !isSolved && button(t("review-retry"), () => retry(judged, from), { class: "primary" }),
        button(isSolved ? t("review-return") : t("review-answer"), leave),
      ),
    );
  }

  /** Judges a move of an attempt, which is not kept. @param {Ply[]} path It ends with that move. */
  async function judge(path) {
    const own = attempt;
    if (!own) return;
    const [tried, { game, position }] = [lastOf(path), desk.view()];
    Object.assign(own, { tried, said: t("review-judging"), isSolved: false });
    await desk.go(path);
    let { verdict } = own.judged;
    if (tried.move === own.judged.better.move) verdict = "good";
    else if (tried.move !== own.judged.move) {
      const { moves } = await call("review", { game, position, moves: [tried.move] }, { signal: judging() });
      verdict = moves[0]?.verdict ?? verdict;
    }
    if (own.tried !== tried) return;
    own.isSolved = verdict === "good" && tried.move !== own.judged.move;
    own.said = own.isSolved
      ? t("review-right", { move: tried.name })
      : t("review-wrong", { move: tried.name });
    draw();
  }

  /** Reviews the main line, and stands before the first bad moment of the side that is at the bottom, unless it `stays`. */
  async function run(stays = false) {
    const [chapter, standing] = [desk.chapter(), lastOf(desk.path())];
    const { game, position } = chapter.about;
    const moves = movesOf(mainLine(chapter.root));
    const bar = h("progress", { max: 1, value: 0, "aria-label": t("study-review") });
    const progress = (/** @type {{ done: number, of: number }} */ { done, of }) =>
      bar.setAttribute("value", String(done / of));
    [isWorking, attempt] = [true, undefined];
    fill(element, h("h2", {}, t("review-working")), bar);
    element.scrollIntoView({ block: "nearest" });
    const answer = await call("review", { game, position, moves }, { signal: reviewing(), progress }).catch(
      refusalIn(element),
    );
    isWorking = false;
    if (!answer) return;
    const line = followed(chapter.root, moves);
    chapter.change(movesOf(desk.path()), () => {
      for (const judged of answer.moves.filter(({ ply }) => line[ply + 1])) {
        const remark = isRemarked(judged) ? remarkOn(judged) : undefined;
        Object.assign(line[judged.ply + 1], { verdict: judged.verdict, remark });
      }
      chapter.about.review = { answer, moves, language: language() };
    });
    await (!stays && lastOf(desk.path()) === standing ? stand() : desk.go(desk.path()));
  }

  function stand() {
    const [review, seat] = [current(), desk.seat()];
    const moments = review ? momentsOf(review.answer) : [];
    const own = moments.find((judged) => judged.seat === seat);
    open =
      own ?? review?.answer.moves.find((judged) => judged.seat === seat && isRemarked(judged)) ?? moments[0];
    return desk.go(review && open ? review.line.slice(0, open.ply + 1) : desk.path());
  }

  return {
    element,
    draw,
    run,
    judge,
    /** Shows the review that the chapter has, or makes one if it has none in this language. */
    resume: (stays = false) => (current()?.language === language() ? stays || stand() : run(stays)),
    /** Drops what was going on in another chapter. */
    reset() {
      reviewing();
      [isWorking, open, attempt] = [false, undefined, undefined];
    },
    /** While a moment is tried again, nothing may give the answer away. */
    isTesting: () => attempt !== undefined,
    isAwaitingMove: () => attempt !== undefined && lastOf(attempt.from) === lastOf(desk.path()),
    /** The move that was better than the game's next one. */
    better: () => (attempt ? undefined : remarked(1)?.better.move),
    /** What was wrong with the move on the board. */
    marks: () => (attempt || remarked(1) === open ? undefined : remarked(0)?.reasons[0]?.marks),
  };
}
