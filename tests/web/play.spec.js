// What goes on round a game: the ways to move, advice, undo, clocks, reloads and the store.

import { expect } from "@playwright/test";
import { call, enter, open, press, sit, spot, test } from "./app.js";

test("a piece is dragged, a pawn is promoted, and an illegal drop is put back", async ({ page }) => {
  await sit(page, { game: "chess", position: "8/2P4p/7k/8/8/8/8/K7 w - - 0 1", opponent: "random" });
  await spot(page, "a1").dragTo(spot(page, "a4"));
  await spot(page, "a1").dragTo(spot(page, "b2"));
  await expect(page.locator(".moves .move")).toHaveText(["Kb2", /./]);
  await spot(page, "c7").click();
  await spot(page, "c8").click();
  await press(page, "knight");
  await expect(spot(page, "c8")).toHaveAccessibleName("c8, knight (White)");
});

test("a game can be played from the keyboard", async ({ page }) => {
  await sit(page, { game: "chess", opponent: "random" });
  await page.getByRole("button", { name: "Light or dark" }).focus();
  for (const key of ["Tab", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await expect(page.locator(".moves .move")).toHaveText(["b4", /./]);
  await expect(spot(page, "b4")).toBeFocused();
  await enter(page, "Type a move", "Nf3");
  await expect(spot(page, "f3")).toHaveAccessibleName("f3, knight (White)");
});

test(
  "a move shows while the engine thinks, and leaving the page stops the search",
  { tag: "@server" },
  async ({ page }) => {
    const running = async () => (await call(page, "status")).searches.running;
    await sit(page, { game: "togyz", opponent: "search:movetime=30000" });
    await spot(page, "pit-6").click();
    await expect(page.getByRole("img", { name: "White, kazan: 10" })).toBeVisible();
    await expect(page.locator(":not(.leaves) > .stone.sown")).toHaveCount(8);
    await expect.poll(running).toBe(1);
    await expect(page.locator(".status")).toContainText("Thinking");
    await page.getByRole("link", { name: "Logic" }).click();
    await expect.poll(running, { timeout: 10_000 }).toBe(0);
    expect((await call(page, "history")).games[0].plies).toBe(1);
  },
);

test("hint, why, undo, reload, resign, history and profile", async ({ page }) => {
  const name = "<b>Ann</b>";
  await open(page, "profile");
  await enter(page, "Your name", name);
  await open(page, "play");
  await page.locator('[data-name="tictactoe"]').click();
  await page.getByRole("radio", { name: "10", exact: true }).check();
  await page.getByRole("radio", { name: "5+3" }).check();
  await press(page, "Start");
  await expect(page.locator(".player").last()).toContainText(name);
  await expect(page.locator(".player time").first()).toHaveText("5:00");

  const [moves, advice] = [page.locator(".moves .move"), page.locator(".advice")];
  await spot(page, "a1").click();
  await expect(moves).toHaveText(["a1", "b2"]);
  await press(page, "Why?");
  await expect(advice).toContainText("The computer played b2");
  await spot(page, "a2").click();
  await expect(moves).toHaveCount(4);
  await page.reload();
  await press(page, "Hint");
  await expect(spot(page, "c1")).toHaveClass(/hinted/);
  await enter(page, "Why not another move?", "c3");
  await expect(advice).toContainText("c3 lets the opponent win");
  await press(page, "Take back");
  await expect(moves).toHaveText(["a1", "b2"]);
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(page.locator(".status")).toContainText("You lose");

  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".going-over")).toContainText("No mistake was found");
  await page.getByRole("link", { name: "Profile" }).click();
  await expect(page.locator(".portraits")).toContainText(/Tic-tac-toe.*Losses1/);
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.locator(".records li")).toContainText(["Lost"]);
  await press(page, "Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.locator("main")).toContainText("No games yet");
});

test("a clock runs out on the page", async ({ page }) => {
  await sit(page, { game: "nim", clock: "1.5" });
  await expect(page.locator(".status")).toContainText("time forfeit");
});

test("a match of dominoes shows beliefs, the open hands and the score sheet", async ({ page }) => {
  const hands = "00,04,11,12,26,36,56/01,02,03,33,34,44,45/05,06,13,15,25,46,55/14,16,22,23,24,35,66";
  const played = "1-1 1>0 0>5 1>4 5>6 4>4 4>6 6>6 6>2 2>0 0>6 6>1 1>2 pass 2>5 5>3";
  await sit(page, { game: "domino:play=match", position: `${hands} 0 ${played}`, opponent: "doubles" });
  await expect(page.locator(".tile.back")).toHaveCount(10);
  await page.getByRole("switch", { name: "Who holds what?" }).check();
  // Seat 1 has passed on twos.
  await expect(page.locator('.beliefs td:nth-child(2)[title="0%"]')).toHaveCount(3);
  await spot(page, "3-6").click();
  await press(page, "3>6");
  await expect(page.locator(".score-sheet tr").last()).toHaveText("1. Fish, worth 40040");
  await expect(page.locator(".tile.back")).toHaveCount(0);
  await press(page, "Next hand");
  await expect(page.locator(".tile.back")).toHaveCount(21);
});
