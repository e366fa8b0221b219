// The engine's lines, live.

import { moveName } from "../../boards/parts.js";
import { call, newest, pageSignal } from "../../lib/api.js";
import { fill, h, recall, remember } from "../../lib/dom.js";
import { lineButtons, reasonItems } from "../../lib/reasons.js";
import { refusalIn, toggle } from "../../lib/widgets.js";
import { percent, t } from "../../lib/words.js";

/** @typedef {import("../../lib/types.js").Line} Line */
/** @typedef {import("../../lib/types.js").View} View */

/** How long it thinks about one position, in milliseconds. */
const PATIENCE = 8000;

/** A value as players write it. @param {Line} line @param {number} sign 1 for the mover's side, and -1 for the other's. */
export function scoreText({ score, mate }, sign = 1) {
  if (mate !== null) return `#${sign * Math.sign(mate) * Math.ceil(Math.abs(mate) / 2)}`;
  return score === null
    ? ""
    : (sign * score).toLocaleString("en", {
        minimumFractionDigits: 1,
        maximumFractionDigits: 1,
        signDisplay: "exceptZero",
      });
}

/**
 * @param {import("../../lib/reasons.js").Go} go
 * @param {(move: string) => void} point Told of the best move so far, or of none.
 * @param {(marks: import("../../lib/types.js").Marks | undefined) => void} mark
 */
export function createEngine(go, point, mark) {
  const [score, effort] = [h("b", { class: "score" }), h("span", { class: "muted" })];
  const [gauge, lines, reasons] = [h("div"), h("div"), h("div")];
  const latest = newest();
  let isOn = recall("engine", true);
  /** @type {{ asked: object, view: View } | undefined} */
  let subject;
  /** @type {import("../../lib/types.js").Advice | undefined} */
  let late;
  let isPressed = false;
  for (const part of [lines, reasons]) part.addEventListener("pointerdown", () => (isPressed = true));
  for (const type of ["pointerup", "pointercancel"]) {
    const release = () => {
      isPressed = false;
      if (late) show(late);
    };
    addEventListener(type, () => setTimeout(release, 50), { signal: pageSignal() });
  }

  /** @param {import("../../lib/types.js").Advice} advice */
  function show(advice) {
    // A move that is replaced between the press and the release would get no click.
    late = isPressed ? advice : undefined;
    if (isPressed) return;
    // Values are shown for the first seat, so that they do not change sign with every move.
    const sign = subject?.view.teams[subject.view.turn ?? 0] ? -1 : 1;
    const word = (/** @type {string} */ name) => moveName(subject?.view.game ?? "", name);
    const line = (/** @type {Line} */ own) =>
      h(
        "div",
        { class: "line" },
        h("b", {}, scoreText(own, sign)),
        h("span", {}, lineButtons(own.steps, go, word)),
      );
    const share = 0.5 + sign * ((advice.win ?? 0.5) - 0.5);
    fill(score, scoreText(advice, sign));
    fill(effort, t(advice.solved ? "study-solved" : "study-depth", { depth: advice.depth }));
    fill(
      gauge,
      h("div", {
        class: "gauge",
        role: "img",
        "aria-label": `${subject?.view.seats[0]}: ${percent(share)}`,
        vars: { share },
      }),
    );
    fill(lines, h("div", { class: "lines" }, (advice.lines.length ? advice.lines : [advice]).map(line)));
    fill(
      reasons,
      advice.reasons.length > 0 &&
        h("ul", { class: "advice pad" }, reasonItems(advice.reasons, mark, go, word)),
    );
    point(advice.move);
  }

  async function think() {
    const signal = latest();
    late = undefined;
    const isIdle = !isOn || !subject || subject.view.result || subject.view.chance;
    for (const part of [score, effort, reasons]) fill(part);
    fill(lines, !isIdle && h("div", { class: "lines" }));
    if (isIdle) return fill(gauge);
    const advice = await call(
      "analyse",
      { ...subject?.asked, lines: 3, movetime: PATIENCE },
      { signal, progress: show },
    ).catch(refusalIn(lines));
    return advice && show(advice);
  }

  const power = toggle(t("study-engine"), isOn, (checked) => {
    isOn = checked;
    remember("engine", isOn);
    point("");
    mark(undefined);
    return think();
  });

  /** @param {typeof subject} own */
  function follow(own) {
    subject = own;
    void think();
  }

  return {
    head: [h("div", { class: "engine pad" }, h("div", { class: "row" }, power, score, effort)), gauge, lines],
    reasons,
    follow,
  };
}
