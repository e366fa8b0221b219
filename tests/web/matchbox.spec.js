import { expect } from "@playwright/test";
import { call, open, press, spot, test } from "./app.js";
import { breakRoute, figure, keepAsReleased, saved } from "./lab.js";

/** @typedef {import("./app.js").Page} Page */

const setting = (/** @type {Page} */ page, /** @type {string} */ name) =>
  page.getByRole("combobox", { name, exact: true });

const putOut = (/** @type {Page} */ page, /** @type {number} */ lamp) =>
  spot(page, `lamp-${lamp}`).and(page.locator(".can")).click();

/** @param {Page} page @param {number} games */
async function train(page, games, total = games) {
  await press(page, `Train: ${games}`);
  await expect(figure(page, "Games")).toHaveText(String(total));
  await saved(page);
}

test("the trained matchbox machine wins Bachet's game", async ({ page }) => {
  await open(page, "matchbox");
  for (const games of [100, 200]) await train(page, 100, games);
  await expect(figure(page, "Beads")).toHaveText("4");
  for (const lamp of [7, 4, 1]) await putOut(page, lamp);
  await expect(page.locator("main")).toContainText("The machine wins.");
  await expect(figure(page, "Games")).toHaveText("201");
});

test("the bead that is drawn and the bead that is removed are marked", async ({ page }) => {
  await open(page, "matchbox");
  await expect(page.locator(".stated")).toContainText("Whoever puts out the last lamp loses.");
  await setting(page, "How it learns").selectOption("Try moves in order");
  await expect(page.locator(".stated")).toContainText("always takes the first bead");
  await putOut(page, 7);
  await expect(page.locator(".turns > li")).toHaveText([/for move 1 \(1 of 2 in the box\)\.$/]);
  await expect(page.locator(".boxes .drawn")).toHaveCount(1);
  await expect(page.locator(".removed")).toHaveCount(0);
  for (const lamp of [5, 2]) await putOut(page, lamp);
  await expect(page.locator("main")).toContainText("You win");
  await expect(page.locator(".turns > li").nth(1)).toContainText("this bead is removed");
  await expect(
    page.locator(".boxes .box", { has: page.locator(".drawn.removed") }).locator("pre"),
  ).toHaveText("4");
  await expect(page.locator(".boxes .removed")).toHaveCount(1);
});

test("no setting wipes a trained machine", async ({ page }) => {
  await open(page, "matchbox");
  await train(page, 10);
  const boxes = await page.locator(".boxes").ariaSnapshot();
  await setting(page, "Sparring partner").selectOption("One move ahead");
  await saved(page);
  await page.reload();
  await expect(page.locator(".boxes")).toMatchAriaSnapshot(boxes);
  for (const change of [
    () => setting(page, "Game").selectOption("tictactoe"),
    () => setting(page, "How it learns").selectOption("relay"),
    () => setting(page, "The machine moves").selectOption("0"),
    () => page.getByRole("switch", { name: "Use symmetry" }).click(),
  ]) {
    await change();
    await expect(page.getByRole("status")).toContainText("“Machine” stays in the list");
    await expect(figure(page, "Games")).toHaveText("0");
    await setting(page, "Machine").selectOption("Machine");
    await expect(figure(page, "Games")).toHaveText("10");
  }
  await press(page, "Start afresh");
  await expect(figure(page, "Games")).toHaveText("0");
  await press(page, "Undo");
  await expect(figure(page, "Games")).toHaveText("10");
  expect(await page.locator(".boxes").ariaSnapshot()).toBe(boxes);
});

test("a failed call on load loses nothing", { tag: "@server" }, async ({ page }) => {
  await open(page, "matchbox");
  await train(page, 10);
  const mend = await breakRoute(page, "matchbox");
  await page.reload();
  await expect(page.locator("main .fault")).toHaveText("the server is busy");
  await mend();
  await press(page, "Try again");
  await expect(figure(page, "Games")).toHaveText("10");
});

test("a machine that resigns at once loses no game by being looked at", async ({ page }) => {
  await open(page, "matchbox");
  await setting(page, "The machine moves").selectOption("first");
  await setting(page, "Sparring partner").selectOption("search");
  await train(page, 100);
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await expect(page.locator("main")).toContainText("resigns at once");
    await expect(figure(page, "Games")).toHaveText("100");
  }
});

test("the machine that 0.1.0 kept in the browser opens with what it had learnt", async ({ page }) => {
  const old = {
    game: "nim:heaps=1-2-3",
    mode: "reward",
    seat: 0,
    opponent: "oneply",
    symmetry: true,
    seed: 7,
    lessons: [10, 100],
  };
  await keepAsReleased(page, "matchbox", old);
  await open(page, "matchbox");
  await setting(page, "Sparring partner").selectOption("random");
  await saved(page);
  await page.reload();
  await expect(figure(page, "Games")).toHaveText("110");
  await expect(figure(page, "It won")).toHaveText(String((await call(page, "matchbox", old)).wins));
  await expect(setting(page, "Machine").locator("option")).toHaveText(["Machine"]);
});

test("every game on offer states its rules, and teaches the machine", async ({ page }) => {
  await open(page, "matchbox");
  const games = await setting(page, "Game").locator("option").allInnerTexts();
  expect(games).toEqual(expect.arrayContaining(["Last wins", "Even wins", "Knight's race"]));
  for (const game of games) {
    await setting(page, "Game").selectOption({ label: game });
    await expect(page.locator(".stated p").first()).toHaveText(new RegExp(`^${game}\\. .*(wins|loses)\\.`));
    await expect(figure(page, "Games")).toHaveText("0");
    await train(page, 1);
    await expect(page.locator(".turns .drawn").first()).toBeVisible();
  }
});
