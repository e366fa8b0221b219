import { expect } from "@playwright/test";
import { call, enter, open, press, SIZES, test } from "./app.js";
import { allowRefusals } from "./lab.js";

/** @typedef {import("./app.js").Page} Page */

const editor = (/** @type {Page} */ page) => page.locator(".editor textarea");
const saved = (/** @type {Page} */ page) =>
  expect(page.locator(".picker")).toHaveAttribute("data-saved", "true");
const tab = (/** @type {Page} */ page, /** @type {string} */ name) =>
  page.getByRole("radio", { name }).check();
const take = (/** @type {Page} */ page, /** @type {string} */ example) =>
  page.getByRole("combobox", { name: /^(Examples|Примеры)$/ }).selectOption(example);

/** Opens the page, and writes a file. @param {Page} page @param {string} text */
async function write(page, text) {
  await open(page, "rules");
  await editor(page).fill(text);
  await expect(page.locator(".split [aria-busy]")).toHaveAttribute("aria-busy", "false");
}

test("a consultation asks what it needs, and proves its answer", async ({ page }) => {
  await open(page, "rules");
  const question = page.locator(".question");
  await press(page, "Yes");
  await expect(question).toContainText("invention");
  await page.getByText("Why do you ask?").click();
  await expect(page.locator("details")).toContainText("if degree and invention then offer = researcher");
  await press(page, "No");
  await enter(page, "a number", "4.5");
  await expect(page.locator(".finding")).toHaveText("offer = design engineer");
  await expect(page.locator(".steps li").last()).toContainText("grade >= 3.5");
  await press(page, "Back");
  await expect(question).toContainText("average grade");
});

test("an error is shown in place, and facts have proofs", async ({ page }) => {
  await open(page, "rules");
  const file = page.getByLabel("The rule file");
  await file.fill("wet\nif wet thn [<i>slippery</i>]");
  await expect(page.locator(".copy .error mark")).toHaveText("thn");
  await expect(page.locator(".faults")).toContainText("did you mean `then`?");
  await file.fill("wet\nif wet then [<i>slippery</i>]\nif wet and cold then icy");
  await page.getByRole("radio", { name: "Facts" }).check();
  await press(page, "[<i>slippery</i>]");
  await expect(page.locator(".steps code")).toHaveText(["wet", "<i>slippery</i>"]);
  await enter(page, "Any fact, true or not", "icy");
  await expect(page.locator(".obstacles")).toContainText("It needs cold");
});

test("the examples show a net, a deduction and a plan", async ({ page }) => {
  await open(page, "rules");
  const examples = page.getByRole("combobox", { name: "Examples" });
  await examples.selectOption("birds");
  await expect(page.getByRole("img", { name: /penguin is bird/ })).toHaveJSProperty("complete", true);
  await examples.selectOption("train");
  await page.getByText("Step by step:").click();
  await expect(page.locator(".chip", { hasText: "job(smith) = driver" })).toBeVisible();
  await expect(page.locator(".steps li").first()).toContainText("by clue");
  await examples.selectOption("river");
  await expect(page.locator(".steps li", { hasText: /ferry|row/ })).toHaveCount(17);
});

test("an example leaves the writer's file alone, and a change can be undone after a reload", async ({
  page,
}) => {
  const mine = "# A file of my own, long in the writing.";
  await write(page, mine);
  await take(page, "birds");
  await expect(editor(page)).toHaveValue(/frame penguin/);
  await page.getByRole("combobox", { name: "File" }).selectOption({ label: "Hiring: an expert system" });
  await expect(editor(page)).toHaveValue(mine);
  await editor(page).fill("");
  await saved(page);
  await page.reload();
  await expect(editor(page)).toHaveValue("");
  await press(page, "Undo");
  await expect(editor(page)).toHaveValue(mine);
  await press(page, "Delete");
  await press(page, "Bin: 1");
  await press(page, "Restore");
  await expect(editor(page)).toHaveValue(mine);
});

test("two tabs keep both their texts", async ({ page, context }) => {
  await write(page, "first");
  await saved(page);
  const other = await context.newPage();
  await open(other, "rules");
  await editor(other).fill("second");
  await saved(other);
  await editor(page).fill("third");
  await expect(page.locator(".picker")).toContainText("kept apart");
  const { names } = await call(page, "kept/list", { kind: "rules" });
  const stored = (/** @type {string} */ name) => call(page, "kept/open", { kind: "rules", name });
  expect((await Promise.all(names.map(stored))).map(({ content }) => content.text).toSorted()).toEqual([
    "second",
    "third",
  ]);
});

