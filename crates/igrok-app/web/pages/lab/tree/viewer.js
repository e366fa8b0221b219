// A searched tree, to unfold and to step through in both directions.

import { pageSignal } from "../../../lib/api.js";
import { fill, h, range } from "../../../lib/dom.js";
import { button, figures, iconButton } from "../../../lib/widgets.js";
import { number, t } from "../../../lib/words.js";
import { drawTree } from "./drawing.js";
import { placeOf, sentence } from "./sentences.js";
import { listSteps, stateAfter } from "./steps.js";

/** @typedef {import("../types.js").TreeNode} TreeNode */
/**
 * @typedef {object} Search
 * @property {TreeNode[]} nodes None if they are too many to draw.
 * @property {number} visited
 * @property {string} value
 * @property {boolean} prunes
 * @property {string} [whole] How many positions minimax visits.
 */

/** The most leaves that are unfolded at first. */
const UNFOLDED = 17;
/** A tree of fewer nodes stays unfolded behind the search. */
const SMALL = 120;
const STEP_MILLIS = 1200;

/** The expected line is unfolded first, and then whatever else fits. @param {TreeNode[]} nodes */
function firstUnfolded(nodes) {
  if (nodes[0].position === undefined && nodes.length < SMALL) return new Set(range(nodes.length));
  const [open, queue] = [new Set([0]), [...nodes[0].children]];
  for (let leaves = queue.length; queue.length;) {
    const chosen = queue.findIndex((own) => nodes[own].chosen);
    const [at] = queue.splice(Math.max(0, chosen), 1);
    const { children } = nodes[at];
    if (!children.length || leaves + children.length - 1 > UNFOLDED) continue;
    leaves += children.length - 1;
    open.add(at);
    queue.push(...children);
  }
  return open;
}

