// The frame round every page: the header, the theme, the language, and which page an address shows.

import { leavePage } from "./lib/api.js";
import { h, recall, remember } from "./lib/dom.js";
import { loadBoards } from "./lib/games.js";
import { icon } from "./lib/icons.js";
import { complain, select } from "./lib/widgets.js";
import { LANGUAGES, language, loadWords, t } from "./lib/words.js";

/** @typedef {(argument: string) => Promise<Node>} Page */
/** @typedef {[address: string, load: () => Promise<{ default: Page }>]} Entry */

/** @type {Record<string, Entry[]>} Each section's pages. A section opens at its first. */
const SECTIONS = {
  play: [
    ["play", () => import("./pages/play/index.js")],
    ["learn", () => import("./pages/learn/index.js")],
  ],
  study: [
    ["study", () => import("./pages/study/index.js")],
    ["history", () => import("./pages/study/history.js")],
    ["profile", () => import("./pages/study/profile.js")],
    ["backup", () => import("./pages/study/backup.js")],
  ],
  coach: [
    ["games", () => import("./pages/coach/games.js")],
    ["report", () => import("./pages/coach/report.js")],
    ["puzzles", () => import("./pages/coach/puzzles.js")],
    ["worksheet", () => import("./pages/coach/worksheet.js")],
    ["drills", () => import("./pages/coach/drills.js")],
    ["homework", () => import("./pages/coach/homework.js")],
  ],
  lab: [
    ["tree", () => import("./pages/lab/tree/index.js")],
    ["matchbox", () => import("./pages/lab/matchbox/index.js")],
    ["patterns", () => import("./pages/lab/patterns/index.js")],
    ["beetle", () => import("./pages/lab/beetle/index.js")],
    ["guess", () => import("./pages/lab/guess/index.js")],
    ["classify", () => import("./pages/lab/classify.js")],
    ["dragons", () => import("./pages/lab/dragons.js")],
  ],
  rules: [["rules", () => import("./pages/rules/index.js")]],
};

/** The pages that are listed only once a link has opened them. */
const BY_LINK = new Set(["homework"]);

const root = document.documentElement;
const notice = h("div", { id: "notice", role: "alert" });

/** @param {string} address @param {string} text @param {boolean} isCurrent */
const link = (address, text, isCurrent) =>
  h("a", { href: `#/${address}`, "aria-current": isCurrent && "page" }, text);

function switchTheme() {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  remember("theme", root.dataset.theme);
}

/** @param {string} section */
function header(section) {
  const languages = select(Object.entries(LANGUAGES), language(), async (code) => {
    remember("language", code);
    await loadWords();
    await show();
  });
  languages.ariaLabel = t("app-language");
  const sections = Object.entries(SECTIONS).map(([name, [[first]]]) =>
    link(first, t(`section-${name}`), name === section),
  );
  return h(
    "header",
    {},
    h(
      "a",
      { class: "brand", href: "#/play", "aria-label": "igrok" },
      h("img", { src: "icon.svg", alt: "" }),
      h("span", {}, "igrok"),
    ),
    h("nav", { "aria-label": t("app-sections") }, sections),
    h(
      "label",
      { class: "button quiet language" },
      icon("language"),
      h("span", {}, LANGUAGES[language()]),
      languages,
    ),
    h(
      "button",
      { class: "quiet", "aria-label": t("app-theme"), title: t("app-theme"), onclick: switchTheme },
      icon("theme"),
    ),
  );
}

/** A part of the address. One that is cut in the middle of a letter is for its page to refuse. @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

async function show() {
  const signal = leavePage();
  const [, name, argument = ""] = location.hash.split("/");
  const has = (/** @type {Entry[]} */ pages) => pages.find(([address]) => address === name);
  const [section, pages] = Object.entries(SECTIONS).find(([, own]) => has(own)) ?? ["play", SECTIONS.play];
  const [address, load] = has(pages) ?? pages[0];
  const listed = pages.filter(([own]) => own === address || !BY_LINK.has(own) || recall(`last-${own}`, ""));
  const tabs = listed.map(([own]) => link(own, t(`page-${own}`), own === address));
  const main = h("main", { "aria-busy": "true", "data-waiting": t("app-loading") });
  notice.replaceChildren();
  document.title = `${t(`page-${address}`)} · igrok`;
  document.body.replaceChildren(header(section), main, notice);
  // A game in play needs the height.
  if (tabs.length > 1 && !(address === "play" && argument))
    main.before(h("nav", { class: "subnav", "aria-label": t(`section-${section}`) }, tabs));
  document.querySelector(".subnav [aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  try {
    const module = await load().catch((cause) => {
      throw new Error(t("app-no-page"), { cause });
    });
    const page = await module.default(decoded(argument));
    if (!signal.aborted) main.append(page);
  } catch (error) {
    if (!signal.aborted) main.append(h("p", { class: "empty" }, error instanceof Error ? error.message : ""));
  }
  // On a phone on its side, a board needs the header's room too.
  if (matchMedia("(max-height: 500px)").matches) main.querySelector(".table")?.scrollIntoView();
  main.ariaBusy = "false";
}

// A handler that fails just throws, and the person is told here.
addEventListener("unhandledrejection", (event) => {
  if (complain(event.reason)) event.preventDefault();
});
addEventListener("hashchange", show);
root.dataset.theme = recall("theme", "");
await Promise.all([loadWords(), loadBoards()]);
await show();
if (recall("reviews", []).length) void (await import("./pages/coach/reviewing.js")).review();