test("the file that 0.1.0 kept in the browser opens, and moves to the store", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("igrok-rules", JSON.stringify("old = 1")));
  await open(page, "rules");
  await expect(editor(page)).toHaveValue("old = 1");
  await page.reload();
  await expect(editor(page)).toHaveValue("old = 1");
  expect((await call(page, "kept/list", { kind: "rules" })).names).toEqual(["The rule file"]);
});

test("a file includes another of the writer's", async ({ page }) => {
  await call(page, "kept/save", { kind: "rules", name: "main", content: { text: "" } });
  await call(page, "kept/save", {
    kind: "rules",
    name: "prices",
    content: { text: "price = 3\nif typo then x" },
  });
  await write(page, 'include "prices.rules"\nif price > 2 then dear');
  await expect(page.locator(".faults")).toContainText("prices.rules, line 2");
  await expect(page.locator(".copy .warning")).toHaveCount(0);
  await tab(page, "Facts");
  await expect(page.locator(".facts li")).toHaveText(["dear", "price = 3"]);
});

test("a contradiction that some answers lead to is an error", async ({ page }) => {
  await write(page, 'ask a "A?"\nask b "B?"\nif a then x = 1\nif b then x = 2');
  await expect(page.locator(".faults")).toHaveText(/with the answers a, b: contradiction/);
  await expect(page.locator(".copy .error")).toHaveCount(1);
});

const WINE = `ask [main dish] "Is it fish?"
ask cost "How much may it cost?" number
if light and cost > 3 and cost < 4 then [best wine] = white
if [main dish] then light`;

test("a consultation finds its goal, reads 3,4, and keeps its answers", async ({ page }) => {
  await write(page, WINE);
  await expect(page.getByLabel("What to find out")).toHaveValue("[best wine]");
  await enter(page, "What to find out", "best wine");
  await press(page, "Yes");
  await tab(page, "Facts");
  await expect(page.locator(".facts")).toContainText("light");
  await tab(page, "Consult");
  await expect(page.locator(".dialogue li")).toHaveCount(1);
  await enter(page, "a number", "3,4");
  await expect(page.locator(".finding")).toHaveText("best wine = white");
  await editor(page).fill(WINE.replace("white", "red"));
  await expect(page.locator(".finding")).toHaveText("best wine = red");
});

test("a rule that says no is shown as the proof, and not as too uncertain", async ({ page }) => {
  await write(page, 'ask ill "Ill?"\nif ill then fit = no');
  await press(page, "Yes");
  await expect(page.locator(".finding")).toHaveText("fit = no");
  await expect(page.locator(".steps")).toContainText("if ill then fit = no");
  await expect(page.locator("main")).not.toContainText("too uncertain");
});

test("a puzzle fills its table, and ends with its answer in words", async ({ page }) => {
  await open(page, "rules");
  await take(page, "zebra");
  await expect(page.locator(".grids table")).toHaveCount(5);
  await expect(page.locator(".grids .has, .finding")).toHaveCount(0);
  await press(page, "A step on");
  await expect(page.getByRole("row", { name: /^milk/ }).locator("td")).toHaveText(["×", "×", "✓", "×", "×"]);
  await press(page, "To the end");
  await expect(page.locator(".grids .has")).toHaveCount(25);
  await expect(page.locator(".finding").last()).toHaveText("The Japanese owns the zebra, in house 5.");
});

test("a plan shows the state at each step", async ({ page }) => {
  await open(page, "rules");
  await take(page, "river");
  await expect(page.locator(".state dt")).toHaveText(["left"]);
  await press(page, "A step on");
  await expect(page.locator(".state .fresh")).toHaveText(["at(policeman)", "at(thief)", "boat"]);
  await press(page, "To the end");
  await expect(page.locator(".state dt")).toHaveText(["right"]);
});

test("the adventure can be played", async ({ page }) => {
  await open(page, "rules");
  await take(page, "adventure");
  await press(page, "go: hall");
  await expect(page.locator(".told")).toContainText("The tower is locked.");
  await press(page, "Hint");
  await expect(page.locator(".actions .primary")).toHaveText("go: kitchen");
  const steps =
    "go kitchen,take lamp,go cellar,take key,go kitchen,go hall,go tower,take crown,go hall,go gate";
  for (const [done, step] of steps.split(",").entries()) {
    await press(page, step.replace(" ", ": "));
    await expect(page.locator("p.muted", { hasText: "→" })).toHaveText(
      new RegExp(`^[^→]*(→[^→]*){${done + 1}}$`),
    );
  }
  await expect(page.locator(".finding")).toHaveText("You have reached the goal. Steps: 11.");
});

