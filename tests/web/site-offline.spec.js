// The static site on a device: its downloads, its store, and its updates.

import { expect } from "@playwright/test";
import { call, enter, open, press, sit, spot, test } from "./app.js";
import { serveSite } from "./static.js";

/** @typedef {import("./app.js").Page} Page */

/** @param {Page} page @param {string} game */
async function start(page, game) {
  await page.locator(`[data-name="${game}"]`).click();
  await press(page, "Start");
  await expect(page.locator(".status")).toContainText("Your move");
}

/** @param {Page} page */
async function untilOffline(page) {
  await open(page, "backup");
  await expect(page.locator("main")).toContainText("works here without the internet");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("after one visit a game is played with the network cut, and is there after a reload", async ({
  page,
  site,
  context,
}) => {
  await open(page, "play");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await Promise.all([site.stop(), context.setOffline(true)]);
  await page.reload();
  await start(page, "chess");
  await enter(page, "Type a move", "e4");
  await expect(page.locator(".moves .move")).toHaveCount(2);
  await page.reload();
  await expect(page.locator(".moves .move")).toHaveText(["e4", /./]);
  for (const address of ["history", "study", "puzzles", "tree", "rules"]) {
    await open(page, address);
    await expect(page.locator("main > .empty")).toBeHidden();
  }
  await open(page, "history");
  await expect(page.locator(".records li")).toHaveCount(1);
});

for (const [game, move] of [
  ["togyz", "7"],
  ["chess", "e4"],
  ["gomoku", "h8"],
  ["tictactoe", "b2"],
  ["draughts", "c3-d4"],
  ["othello", "f5"],
]) {
  test(`a first game of ${game} takes under 2 MB, and no other game's network`, async ({ browser }) => {
    const site = await serveSite({ compresses: true });
    const page = await browser.newPage({ baseURL: site.address });
    // The rest is fetched in the first quiet moment, and a slow machine has many.
    await page.addInitScript(() => (navigator.serviceWorker.register = () => new Promise(() => {})));
    await open(page, "play");
    expect([...site.sent.keys()].filter((file) => file.startsWith("core/files/"))).toEqual([]);
    await start(page, game);
    await enter(page, "Type a move", move);
    await expect(page.locator(".moves .move")).toHaveCount(2);
    expect([...site.sent.values()].reduce((sum, bytes) => sum + bytes)).toBeLessThan(2e6);
    const networks = [...site.sent.keys()].filter((file) => file.includes(".net-"));
    expect(networks.filter((file) => !file.includes(`/${game}-`) || file.includes("bestemshe"))).toEqual([]);
    await Promise.all([page.close(), site.stop()]);
  });
}

test("it can be installed, and asks the browser to keep its store", async ({ page, context }) => {
  await page.addInitScript(
    () => (navigator.storage.persist = async () => Boolean((document.documentElement.dataset.asked = "yes"))),
  );
  await sit(page, { game: "nim" });
  await call(page, "study/new", { name: "Mine" });
  await expect(page.locator("html")).toHaveAttribute("data-asked", "yes");
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test's browser is in private mode.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("the page goes on while the engine thinks, and leaving it ends the search", async ({ page }) => {
  await sit(page, { game: "togyz", opponent: "search:movetime=30000" });
  await spot(page, "pit-6").click();
  await expect(page.locator(".status")).toContainText("Thinking");
  await expect.poll(() => page.workers().length).toBe(2);
  await press(page, "Turn the board");
  await Promise.all([
    page.workers()[1].waitForEvent("close"),
    page.getByRole("link", { name: "Coach" }).click(),
  ]);
  expect((await call(page, "history")).games[0].plies).toBe(1);
});

test("two tabs that write at once lose nothing", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  const writes = tabs.map(async (tab, number) => {
    for (let count = 0; count < 10; count++) {
      const { id } = await call(tab, "play/start", { game: "nim", person: `tab ${number}` });
      await call(tab, "play/move", { id, move: "4:1" });
      await call(tab, "kept/save", { kind: "maze", name: "shared", content: { number, count } });
    }
  });
  await Promise.all(writes);
  const { games } = await call(page, "history");
  expect(new Set(games.map((/** @type {{ id: number }} */ { id }) => id)).size).toBe(20);
  expect((await call(page, "kept/list", { kind: "maze" })).names).toHaveLength(20);
});

test("a full quota is reported, and what was saved before stays", async ({ page, context, site }) => {
  await page.goto("blank.html");
  const session = await context.newCDPSession(page);
  const origin = new URL(site.address).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  await call(page, "study/new", { name: "Before" });
  const content = Array.from({ length: 200_000 }, () => Math.random().toString(36)).join("");
  const refused = await call(page, "kept/save", { kind: "maze", name: "large", content });
  expect(refused.error).toContain("no room left");
  await open(page, "profile");
  expect((await call(page, "kept/list", { kind: "maze" })).names).toEqual([]);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  expect((await call(page, "study/list")).studies).toMatchObject([{ name: "Before" }]);
  expect(await call(page, "kept/save", { kind: "maze", name: "large", content })).toMatchObject({
    name: "large",
  });
});

test("an update waits to be asked for, and keeps the data", async ({ page, site }) => {
  const { id } = await call(page, "play/start", { game: "nim" });
  await call(page, "play/move", { id, move: "4:1" });
  await untilOffline(page);
  site.changes["service-worker.js"] = (text) => text.replace('"id":"', '"id":"next-');
  site.changes["words/en.json"] = (text) => text.replace("Your games on this device", "A later release");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await open(page, "history");
  await expect(page.locator("#update")).toContainText("A new version");
  await expect(page.locator("main")).toContainText("Your games on this device");
  await press(page, "Update");
  await expect(page.locator("main")).toContainText("A later release");
  await expect(page.locator(".records li")).toHaveCount(1);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("next-")]);
});

test("without HTTPS it plays and studies, and says why it needs the network", async ({ browser, site }) => {
  const page = await browser.newPage({ baseURL: site.address.replace("127.0.0.1", "club.test") });
  await open(page, "study");
  await enter(page, "Type a move", "7");
  await expect(page.locator(".saved")).toHaveText("Saved");
  await open(page, "backup");
  await expect(page.locator("main")).toContainText("has to be served over HTTPS");
  await page.close();
});

test("the npm package's example plays a game", async ({ page }) => {
  await page.route("/favicon.ico", (route) => route.fulfill({ body: "" }));
  await page.goto("core/example.html");
  await page.getByRole("button").first().click();
  await expect(page.locator("#reason")).toContainText("Move");
  await expect(page.getByRole("button").first()).toBeVisible();
});
