import { expect } from "@playwright/test";
import { enter, open, press, spot, test } from "./app.js";
import { allowRefusals, figure, saved } from "./lab.js";

test("alpha-beta cuts a tree that minimax walks whole", async ({ page }) => {
  await open(page, "tree");
  await expect(figure(page, "by minimax")).toHaveText(/\d/);
  const [visited, whole] = [
    await figure(page, "visited").innerText(),
    await figure(page, "by minimax").innerText(),
  ];
  expect(Number(visited)).toBeLessThan(Number(whole));
  await expect(page.locator(".node.cut").first()).toBeVisible();
  await press(page, "One step");
  await expect(page.locator(".node:not(.ahead)")).toHaveCount(1);
  await press(page, "Watch the search");
  await expect(figure(page, "visited")).toHaveText("3");
  await expect(page.locator(".node.ahead").first()).toBeVisible();
  await page.getByRole("radio", { name: "Minimax" }).check();
  await expect(figure(page, "visited")).toHaveText(whole);
  await expect(page.locator(".node.cut")).toHaveCount(0);
  await page.locator(".node").first().click();
  await expect(page.locator(".node")).toHaveCount(1);
});

test("the textbook's tree is explained step by step, forwards and back", async ({ page }) => {
  await open(page, "tree");
  await page.getByRole("radio", { name: "numbers" }).click();
  const [said, leaves] = [page.locator(".said"), figure(page, "leaves visited")];
  await expect(leaves).toHaveText("4 of 6");
  await expect(page.locator(".cuts li")).toHaveText([/^C: .*Cut off: C2\.$/, /^D: .*Cut off: D2\.$/]);
  await expect(said).toHaveText("A: The search is over, and the value is 5. MAX chooses B.");
  for (const [sentence, count] of [
    [
      "A: MAX chooses here, and seeks the highest value. Neither side is sure of anything yet: α = -∞, β = +∞.",
      0,
    ],
    ["B: MIN chooses here, and seeks the lowest value. From above come α = -∞ and β = +∞.", 0],
    ["B: B1 gives 5. The lowest so far is 5. So β falls to 5.", 1],
    ["B: B2 gives 6. The lowest so far is 5.", 2],
    ["A: B gives 5. The highest so far is 5. So α rises to 5.", 2],
    ["C: MIN chooses here, and seeks the lowest value. From above come α = 5 and β = +∞.", 2],
    ["C: C1 gives 3. The lowest so far is 3. So β falls to 3.", 3],
    [
      "C: MIN can hold MAX to 3 here, but higher up MAX is already sure of 5. Since β ≤ α, MAX gains nothing by coming here. Cut off: C2.",
      3,
    ],
  ]) {
    await press(page, "One step");
    await expect(said).toHaveText(String(sentence));
    await expect(leaves).toHaveText(`${count} of 6`);
  }
  await expect(page.getByRole("button", { name: "C, 3, α 5, β 3" })).toBeVisible();
  await expect(page.locator(".node.cut")).toHaveCount(1);
  await expect(figure(page, "value")).toHaveText("?");
  await press(page, "Step back");
  await expect(page.locator(".node.cut, .cuts li")).toHaveCount(0);
  await press(page, "Step back");
  await expect(leaves).toHaveText("2 of 6");
  await expect(page.getByRole("button", { name: "C, α 5, β +∞" })).toBeVisible();
});

test("a typed tree is kept, an example does not replace it, and a fault has its place", async ({ page }) => {
  await allowRefusals(page, "tree/numbers");
  await open(page, "tree/numbers");
  const text = page.getByLabel("Leaves", { exact: true });
  await text.fill("(2 1) (8 x)");
  await expect(page.locator(".viewer .fault")).toContainText("column 10: `x` is not a whole number");
  await expect(page.locator(".figures")).toHaveCount(0);
  await text.fill("(2 1) (8 9)");
  await page.getByRole("radio", { name: "MIN", exact: true }).check();
  await expect(page.locator(".cuts li")).toHaveText([/MAX can get at least 8 here.* hold it to 2\./]);
  await saved(page);
  await page.reload();
  await expect(figure(page, "value")).toHaveText("2");
  await press(page, "Six leaves");
  await expect(figure(page, "leaves visited")).toHaveText("4 of 6");
  await page.getByLabel("Tree", { exact: true }).selectOption("Six leaves");
  await expect(text).toHaveValue("(2 1) (8 9)");
});

test("a position comes from the board", async ({ page }) => {
  await open(page, "tree");
  const position = page.locator("main").getByLabel("Position", { exact: true });
  await spot(page, "a1").click();
  await expect(position).toHaveValue("x.o/.o./xx. o");
  await expect(page.locator(".node > .move").nth(1)).not.toHaveText("a1");
  await press(page, "Back");
  await expect(position).toHaveValue("x.o/.o./.x. x");
  await press(page, "Set up");
  await press(page, "Starting position");
  await page.getByRole("dialog").getByRole("button", { name: "Search from here" }).click();
  await expect(position).toHaveValue(".../.../... x");
  await expect(figure(page, "by minimax")).toHaveText("586");
});

test("a bad position leaves no figures, and nine plies have minimax's count", async ({ page }) => {
  await allowRefusals(page, "tree");
  await allowRefusals(page, "moves");
  await open(page, "tree");
  await enter(page, "Position", "xxx");
  await expect(page.locator(".viewer .fault")).toBeVisible();
  await expect(page.locator(".figures, .board, .node")).toHaveCount(0);
  await expect(page.locator(".said")).toBeHidden();
  await enter(page, "Position", ".../.../... x");
  await page.getByLabel("Plies").selectOption("9");
  await expect(figure(page, "by minimax")).toHaveText("549,946");
  await expect(figure(page, "value")).toHaveText("0");
});

test("every game's tree can be stepped through and set up, and so can a strategy", async ({ page }) => {
  test.slow();
  await open(page, "tree");
  const [games, position] = [
    page.getByLabel("Game", { exact: true }),
    page.locator("main").getByLabel("Position", { exact: true }),
  ];
  async function stepThrough() {
    await expect(page.locator(".viewer")).toHaveAttribute("aria-busy", "false");
    const visited = await figure(page, "visited").innerText();
    await press(page, "To the start");
    await expect(figure(page, "visited")).toHaveText("1");
    await press(page, "To the end");
    await press(page, "Step back");
    await expect(figure(page, "visited")).toHaveText(visited);
    await expect(page.locator(".said")).toHaveText(/^Root: .+ gives /);
    await press(page, "To the end");
  }
  await page.getByRole("radio", { name: "Strategy" }).check();
  await stepThrough();
  await page.getByRole("radio", { name: "Alpha-beta" }).check();
  for (const label of await games.locator("option").allInnerTexts()) {
    await games.selectOption({ label });
    await stepThrough();
    await expect(page.getByRole("button", { name: "Search from here" })).toBeHidden();
    const before = await position.inputValue();
    await press(page, "Set up");
    await page.getByRole("dialog").getByRole("button", { name: "Search from here" }).click();
    await expect(position, label).toHaveValue(before);
  }
});

test("a comma between digits is said to part two leaves", async ({ page }) => {
  await open(page, "tree/numbers");
  const text = page.getByLabel("Leaves", { exact: true });
  await text.fill("(1,5 2) (3 4)");
  await expect(page.locator(".comma")).toContainText("“1,5” is read as two leaves, 1 and 5");
  await text.fill("(1, 5, 2) (3 4)");
  await expect(page.locator(".comma")).toBeHidden();
});
