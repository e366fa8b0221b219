// Togyzkumalak and bestemshe: two rows of pits, with the kazans between them.

import { classes, range, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { canvas, label, playing, spot } from "../../boards/parts.js";

/** @typedef {{ pits: number[], kazans: number[], tuzdyks: (number | null)[], sowing: { from: number, into: number[] } | null }} Scene */

const [PITCH, MARGIN, HEIGHT, PIT_HEIGHT] = [96, 22, 700, 176];
/** How long the whole of a sowing may take, in milliseconds. */
const SOWING = 600;

/** @param {import("../../boards/frame.js").Stage} stage */
export function draw(stage) {
  const { view, seat } = stage;
  const { pits, kazans, tuzdyks, sowing } = /** @type {Scene} */ (view.scene);
  const earlier = /** @type {Scene | undefined} */ (stage.before?.scene);
  const [count, into] = [pits.length / 2, sowing?.into ?? []];
  const [width, beat] = [count * PITCH + 2 * MARGIN, Math.min(70, SOWING / into.length)];
  const sown = { after: `${into.length * beat + 150}ms` };

  /** @param {number} stones @param {number} at */
  function pit(stones, at) {
    const [owner, number] = [Math.floor(at / count), (at % count) + 1];
    const isNear = owner === seat;
    const [x, y] = [
      MARGIN + PITCH * (isNear ? number - 0.5 : count - number + 0.5),
      isNear ? HEIGHT - 44 - PIT_HEIGHT : 44,
    ];
    const move = view.turn === owner ? view.moves.find((own) => own.startsWith(String(number))) : undefined;
    const arrivals = into.flatMap((own, order) => (own === at ? [order] : []));
    const stayed = earlier && at !== sowing?.from ? earlier.pits[at] : 0;
    // Stones that were taken are shown arriving, and then going.
    const shown = earlier && stones === 0 && arrivals.length ? stayed + arrivals.length : stones;
    const stone = (/** @type {number} */ index) => {
      const [layer, place] = [Math.floor(index / 10), index % 10];
      const depth = 27 + 30.5 * (place >> 1) + [0, 9, 4][layer];
      const [cx, cy] = [
        x + (place % 2 ? 1 : -1) * (16 - 5 * layer),
        y + (isNear ? depth : PIT_HEIGHT - depth),
      ];
      const order = arrivals[index - (shown - arrivals.length)];
      return ball(
        cx,
        cy,
        14,
        { sown: order !== undefined, lands: earlier && order !== undefined },
        { after: `${(order ?? 0) * beat}ms` },
      );
    };
    const holder = tuzdyks.indexOf(at);
    const name =
      holder < 0
        ? t("togyz-pit", { seat: view.seats[owner], number, stones })
        : t("togyz-tuzdyk", { number, seat: view.seats[holder] });
    return spot(
      `pit-${at}`,
      name,
      playing(stage, move),
      { moved: at === sowing?.from, hinted: move === stage.hint },
      s("rect", {
        class: "pit",
        "data-place": `${"wb"[owner]}${number}`,
        x: x - 41,
        y,
        width: 82,
        height: PIT_HEIGHT,
        rx: 36,
      }),
      s("g", { class: shown > stones && "leaves", vars: sown }, range(Math.min(shown, 30)).map(stone)),
      holder >= 0 &&
        s("path", {
          class: `tuzdyk seat-${holder}`,
          d: `M${x} ${y + 56}l24 32-24 32-24-32zm0 20l9 12-9 12-9-12z`,
        }),
      holder < 0 && label(x, isNear ? y - 20 : y + PIT_HEIGHT + 22, stones, "count"),
      label(x, isNear ? HEIGHT - 22 : 23, number),
    );
  }

  /** @param {number} stones @param {number} owner */
  function kazan(stones, owner) {
    const [y, room] = [owner === seat ? 356 : 272, width - 2 * MARGIN - 130];
    const pitch = Math.min(27, room / Math.ceil(stones / 2));
    const stone = (/** @type {number} */ index) =>
      ball(
        MARGIN + 112 + pitch * (index >> 1),
        y + 23 + 26 * (index % 2),
        12,
        { lands: earlier && index >= earlier.kazans[owner] },
        sown,
      );
    return s(
      "g",
      { role: "img", "aria-label": t("togyz-kazan", { seat: view.seats[owner], stones }) },
      s("rect", { class: "pit", x: MARGIN + 7, y, width: width - 2 * MARGIN - 14, height: 72, rx: 36 }),
      s("circle", { class: `man seat-${owner}`, cx: MARGIN + 45, cy: y + 36, r: 28 }),
      label(MARGIN + 45, y + 37, stones, `count on-${owner}`),
      range(stones).map(stone),
    );
  }

  return canvas(
    width,
    HEIGHT,
    s("rect", { class: "wood", width, height: HEIGHT, rx: 22 }),
    kazans.map(kazan),
    pits.map(pit),
  );
}

/** @param {number} cx @param {number} cy @param {number} r @param {Record<string, unknown>} marks @param {Record<string, string>} vars */
const ball = (cx, cy, r, marks, vars) =>
  s(
    "g",
    { class: classes("stone", marks), vars },
    s("circle", { cx, cy, r }),
    s("circle", { class: "shine", cx: cx - r / 3.5, cy: cy - r / 3.5, r: r / 3 }),
  );