/** @param {(node: TreeNode) => unknown} onpick Called with the node that is looked at. */
export function createViewer(onpick) {
  const [summary, player, drawing] = [h("div"), h("div", { class: "row" }), h("div", { class: "tree" })];
  const [said, cuts] = [h("p", { class: "said", "aria-live": "polite" }), h("div", { class: "stack tight" })];
  const slider = h("input", { type: "range", min: 0, "aria-label": t("tree-progress") });
  const controls = h(
    "div",
    { class: "stack tight" },
    h("div", { class: "row stepper" }, player, slider),
    said,
  );
  const key = h("p", { class: "muted" });
  /** @type {Search | undefined} */
  let search;
  /** @type {import("./steps.js").Step[]} */
  let steps = [];
  /** @type {Set<number>} */
  let open = new Set();
  let [now, picked, timer] = [0, 0, 0];
  pageSignal().addEventListener("abort", stop);
  slider.addEventListener("input", () => go(Number(slider.value)));

  /** Shows a search at its end, or in its place why there is none. @param {Search | Node} shown */
  function show(shown) {
    stop();
    search = shown instanceof Node ? undefined : shown;
    steps = search?.nodes.length ? listSteps(search.nodes) : [];
    [controls.hidden, key.hidden, now, picked] = [!steps.length, !steps.length, steps.length - 1, 0];
    if (search && steps.length) {
      const isGame = search.nodes[0].position !== undefined;
      fill(key, [search.prunes && t("tree-key"), isGame && t("tree-game-key")].filter(Boolean).join(" · "));
      open = firstUnfolded(search.nodes);
      draw();
      requestAnimationFrame(follow);
      return;
    }
    fill(cuts);
    fill(drawing, shown instanceof Node ? shown : h("p", { class: "empty" }, t("tree-too-large")));
    count();
  }

  function stop() {
    clearInterval(timer);
    timer = 0;
  }

  /** @param {number} step */
  function go(step, goesOn = false) {
    if (!search) return undefined;
    const { nodes } = search;
    now = Math.max(0, Math.min(steps.length - 1, step));
    if (!goesOn || now === steps.length - 1) stop();
    const { kind, line, at, children } = steps[now];
    if (kind === "end") open = firstUnfolded(nodes);
    else open = new Set([...line, ...(nodes.length < SMALL ? open : [])]);
    const shown = pick(kind === "return" ? children[0] : at);
    follow();
    return shown;
  }

  /** @param {number} at */
  function pick(at) {
    picked = at;
    draw();
    return search && onpick(search.nodes[at]);
  }

  /** Brings the picked node to the middle, where the tree is wider than the page. */
  function follow() {
    const [node, frame] = [drawing.querySelector(".picked") ?? drawing, drawing].map((own) =>
      own.getBoundingClientRect(),
    );
    drawing.scrollLeft += node.x + node.width / 2 - frame.x - frame.width / 2;
  }

  /** After the last step comes the first. */
  const next = () => (now + 1) % steps.length;

  function watch() {
    if (timer) return go(now);
    timer = setInterval(() => go(now + 1, true), STEP_MILLIS);
    return go(next(), true);
  }

  /** The running counts. @param {import("./steps.js").State} [state] */
  function count(state) {
    if (!search) return void fill(summary);
    const { nodes, visited, value, whole } = search;
    /** @type {[string, string][]} */
    const shown = [[t("tree-visited"), number(state?.visited.size ?? visited)]];
    if (whole) shown.push([t("tree-whole"), whole]);
    if (state) {
      const leaves = range(nodes.length).filter((at) => !nodes[at].children.length);
      const part = leaves.filter((at) => state.visited.has(at)).length;
      // What lies under a game's cut is never made, so its leaves have no total.
      const isTyped = nodes[0].position === undefined;
      shown.push([t("tree-leaves"), isTyped ? t("tree-part", { part, whole: leaves.length }) : number(part)]);
    }
    shown.push([t("tree-value"), !state || state.done.has(0) ? value : "?"]);
    fill(summary, figures(shown));
  }

  function draw() {
    if (!search) return;
    const { nodes, prunes } = search;
    const state = stateAfter(nodes, steps, now);
    const press = (/** @type {number} */ at) => {
      if (!open.delete(at)) open.add(at);
      return pick(at);
    };
    const told = (/** @type {number} */ step) => [
      h("b", {}, `${placeOf(nodes, steps[step])}: `),
      sentence(nodes, steps[step], prunes),
    ];
    count(state);
    fill(drawing, drawTree({ nodes, state, open, picked, prunes, press }));
    fill(said, told(now));
    [slider.max, slider.value] = [String(steps.length - 1), String(now)];
    fill(
      player,
      button(
        t(timer ? "app-pause" : "tree-watch"),
        watch,
        { class: "primary", "data-key": "watch" },
        timer ? "pause" : "play",
      ),
      iconButton("first", t("tree-first"), () => go(0)),
      iconButton("back", t("tree-back"), () => go(now - 1)),
      iconButton("next", t("tree-step"), () => go(next())),
      iconButton("last", t("tree-last"), () => go(steps.length - 1)),
    );
    const made = range(now + 1).filter((step) => steps[step].kind === "cut");
    const cut = (/** @type {number} */ step) =>
      h("li", {}, h("button", { class: "plain", "data-key": step, onclick: () => go(step) }, told(step)));
    fill(
      cuts,
      made.length > 0 && [
        h("h3", {}, t("tree-cuts", { count: made.length })),
        h("ol", { class: "cuts" }, made.map(cut)),
      ],
    );
  }

  return {
    element: h("div", { class: "card stack viewer" }, summary, controls, drawing, key, cuts),
    show,
    /** Adds minimax's count, which takes longer than the search that is shown. @param {string} whole */
    compare(whole) {
      if (search) search.whole = whole;
      count(search && steps.length ? stateAfter(search.nodes, steps, now) : undefined);
    },
  };
}

/** @typedef {ReturnType<typeof createViewer>} Viewer */

/** Why there is no tree. @param {Error} refusal */
export const faultOf = (refusal) => h("p", { class: "fault", role: "alert" }, refusal.message);
