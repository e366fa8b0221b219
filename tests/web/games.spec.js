// Every game, from the lobby to its end, by clicks on its board.

import { expect } from "@playwright/test";
import { call, open, paste, press, sit, spot, test } from "./app.js";

/** @typedef {import("./app.js").Page} Page */

/** @type {Record<string, RegExp>} How a game ends for someone who always takes the first move on offer. */
const ENDINGS = {
  togyz: /Black wins \((more than half the stones|atsyrau)/,
  bestemshe: /Black wins \((more than half the stones|atsyrau)/,
  chess: /Black wins \(checkmate/,
  gomoku: /White wins \(five in a row/,
  domino: /(went out|made a fish).* and .* win the hand/,
  draughts: /Black wins \(no (pieces|move) left/,
  othello: /wins \((by the count of discs|no discs left)/,
  connect4: /O wins/,
  tictactoe: /Draw \(the board is full/,
  morris: /wins/,
  nim: /Second player wins/,
  bachet: /Second player wins/,
  "last-wins": /wins \(the last match is taken/,
  "even-wins": /wins \(the winner holds an even number/,
  "knight-race": /wins \(the knight has no move/,
};

/** @param {Page} page @param {string} game */
async function start(page, game) {
  await open(page, "play");
  await page.locator(`[data-name="${game}"]`).click();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await press(page, "Start");
}

/** Waits for the computer, and returns whether the game goes on. @param {Page} page */
async function isOurMove(page) {
  const status = page.locator(".status", { hasText: /Your move|Rematch/ });
  await status.waitFor();
  return (await status.innerText()).includes("Your move");
}

/** Does something that makes a move, and waits until the move is listed. @param {Page} page @param {() => Promise<unknown>} act */
async function move(page, act) {
  const listed = page.locator(".moves .move");
  const before = await listed.count();
  await act();
  await listed.nth(before).waitFor();
}

/** Takes the piece that is held on to the end of its move, which has a step for each capture. @param {Page} page */
const jumpOn = (page) =>
  page.evaluate(() => {
    const steps = () => document.querySelectorAll(".grid .picked").length;
    for (let made = 0; made < steps(); made++)
      document.querySelector(".spot.target")?.dispatchEvent(new MouseEvent("click"));
  });

/** Gives an order in Siege, which asks before the cybertank leaves. @param {Page} page @param {string} key */
const order = (page, key) =>
  move(page, async () => {
    await spot(page, key).click();
    if (key === "leave")
      await page.getByRole("dialog").getByRole("button", { name: "Leave the map" }).click();
  });

test("the lobby offers no game that is not played here", async ({ page }) => {
  const { games } = await call(page, "games");
  expect(games.map((/** @type {{ name: string }} */ { name }) => name).sort()).toEqual(
    [...Object.keys(ENDINGS), "siege"].sort(),
  );
});

for (const [game, ending] of Object.entries(ENDINGS)) {
  test(`${game} is played to its end`, async ({ page }) => {
    await start(page, game);
    // Some moves go on with where the piece is to go, and then with what it is to become.
    const later = [page.locator(".spot.end, .spot.target"), page.locator(".spot.offer")];
    while (await isOurMove(page)) {
      await move(page, async () => {
        await page.locator('.spot.can, .board [data-key="pass"]').first().click();
        if (game === "draughts") return jumpOn(page);
        if (game === "othello") return undefined;
        for (const step of later) if (await step.count()) await step.first().click();
        return undefined;
      });
    }
    await expect(page.locator(game === "domino" ? ".reckoning" : ".status")).toContainText(ending);
    await expect(page.locator(".status.over")).toBeInViewport();
  });
}

test("a chain of captures is entered a step at a time, and survives a slip", async ({ page }) => {
  await sit(page, { game: "draughts", position: "W:Wc1,h2:Bd2,f4,f6,d4,a7,b8", opponent: "random" });
  await spot(page, "h2").click({ force: true });
  await expect(page.getByText(/must capture|compulsory/i).first()).toBeVisible();
  for (const square of ["c1", "e3", "a3", "g5"]) await spot(page, square).click({ force: true });
  await expect(page.locator(".grid .taken")).toHaveCount(2);
  await expect(page.locator(".moves .move")).toHaveCount(0);
  await move(page, () => spot(page, "e7").click());
  await expect(page.locator(".moves .move").first()).toContainText("c1:e3:g5:e7");
});

test("checkers is played from Black's side, by the squares' numbers", async ({ page }) => {
  await open(page, "play");
  await page.locator('[data-name="draughts"]').click();
  await page.getByLabel("Rules").selectOption("english");
  await expect(page.getByRole("radio", { name: "Black" })).toBeChecked();
  await press(page, "Start");
  await isOurMove(page);
  // The squares are drawn from the top.
  await expect(page.locator(".board .spot").last()).toHaveAttribute("data-key", "1");
  await spot(page, "11").click();
  await move(page, () => spot(page, "15").click());
  await expect(page.locator(".moves .move").first()).toContainText("11-15");
});

test("renju's opening and the pass are chosen in the lobby", async ({ page }) => {
  await open(page, "play");
  await page.locator('[data-name="gomoku"]').click();
  await page.getByLabel("Opening").selectOption("taraguchi10");
  await page.locator("dialog summary").click();
  await page.getByLabel("Passing").selectOption("allowed");
  await expect(page.locator("dialog input[placeholder^='0']")).toHaveCount(0);
  await press(page, "Start");
  await expect(page.locator(".opening-step")).toContainText("in the marked square");
});

test("a phone's study shows who has which colour, and the choices of an opening", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "study");
  await paste(page, '[Variant "gomoku:rule=renju,opening=taraguchi10"]\n\n1. h8 swap 2. h7 *');
  await press(page, "h7");
  await page.locator(".name").first().scrollIntoViewIfNeeded();
  await expect(page.locator(".name")).toHaveText([/black stones/, /white stones/]);
  await expect(page.getByRole("button", { name: "Swap colours" })).toBeInViewport({ ratio: 0.98 });
});

test("checkers has drills and puzzles of its own", async ({ page }) => {
  await open(page, "drills");
  await page.getByRole("link", { name: /Two kings against one/ }).click();
  await expect(spot(page, "14")).toHaveAccessibleName("14, King (Black)");
  await open(page, "puzzles");
  await page.locator("main summary").first().click();
  await page.getByLabel("Game", { exact: true }).selectOption({ label: "Checkers" });
  await expect(spot(page, "32")).toBeVisible();
});

test("siege is played from the lobby to its end, which a phone shows", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await start(page, "siege");
  for (const key of ["0822", "0821", "0721", "0722", "leave"]) {
    await isOurMove(page);
    await order(page, key);
  }
  await expect(page.locator(".status")).toContainText("the post stands, but the cybertank has left");
  await expect(page.locator(".status")).toBeInViewport({ ratio: 0.98 });
});

test("the cybertank sees hex values and odds, destroys the post and leaves", async ({ page }) => {
  const position = "turn=5 phase=drive tank=0821 treads=45 weapons=2/1/4/8 post@0818 howitzer@0101";
  await sit(page, { game: "siege", position, opponent: "classic" });
  await page.getByRole("switch", { name: "Hex values" }).check();
  await expect(spot(page, "0820").locator(".heat")).toBeVisible();
  await move(page, () => spot(page, "stop").click());
  await spot(page, "main").click();
  await expect(spot(page, "0818").locator(".reach")).toBeVisible();
  await expect(spot(page, "0817").locator(".reach")).toBeHidden();
  await move(page, () => spot(page, "0818").click());
  await expect(page.locator(".attack")).toContainText("destroys 100%");
  for (const key of ["fire", "0822", "leave"]) {
    await isOurMove(page);
    await order(page, key);
  }
  await expect(page.locator(".status")).toContainText("You win");
});

test("the defender splits a group as it moves", async ({ page }) => {
  const position = "turn=5 phase=move tank=0810 treads=45 weapons=2/1/4/8 post@0801 infantry@0807/3";
  await sit(page, { game: "siege", position, seat: 1, opponent: "classic" });
  await spot(page, "0807").click();
  await spot(page, "0709").click();
  await move(page, () => press(page, "Squads: 2"));
  await expect(spot(page, "0709")).toHaveAccessibleName("0709, Infantry ×2");
});
