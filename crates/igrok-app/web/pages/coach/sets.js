// Choosing puzzles: a person's own or the starter set, and of which theme.

import { call } from "../../lib/api.js";
import { fill, h, recall, remember } from "../../lib/dom.js";
import { choice, field, select } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { subject, subjectFields } from "./subject.js";

/** @param {() => unknown} change */
export async function setFields(change) {
  const [sets, themes] = [h("div"), h("div")];
  let [set, motif] = ["", ""];

  /** Until a set has been picked, it is the person's own if that has any puzzle. */
  async function settle() {
    motif = "";
    const hasOwn = async () => {
      const { puzzle, resting } = await call("puzzle/next", subject()).catch(() => ({
        puzzle: null,
        resting: 0,
      }));
      return puzzle || resting;
    };
    set = recall("puzzle-set", "") || ((await hasOwn()) ? "own" : "starter");
    const options = [
      ["own", t("coach-own")],
      ["starter", t("coach-starter")],
    ];
    fill(
      sets,
      choice(t("coach-set"), options, set, (own) => {
        [set, motif] = [own, ""];
        remember("puzzle-set", set);
        return change();
      }),
    );
  }

  const [fields] = await Promise.all([subjectFields(() => settle().then(change)), settle()]);
  return {
    fields: [...fields, sets, themes],
    /** As the routes take it. */
    asked: () => ({ ...subject(), set, motif: motif || null }),
    /** @param {Record<string, string>} names Those of the set's motifs. */
    showThemes(names) {
      const options = Object.entries(names).toSorted((a, b) => a[1].localeCompare(b[1]));
      const box = select([["", t("coach-any-theme")], ...options], motif, (own) => {
        motif = own;
        return change();
      });
      box.dataset.key = "theme";
      fill(themes, options.length > 1 && field(t("report-motif"), box));
    },
  };
}
