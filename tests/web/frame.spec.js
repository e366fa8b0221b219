import { expect } from "@playwright/test";
import { open, press, test } from "./app.js";

const PAGES = [
  "play",
  "study",
  "history",
  "profile",
  "tree",
  "tree/numbers",
  "matchbox",
  "patterns",
  "beetle",
  "guess",
  "classify",
  "dragons",
  "rules",
];

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

test("every page fits a phone in Kazakh, with every word found and every control named", async ({ page }) => {
  await open(page, "history");
  await page.getByLabel("Language").selectOption("kk");
  await expect(page.locator("h1")).toHaveText("Тарих");
  for (const address of PAGES) {
    await open(page, address);
    await expect(page.locator("h1")).toHaveText(/[а-яә]/i);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
    // A message that is missing shows as its id.
    expect(await page.locator("body").innerText(), address).not.toMatch(/^[a-z]+(-[a-z]+)+$/m);
    expect(await page.locator("body").ariaSnapshot(), address).not.toMatch(
      /- (button|link|textbox|combobox|switch|radio)(:.*| \[.*)?$/m,
    );
  }
});

test("the theme is kept", async ({ page }) => {
  await open(page, "history");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(239, 236, 230)");
  await press(page, "Light or dark");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 22, 20)");
});
