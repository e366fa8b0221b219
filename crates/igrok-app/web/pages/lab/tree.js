// A game tree to unfold, and to watch being searched.

import { picture } from "../../boards/frame.js";
import { call, newest, pageSignal } from "../../lib/api.js";
import { classes, fill, h, range, s } from "../../lib/dom.js";
import { button, choice, field, figures, heading, iconButton, refusalIn, select } from "../../lib/widgets.js";
import { boardOf } from "../../lib/games.js";
import { gameName, number, t } from "../../lib/words.js";
import { gamesWith } from "./offered.js";

/** @typedef {import("../../lib/types.js").TreeNode} TreeNode */

const [ACROSS, DOWN] = [58, 104];
/** The most leaves that are unfolded at first. */
const UNFOLDED = 17;

export default async function tree() {
  const offered = await gamesWith((board) => board.tree !== undefined);
  const asked = { game: offered[0], position: boardOf(offered[0]).tree ?? "", method: "alphabeta", depth: 3 };
  const [summary, drawing, detail, player] = [
    h("div"),
    h("div", { class: "tree" }),
    h("div", { class: "stack" }),
    h("div", { class: "row" }),
  ];
  const position = h("input", {
    value: asked.position,
    spellcheck: "false",
    onchange: () => grow({ position: position.value }),
  });
  const [growing, looking] = [newest(), newest()];
  /** @type {TreeNode[]} */
  let nodes = [];
  /** @type {Set<number>} */
  let open = new Set();
  /** The last node that the search has reached, and the one whose board is shown. */
  let [reached, picked, timer] = [0, 0, 0];
  pageSignal().addEventListener("abort", () => clearInterval(timer));

  /** @param {Partial<typeof asked>} change */
  async function grow(change) {
    Object.assign(asked, change);
    position.value = asked.position;
    stop();
    nodes = [];
    fill(player);
    const signal = growing();
    const grown = await call("tree", asked, { signal }).catch(refusalIn(drawing));
    if (!grown) return;
    const whole =
      asked.method === "alphabeta" &&
      (await call("tree", { ...asked, method: "minimax" }, { signal }).catch(() => false));
    [nodes, open, reached] = [grown.tree, new Set([0]), grown.tree.length];
    // The expected line is unfolded first, and then whatever else fits.
    let leaves = nodes[0]?.children.length ?? 0;
    const queue = [...(nodes[0]?.children ?? [])];
    while (queue.length) {
      const [at] = queue.splice(
        Math.max(
          0,
          queue.findIndex((own) => nodes[own].chosen),
        ),
        1,
      );
      const { children } = nodes[at];
      if (!children.length || leaves + children.length - 1 > UNFOLDED) continue;
      leaves += children.length - 1;
      open.add(at);
      queue.push(...children);
    }
    /** @type {[string, string][]} */
    const shown = [[t("tree-visited"), number(grown.nodes)]];
    if (typeof whole === "object") shown.push([t("tree-whole"), number(whole.nodes)]);
    if (nodes.length) shown.push([t("tree-value"), nodes[0].label]);
    fill(summary, figures(shown));
    if (nodes.length) await pick(0);
    else fill(drawing, h("p", { class: "empty" }, t("tree-too-large")));
    requestAnimationFrame(follow);
  }

  /** @param {number} at */
  async function pick(at) {
    picked = at;
    draw();
    const view = await call(
      "moves",
      { game: asked.game, position: nodes[at].position },
      { signal: looking() },
    );
    fill(detail, picture(view), h("p", { class: "muted" }, view.status));
  }

  /** Brings the picked node to the middle, where the tree is wider than the page. */
  function follow() {
    const [node, frame] = [drawing.querySelector(".picked") ?? drawing, drawing].map((own) =>
      own.getBoundingClientRect(),
    );
    drawing.scrollLeft += node.x + node.width / 2 - frame.x - frame.width / 2;
  }

  function stop() {
    clearInterval(timer);
    timer = 0;
  }

  function step() {
    reached = reached >= nodes.length ? 0 : reached + 1;
    if (reached === 0) open = new Set();
    if (reached >= nodes.length) stop();
    // Only the line being searched stays unfolded below the root's children.
    const isAbove = (/** @type {number} */ at) => at < reached && reached <= end(at);
    if (reached < nodes.length)
      open = new Set(range(nodes.length).filter((at) => isAbove(at) || (open.has(at) && nodes.length < 120)));
    const shown = pick(reached < nodes.length ? reached : 0);
    follow();
    return shown;
  }

  /** The last of a node's descendants. @param {number} at @returns {number} */
  const end = (at) => (nodes[at].children.length ? end(nodes[at].children.at(-1) ?? at) : at);

  function draw() {
    let [leaves, deepest] = [0, 0];
    /** @type {[SVGElement[], SVGElement[]]} */
    const [edges, boxes] = [[], []];
    /** Returns how far across the node is. @param {number} at @param {number} depth @returns {number} */
    const place = (at, depth) => {
      const node = nodes[at];
      const order = boxes.length;
      const children = open.has(at) ? node.children : [];
      const xs = children.map((child) => place(child, depth + 1));
      const [x, y] = [
        xs.length ? (xs[0] + xs[xs.length - 1]) / 2 : ACROSS * (leaves++ + 0.5),
        36 + DOWN * depth,
      ];
      deepest = Math.max(deepest, y);
      children.forEach((child, index) => {
        const marks = {
          cut: nodes[child].cut && child <= reached,
          chosen: nodes[child].chosen && end(at) <= reached,
          ahead: child > reached,
        };
        edges.push(
          s("path", {
            class: classes("edge", marks),
            d: `M${x} ${y + 15}C${x} ${y + 50} ${xs[index]} ${y + 36} ${xs[index]} ${y + DOWN - 34}`,
          }),
        );
      });
      const [isFolded, value] = [
        node.children.length > 0 && !open.has(at),
        end(at) > reached ? "" : node.cut ? "✂" : node.label.split(" ")[0],
      ];
      const act = () => {
        if (!open.delete(at)) open.add(at);
        return pick(at);
      };
      const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && act();
      const marks = {
        cut: node.cut && at <= reached,
        ahead: at > reached,
        picked: at === picked,
        reply: depth % 2,
      };
      const props = {
        role: "button",
        tabindex: 0,
        "data-key": at,
        "aria-expanded": node.children.length > 0 && String(!isFolded),
      };
      const box = s(
        "g",
        {
          ...props,
          class: classes("node", marks),
          "aria-label": `${node.move} ${node.cut ? t("tree-cut") : value}`,
          transform: `translate(${x} ${y})`,
          onclick: act,
          onkeydown,
        },
        s("text", { class: "move", y: -25 }, node.move.split(" ")[0]),
        s("rect", { x: -26, y: -15, width: 52, height: 30, rx: depth % 2 ? 15 : 5 }),
        s("text", { y: 1 }, value),
        isFolded && s("text", { class: "more", y: 27 }, `+${node.children.length}`),
      );
      boxes.splice(order, 0, box);
      return x;
    };
    place(0, 0);
    fill(
      drawing,
      s(
        "svg",
        { viewBox: `0 0 ${ACROSS * leaves} ${deepest + 44}`, vars: { width: `${ACROSS * leaves}px` } },
        edges,
        boxes,
      ),
    );
    const watch = () => {
      if (timer) stop();
      else timer = setInterval(step, 450);
      return timer ? step() : draw();
    };
    fill(
      player,
      button(
        t(timer ? "app-pause" : "tree-watch"),
        watch,
        { class: "primary", "data-key": "watch" },
        timer ? "pause" : "play",
      ),
      iconButton("next", t("tree-step"), step),
      h("span", { class: "muted" }, t("tree-key")),
    );
  }

  const names = (/** @type {string[]} */ values, /** @type {(value: string) => string} */ name) =>
    values.map((own) => [own, name(own)]);
  const controls = h(
    "div",
    { class: "card row fields" },
    field(
      t("app-game"),
      select(names(offered, gameName), asked.game, (game) =>
        grow({ game, position: boardOf(game).tree ?? "" }),
      ),
    ),
    field(t("app-position"), position),
    field(
      t("tree-depth"),
      select(names([..."123456789"], String), "3", (depth) => grow({ depth: Number(depth) })),
    ),
    choice(
      t("tree-method"),
      names(["minimax", "alphabeta", "strategy"], (own) => t(`tree-${own}`)),
      asked.method,
      (method) => grow({ method }),
    ),
  );
  await grow({});
  return h(
    "div",
    { class: "stack" },
    heading("tree"),
    controls,
    h(
      "div",
      { class: "split narrow" },
      h("div", { class: "card stack" }, player, drawing),
      h("div", { class: "card stack" }, summary, detail),
    ),
  );
}
