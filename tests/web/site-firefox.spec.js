// The static site in Firefox. Playwright drives only its own build of that, so Puppeteer does.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { serveSite } from "./static.js";

test("Firefox plays a game, keeps it, and opens it offline", async () => {
  const executablePath =
    process.env.FIREFOX ??
    String(execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"])).trim();
  const site = await serveSite();
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: { "intl.accept_languages": "en" },
  });
  try {
    const page = await browser.newPage();
    const plies = (/** @type {number} */ count) =>
      page.waitForFunction((own) => document.querySelectorAll(".moves .move").length === own, {}, count);
    await page.goto(site.address);
    await page.locator('[data-name="togyz"]').click();
    await page.locator("dialog button.primary").click();
    await page.locator('.spot.can[data-key="pit-6"]').click();
    await plies(2);
    await page.waitForFunction(() => Boolean(navigator.serviceWorker.controller));
    await site.stop();
    await page.reload();
    await plies(2);
    expect(await page.$eval(".moves .move", (move) => move.textContent)).toContain("76");
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
});
