// The matchbox machine. The page keeps the list of its lessons, from which the server makes it again each time.

import { createBoard } from "../../boards/frame.js";
import { call, newest } from "../../lib/api.js";
import { chart } from "../../lib/chart.js";
import { fill, h, range, recall, remember, sleep, wantsMotion } from "../../lib/dom.js";
import { button, card, field, figures, heading, select, toggle } from "../../lib/widgets.js";
import { boardOf } from "../../lib/games.js";
import { gameName, number, t } from "../../lib/words.js";
import { gamesWith } from "./offered.js";

const MOST_BEADS = 12;

export default async function matchbox() {
  const offered = (await gamesWith((board) => board.matchbox !== undefined)).map((game) =>
    [game, boardOf(game).matchbox?.settings].filter(Boolean).join(":"),
  );
  const course = recall("matchbox", {
    game: offered.find((game) => boardOf(game).matchbox?.isFirst) ?? offered[0],
    mode: "beads",
    seat: 1,
    opponent: "random",
    symmetry: false,
    seed: 1,
    lessons: /** @type {(number | string[])[]} */ ([]),
  });
  const [status, progress, boxes] = [
    h("div", { class: "row spread", "aria-live": "polite" }),
    h("div", { class: "stack" }),
    h("div", { class: "boxes" }),
  ];
  const latest = newest();
  /** @type {string[]} The person's moves in the game on the board. */
  let moves = [];
  /** @type {import("../../lib/types.js").View | undefined} */
  let view;
  const board = createBoard(async (move) => {
    if (!view) return;
    const [played, seat, signal] = [view.played.map(({ name }) => name), 1 - course.seat, latest()];
    board.show(view, { seat });
    board.show(await call("moves", { game: course.game, moves: [...played, move] }, { signal }), { seat });
    await sleep(wantsMotion() ? 450 : 0);
    signal.throwIfAborted();
    moves.push(move);
    await update();
  });

  async function update() {
    const machine = await call(
      "matchbox",
      { ...course, lessons: [...course.lessons, moves] },
      { signal: latest() },
    );
    const isOver = Boolean(machine.board.result || machine.forfeit);
    if (isOver) [course.lessons, moves] = [[...course.lessons, moves], []];
    remember("matchbox", course);
    view = machine.board;
    board.show(view, { seat: 1 - course.seat, active: !isOver });
    const hasWon = machine.forfeit || view.result === (course.seat ? "1-0" : "0-1");
    const outcome = machine.forfeit
      ? "matchbox-resigns"
      : view.result === "1/2-1/2"
        ? "result-draw"
        : hasWon
          ? "matchbox-lost"
          : "matchbox-won";
    fill(
      status,
      h("b", {}, t(isOver ? outcome : "play-your-move")),
      button(t("matchbox-again"), () => change({}), { class: isOver && "primary" }),
    );

    const curve = [0, ...machine.curve];
    const [low, high] = [Math.min(-1, ...curve), Math.max(1, ...curve)];
    fill(
      progress,
      figures([
        [t("app-games"), number(machine.games)],
        [t("matchbox-wins"), number(machine.wins)],
        [t("matchbox-losses"), number(machine.losses)],
        [t("matchbox-beads"), number(machine.beads)],
      ]),
      chart(curve.length > 1 ? curve : [0, 0], { label: t("matchbox-chart"), low, high, level: 0 }),
      h("p", { class: "muted" }, t("matchbox-chart")),
    );
    const bag = (/** @type {[string, number]} */ [move, beads], /** @type {number} */ colour) =>
      h(
        "li",
        {
          class: beads ? "" : "spent",
          vars: { hue: 175 + 137 * (boardOf(course.game).matchbox?.colour?.(move) ?? colour) },
        },
        h("span", {}, move),
        h(
          "span",
          { role: "img", "aria-label": `${t("matchbox-beads")}: ${beads}` },
          range(Math.min(beads, MOST_BEADS)).map(() => h("i")),
          beads > MOST_BEADS && ` ${beads}`,
        ),
      );
    fill(
      boxes,
      machine.contents.map(({ diagram, beads }) =>
        h(
          "div",
          { class: "box" },
          h("pre", {}, boardOf(course.game).matchbox?.label?.(diagram) ?? diagram.trimEnd()),
          h("ul", {}, beads.map(bag)),
        ),
      ),
    );
    if (!machine.boxes) fill(boxes, h("p", { class: "muted" }, t("matchbox-empty")));
    if (machine.boxes > machine.contents.length)
      boxes.append(
        h("p", { class: "muted" }, t("matchbox-more", { boxes: machine.boxes - machine.contents.length })),
      );
  }

  /** A change that the server refuses is taken back. @param {Partial<typeof course>} changes */
  async function change(changes) {
    const earlier = { ...course };
    Object.assign(course, changes);
    moves = [];
    await update().catch((error) => {
      if (error.name !== "AbortError") Object.assign(course, earlier);
      throw error;
    });
  }

  const anew = (/** @type {Partial<typeof course>} */ changes) =>
    change({ ...changes, lessons: [], seed: course.seed + 1 });
  const worded = (/** @type {string} */ family, /** @type {string[]} */ values) =>
    values.map((own) => [own, t(`${family}-${own}`)]);
  const controls = h(
    "div",
    { class: "card row fields" },
    field(
      t("app-game"),
      select(
        offered.map((game) => [game, gameName(game)]),
        course.game,
        (game) => anew({ game }),
      ),
    ),
    field(
      t("matchbox-mode"),
      select(worded("mode", ["beads", "relay", "sequential", "reward"]), course.mode, (mode) =>
        anew({ mode }),
      ),
    ),
    field(
      t("matchbox-seat"),
      select(worded("matchbox-seat", ["0", "1"]), String(course.seat), (seat) =>
        anew({ seat: Number(seat) }),
      ),
    ),
    field(
      t("matchbox-partner"),
      select(worded("player", ["random", "oneply", "search"]), course.opponent, (opponent) =>
        anew({ opponent }),
      ),
    ),
    toggle(t("matchbox-symmetry"), course.symmetry, (symmetry) => anew({ symmetry })),
  );
  const train = [1, 10, 100].map((games) =>
    button(t("matchbox-train", { games }), () => change({ lessons: [...course.lessons, games] })),
  );
  await update().catch(() => anew({}));
  return h(
    "div",
    { class: "stack" },
    heading("matchbox"),
    controls,
    h(
      "div",
      { class: "split even" },
      card(t("matchbox-play"), h("div", { class: "small-board" }, board.element), status),
      card(
        t("matchbox-progress"),
        progress,
        h(
          "div",
          { class: "row" },
          train,
          button(t("matchbox-forget"), () => anew({}), { class: "quiet" }),
        ),
      ),
    ),
    card(t("matchbox-contents"), boxes),
  );
}
