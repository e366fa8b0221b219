// The report on one person's games.

import { call, newest } from "../../lib/api.js";
import { fill, h, recall, remember } from "../../lib/dom.js";
import { field, heading, refusalIn, select } from "../../lib/widgets.js";
import { t } from "../../lib/words.js";
import { paper } from "./paper.js";
import { reviewBar } from "./reviewing.js";
import { subject, subjectFields } from "./subject.js";

export default async function report() {
  const [shown, latest, bar] = [h("div", { class: "stack paper" }), newest(), reviewBar(show)];

  async function show() {
    const job = { ...subject(), last: recall("report-last", 30) };
    const answer = await call("report", job, { signal: latest() }).catch(refusalIn(shown));
    const [own] = answer?.reports ?? [];
    bar.offer(job, own ? own.games - own.reviewed : 0);
    if (!answer) return;
    const nothing = h(
      "p",
      { class: "card empty" },
      t("coach-no-report"),
      " ",
      h("a", { href: "#/games" }, t("coach-to-games")),
    );
    fill(shown, own ? paper(answer, `${job.person ?? "report"} ${job.game}`) : nothing);
  }

  const spans = [10, 30, 100, 500].map((count) => [String(count), t("coach-latest", { count })]);
  const span = select(spans, String(recall("report-last", 30)), (count) => {
    remember("report-last", Number(count));
    return show();
  });
  const [fields] = await Promise.all([subjectFields(show), show()]);
  return h(
    "div",
    { class: "stack coach" },
    heading("report"),
    h("div", { class: "card row fields" }, fields, field(t("report-games"), span)),
    bar.element,
    shown,
  );
}
