import { expect } from "@playwright/test";
import { call, enter, open, press, SIZES, test } from "./app.js";
import { breakRoute, figure, keepAsReleased, saved } from "./lab.js";

/** @typedef {import("./app.js").Page} Page */

/** A cell of the usual board. @param {Page} page @param {number} x @param {number} y */
const cell = (page, x, y) => page.locator(".cells rect").nth(33 * y + x);

const SMALL = "#####\n#...#\n#.#.#\n#...#\n#####\n";

/** @param {Page} page */
async function openEmpty(page) {
  await open(page, "beetle");
  await press(page, "Clear");
  await expect(figure(page, "Steps")).toHaveText("51");
}

test("walls change the beetle's walk, and a sealed maze is explained", async ({ page }) => {
  await openEmpty(page);
  await cell(page, 10, 1).dragTo(cell(page, 10, 4));
  await expect(figure(page, "Steps")).not.toHaveText("51");
  await expect(cell(page, 10, 3)).toHaveClass("wall");
  await cell(page, 10, 5).dragTo(cell(page, 10, 22));
  await expect(page.locator(".fault")).toContainText("the maze is sealed");
  // A sealed maze is work in progress, and is kept too.
  await page.reload();
  await expect(cell(page, 10, 22)).toHaveClass("wall");
  await cell(page, 10, 22).click();
  await expect(figure(page, "Steps")).toHaveText(/\d/);
  await expect(page.locator(".fault")).toBeHidden();
});

for (const size of SIZES) {
  test(`a sealed maze has no step count, and its fault is in sight at ${size.width} by ${size.height}`, async ({
    page,
  }) => {
    await page.setViewportSize(size);
    await openEmpty(page);
    await page.evaluate(() => scrollTo(0, 0));
    await cell(page, 2, 1).click();
    await cell(page, 1, 2).click();
    await expect(figure(page, "Steps")).toHaveText("–");
    await expect(page.locator(".fault")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("button", { name: "Watch it walk" })).toBeDisabled();
  });
}

test("another rule keeps the maze, and whatever replaces it can be undone", async ({ page }) => {
  await openEmpty(page);
  await cell(page, 10, 1).dragTo(cell(page, 10, 4));
  const walls = page.locator(".cells .wall");
  await expect(walls).toHaveCount(114);
  await page.getByLabel("Among equal cells it takes").selectOption("buglab");
  await expect(page.locator(".exit")).toHaveAttribute("cx", "630");
  await expect(walls).toHaveCount(114);
  await press(page, "A random maze");
  await expect(walls).not.toHaveCount(114);
  await page.reload();
  await press(page, "Undo");
  await expect(walls).toHaveCount(114);

  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a file");
  await (await chooser).setFiles({ name: "ring.txt", mimeType: "text/plain", buffer: Buffer.from(SMALL) });
  await expect(walls).toHaveCount(17);
  await expect(page.getByLabel("Maze", { exact: true }).locator("option")).toHaveText(["Maze", "ring"]);
  await press(page, "Delete");
  await expect(walls).toHaveCount(114);
  await press(page, "Bin: 1");
  await press(page, "Restore");
  await expect(walls).toHaveCount(17);
});

test(
  "two tabs keep both their mazes, and another browser finds them",
  { tag: "@server" },
  async ({ page, context, browser, baseURL }) => {
    await openEmpty(page);
    await saved(page);
    const other = await context.newPage();
    await open(other, "beetle");
    // It does not hear of the first tab's change, as if both had been made at once.
    await breakRoute(other, "kept/open");
    await cell(page, 5, 5).click();
    await saved(page);
    await cell(other, 7, 7).click();
    await expect(other.locator(".picker")).toContainText("kept apart, as “Maze (2)”");

    const fresh = await (await browser.newContext({ baseURL, locale: "en" })).newPage();
    await open(fresh, "beetle");
    await expect(cell(fresh, 5, 5)).toHaveClass("wall");
    await fresh.getByLabel("Maze", { exact: true }).selectOption("Maze (2)");
    await expect(cell(fresh, 7, 7)).toHaveClass("wall");
    await expect(cell(fresh, 5, 5)).not.toHaveClass("wall");
    await fresh.context().close();
  },
);

test("a stroke that cannot be saved survives a reload", { tag: "@server" }, async ({ page }) => {
  await openEmpty(page);
  await saved(page);
  const mend = await breakRoute(page, "kept/save");
  await cell(page, 5, 5).click();
  await expect(page.locator(".picker .fault")).toContainText("the server is busy");
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto("about:blank");
  await mend();
  await open(page, "beetle");
  await expect(cell(page, 5, 5)).toHaveClass("wall");
  expect((await call(page, "kept/list", { kind: "maze" })).names).toEqual(["Maze"]);
});

test("the maze that 0.1.0 kept in the browser opens, once", async ({ page }) => {
  await keepAsReleased(page, "beetle", { rule: "buglab", maze: SMALL, best: { buglab: 777 } });
  await open(page, "beetle");
  await expect(page.locator(".cells .wall")).toHaveCount(17);
  await expect(figure(page, "Your best")).toHaveText("777");
  await expect(page.getByLabel("Among equal cells it takes")).toHaveValue("buglab");
  await press(page, "Rename");
  await enter(page, "Name", "Ring");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await expect(page.getByLabel("Maze", { exact: true }).locator("option")).toHaveText(["Ring"]);
});

test("under the random rule a reload keeps the walk and the record", async ({ page }) => {
  await openEmpty(page);
  await page.getByLabel("Among equal cells it takes").selectOption("random");
  await expect(page.locator(".maze")).toHaveAttribute("aria-busy", "false");
  for (let round = 0; round < 3; round++) {
    await saved(page);
    const before = await page.locator(".figures dd").allTextContents();
    await page.reload();
    await expect(page.locator(".figures dd")).toHaveText(before);
    await press(page, "A random maze");
    await expect(page.locator(".maze")).toHaveAttribute("aria-busy", "false");
  }
});
