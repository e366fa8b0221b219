// How to play: every lesson's moves do what its words say, and the pages can be used by finger and by keyboard.

import { expect } from "@playwright/test";
import { call, open, press, sit, spot, test } from "./app.js";

/** @typedef {import("@playwright/test").Page} Page */

const LANGUAGES = ["en", "ru", "kk"];
/** Settings for which the lessons differ from the usual ones. */
const VARIANTS = [
  "domino:rules=latin",
  "domino:play=match,target=50,threshold=25,small=hang,opener=0-0",
  "gomoku:rule=renju",
  "gomoku:rule=caro,opening=swap2",
  "gomoku:rule=renju,opening=taraguchi10",
  "gomoku:rule=renju,opening=soosyrv8",
  "chess:rules=960",
  "draughts:rules=english",
  "siege:scenario=advanced,defence=free",
  "morris:steps=king",
  "nim:last=wins",
  "bachet:pile=20,take=4,last=wins",
];

/** @param {string} rule */
const won = (rule) => ({ result: "1-0", rule });
/** @param {string} rule */
const drawn = (rule) => ({ result: "1/2-1/2", rule });
/** A game that goes on from such a position. @param {RegExp} pattern */
const at = (pattern) => ({ result: null, position: expect.stringMatching(pattern) });

