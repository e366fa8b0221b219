// The tree of a game's position, which is typed, set up, or played to on the board.

import { createBoard } from "../../../boards/frame.js";
import { call, newest, Refused } from "../../../lib/api.js";
import { fill, h, recall, remember } from "../../../lib/dom.js";
import { boardOf, hasScript } from "../../../lib/games.js";
import { button, card, choice, field, select } from "../../../lib/widgets.js";
import { gameName, number, t } from "../../../lib/words.js";
import { offerEditor } from "../../study/editor.js";
import { gamesWith } from "../offered.js";
import { refusal } from "../refusal.js";
import { createViewer, faultOf } from "./viewer.js";

/** @typedef {import("../../../lib/types.js").View} View */

export async function gameTree() {
  const offered = await gamesWith((board) => board.tree !== undefined);
  const usual = { game: offered[0], position: boardOf(offered[0]).tree ?? "", method: "alphabeta", depth: 3 };
  const asked = offered.includes(recall("tree", usual).game) ? recall("tree", usual) : usual;
  const [growing, looking, viewer] = [newest(), newest(), createViewer((node) => look(node.position))];
  const [detail, tools] = [h("div", { class: "stack tight" }), h("div", { class: "row" })];
  const position = h("input", { spellcheck: "false", onchange: () => grow({ position: position.value }) });
  const games = select(
    offered.map((game) => [game, gameName(game)]),
    asked.game,
    (game) => grow({ game, position: boardOf(game).tree ?? "" }),
  );
  /** @type {{ game: string, position: string }[]} The roots before this one. */
  const earlier = [];
  /** @type {View | undefined} What is on the board. */
  let view;
  const board = createBoard(async (move) => {
    const fields = { game: asked.game, position: view?.position, moves: [move] };
    await grow({ position: (await call("moves", fields, { signal: looking() })).position });
  });

  /** @param {Partial<typeof asked>} change */
  async function grow(change, goesBack = false) {
    if (change.position !== undefined && !goesBack)
      earlier.push({ game: asked.game, position: asked.position });
    remember("tree", Object.assign(asked, change));
    [games.value, position.value] = [asked.game, asked.position];
    const signal = growing();
    viewer.element.ariaBusy = "true";
    const [grown] = await Promise.all([call("tree", asked, { signal }).catch(refusal), look(asked.position)]);
    viewer.element.ariaBusy = "false";
    if (grown instanceof Refused) return viewer.show(faultOf(grown));
    const prunes = asked.method === "alphabeta";
    viewer.show({
      nodes: grown.tree,
      visited: grown.nodes,
      value: grown.label,
      prunes,
      whole: prunes ? "…" : undefined,
    });
    if (prunes) void compare(signal);
  }

  /** @param {AbortSignal} signal */
  async function compare(signal) {
    const whole = await call("tree", { ...asked, method: "minimax" }, { signal }).catch(refusal);
    if (!(whole instanceof Refused)) viewer.compare(number(whole.nodes));
    else viewer.compare(whole.message === t("app-offline") ? "?" : t("tree-uncounted"));
  }

  /** @param {string | undefined} shown */
  async function look(shown) {
    const signal = looking();
    const found = await call("moves", { game: asked.game, position: shown }, { signal }).catch(
      (error) => error,
    );
    // Another node was picked meanwhile, which must not stop the tree from being shown.
    if (signal.aborted) return;
    view = found instanceof Error ? undefined : found;
    if (view) board.show(view, { active: !view.result });
    fill(
      detail,
      view && [board.element, h("p", {}, view.status), h("p", { class: "muted" }, t("tree-play"))],
    );
    const isBelow = view && shown !== asked.position && !view.result;
    fill(
      tools,
      isBelow && button(t("tree-from-here"), () => grow({ position: shown })),
      hasScript(asked.game, "editor.js") && button(t("study-set-up"), setUp, {}, "board"),
      earlier.length > 0 &&
        button(t("app-back"), () => grow(earlier.pop() ?? {}, true), { class: "quiet" }, "undo"),
    );
  }

  async function setUp() {
    const study = (/** @type {View} */ own) => grow({ position: own.position });
    const start = view ?? (await call("moves", { game: asked.game }));
    await offerEditor(start, 0, { study, label: t("tree-from-here") });
  }

  await grow({});
  return {
    fields: [
      field(t("app-game"), games),
      field(t("app-position"), position),
      field(
        t("tree-depth"),
        select(
          [..."123456789"].map((own) => [own, own]),
          String(asked.depth),
          (depth) => grow({ depth: Number(depth) }),
        ),
      ),
      choice(
        t("tree-method"),
        ["minimax", "alphabeta", "strategy"].map((own) => [own, t(`tree-${own}`)]),
        asked.method,
        (method) => grow({ method }),
      ),
    ],
    panels: h("div", { class: "split narrow" }, viewer.element, card("", detail, tools)),
  };
}
