// The static site's first download, and its search in Chromium against the native one, in turns in one run.
// Usage: IGROK=target/release/igrok node tests/web/benchmark.js

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import settings from "./playwright.config.js";
import { serveSite } from "./static.js";

const ROUNDS = 5;
const NODES = 1_000_000;
const OPENINGS = { togyz: "7 9 6 8", chess: "e4 e5 Nf3 Nc6", gomoku: "h8 h9 i9 g7", connect4: "4 4" };

const median = (/** @type {number[]} */ numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const print = (/** @type {string} */ line) => process.stdout.write(`${line}\n`);
const browser = await chromium.launch(settings.use?.launchOptions);

for (const [game, line] of Object.entries(OPENINGS)) {
  const site = await serveSite({ compresses: true });
  const [page, moves] = [await browser.newPage({ locale: "en" }), line.split(" ")];
  await page.goto(site.address);
  await page.locator(`[data-name="${game}"]`).click();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await page.getByLabel("Type a move").fill(moves[0]);
  await page.keyboard.press("Enter");
  await page.locator(".moves .move").nth(1).waitFor();
  const bytes = [...site.sent.values()].reduce((sum, own) => sum + own);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const offline = [...site.sent.values()].reduce((sum, own) => sum + own);

  const ratios = [];
  // The first search lets the browser compile what is busy.
  for (let round = 0; round <= ROUNDS; round++) {
    const own = await page.evaluate(
      async ([script, fields]) => (await import(script)).call("analyse", fields),
      /** @type {const} */ (["./lib/api.js", { game, moves, nodes: NODES }]),
    );
    const words = ["analyse", game, "--moves", line, "--nodes", `${NODES}`, "--hash", "16", "--json"];
    const native = JSON.parse(String(execFileSync(process.env.IGROK ?? "igrok", words)));
    if (round > 0) ratios.push(own.nodes / own.millis / (native.nodes / native.millis));
  }
  const megabytes = (/** @type {number} */ count) => `${(count / 1e6).toFixed(2)} MB`;
  print(
    `${game}: ${megabytes(bytes)} to the first reply, ${megabytes(offline)} in all, ${median(ratios).toFixed(2)} of the native speed`,
  );
  await Promise.all([page.close(), site.stop()]);
}
await browser.close();
