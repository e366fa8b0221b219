// What surrounds the board in a game: steps, premoves, clocks, endings and two people.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { PROGRAM, SIZES, call, enter, open, press, sit, spot, test } from "./app.js";

test.use({ hasTouch: true });

/** @param {import("./app.js").Page} page @param {string} from @param {string} to */
async function tapMove(page, from, to) {
  await spot(page, from).tap();
  await spot(page, to).tap();
}

for (const { width, height } of SIZES)
  test(`the board and both clocks are in view at ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await sit(page, { game: "chess", opponent: "random", clock: "300+0", wait: true });
    await expect(page.locator(".board .canvas")).toBeInViewport({ ratio: 0.98 });
    await tapMove(page, "e2", "e4");
    await expect(page.locator(".moves .move")).toHaveCount(2);
    for (const part of [...(await page.locator(".player time").all()), page.locator(".board .canvas")])
      await expect(part).toBeInViewport({ ratio: 0.98 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });

test("two people step through their game, turn the board, agree a draw and play again", async ({ page }) => {
  await open(page, "play");
  await page.locator('[data-name="chess"]').click();
  await page.getByLabel("Opponent").selectOption("friend");
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByLabel("Minutes").fill("0");
  await press(page, "Start");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("0.25 to 600");
  await page.getByLabel("Minutes").fill("7,5");
  await press(page, "Start");
  await expect(page.locator(".player time")).toHaveText(["7:30", "7:30"]);
  for (const move of ["e4", "e5"]) {
    await enter(page, "Type a move", move);
    await expect(page.locator(".moves .move").last()).toHaveText(move);
  }
  await press(page, "A move back");
  await expect(spot(page, "e7")).toHaveAccessibleName(/pawn/);
  await page.keyboard.press("End");
  await expect(spot(page, "e5")).toHaveAccessibleName(/pawn/);
  await press(page, "Turn the board");
  await expect(page.locator(".player").last()).toContainText("Black");
  await press(page, "Switch the sound off");
  await press(page, "Draw");
  await page.getByRole("dialog").getByRole("button", { name: "Draw" }).click();
  await expect(page.locator(".status")).toContainText("by agreement");
  await press(page, "Rematch");
  await expect(page.locator(".moves .move")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Switch the sound on" })).toBeVisible();
  await press(page, "Abort");
  await expect(page.locator(".lobby")).toBeVisible();
  expect((await call(page, "history")).games).toHaveLength(1);
});

test("a premove is played when the reply comes", { tag: "@server" }, async ({ page }) => {
  const chosen = new EventTarget();
  const isChosen = once(chosen, "done");
  await page.route("**/api/play/reply", (route) => isChosen.then(() => route.continue()));
  await sit(page, { game: "chess", opponent: "random" });
  await tapMove(page, "e2", "e4");
  await expect(page.locator(".status")).toContainText("Thinking");
  await tapMove(page, "g1", "f3");
  await expect(page.getByRole("button", { name: "Cancel the premove" })).toBeVisible();
  chosen.dispatchEvent(new Event("done"));
  await expect(page.locator(".moves .move")).toHaveText(["e4", /./, "Nf3", /./]);
});

test("a move that was not saved is not left on the board", { tag: "@server" }, async ({ page }) => {
  await sit(page, { game: "chess", opponent: "random" });
  await page.route("**/api/play/*", (route) => route.fulfill({ body: '{"error": "the disk is full"}\n' }));
  const pieces = () =>
    page.locator(".board .piece").evaluateAll((all) => all.map((own) => own.getBoundingClientRect().y));
  const drawn = await pieces();
  await spot(page, "e2").dragTo(spot(page, "e4"));
  await expect(page.locator("#notice")).toContainText("the disk is full");
  await expect.poll(pieces).toEqual(drawn);
});

test("a hint's line can be gone through on the board", async ({ page }) => {
  await sit(page, { game: "chess", position: "r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1" });
  await press(page, "Hint");
  await page.locator(".advice .step", { hasText: "Nxa8" }).first().tap();
  await expect(spot(page, "a8")).toHaveAccessibleName(/knight/);
  await page.locator(".status").getByRole("button", { name: "Back to the game" }).tap();
  await expect(spot(page, "a8")).toHaveAccessibleName(/rook/);
});

test("a server that starts again gives no time back", { tag: "@server" }, async ({ page, home }) => {
  const { id } = await call(page, "play/start", { game: "chess", clock: "600+0" });
  const left = async (/** @type {string} */ server) =>
    (await (await page.request.post(`${server}/api/play/show`, { data: { id } })).json()).clock.left[0];
  await expect.poll(() => left("")).toBeLessThan(599_000);
  const before = await left("");
  const second = spawn(PROGRAM, ["serve", "--port", "0"], { env: { ...process.env, IGROK_HOME: home } });
  const after = await left(String(await once(second.stdout, "data")).trim()).finally(() => second.kill());
  expect(after).toBeLessThanOrEqual(before);
});

test("a game that Black begins lists Black's moves in Black's column", async ({ page }) => {
  await sit(page, {
    game: "chess",
    together: true,
    position: "4k3/8/8/8/8/8/8/R3K3 b",
    moves: ["Kd7", "Ra2", "Kd6"],
  });
  const columns = await page
    .locator(".moves .move")
    .evaluateAll((all) => all.map((own) => own.getBoundingClientRect().x));
  expect(columns[0]).toBe(columns[2]);
  expect(columns[1]).toBeLessThan(columns[0]);
});
