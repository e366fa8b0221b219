// Mazes to draw, kept by name, and the beetle that walks them.

import { call, newest, pageSignal, Refused } from "../../../lib/api.js";
import { fill, h } from "../../../lib/dom.js";
import { openKept } from "../../../lib/kept.js";
import { picker } from "../../../lib/picker.js";
import {
  button,
  card,
  download,
  field,
  figures,
  fileButton,
  heading,
  select,
  textOf,
} from "../../../lib/widgets.js";
import { number, t } from "../../../lib/words.js";
import { refusal } from "../refusal.js";
import { createMaze } from "./maze.js";

/**
 * @typedef {object} Sheet
 * @property {string} rule
 * @property {string} maze It may be sealed. With no text it is the rule's empty board.
 * @property {Record<string, number>} best The longest walk that it has had under each rule.
 * @property {number} [seed] The lots of the random rule. They last until the maze changes, so a reload shows the same walk.
 */
/** @typedef {import("../types.js").Trip} Trip */

const newSeed = () => Math.floor(Math.random() * 2 ** 31);

export default async function beetle() {
  const [summary, fault] = [
    h("div", { "aria-live": "polite" }),
    h("p", { class: "fault sealed", role: "alert" }),
  ];
  const [latest, name] = [newest(), t("beetle-name")];
  const drawing = createMaze({ begun: interrupt, drawn: (maze) => change({ maze }) });
  const { maze: scattered } = await call("beetle", { scatter: 22 });
  const kept = await openKept({
    kind: "maze",
    first: () => ({ name, content: /** @type {Sheet} */ ({ rule: "classic", maze: scattered, best: {} }) }),
    show,
    inherited: { key: "beetle", convert: (old) => (old.maze ? { name, content: old } : undefined) },
  });
  const rules = select(
    ["classic", "buglab", "random"].map((own) => [own, t(`beetle-${own}`)]),
    kept.content.rule,
    (rule) => change({ rule, maze: drawing.text() }),
  );
  const watching = button(t("beetle-watch"), watch, { class: "primary" }, "play");
  /** @type {Trip | undefined} */
  let trip;
  let frame = 0;
  pageSignal().addEventListener("abort", () => cancelAnimationFrame(frame));

  /** Stops the walk that is being shown or worked out, and returns the signal for the next. */
  function interrupt() {
    cancelAnimationFrame(frame);
    return latest();
  }

  /** @param {object} fields */
  async function walk(fields, seed = kept.content.seed ?? 0) {
    const [signal, { rule }] = [interrupt(), kept.content];
    drawing.element.ariaBusy = "true";
    return call("beetle", { rule, ...(rule === "random" && { seed }), ...fields }, { signal }).finally(() => {
      if (!signal.aborted) drawing.element.ariaBusy = "false";
    });
  }

  async function show() {
    const { rule, maze } = kept.content;
    [rules.value, trip] = [rule, undefined];
    if (maze) drawing.show(maze, rule);
    const answer = await walk(maze ? { maze } : {}).catch(refusal);
    if (answer instanceof Refused) settle(undefined, answer.message);
    else settle(answer.fault ? undefined : answer, answer.cause);
  }

  /** Shows a walk, or why there is none. @param {Trip | undefined} own @param {string} [cause] */
  function settle(own, cause) {
    trip = own;
    watching.disabled = !trip;
    fill(fault, cause);
    if (!trip) return count("–");
    drawing.show(trip.maze, kept.content.rule);
    drawing.heat(trip.visits.flat());
    count(`${trip.out ? "" : "> "}${number(trip.steps)}`);
  }

  const record = () => Math.max(kept.content.best[kept.content.rule] ?? 0, trip?.steps ?? 0);
  const records = () => ({ ...kept.content.best, [kept.content.rule]: record() });

  /** @param {string} steps */
  function count(steps) {
    fill(
      summary,
      figures([
        [t("beetle-count"), steps],
        [t("beetle-best"), number(record())],
      ]),
    );
  }

  /** The walk that is on show goes into the records as its maze is changed. @param {Partial<Sheet>} changes */
  function keep(changes) {
    void kept.change({ ...kept.content, best: records(), ...changes });
    trip = undefined;
  }

  /** @param {Partial<Sheet>} changes */
  function change(changes) {
    keep({ ...changes, seed: newSeed() });
    return show();
  }

  /** Has the server make a maze. @param {object} fields */
  async function make(fields) {
    const seed = newSeed();
    const made = await walk(fields, seed);
    if (made.fault) throw new Refused(made.fault);
    keep({ maze: made.maze, seed });
    settle(made);
  }

  /** A file becomes a maze of its own. @param {File} file */
  async function read(file) {
    const { fault: cause, maze } = await walk({ maze: await textOf(file) });
    if (cause) throw new Refused(cause);
    await kept.add(file.name.replace(/(?<=.)\.txt$/i, "").slice(0, 90), {
      rule: kept.content.rule,
      maze,
      best: {},
    });
  }

  function watch() {
    if (!trip) return;
    cancelAnimationFrame(frame);
    const [{ path, visits, steps }, started] = [trip, performance.now()];
    const counts = visits.flat().map(() => 0);
    let done = 0;
    const tick = () => {
      // Slowly at first, and then faster and faster.
      const seconds = (performance.now() - started) / 1000;
      for (const due = Math.min(path.length - 1, 40 * (1.4 ** seconds - 1)); done < due; done++)
        counts[path[done]]++;
      if (done === path.length - 1) {
        drawing.heat(visits.flat(), path[done < steps ? 0 : done]);
        return count(`${trip?.out ? "" : "> "}${number(steps)}`);
      }
      const stride = path[done] - (path[done - 1] ?? 0);
      drawing.heat(counts, path[done], Math.abs(stride) === 1 ? 90 * stride : stride > 0 ? 180 : 0);
      count(number(done));
      frame = requestAnimationFrame(tick);
    };
    tick();
  }

  await show();
  const sheets = picker(kept, {
    label: name,
    blank: () => ({ rule: kept.content.rule, maze: "", best: {} }),
  });
  const panel = card(
    "",
    summary,
    watching,
    sheets,
    button(t("beetle-scatter"), () => make({ scatter: 25 })),
    button(t("beetle-harden"), () => make({ maze: drawing.text(), tries: 3000 })),
    button(t("beetle-clear"), () => make({})),
    field(t("beetle-rule"), rules),
    h(
      "div",
      { class: "row" },
      fileButton(() => {}, read),
      button(t("beetle-download"), () => download(`${kept.name()}.txt`, drawing.text()), {}, "save"),
    ),
  );
  return h(
    "div",
    { class: "stack" },
    heading("beetle"),
    h(
      "div",
      { class: "split narrow" },
      card("", drawing.element, fault, h("p", { class: "muted" }, t("beetle-key"))),
      panel,
    ),
  );
}
