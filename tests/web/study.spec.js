import { expect } from "@playwright/test";
import { enter, open, paste, press, spot, test } from "./app.js";

test("a pasted record is stepped through, varied, reviewed and exported", async ({ page }) => {
  const comment = '<img src="x"> & co';
  await open(page, "study");
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await paste(page, `[White "Ann"]\n\n1. e4 e5 2. Qh5 {${comment}} Nc6 3. Bc4 Nf6 4. Qxf7# 1-0`);
  await expect(page.locator(".status")).toHaveText("White wins (checkmate).");
  await expect(page.locator(".comment")).toHaveText(comment);

  await press(page, "Review");
  await expect(page.getByRole("img", { name: "Winning chances: White" })).toBeVisible({ timeout: 60_000 });
  await page.getByRole("button", { name: /^3\.\.\. Nf6\?\? Blunder.*Qxf7#/ }).click();
  await expect(page.locator(".moves [aria-current]")).toHaveText("Nf6??");
  await expect(page.locator(".story")).toContainText("level until 3... Nf6");
  await expect(page.locator(".accuracy")).toContainText(/White \d+% · Black \d+%/);
  await expect(page.locator('.marks [data-marked="e8"]')).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(spot(page, "g8")).toHaveAccessibleName("g8, knight (Black)");
  await enter(page, "Type a move", "g6");
  await expect(page.locator(".variation")).toHaveText("3...g6");

  await page.reload();
  await press(page, "Export");
  const record = await page.getByLabel("Record").inputValue();
  expect(record).toMatch(/\[White "Ann"\].*3\. Bc4 Nf6\?\? \{.+\} \(3\.\.\. g6\) 4\. Qxf7# 1-0/s);
  await press(page, "Close");
  await paste(page, record);
  await expect(page.locator(".moves button")).toHaveCount(8);
  await expect(page.locator(".variation")).toHaveText("3...g6");
});

test("a dropped position gets live lines", async ({ page }) => {
  await open(page, "study");
  await expect(page.locator(".lines button")).toHaveCount(3);
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"], "mate.fen"));
    return dropped;
  });
  await page.locator(".table").dispatchEvent("drop", { dataTransfer });
  await page.getByRole("button", { name: /^#1\s*1\. Ra8#/ }).click();
  await expect(page.locator(".status")).toHaveText("White wins (checkmate).");
});

test("renju's fouls are marked, and cannot be clicked", async ({ page }) => {
  await open(page, "study");
  await paste(page, '[Variant "renju"]\n1. h8 h9 2. i8 g7 3. j9 a1 4. j10 a3');
  await expect(page.getByRole("button", { name: "j8, a foul" })).toBeDisabled();
  await expect(page.locator(".foul")).toHaveCount(1);
});
