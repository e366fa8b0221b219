import { expect } from "@playwright/test";
import { call, enter, open, press, test } from "./app.js";

test("the learner's patterns are drawn", async ({ page }) => {
  await open(page, "patterns");
  await expect(page.locator(".patterns > li")).toHaveCount((await call(page, "patterns")).patterns.length);
  await page.getByRole("radio", { name: "Given to it" }).check();
  await expect(page.locator(".patterns h2 + .masks svg").first()).toBeVisible();
});

test("a pattern's card agrees with the classes, and gives its threshold", async ({ page }) => {
  await open(page, "patterns");
  await expect(page.locator(".patterns > li").nth(5)).toContainText("The mover has at least 5");
  await expect(page.locator(".patterns > li").first()).toContainText("The opponent has at least 2");
  await page.getByRole("radio", { name: "Given to it" }).check();
  const four = page.locator(".patterns > li", { hasText: "A four" });
  await expect(four.locator(".bars li").first()).toHaveText("The mover has at least 1100%");
  const best = page.locator(".classes > li").first();
  await expect(best.locator("dd")).toHaveText("100%");
  await expect(
    best.locator(".row", { hasText: "The mover has at least 1" }).getByRole("img", { name: "XXXX." }),
  ).toBeVisible();
  await expect(page.locator(".classes > li")).toHaveCount(5);
  await page.getByRole("button", { name: /^Show all/ }).click();
  await expect(page.locator(".classes > li").nth(5)).toBeVisible();
  await expect(page.locator(".classes")).not.toContainText(/we:|they:|>=/);
});

test("the classes' sentences put every position in exactly one class, the learner's own", async ({
  page,
}) => {
  await open(page, "patterns");
  for (const knowledge of ["discovered", "classic"]) {
    const classes = (await call(page, "patterns", { knowledge })).classes.filter(
      (/** @type {any} */ own) => own.mover,
    );
    /** @type {{ ranges: any[], barred: any[][] }[]} */
    const said = await page.evaluate(
      async ([address, all]) => all.map((await import(address)).conditionsOf),
      ["./pages/lab/patterns/conditions.js", classes],
    );
    const met = new Set();
    for (let [trial, seed] = [0, 1]; trial < 3000; trial++) {
      const counts = Array.from(
        { length: 14 },
        () => [0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 5][(seed = (seed * 48271) % 2147483647) % 11],
      );
      const count = (/** @type {any} */ { pattern, ours }) => counts[2 * pattern + Number(ours)];
      const holds = (/** @type {any[]} */ feature) =>
        feature.every((own) => count(own) >= own.least === own.holds);
      const fits = (/** @type {any[]} */ ranges) =>
        ranges.every((own) => count(own) >= own.least && count(own) <= own.most);
      const place = classes.findIndex(
        (/** @type {any} */ own) => own.with.every(holds) && !own.without.some(holds),
      );
      const told = said.flatMap(({ ranges, barred }, at) => (fits(ranges) && !barred.some(fits) ? [at] : []));
      if (String(told) !== String(place)) expect(told, String(counts)).toEqual([place]);
      met.add(place);
    }
    expect(met.size).toBeGreaterThan(classes.length / 2);
  }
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

/** Opens the dialog of something that was taught. @param {import("./app.js").Page} page @param {string} name */
const mend = (page, name) => press(page, `Change: ${name}`);

test("a typo in the guessing game is mended, and each change can be undone", async ({ page }) => {
  const [taught, tree] = [page.locator(".taught button"), page.locator(".word-tree span")];
  await open(page, "guess");
  await press(page, "No");
  await enter(page, "Its name", "dgo");
  await enter(page, "A question", "Does it brak?");
  await press(page, "Yes");
  await expect(tree).toHaveText(["Does it brak?", "dgo", "cat"]);
  await expect(page.locator(".question")).toContainText("Thank you");
  await mend(page, "dgo");
  await enter(page, "Name", "dog");
  await mend(page, "Does it brak?");
  await enter(page, "Name", "Does it bark?");
  await expect(page.locator(".question")).toHaveText("Does it bark?");
  await press(page, "Yes");
  await expect(page.locator(".word-tree .on")).toHaveText(["Does it bark?", "dog"]);

  await mend(page, "cat");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(taught).toHaveText(["dog", "Does it bark?"]);
  await press(page, "Undo");
  await expect(taught).toHaveText(["cat", "dog", "Does it bark?"]);
  await mend(page, "cat");
  await page.getByRole("dialog").getByLabel("Does it bark?").selectOption("Yes");
  await expect(tree).toHaveText(["cat, dog"]);
  await press(page, "Close");
  await press(page, "Undo");
  await expect(tree).toHaveText(["Does it bark?", "dog", "cat"]);

  await press(page, "New");
  await enter(page, "Name", "Birds");
  await expect(taught).toHaveText(["cat"]);
  await page.getByLabel("Base", { exact: true }).selectOption("Main base");
  await expect(taught).toHaveText(["cat", "dog", "Does it bark?"]);
  expect((await call(page, "kept/list", { kind: "guess" })).names).toEqual(["birds", "default"]);
});

test("the attribute learner's lists are mended in a base of their own", async ({ page }) => {
  const chips = page.locator(".lists .chip");
  await open(page, "classify");
  await press(page, "New");
  await enter(page, "Name", "army");
  await expect(page.getByRole("dialog")).toBeHidden();
  await enter(page, "wheels, doors, a gun", "gnu, tracks");
  await press(page, "No");
  await press(page, "tank");
  await mend(page, "gnu");
  await enter(page, "Name", "gun");
  await expect(page.locator(".word-tree span")).toHaveText(["Any object", "car", "tank", "gun", "tracks"]);
  await mend(page, "tank");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(chips).toHaveCount(0);
  await press(page, "Undo");
  await expect(chips).toHaveText(["gun", "tracks"]);
  await press(page, "Undo");
  await expect(chips).toHaveText(["gnu", "tracks"]);
  await press(page, "Redo");
  await expect(chips).toHaveText(["gun", "tracks"]);
  await page.reload();
  await expect(chips).toHaveText(["gun", "tracks"]);
  expect((await call(page, "classify")).objects[1].attributes).toEqual([]);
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
