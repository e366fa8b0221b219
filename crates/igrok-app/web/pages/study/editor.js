// Setting a position up. Each game's `editor.js` knows what its positions are made of, and the server judges them.

import { createBoard } from "../../boards/frame.js";
import { call, newest } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { loadScript } from "../../lib/games.js";
import { button, dialog, field, refusalIn } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { placeAt, takePresses } from "./places.js";

/** @typedef {import("../../lib/types.js").View} View */
/**
 * A position that is being set up, and need not yet be legal.
 * @typedef {object} Draft
 * @property {() => string} position
 * @property {() => Partial<View>} [shown] How it and its scene differ from the start. Without this, the board shows the last legal position.
 * @property {(from: string, to: string) => unknown} [press] A press on the board, with the places where it began and ended.
 * @property {() => unknown} [clear]
 * @property {import("../../lib/dom.js").Child} controls
 */
/** @typedef {(view: View, changed: () => unknown, seat: number) => Draft} Editor The default export of a game's `editor.js`. */

/**
 * @param {View} view @param {number} seat
 * @param {{ study: (view: View) => unknown, play?: (view: View) => unknown, label?: string }} uses
 *   `label` names the first of them, where a page does something else than study the position.
 */
export async function offerEditor(view, seat, uses) {
  const { game } = view;
  /** @type {[Editor, View]} */
  const [editor, start] = await Promise.all([loadScript(game, "editor.js"), call("moves", { game })]);
  const [board, latest] = [createBoard(() => {}), newest()];
  const [controls, fault] = [h("div", { class: "stack" }), h("div")];
  const text = h("textarea", { spellcheck: "false", autocapitalize: "off", rows: 2 });
  /** @type {View | undefined} */
  let legal;
  /** @type {Draft} */
  let draft;

  const study = () => {
    box.close();
    return legal && uses.study(legal);
  };
  const actions = [
    // The editor stays open, so that the position is still there if the game is called off.
    ...(uses.play ? [button(t("study-play"), () => legal && uses.play?.(legal))] : []),
    button(uses.label ?? t("editor-study"), study, { class: "primary" }),
  ];

  async function check() {
    for (const action of actions) action.disabled = true;
    legal = await call("moves", { game, position: text.value }, { signal: latest() }).catch((error) => {
      refusalIn(fault)(error);
      return undefined;
    });
    if (!legal) return undefined;
    fill(fault);
    for (const action of actions) action.disabled = false;
    if (!draft.shown) board.show(legal, { seat });
    return legal;
  }

  function draw() {
    const shown = draft.shown?.();
    if (shown) board.show({ ...start, ...shown, scene: { ...start.scene, ...shown.scene } }, { seat });
  }

  function changed() {
    text.value = draft.position();
    draw();
    return check();
  }

  /** @param {View} own */
  function begin(own) {
    draft = editor(own, changed, seat);
    const restart = () => {
      begin(start);
      return changed();
    };
    const clear = () => {
      draft.clear?.();
      return changed();
    };
    const resets = [button(t("editor-start"), restart), draft.clear && button(t("editor-clear"), clear)];
    fill(controls, draft.controls, h("div", { class: "row" }, resets));
    draw();
  }

  text.addEventListener("input", async () => {
    const typed = await check();
    if (typed) begin(typed);
  });
  takePresses(
    board.element,
    () => true,
    (from, to) => {
      draft.press?.(from, to);
      return draft.press && changed();
    },
  );
  // A thing that is dragged from the palette is chosen, and put where it is dropped.
  controls.addEventListener("pointerdown", ({ target }) => {
    const tool = target instanceof Element && target.closest(".palette button");
    if (!(tool instanceof HTMLElement)) return;
    const drop = (/** @type {PointerEvent} */ event) => {
      const place = placeAt(board.element, event);
      if (!place) return undefined;
      tool.click();
      draft.press?.(place, place);
      return changed();
    };
    document.addEventListener("pointerup", drop, { capture: true, once: true });
  });
  const side = h(
    "div",
    { class: "stack" },
    controls,
    field(t("app-position"), text),
    fault,
    h("div", { class: "row end" }, actions),
  );
  const box = dialog(t("study-set-up"), h("div", { class: "setting-up" }, board.element, side));
  box.classList.add("wide");
  begin(view);
  await changed();
}
