// Starts, hints and results that the pages must get right, by touch and at each size.

import { expect } from "@playwright/test";
import { SIZES, call, enter, open, sit, spot, test } from "./app.js";

/** @typedef {import("./app.js").Page} Page */

/** @param {Page} page @param {string} name */
const tap = (page, name) => page.getByRole("button", { name, exact: true }).last().tap();

for (const { width, height } of SIZES)
  test.describe(`at ${width}x${height}`, () => {
    test.use({ hasTouch: true, viewport: { width, height } });

    test("a flag against a bare king draws, and Chess960 is shuffled", async ({ page }) => {
      await sit(page, { game: "chess", position: "k7/8/8/8/8/8/8/1Q5K w", clock: "0.001" });
      await expect(page.locator(".status")).toContainText(/A draw.*nothing to win with/);
      await sit(page, { game: "chess:rules=960", seed: 1 });
      const usual = ["rook", "knight", "bishop", "queen", "king", "bishop", "knight", "rook"];
      const labels = await Promise.all(
        [..."abcdefgh"].map((file) => spot(page, `${file}1`).getAttribute("aria-label")),
      );
      const men = labels.map((label) => label?.split(" ")[1] ?? "");
      expect(men).not.toEqual(usual);
      expect(men.toSorted()).toEqual(usual.toSorted());
    });

    test("the first hint in Connect Four is the middle, and a profile outlasts a typed name", async ({
      page,
    }) => {
      await sit(page, { game: "connect4", opponent: "search:level=1" });
      await tap(page, "Hint");
      await expect(spot(page, "4")).toHaveClass(/hinted/);
      await spot(page, "4").tap();
      await expect(page.locator(".moves .move")).toHaveCount(2);
      await tap(page, "Resign");
      await tap(page, "Resign");
      await expect(page.locator(".status")).toContainText("You lose");
      await open(page, "profile");
      await enter(page, "Your name", "Aida");
      await expect.poll(async () => (await call(page, "history")).games[0].person).toBe("Aida");
      await expect(page.locator(".portraits")).toContainText(/Four in a row.*Losses1/);
    });

    test("a hand of dominoes that has been shown cannot be taken back", async ({ page }) => {
      let game = await call(page, "play/start", { game: "domino:play=match", opponent: "random", seed: 1 });
      const { id } = game;
      while (!game.paused)
        game = await (game.waiting
          ? call(page, "play/reply", { id })
          : call(page, "play/move", { id, move: game.board.moves[0] }));
      await open(page, `play/${id}`);
      await expect(page.locator(".reckoning")).toBeVisible();
      await expect(page.getByRole("button", { name: "Take back" })).toBeDisabled();
      await tap(page, "Next hand");
      await expect(page.locator(".status")).toContainText("Your move");
      await expect(page.getByRole("button", { name: "Take back" })).toBeDisabled();
    });
  });