test.describe("in Russian", () => {
  test.use({ locale: "ru" });

  test("a new file has the reference beside it, and its words are completed", async ({ page }) => {
    await open(page, "rules");
    await expect(editor(page)).toHaveValue(/спросить диплом/);
    await page.locator(".picker button").nth(2).click();
    await page.keyboard.press("Enter");
    await expect(page.locator(".sample").first()).toContainText("спросить дождь");
    await editor(page).press("Control+End");
    for (const [typed, offered] of [
      ["спр", "спросить"],
      [' простуда "Простужены?"\nес', "если"],
      [" прос", "простуда"],
    ]) {
      await page.keyboard.type(typed);
      await expect(page.locator("#completions li").first()).toHaveText(offered);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.type(" тогда совет = чай");
    await expect(editor(page)).toHaveValue(
      'язык ru\n\nспросить простуда "Простужены?"\nесли простуда тогда совет = чай',
    );
    await expect(page.locator(".faults")).toContainText("может быть, `то`?");
    await expect(page.locator(".sample").first()).toBeVisible();
  });
});

for (const locale of ["en", "ru"])
  test.describe(locale, () => {
    test.use({ locale });

    test("each sample of the reference is a sound file", async ({ page }) => {
      await open(page, "rules");
      await page.locator(".tabs input").first().check();
      await expect(page.locator(".sample")).toHaveCount(13);
      for (const text of await page.locator(".sample").allTextContents())
        expect(await call(page, "rules/check", { text }), text).toMatchObject({
          ok: true,
          warnings: [],
          contradiction: null,
        });
    });
  });

test("the panels fit a phone", async ({ page }) => {
  await page.setViewportSize(SIZES[0]);
  await open(page, "rules");
  for (const [example, part] of [
    ["train.ru", ".grids"],
    ["adventure.ru", ".told"],
  ]) {
    await take(page, example);
    await expect(page.locator(part)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SIZES[0].width);
  }
});

test("a consultation warns of a contradiction that it does not meet, and Find out starts it again", async ({
  page,
}) => {
  await write(
    page,
    'ask rain "Rain?"\nask wind "Wind?"\nif rain then advice = umbrella\nif wind then advice = coat',
  );
  await press(page, "Yes");
  await expect(page.locator(".finding")).toHaveText("advice = umbrella");
  await expect(page.locator(".unsound")).toContainText(/rain, wind: contradiction.*different priorities/);
  await expect(page.locator(".steps .muted")).toHaveText(["your answer", "by rule, from step 1"]);
  await press(page, "Find out");
  await expect(page.locator(".question")).toHaveText("Rain?");
  await expect(page.locator(".dialogue li")).toHaveCount(0);
});

test("a number in words is refused plainly, and a text with a value is a verdict", async ({ page }) => {
  await allowRefusals(page, "rules/ask");
  await write(page, 'ask days "How long?" number\nif days > 0 then advice = text "Take {days * 2} litres."');
  await expect(page.locator(".faults")).toHaveText("No errors.");
  await enter(page, "a number", "five");
  await expect(page.locator(".split .fault[role=alert]:visible")).toHaveText(
    "`five`: the answer is a number",
  );
  await enter(page, "a number", "0");
  await expect(page.getByRole("heading", { name: "Why “advice” could not be concluded" })).toBeVisible();
  await tab(page, "Verdicts");
  await expect(page.locator(".bars li")).toContainText(['advice = text "Take … litres."']);
  await editor(page).fill('ask days "How long?" number\nlitres = days * 2');
  await expect(page.locator(".empty")).toContainText("This file asks questions, but");
});

test("on a phone a consultation starts with its question in sight", async ({ page }) => {
  await page.setViewportSize(SIZES[0]);
  await open(page, "rules");
  await expect(page.locator(".turn")).toBeInViewport({ ratio: 1 });
  await tab(page, "Facts");
  await page.evaluate(() => scrollTo(0, 0));
  await tab(page, "Consult");
  await expect(page.locator(".turn")).toBeInViewport({ ratio: 1 });
});