/** @type {Record<string, (values: any) => Record<string, unknown>>} What each task's words say of its last view. */
const CLAIMS = {
  "togyz-sowing": () => at(/^2,1,2,2,2/),
  "togyz-single": () => at(/^2,0,4,0,1/),
  "togyz-capture": ({ pit, target, taken }) => ({ last: `${pit}${target}`, scene: { kazans: [taken, 0] } }),
  "togyz-count": () => at(/\/5,5,0,\S+ (70 62|18 10) /),
  "togyz-tuzdyk": () => at(/ 72 68 3 - w/),
  "togyz-limits": () => at(/ 6 4 b/),
  "togyz-win": ({ goal }) => ({ ...won("kazan"), position: expect.stringContaining(` ${goal} `) }),
  "togyz-atsyrau": () => won("atsyrau"),
  "domino-lead": ({ opener }) => ({ scene: { ends: opener.split("-").map(Number) } }),
  "domino-ends": () => ({ turn: 1 }),
  "domino-choice": () => ({ scene: { ends: [2, 2] } }),
  "domino-pass": () => ({ scene: { hands: [{ voids: [3, 5] }, {}, {}, {}] } }),
  "domino-out": () => won("out"),
  "domino-fish": () => ({ ...won("fish"), scene: { sheet: [{ pips: [8, 36] }] } }),
  "domino-score": ({ score, points }) => ({
    scene: { sheet: [{ scores: score === "credits" ? [points, 0] : [0, points] }] },
  }),
  "domino-threshold": () => ({ scene: { sheet: [{ points: 9, scores: [0, 0] }] } }),
  "domino-match": ({ total }) => ({
    result: "1-0",
    scene: { sheet: [{ scores: expect.arrayContaining([total]) }] },
  }),
  "siege-drive": () => at(/phase=move tank=0820/),
  "siege-terrain": () => at(/tank=0811/),
  "siege-ram": () => at(/treads=41 (?!.*heavy)/),
  "siege-infantry": () => at(/treads=45 .*infantry@0818\/2/),
  "siege-weapons": () => at(/weapons=1\/1(?!.*howitzer)/),
  "siege-odds": () => at(/heavy@0817:disabled/),
  "siege-combine": () => at(/^(?!.*heavy)/),
  "siege-post": () => at(/^(?!.*post)/),
  "siege-leave": () => won("post-fell-tank-left"),
  "siege-tanks": () => at(/phase=volley.*heavy@0818/),
  "siege-howitzer": () => at(/weapons=2\/0/),
  "siege-treads": () => ({ scene: { tank: { treads: 28, speed: 2 } } }),
  "siege-hover": () => at(/hover@0517/),
  "chess-rook": () => at(/^[^p]+ b/),
  "chess-bishop": () => at(/\/6B1\//),
  "chess-queen": () => at(/^[^r]+ b/),
  "chess-knight": () => at(/^[^p]+ b/),
  "chess-king": () => at(/\/4K3\//),
  "chess-pawn": () => at(/^[^p]+ b/),
  "chess-check": () => at(/4B3\/8\/4K3/),
  "chess-mate": () => won("checkmate"),
  "chess-stalemate": () => drawn("stalemate"),
  "chess-castling": () => at(/RK1 |\/2KR/),
  "chess-passant": () => at(/^[^p]+ b/),
  "chess-promotion": () => at(/^1Q6/),
  "chess-draws": () => drawn("insufficient-material"),
  "gomoku-goal": () => won("five"),
  "gomoku-four": () => at(/g5.*\//),
  "gomoku-open-four": () => won("five"),
  "gomoku-three": () => at(/[cg]5.*\//),
  "gomoku-fork": () => won("five"),
  "gomoku-overline": () => won("five"),
  "gomoku-offers": () => ({ scene: { stones: { b1: "black" }, colour: "white", opening: null } }),
  "gomoku-caro": () => at(/c5,d5,e5,f5,g5/),
  "draughts-goal": () => at(/^(B:W[bd]4:Bh8|W:W29:B1[56])$/),
  "draughts-capture": () => at(/:B(h8|9,18)$/),
  "draughts-backwards": () => at(/^B:Wc3:Bh8$/),
  "draughts-chain": () => at(/^(B:We7:Ba7|W:W29:B28)$/),
  "draughts-crown": () => at(/K/),
  "draughts-flying": () => at(/:Bb8$/),
  "draughts-midway": () => at(/K.*:Ba7$/),
  "draughts-shot": () => won("no-pieces"),
  "checkers-king": () => at(/^W:W29:BK11$/),
  "othello-goal": () => at(/^[^O]*O[^O]* O$/),
  "othello-lines": () => at(/^[^O]*O[^O]* O$/),
  "othello-corner": () => at(/^X/),
  "othello-pass": () => ({ turn: 1 }),
  "othello-count": () => won("discs"),
  "connect4-goal": () => won("line"),
  "connect4-diagonal": () => won("line"),
  "connect4-block": () => at(/5$/),
  "connect4-fork": () => won("line"),
  "tictactoe-goal": () => won("line"),
  "tictactoe-block": () => at(/^oxo/),
  "tictactoe-fork": () => won("line"),
  "morris-goal": () => won("line"),
  "morris-slide": () => won("line"),
  "nim-goal": () => won("last-match"),
  "nim-take": () => at(/^1-3-3 /),
  "nim-pairs": () => at(/^2-2 /),
  "bachet-goal": () => won("last-match"),
  "bachet-round": () => won("last-match"),
  "last-wins-goal": () => won("last-match"),
  "even-wins-goal": () => won("even-total"),
  "knight-race-goal": () => won("no-jump"),
};

/** @param {Page} page @param {string} game @returns {Promise<any[]>} */
const lessonsOf = (page, game) =>
  page.evaluate(
    async ([address, own]) => (await import(address)).lessonsOf(own),
    ["./pages/learn/course.js", game],
  );

/** @param {Page} page @param {string} id */
async function goTo(page, id) {
  const lessons = await lessonsOf(page, decodeURIComponent(page.url().split("/").at(-1) ?? ""));
  await page.locator(".lesson-count select").selectOption(`${lessons.findIndex((own) => own.id === id)}`);
  await expect(page.locator(".lesson")).toHaveAttribute("data-lesson", id);
}

/** The variables in a message. @param {any} part @returns {string[]} */
const variables = (part) =>
  typeof part === "object" ? [part.variable ?? [], ...Object.values(part).map(variables)].flat() : [];

const note = (/** @type {Page} */ page) => page.locator(".lesson-note");

test("every lesson has its words, and its solutions do what they say", async ({ page }) => {
  test.slow();
  await open(page, "learn");
  const words = await Promise.all(
    LANGUAGES.map(async (code) => (await page.request.get(`words/${code}.json`)).json()),
  );
  const names = (await call(page, "games")).games.map((/** @type {any} */ { name }) => name);
  // Checkers has a course of its own.
  await expect(page.locator(".courses > a")).toHaveCount(names.length + 1);
  const [used, played] = [new Set(), new Set()];

  for (const game of [...names, ...VARIANTS]) {
    const lessons = await lessonsOf(page, game);
    expect([lessons[0].id, lessons.at(-1).id].join(), game).toMatch(/-goal,.*-tips$/);
    for (const { id, position, solutions, seat = 0, values = {}, ...lesson } of lessons) {
      const parts = ["", "-text", ...(solutions ? ["-task", "-done"] : [])];
      for (const message of parts.map((part) => `lesson-${id}${part}`)) {
        used.add(message);
        expect(words[0], message).toHaveProperty([message]);
        const unset = words.flatMap((own) => variables(own[message])).filter((name) => !(name in values));
        expect(unset, message).toEqual([]);
      }
      if (solutions) used.add(`lesson-${id}-nudge`);

      const board = { game: lesson.game ?? game.split(":")[0], position };
      const key = JSON.stringify([id, board, solutions]);
      if (played.has(key)) continue;
      played.add(key);
      const start = await call(page, "moves", board);
      expect(start, id).toMatchObject({ turn: solutions ? seat : expect.any(Number) });
      for (const moves of (solutions ?? []).map((/** @type {string} */ line) => line.split(" "))) {
        let view = start;
        for (const [ply, move] of moves.entries()) {
          // A board offers only the moves that are listed, and in this spelling.
          expect(view.moves, id).toContain(move);
          view = await call(page, "moves", { ...board, moves: moves.slice(0, ply + 1) });
        }
        expect(view, `${game} ${id}`).toMatchObject(CLAIMS[id](values));
      }
    }
  }
  expect(Object.keys(words[0]).filter((id) => id.startsWith("lesson-") && !used.has(id))).toEqual([]);
});

test("a lesson can be done by keyboard, and the place in a course is kept", async ({ page }) => {
  await open(page, "learn/tictactoe");
  await spot(page, "c1").focus();
  await page.keyboard.press("Enter");
  await expect(note(page)).toContainText("You win!");
  await page.getByRole("button", { name: "Next" }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("heading", { name: "Block the opponent" })).toBeFocused();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Block the opponent" })).toBeVisible();
  await goTo(page, "tictactoe-tips");
  await press(page, "Play a game");
  await expect(page.getByRole("dialog", { name: "Tic-tac-toe" })).toBeVisible();
  await open(page, "learn");
  await expect(page.getByRole("link", { name: "Tic-tac-toe" })).toContainText("2 of 4");
});

test("lessons over a game suit its settings, and leave it as it was", async ({ page }) => {
  await sit(page, { game: "nim:last=wins", opponent: "random" });
  const address = page.url();
  await page.evaluate(
    async (own) => (await import(own)).showLessons("nim:last=wins"),
    "./pages/learn/index.js",
  );
  const box = page.getByRole("dialog");
  await expect(box).toContainText("whoever takes the last one wins");
  await box.locator('[data-key="1:4"]').click();
  await expect(note(page)).toContainText("you win!");
  await page.keyboard.press("Escape");
  await expect(box).toBeHidden();
  expect(page.url()).toBe(address);
  await expect(spot(page, "4:7")).toHaveClass(/can/);
  expect(await call(page, "play/show", { id: Number(address.split("/").at(-1)) })).toMatchObject({ ply: 0 });
});

test("a game with no lessons says so, and can be started", async ({ page }) => {
  await page.route("**/games.json", (route) => route.fulfill({ json: [] }));
  await open(page, "learn/nim");
  await expect(page.locator("main")).toContainText("no lessons yet");
  await press(page, "Play a game");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a wrong move is played, nudged and taken back, and help leads to the right one", async ({ page }) => {
    await open(page, "learn/togyz");
    await goTo(page, "togyz-count");
    await spot(page, "pit-5").tap();
    await expect(note(page)).toContainText("That took nothing");
    await expect(spot(page, "pit-5")).toHaveAccessibleName(/: 1$/);
    await expect(spot(page, "pit-5")).toHaveAccessibleName(/: 6$/);
    await page.getByRole("button", { name: "Show me" }).tap();
    await expect(spot(page, "pit-6")).toHaveClass(/hinted/);
    await spot(page, "pit-6").tap();
    await expect(note(page)).toContainText("Well counted");
  });

  test("a task of several orders gets its roll of the die", async ({ page }) => {
    await open(page, "learn/siege");
    await goTo(page, "siege-howitzer");
    for (const key of ["0816", "0816>main", "fire"]) {
      // One button takes the place of another, and a quicker tap would count as half of a double tap.
      await page.waitForTimeout(400);
      await spot(page, key).tap();
    }
    await expect(note(page)).toContainText("The die shows 5");
  });

  test.describe("in Kazakh", () => {
    test.use({ locale: "kk" });

    for (const game of ["togyz", "domino", "siege"])
      test(`every lesson of ${game} is in view either way up, with no English`, async ({ page }) => {
        await open(page, `learn/${game}`);
        for (const { id, solutions } of await lessonsOf(page, game)) {
          await expect(page.locator(".lesson")).toHaveAttribute("data-lesson", id);
          // An unresolved message would show as its id, which is English too.
          expect(await page.locator("main").innerText(), id).not.toMatch(/[a-z]{2}/i);
          for (const viewport of [
            { width: 844, height: 390 },
            { width: 390, height: 844 },
          ]) {
            await page.setViewportSize(viewport);
            const parts = [
              ".lesson-words > p:last-child",
              ".lesson .canvas",
              ".lesson-steps",
              ...(solutions ? [".lesson-note"] : []),
            ];
            for (const part of parts) await expect(page.locator(part), id).toBeInViewport({ ratio: 0.99 });
          }
          await page.locator(".lesson-steps > :last-child").tap();
        }
        await expect(page.getByRole("dialog")).toBeVisible();
      });
  });
});
