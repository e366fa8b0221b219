// Playing a file's plans: the person chooses each action.

import { call } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { button, refusalIn } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { scene, spoken } from "./scene.js";

/** @param {import("./index.js").Desk} desk */
export async function play(desk) {
  const games = [];
  for (const plan of desk.checked.plans ?? []) games.push(await game(desk, plan));
  return games.length ? h("div", { class: "stack" }, games) : h("p", { class: "empty" }, t("rules-no-plan"));
}

/** @param {import("./index.js").Desk} desk @param {string} plan */
async function game(desk, plan) {
  const [board, note] = [
    h("div", { class: "stack", "aria-live": "polite" }),
    h("div", { "aria-live": "polite" }),
  ];

  /** @param {string[]} steps */
  async function show(steps, wantsHint = false) {
    const fields = { ...desk.fields(), plan, steps, hint: wantsHint };
    const { scenes, actions, done, hint } = await call("rules/play", fields, { signal: desk.signal() });
    desk.progress.steps.set(plan, steps);
    const hadFocus = board.contains(document.activeElement);
    const offer = (/** @type {string} */ action) =>
      button(spoken(action), () => go([...steps, action]), { class: action === hint && "primary" });
    const [told, state] = scene(scenes);
    fill(
      board,
      told,
      done
        ? h("p", { class: "finding" }, t("plan-done", { steps: steps.length }))
        : h("div", { class: "row actions" }, actions.map(offer)),
      state,
      h(
        "div",
        { class: "row" },
        !done && button(t("plan-hint"), () => go(steps, true), { class: "quiet" }, "hint"),
        steps.length > 0 && button(t("app-back"), () => go(steps.slice(0, -1)), { class: "quiet" }, "undo"),
        steps.length > 0 && button(t("app-restart"), () => go([]), { class: "quiet" }),
      ),
      h("p", { class: "muted" }, steps.map(spoken).join(" → ")),
    );
    const isLost = !done && (wantsHint ? !hint : !actions.length);
    fill(
      note,
      isLost && h("p", {}, t("plan-lost")),
      hint && h("p", {}, t("plan-hinted", { action: spoken(hint) })),
    );
    if (hadFocus && !board.contains(document.activeElement))
      board.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {string[]} steps @returns {Promise<void>} */
  async function go(steps, wantsHint = false) {
    // The buttons are those of the step before, so a second press would replace the first.
    if (board.ariaBusy) return;
    board.ariaBusy = "true";
    await show(steps, wantsHint)
      .catch(refusalIn(note))
      .finally(() => (board.ariaBusy = null));
  }

  // After an edit the steps may no longer be possible, and then the game starts again.
  await go(desk.progress.steps.get(plan) ?? []);
  if (!board.firstChild) await go([]);
  return h("section", { class: "stack" }, h("h2", {}, plan), board, note);
}
