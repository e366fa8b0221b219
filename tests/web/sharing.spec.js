// Links and backups, as a coach and a pupil use them.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { call, open, paste, press, spot, test } from "./app.js";
import { allowRefusals } from "./lab.js";

/** @param {unknown} content */
const packed = (content) => `v1.${deflateSync(JSON.stringify(content)).toString("base64url")}`;

const MATE = {
  id: "1",
  game: "chess",
  position: "6k1/5ppp/8/8/8/8/8/R3K3 w",
  seat: 0,
  solution: ["a1a8"],
  motif: null,
  wins: true,
  level: null,
};

test("a game and a position open from their links, once however often", async ({ page }) => {
  await open(page, "study");
  await paste(page, "1. e4 {<b>Best</b> by test} e5 (1... c5) 2. Nf3 *");
  await page.locator(".moves button", { hasText: "e4" }).click();
  await press(page, "Share");
  const [game, position] = await Promise.all(
    ["The game with its notes", "This position"].map((name) => page.getByLabel(name).inputValue()),
  );
  for (const link of [game, `${game}.`]) {
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.locator(".moves")).toContainText("<b>Best</b> by test");
    await expect(page.locator(".moves")).toContainText("c5");
  }
  await page.goto(position);
  await expect(page.locator(".moves button")).toHaveCount(0);
  await expect(spot(page, "e4")).toHaveAccessibleName("e4, pawn (White)");
  expect((await call(page, "study/list")).studies[0]).toMatchObject({ name: "From links", count: 2 });
});

test("a worksheet is handed out as a link", async ({ page }) => {
  await open(page, "worksheet");
  await page.getByLabel("Title").fill("Week 1");
  await page.keyboard.press("Tab");
  await expect(page.locator(".document")).toContainText("Week 1");
  await press(page, "Share");
  await page.goto(await page.getByRole("dialog").getByRole("textbox", { name: "Homework" }).inputValue());
  await expect(page.locator("h1")).toHaveText("Week 1");
  await expect(page.locator(".bench")).toContainText("Puzzle 1 of 6.");
});

test("homework remembers what was solved, and how", async ({ page }) => {
  const solve = async () => {
    await spot(page, "a1").click();
    await spot(page, "a8").click();
    await expect(page.locator(".lesson-note")).toContainText("Solved.");
  };
  await open(page, `homework/${packed({ title: "<i>Mates</i>", puzzles: [MATE, MATE] })}`);
  await expect(page.locator("h1")).toHaveText("<i>Mates</i>");
  await solve();
  await open(page, "drills");
  await page.reload();
  await page.getByRole("link", { name: "Homework" }).click();
  await expect(page.locator(".bench")).toContainText("Puzzle 2 of 2.");
  await press(page, "Hint");
  await solve();
  await press(page, "Next");
  await expect(page.locator("main")).toContainText("Solved at the first try: 1 of 2.");
});

test("a bad link is refused with its cause", async ({ page }) => {
  await Promise.all(["puzzle/show", "study/import"].map((route) => allowRefusals(page, route)));
  const cases = [
    [`homework/${packed({ puzzles: [MATE] }).slice(0, -9)}`, "damaged or cut short"],
    [`homework/${packed(null)}`, "damaged or cut short"],
    ["study/v", "damaged or cut short"],
    ["homework/%E0", "damaged or cut short"],
    ["homework/v2.abc", "A newer igrok"],
    [`study/${packed({ text: " ".repeat(2 ** 21) })}`, "too much for a link"],
    [`study/${packed({ game: "siege:map=secret.toml", text: "*" })}`, "map"],
    [`homework/${packed({ puzzles: [{ ...MATE, solution: ["a1b2"] }] })}`, "b2"],
    [`homework/${packed({ puzzles: [{ ...MATE, seat: 9 }] })}`, "outside the limits"],
  ];
  for (const [address, cause] of cases) {
    await open(page, address);
    await expect(page.locator("main")).toContainText(cause);
  }
});

test("a backup brings back a deleted game, and another file is refused", async ({ page }) => {
  const { id } = await call(page, "play/start", { game: "nim" });
  await call(page, "play/move", { id, move: "4:1" });
  await allowRefusals(page, "backup/restore");
  await open(page, "backup");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  await call(page, "play/delete", { id });
  for (const [buffer, said] of [
    [Buffer.from("1. e4 *"), "not a backup"],
    [readFileSync(await download.path()), "missing here. Games played: 1;"],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
    await chooser.setFiles({
      name: "backup.json",
      mimeType: "application/json",
      buffer: Buffer.from(buffer),
    });
    await expect(page.locator("main")).toContainText(String(said));
  }
  expect((await call(page, "history")).games).toHaveLength(1);
});

test("games that came in another way are offered by their players' names", async ({ page }) => {
  await call(page, "archive/import", { text: '[White "Aida"]\n[Black "Bolat"]\n\n1. e4 e5 1-0' });
  await open(page, "games");
  await expect(page.locator("main")).toContainText("Pick a name");
  await expect(page.getByRole("button", { name: "Bolat", exact: true })).toBeVisible();
});
