import { expect } from "@playwright/test";
import { call, enter, open, press, spot, test } from "./app.js";

/** The figure over a name. @param {import("./app.js").Page} page @param {string} name */
const figure = (page, name) =>
  page.locator(".figures div", { has: page.getByText(name, { exact: true }) }).locator("dd");

test("alpha-beta cuts a tree that minimax walks whole", async ({ page }) => {
  await open(page, "tree");
  const [visited, whole] = [
    await figure(page, "visited").innerText(),
    await figure(page, "by minimax").innerText(),
  ];
  expect(Number(visited)).toBeLessThan(Number(whole));
  await expect(page.locator(".node.cut").first()).toBeVisible();
  await press(page, "One step");
  await expect(page.locator(".node")).toHaveCount(1);
  await press(page, "Watch the search");
  await expect(page.locator(".node.ahead").first()).toBeVisible();
  await page.getByRole("radio", { name: "Minimax" }).check();
  await expect(figure(page, "visited")).toHaveText(whole);
  await expect(page.locator(".node.cut")).toHaveCount(0);
  await page.locator(".node").first().click();
  await expect(page.locator(".node")).toHaveCount(1);
});

test("the trained matchbox machine wins Bachet's game", async ({ page }) => {
  await open(page, "matchbox");
  for (const games of ["100", "200"]) {
    await press(page, "Train: 100");
    await expect(figure(page, "Games")).toHaveText(games);
  }
  await expect(figure(page, "Beads")).toHaveText("4");
  for (const lamp of [7, 4, 1]) await spot(page, `lamp-${lamp}`).and(page.locator(".can")).click();
  await expect(page.locator("main")).toContainText("The machine wins.");
  await expect(figure(page, "Games")).toHaveText("201");
});

test("the learner's patterns are drawn", async ({ page }) => {
  await open(page, "patterns");
  await expect(page.locator(".patterns > li")).toHaveCount((await call(page, "patterns")).patterns.length);
  await page.getByRole("radio", { name: "Given to it" }).check();
  await expect(page.locator(".patterns h2 + .masks svg").first()).toBeVisible();
});

test("walls change the beetle's walk, and a sealed maze is explained", async ({ page }) => {
  await open(page, "beetle");
  await press(page, "Clear");
  await expect(figure(page, "Steps")).toHaveText("51");
  const cell = (/** @type {number} */ x, /** @type {number} */ y) =>
    page.locator(".cells rect").nth(33 * y + x);
  await cell(10, 1).dragTo(cell(10, 4));
  await expect(figure(page, "Steps")).not.toHaveText("51");
  await expect(cell(10, 3)).toHaveClass("wall");
  await cell(10, 5).dragTo(cell(10, 22));
  await expect(page.locator(".fault")).toContainText("the maze is sealed");
});

test("the guessing game and the attribute learner are taught, and taught text stays text", async ({
  page,
}) => {
  const question = page.locator(".question");
  await open(page, "guess");
  await press(page, "No");
  await enter(page, "Its name", "<b>dog</b>");
  await enter(page, "A question", "Does it <i>bark</i>?");
  await press(page, "Yes");
  await press(page, "Play again");
  await expect(question).toHaveText("Does it <i>bark</i>?");
  await press(page, "Yes");
  await expect(question).toHaveText("Is it <b>dog</b>?");

  await page.getByRole("link", { name: "Attributes" }).click();
  await enter(page, "wheels, doors, a gun", "<u>gun</u>, tracks");
  await press(page, "No");
  await press(page, "tank");
  await enter(page, "wheels, doors, a gun", "tracks");
  await expect(question).toHaveText("Is it a tank?");
  await expect(page.locator(".lists .chip")).toHaveText(["<u>gun</u>", "tracks"]);
});

test("the dragons' concept is found and named", async ({ page }) => {
  await open(page, "dragons");
  await page.getByRole("switch", { name: "Hint" }).check();
  for (let met = 1; !(await page.getByText("still fit: 1.").isVisible()); met++) {
    await press(page, met === 1 ? "Find a kind one" : "Let igrok choose");
    await expect(page.locator(".dragons svg")).toHaveCount(met);
  }
  for (const name of (await page.locator(".bars span").innerText()).split(", "))
    await page.getByRole("radio", { name, exact: true }).check();
  await press(page, "These are the kind ones");
  await expect(page.getByRole("status")).toContainText("Right:");
});
