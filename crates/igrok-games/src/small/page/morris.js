import { classes, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { SIGNS, arrow, canvas, playing, spot } from "../../boards/parts.js";
import { centre, coordinates, points, streaks } from "./square.js";

/** Why a point that offers no move cannot be chosen. @param {import("../../boards/frame.js").Stage} stage @param {number} owner */
function refusal({ view, chosen }, owner) {
  const isSliding = view.moves.some((move) => move.includes("-"));
  if (!isSliding) return owner >= 0 && t(owner === view.turn ? "morris-place-first" : "board-taken");
  if (owner === view.turn) return t("morris-blocked");
  if (owner >= 0) return t(chosen.from ? "board-taken" : "morris-theirs");
  return t(chosen.from ? "morris-too-far" : "morris-pick-first");
}

/** @param {import("../../boards/frame.js").Stage} stage */
function draw(stage) {
  const { view, chosen, moves } = stage;
  const [from, to] = (view.last ?? "").split("-");
  const men = points(stage).map(({ name, owner }) => {
    const [cx, cy] = centre(name, 200);
    const move = chosen.from ? `${chosen.from}-${name}` : name;
    const pick = () => {
      chosen.from = chosen.from === name ? undefined : name;
      stage.redraw();
    };
    const [x, y] = to === name && stage.before ? centre(from, 200) : [cx, cy];
    return spot(
      name,
      owner < 0 ? name : `${name}, ${view.seats[owner]}`,
      playing(stage, move) ||
        (moves.some((own) => own.startsWith(`${name}-`)) && pick) ||
        refusal(stage, owner),
      {
        hinted: stage.hint === name,
        picked: chosen.from === name,
        moved: (to ?? from) === name,
        target: chosen.from && moves.includes(move),
      },
      s("circle", { class: "cell", cx, cy, r: 60 }),
      s("circle", { class: "point", cx, cy, r: 13 }),
      s("circle", {
        class: classes(`man seat-${owner < 0 ? view.turn : owner}`, {
          ghost: owner < 0,
          slide: x !== cx || y !== cy,
        }),
        vars: { dx: `${x - cx}px`, dy: `${y - cy}px` },
        cx,
        cy,
        r: 48,
      }),
      owner >= 0 &&
        s("path", {
          class: classes("sign", { lands: x !== cx || y !== cy }),
          d: `M${cx} ${cy}${SIGNS[owner]}`,
        }),
    );
  });
  const diamond = view.game.includes("king") ? "M300 100l200 200-200 200-200-200z" : "";
  const lines = s("path", {
    class: "rule thick",
    d: `M100 100h400v400H100zl400 400M500 100L100 500M300 100v400M100 300h400${diamond}`,
  });
  const hint =
    stage.hint.includes("-") && arrow(centre(stage.hint, 200), centre(stage.hint.slice(3), 200), 14);
  return canvas(
    600,
    600,
    s("rect", { class: "pine", width: 600, height: 600, rx: 16 }),
    lines,
    coordinates(200),
    men,
    streaks(stage, 200),
    hint,
  );
}

/** @type {import("../../boards/frame.js").Board} */
export default {
  draw,
  preview: { moves: "b2 a3 c2 a2" },
  tree: "xo./.x./..o x",
};
