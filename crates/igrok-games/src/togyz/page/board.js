// Togyzkumalak and bestemshe: two rows of pits, with the kazans between them.

import { classes, range, s } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { canvas, label, playing, spot } from "../../boards/parts.js";

/** @typedef {import("../../lib/types.js").View} View */
/**
 * @typedef {object} Scene
 * @property {number[]} pits
 * @property {number[]} kazans
 * @property {(number | null)[]} tuzdyks
 * @property {{ from: number, into: number[], taken: number, tuzdyk: boolean, tolls: number[] } | null} sowing
 *   The last move. Its tolls are the stones that fell into each seat's tuzdyk.
 * @property {number[] | null} swept What each seat adds from its own row, if the game has ended that way.
 */

const [PITCH, MARGIN, HEIGHT, PIT_HEIGHT] = [96, 22, 700, 176];
/** How long the whole of a sowing may take, in milliseconds. */
const SOWING = 600;

/** The kazans, with the stones that were swept into them. @param {Scene} scene */
const totals = ({ kazans, swept }) => kazans.map((stones, owner) => stones + (swept?.[owner] ?? 0));

/** A move is written as its pit and then where it ends, which a premove cannot know. @param {string[]} moves @param {string | number} pit */
const fromPit = (moves, pit) => moves.find((move) => move.startsWith(String(pit)));

/** @param {import("../../boards/frame.js").Stage} stage */
function draw(stage) {
  const { view, seat } = stage;
  const { pits, tuzdyks, sowing, swept } = /** @type {Scene} */ (view.scene);
  const kazans = totals(view.scene);
  const earlier = /** @type {Scene | undefined} */ (stage.before?.scene);
  const [count, into] = [pits.length / 2, sowing?.into ?? []];
  const [width, beat] = [count * PITCH + 2 * MARGIN, Math.min(70, SOWING / into.length)];
  const sown = { after: `${into.length * beat + 150}ms` };

  /** @param {number} left @param {number} at */
  function pit(left, at) {
    const stones = swept ? 0 : left;
    const [owner, number] = [Math.floor(at / count), (at % count) + 1];
    const isNear = owner === seat;
    const [x, y] = [
      MARGIN + PITCH * (isNear ? number - 0.5 : count - number + 0.5),
      isNear ? HEIGHT - 44 - PIT_HEIGHT : 44,
    ];
    const move =
      stage.mover === owner ? fromPit(stage.isAhead ? stage.moves : view.moves, number) : undefined;
    const arrivals = into.flatMap((own, order) => (own === at ? [order] : []));
    const stayed = earlier && at !== sowing?.from ? earlier.pits[at] : 0;
    // Stones that were taken are shown arriving, and then going.
    const shown = !earlier ? stones : left === 0 && arrivals.length ? stayed + arrivals.length : left;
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
    const refusal = holder >= 0 ? "tuzdyk" : owner !== view.turn ? "theirs" : stones === 0 && "empty";
    return spot(
      `pit-${at}`,
      name,
      playing(stage, move) || (refusal && t(`togyz-no-${refusal}`)),
      { moved: at === sowing?.from, hinted: move === stage.hint, premoved: move === stage.premove },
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
        { lands: earlier && index >= earlier.kazans[owner], sown: index >= view.scene.kazans[owner] },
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
    swept &&
      s(
        "g",
        { class: classes("final untouched", { lands: earlier }), vars: sown },
        s("rect", { x: width / 2 - 235, y: HEIGHT - 172, width: 470, height: 80, rx: 20 }),
        s(
          "text",
          { x: width / 2, y: HEIGHT - 131 },
          t("togyz-final", { own: kazans[seat], other: kazans[1 - seat] }),
        ),
      ),
  );
}

/** @param {View} view @param {string[]} names */
function recap(view, names) {
  const { pits, sowing, swept } = /** @type {Scene} */ (view.scene);
  if (!sowing) return "";
  const [count, { taken, tuzdyk, tolls }] = [pits.length / 2, sowing];
  const [name, number] = [names[Math.floor(sowing.from / count)], ((sowing.into.at(-1) ?? 0) % count) + 1];
  const each = (/** @type {number[] | null} */ figures, /** @type {string} */ id) =>
    (figures ?? []).map((stones, seat) => stones > 0 && t(id, { name: names[seat], stones }));
  const did = taken > 0 && t(tuzdyk ? "togyz-made-tuzdyk" : "togyz-took", { name, number, stones: taken });
  return [did, ...each(tolls, "togyz-toll"), ...each(swept, "togyz-swept")].filter(Boolean).join(" ");
}

/** Every pit but a tuzdyk, since the reply may feed an empty one. @param {View} view @param {number} seat */
function premoves(view, seat) {
  const { pits, tuzdyks } = /** @type {Scene} */ (view.scene);
  const count = pits.length / 2;
  const places = view.turn === 1 - seat ? range(count) : [];
  return places.filter((place) => !tuzdyks.includes(seat * count + place)).map((place) => String(place + 1));
}

/** What the two games' boards share. @type {import("../../boards/frame.js").Board} */
export const sowingBoard = { draw, recap, premoves, due: (view, premove) => fromPit(view.moves, premove) };

/** @param {number} cx @param {number} cy @param {number} r @param {Record<string, unknown>} marks @param {Record<string, string>} vars */
const ball = (cx, cy, r, marks, vars) =>
  s(
    "g",
    { class: classes("stone", marks), vars },
    s("circle", { cx, cy, r }),
    s("circle", { class: "shine", cx: cx - r / 3.5, cy: cy - r / 3.5, r: r / 3 }),
  );
