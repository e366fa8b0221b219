// The coach's pages, and the explorer beside the study's board.

import { expect } from "@playwright/test";
import { call, enter, open, press, SIZES, spot, test } from "./app.js";

const RIVAL = "<img src=x onerror=alert(1)>";
const GAMES = `[White "aida_07"]\n[Black "${RIVAL}"]\n[Date "2026.02.02"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5 0-1

[White "${RIVAL}"]\n[Black "aida_07"]\n[Date "2026.01.10"]\n\n1. d4 d5 1/2-1/2\n`;

/** @param {import("./app.js").Page} page @param {string} from @param {string} to */
async function move(page, from, to) {
  await spot(page, from).click();
  await spot(page, to).click();
}

/** @param {import("./app.js").Page} page */
async function prepare(page) {
  await call(page, "archive/import", { text: GAMES });
  await page.addInitScript(() => localStorage.setItem("igrok-coach", '{"person":"aida_07","game":"chess"}'));
}

test("games are imported for a pupil, reviewed in the background, and reported on", async ({ page }) => {
  await open(page, "games");
  await enter(page, "Player", "Aida");
  await page.getByLabel("Paste games here").fill(`${GAMES}\n1. e4 Ke3 *`);
  await press(page, "Import");
  await expect(page.locator("main")).toContainText("Games imported: 2.");
  await expect(page.locator(".fault").last()).toContainText("game 3");
  await press(page, "aida_07");
  await expect(page.locator(".records li")).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Stop" })).toBeVisible();

  await page.getByRole("link", { name: "Report" }).click();
  await page.reload();
  const report = page.locator(".document");
  await expect(report).toContainText("Accuracy, game by game", { timeout: 60_000 });
  await expect(report).toContainText("1. Mating attacks");
  await expect(report).toContainText(RIVAL);
  await expect(page.locator(".reviewing")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("header")).toBeHidden();
  await expect(report).toBeVisible();
  await page.emulateMedia({ media: "screen" });

  await report.getByRole("link").first().click();
  await expect(page.locator(".faults-found [aria-current]")).toContainText("4. d3");
  await expect(page.locator(".moves [aria-current]")).toContainText("Nf6");
});

test("a puzzle from one's own mistake has hints, and is not asked again at once", async ({ page }) => {
  await prepare(page);
  await call(page, "archive/review", { person: "aida_07", nodes: 2000 });
  await open(page, "puzzles");
  const note = page.locator(".lesson-note");
  await expect(note).toHaveText("White to move and win.");
  await move(page, "a2", "a3");
  await expect(note).toContainText("That is not it.");
  await expect(spot(page, "h5")).toHaveClass(/can/);
  await press(page, "Hint");
  await expect(note).toContainText("Mating attacks");
  await move(page, "h5", "f7");
  await expect(note).toContainText("Solved.");
  await expect(page.locator(".bench")).toContainText("The game had 4. d3 instead.");
  await page.reload();
  await expect(page.locator("main")).toContainText("That is all for now.");
});

test("the explorer follows the study's board", async ({ page }) => {
  await prepare(page);
  await open(page, "study");
  await press(page, "New chapter");
  await press(page, "Chess");
  await page.getByLabel("Explorer").check();
  const rows = page.locator(".explored b");
  await expect(rows).toHaveText(["d4", "e4"]);
  await enter(page, "Player", "AIDA 07");
  await page.getByLabel("Their side").selectOption("White");
  await expect(rows).toHaveText(["e4"]);
  await rows.click();
  await expect(rows).toHaveText(["e5"]);
  await expect(page.locator(".explored .wins")).toHaveText("100%");
});

test("a drill takes back a move that spoils it, and is ticked when done without help", async ({ page }) => {
  await open(page, "drills/gomoku:four-three");
  const note = page.locator(".lesson-note");
  await spot(page, "a1").click();
  await expect(note).toContainText("Try another move.");
  await expect(spot(page, "c8")).toHaveClass(/can/);
  await press(page, "Start again");
  /** @type {string[]} */
  let moves = [];
  for (const said of ["2 more moves", "one more move", "Won, in 3 moves."]) {
    const asked = { game: "gomoku", name: "four-three", moves };
    const { best } = await call(page, "drill/move", asked);
    ({ moves } = await call(page, "drill/move", { ...asked, move: best }));
    await spot(page, best).click();
    await expect(note).toContainText(said);
  }
  await open(page, "drills");
  await expect(page.getByRole("link", { name: "The four-three" })).toContainText("Done");
});

test("a worksheet prints as a page of puzzles and a page of answers", async ({ page }) => {
  await prepare(page);
  await open(page, "worksheet");
  await expect(page.locator(".document figure")).toHaveCount(6);
  const pdf = (await page.pdf({ format: "A4", margin: { top: "15mm", bottom: "15mm" } })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
});

for (const size of SIZES)
  test(`the coach's pages fit ${size.width} by ${size.height}`, async ({ page }) => {
    await page.setViewportSize(size);
    await prepare(page);
    for (const address of ["games", "report", "worksheet", "drills", "drills/togyz:waiting", "puzzles"]) {
      await open(page, address);
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      expect(overflow, address).toBeLessThanOrEqual(0);
    }
    expect((await page.locator(".board").boundingBox())?.height).toBeLessThan(size.height);
  });
