// Endgame drills, in which the exact solver judges each move and defends.

import { picture } from "../../boards/frame.js";
import { call } from "../../lib/api.js";
import { h, recall, remember } from "../../lib/dom.js";
import { withVariants } from "../../lib/games.js";
import { icon } from "../../lib/icons.js";
import { button, heading } from "../../lib/widgets.js";
import { gameName, t } from "../../lib/words.js";
import { createBench } from "./bench.js";

/** @typedef {import("./types.js").Drill} Drill */

/** @returns {string[]} The addresses of those that have been done without help. */
const done = () => recall("drills", []);

/** @param {string} game @param {Drill} drill @param {Drill | undefined} next */
function exercise(game, { name, title, goal, advice, seat, board }, next) {
  const bench = createBench(board, seat, attempt);
  /** @type {string[]} */
  let moves = [];
  let isClean = true;

  function restart() {
    if (bench.isBusy()) return;
    [moves, isClean] = [[], true];
    bench.show(board);
    bench.say(goal);
    bench.offer(button(t("coach-show-move"), help, {}, "hint"), button(t("app-restart"), restart));
  }

  async function help() {
    if (bench.isBusy()) return;
    isClean = false;
    const asked = moves;
    const { best } = await call("drill/move", { game, name, moves });
    if (asked === moves) bench.point(best ?? "");
  }

  /** @param {string} move */
  async function attempt(move) {
    const answer = await call("drill/move", { game, name, moves, move });
    if (answer.state === "failed") {
      isClean = false;
      bench.say(`${answer.text} ${t("drill-again")}`, "wrong");
      return bench.play(answer, false);
    }
    ({ moves } = answer);
    await bench.play(answer, true);
    if (answer.state === "going") return bench.say(answer.text ?? "");
    bench.say(isClean ? (answer.text ?? "") : `${answer.text} ${t("coach-unaided")}`, "done");
    if (isClean) remember("drills", [...new Set([...done(), `${game}:${name}`])]);
    const onward =
      next && h("a", { class: "button primary", href: `#/drills/${game}:${next.name}` }, t("coach-next"));
    return bench.offer(button(t("app-restart"), restart), onward);
  }

  restart();
  const back = h(
    "a",
    { class: "button quiet", href: "#/drills", "aria-label": t("page-drills") },
    icon("back"),
  );
  return h(
    "div",
    { class: "stack coach" },
    h("div", { class: "row titled" }, back, h("h1", {}, title)),
    bench.element(h("p", {}, advice)),
  );
}

/** @param {string} game */
async function listed(game) {
  const { drills } = await call("drill/list", { game });
  const card = (/** @type {Drill} */ { name, title, goal, board }) =>
    h(
      "a",
      { class: "card", href: `#/drills/${game}:${name}` },
      picture(board),
      h(
        "span",
        {},
        h("b", {}, title),
        h("small", { class: "muted" }, done().includes(`${game}:${name}`) ? t("coach-done") : goal),
      ),
    );
  return drills.length ? [h("h2", {}, gameName(game)), h("div", { class: "courses" }, drills.map(card))] : [];
}

/** @param {string} address A game and a drill with a colon between them, or nothing for the list. */
export default async function page(address) {
  const [, game, name] = /^(.*):(.*)$/.exec(address) ?? [];
  const { drills } = name ? await call("drill/list", { game }) : { drills: [] };
  const at = drills.findIndex((drill) => drill.name === name);
  if (at >= 0) return exercise(game, drills[at], drills[at + 1]);
  return h("div", { class: "stack" }, heading("drills"), await Promise.all(withVariants().map(listed)));
}
