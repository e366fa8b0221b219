import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { SIZES, call, enter, open, paste, press, spot, test } from "./app.js";

/** @typedef {import("@playwright/test").Page} Page */

const ANNOTATED = readFileSync(
  new URL("../../crates/igrok-cli/tests/cli/serve/annotated.pgn", import.meta.url),
  "utf8",
);
const SCHOLAR = '[White "Ann"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0';

test.beforeEach(({ context }) =>
  context.addInitScript(
    () => localStorage.getItem("igrok-engine") ?? localStorage.setItem("igrok-engine", "false"),
  ),
);

/** The open chapter's record, on one line. @param {Page} page */
async function exported(page) {
  await press(page, "Export");
  const record = await page.getByRole("dialog").getByLabel("Record", { exact: true }).inputValue();
  await press(page, "Close");
  return record.replace(/\s+/g, " ");
}

/** @param {Page} page @param {string} name @param {Buffer} buffer */
async function openFile(page, name, buffer) {
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Open a file");
  await (await choosing).setFiles({ name, mimeType: "text/plain", buffer });
}

/** @param {Page} page */
const current = (page) => page.locator(".moves [aria-current]");
/** @param {Page} page */
const chapters = (page) => page.locator(".chapter");
/** @param {Page} page */
const saved = (page) => expect(page.locator(".saved")).toHaveText("Saved");

/** @param {Page} page @param {string} move */
async function play(page, move) {
  await enter(page, "Type a move", move);
  await expect(page.getByLabel("Type a move")).toHaveValue("");
}

/** Touches the middle of a place, whatever is drawn over it. @param {Page} page @param {string} key */
async function touch(page, key, within = ".study") {
  const place = `${within} .board [data-key="${key}"] > :first-child`;
  await page.locator(place).waitFor({ state: "attached" });
  // Found and measured in one step, since a board may be drawn again at any time.
  const { x, y, width, height } = await page.evaluate((selector) => {
    const outline = document.querySelector(selector);
    outline?.scrollIntoView({ block: "center" });
    return outline?.getBoundingClientRect().toJSON();
  }, place);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

test("an annotated game comes back whole, and what is tried after its end is not played", async ({
  page,
}) => {
  await open(page, "study");
  await paste(page, ANNOTATED);
  await expect(page.locator(".name")).toHaveText([/Grün.*2050/, /Білік.*2100/]);
  const record = await exported(page);
  for (const part of [
    '[Round "4"]',
    '[Annotator "Coach"]',
    "{A model game for Tuesday's lesson.} 1. e4",
    "(3. Bb5 {The Spanish} 3... a6 (3... Nf6 {Berlin}) 4. Ba4) 3... Nd4 $6 $146 {A trap [%csl Ge5]}",
  ])
    expect(record).toContain(part);
  await play(page, "d4");
  expect(await exported(page)).toBe(record.replace("Ne6 1-0", "Ne6 (7... Ne6 8. d4) 1-0"));
  await press(page, "Nd4?! N");
  await expect(page.locator('[data-marked="e5"]')).toBeVisible();
});

test("a file's names are read in its own encoding", async ({ page }) => {
  const game = (/** @type {string} */ name) => `[White "${name}"]\n\n1. e4 *\n`;
  const russian = "Ботвинник, Михаил Моисеевич";
  const cyrillic = Buffer.from(
    game(russian).replace(/[А-я]/g, (own) => String.fromCharCode(own.charCodeAt(0) - 848)),
    "latin1",
  );
  await open(page, "study");
  for (const [name, bytes] of /** @type {[string, Buffer][]} */ ([
    ["Hübner, Jürgen", Buffer.from(game("Hübner, Jürgen"), "latin1")],
    ["Білік", Buffer.from(`\ufeff${game("Білік")}`, "utf16le")],
    [russian, cyrillic],
  ])) {
    await press(page, "Import");
    await openFile(page, "game.pgn", bytes);
    await expect(page.locator(".name b").last()).toHaveText(name);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await open(page, "rules");
  await openFile(page, "my.rules", Buffer.from("\ufeff# Білік\nrainy\n", "utf16le"));
  await expect(page.locator("textarea").first()).toHaveValue("# Білік\nrainy\n");
});

test("nothing replaces a chapter, and what is deleted can be had back", async ({ page }) => {
  await open(page, "study");
  await paste(page, SCHOLAR);
  await press(page, "Qh5");
  await expect(current(page)).toHaveText("Qh5");
  await press(page, "Delete from here");
  await expect(page.locator(".moves button")).toHaveCount(2);
  await press(page, "Undo");
  await expect(page.locator(".moves button")).toHaveCount(7);

  await press(page, "New chapter");
  await press(page, "Nim");
  await expect(page.locator(".board")).toHaveAttribute("data-game", "nim");
  await play(page, "1:1");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "1. d4 d5");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(chapters(page)).toHaveText([/Ann/, /Nim/, /Chess/]);

  await page.getByRole("button", { name: "Move the chapter to the bin" }).nth(1).click();
  await expect(chapters(page)).toHaveCount(2);
  await press(page, "Move the study to the bin");
  await expect(chapters(page)).toHaveCount(0);
  await page.reload();
  for (const name of ["My study", "Nim"]) {
    await press(page, "Bin");
    await page.locator(".bin li", { hasText: name }).getByRole("button").click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await expect(chapters(page)).toHaveText([/Ann/, /Nim/, /Chess/]);
  await expect(current(page)).toHaveText("1:1");
});

test(
  "a failed save is shown and outlives a reload, and two tabs keep both versions",
  { tag: "@server" },
  async ({ page, context }) => {
    await open(page, "study");
    await paste(page, SCHOLAR);
    await page.route("**/chapter/save", (route) => route.fulfill({ body: '{"error":"the disk is full"}\n' }));
    page.on("dialog", (question) => question.accept());
    await page.getByLabel("Comment on this move").fill("Mine");
    await expect(page.locator(".news")).toContainText("not saved yet. the disk is full");
    await page.reload();
    await expect(page.locator(".comment")).toHaveText("Mine");
    await page.unrouteAll();
    await saved(page);

    const other = await context.newPage();
    await open(other, "study");
    await other.getByLabel("Comment on this move").fill("Theirs");
    await saved(other);
    await page.getByLabel("Comment on this move").fill("Mine, more");
    await expect(page.locator(".news")).toContainText("Both versions are kept");
    expect((await call(page, "study/export", { id: 1 })).text).toMatch(/\{Theirs\}.*\{Mine, more\}/s);
  },
);

test("the study that an earlier release kept in the browser is taken over once", async ({ page }) => {
  const rows = [
    { move: "", name: "", number: null, parent: -1 },
    { move: "e2e4", name: "e4", number: "1.", parent: 0, comment: "Best", marks: ["$1"] },
    { move: "d2d4", name: "d4", number: "1.", parent: 0 },
    { move: "f7f6", name: "f6", number: null, parent: 1, verdict: "mistake", remark: "Weak." },
  ].map((row) => ({ ...row, children: [] }));
  const subject = { game: "chess", position: null, players: ["Ann", null], recorded: "1-0" };
  await page.addInitScript(
    (kept) => localStorage.setItem("igrok-study", kept),
    JSON.stringify({ subject, rows, moves: ["d2d4"] }),
  );
  await open(page, "study");
  await page.reload();
  await expect(current(page)).toHaveText("d4");
  await expect(chapters(page)).toHaveText([/Ann/]);
  expect(await exported(page)).toContain("1. e4 $1 {Best} (1. d4) (1. e4 f6 $2 {Weak.}) 1-0");
});

test("a long file gets a list that stays and can be searched", async ({ page }) => {
  const game = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    `[White "Player ${at}"]\n[Black "${at === 4321 ? "Grün" : "B"}"]\n\n1. e4 ${at === 77 ? "e4" : "e5"} 1-0\n\n`;
  await open(page, "study");
  await press(page, "Import");
  await openFile(page, "Club.pgn", Buffer.from(Array.from({ length: 5000 }, game).join("")));
  await expect(page.locator(".news")).toHaveText("Games added: 5,000. Faulty: 1.", { timeout: 60_000 });
  await page.getByRole("searchbox").fill("faulty");
  await chapters(page).click();
  await expect(page.locator(".news")).toContainText("The record has a fault");
  await page.getByRole("searchbox").fill("grun");
  await chapters(page).click();
  await expect(page.locator(".name b").first()).toHaveText("Grün");
  await page.reload();
  await expect(page.locator(".chapters [aria-current]")).toContainText("4322. Player 4321");
});

test(
  "a stored game's review opens from the player's side, before the mistake",
  { tag: "@server" },
  async ({ page }) => {
    const { id } = await call(page, "play/start", {
      game: "chess",
      seat: 1,
      moves: ["e4", "e5", "Qh5", "Nc6", "Bc4"],
    });
    await call(page, "play/move", { id, move: "Nf6" });
    await call(page, "play/resign", { id });
    let reviews = 0;
    await page.route("**/api/review", (route) => {
      reviews++;
      return route.continue({ postData: { ...route.request().postDataJSON(), nodes: 3000 } });
    });
    await open(page, `study/${id}`);
    await expect(page.locator(".accuracy")).toHaveText(/White: accuracy\d+%Black: accuracy\d+%/, {
      timeout: 60_000,
    });
    await expect(current(page)).toHaveText("Bc4");
    await expect(page.locator(".name").last()).toContainText("Black");
    await expect(page.locator(".board .arrow")).toHaveCount(1);

    await page.reload();
    await page.locator(".going-over").getByRole("button", { name: "Qxf7#", exact: true }).first().click();
    await expect(page.locator(".standing")).toHaveText("White wins (checkmate).");
    await open(page, `study/${id}`);
    await expect(current(page)).toHaveText("Bc4");
    await expect(chapters(page)).toHaveCount(1);
    expect(reviews).toBe(1);

    await press(page, "Try again");
    await expect(page.locator(".board .arrow")).toHaveCount(0);
    await play(page, "a6");
    await expect(page.locator(".going-over")).toContainText("There is a better move than a6.");
    await press(page, "Try again");
    await expect(page.locator(".going-over")).toContainText("Find a better move");
    await play(page, "g6");
    await expect(page.locator(".going-over")).toContainText("Yes, g6");
    expect(await exported(page)).toMatch(/3\. Bc4 Nf6 \$4 \{[^}]+\} 1-0/);
  },
);

test("a dropped position gets live lines, which are not kept unless asked", async ({ page }) => {
  await open(page, "study");
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["7k/8/5K2/8/8/8/8/R7 w - - 0 1\n"], "mate.fen"));
    return dropped;
  });
  await page.locator(".study").dispatchEvent("drop", { dataTransfer });
  await expect(chapters(page)).toHaveCount(1);
  await page.getByRole("switch", { name: "Engine" }).check();
  await page.locator(".line", { hasText: /^#2/ }).first().getByRole("button", { name: /#$/ }).click();
  await expect(page.locator(".standing")).toHaveText("White wins (checkmate).");
  await expect(page.locator(".moves button")).toHaveCount(0);
  await press(page, "Keep this line");
  await expect(page.locator(".moves button")).toHaveCount(3);
});

test("renju's fouls are marked, and cannot be clicked", async ({ page }) => {
  await open(page, "study");
  await paste(page, '[Variant "renju"]\n1. h8 h9 2. i8 g7 3. j9 a1 4. j10 a3');
  await expect(page.getByRole("button", { name: "j8, a foul" })).toBeDisabled();
  await expect(page.locator(".foul")).toHaveCount(1);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: SIZES[0] });

  test("comments, marks, arrows and tags are written, and a variation is promoted", async ({ page }) => {
    const comment = '<img src="x"> & co';
    const tap = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).tap();
    await open(page, "study");
    await paste(page, "1. e4 (1. d4 {[%clk 0:05:00]}) *");
    await page.locator(".variation button").tap();
    await expect(current(page)).toHaveText("d4");
    await page.getByLabel("Comment on this move").fill(comment);
    await expect(page.locator(".comment")).toHaveText(comment);
    for (const name of [
      "Interesting move",
      "The first side is better",
      "Promote the variation",
      "Draw arrows",
    ])
      await tap(name);
    for (const key of ["d7", "d5", "d4", "d4"]) await touch(page, key);
    await tap("Tags");
    await page.getByRole("dialog").getByLabel("White").fill('Ann "A"');
    await tap("Save");
    await expect(page.locator(".name b").last()).toHaveText('Ann "A"');
    await page.reload();
    const record = await exported(page);
    expect(record).toContain(
      `1. d4 $5 $16 {${comment}} {[%clk 0:05:00]} {[%cal Gd7d5]} {[%csl Gd4]} (1. e4) *`,
    );
    await expect(page.locator(".marks .arrow")).toHaveCount(1);

    for (const size of SIZES) {
      await page.setViewportSize(size);
      await page.locator(".study-stage").evaluate((stage) => stage.scrollIntoView());
      await expect(page.locator(".study-stage")).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    }
  });

  test("every board game has a position editor", async ({ page }) => {
    const box = page.getByRole("dialog");
    const taps = async (/** @type {string[]} */ ...keys) => {
      for (const key of keys) await touch(page, key, "dialog");
    };
    /** @param {string} game @param {string | RegExp} position @param {() => Promise<unknown>} act */
    async function setUp(game, position, act) {
      await press(page, "New chapter");
      await press(page, game);
      await expect(page.locator(".board")).toHaveAccessibleName(game);
      await press(page, "Set up");
      await act();
      await expect(box.getByLabel("Position")).toHaveValue(position);
      const count = await chapters(page).count();
      await press(page, "Study this position");
      await expect(chapters(page)).toHaveCount(count + 1);
    }
    // Half-made positions are refused, and the browser would log each refusal as an error.
    await page.route("**/api/moves", async (route) =>
      route.fulfill({ response: await route.fetch(), status: 200 }),
    );
    await open(page, "study");
    await setUp("Togyzkumalak", "0,9,9,9,9,9,9,9,9/9,9,0,9,9,9,9,9,9 18 0 3 - w", async () => {
      await box.getByLabel("White, pit 1", { exact: true }).fill("0");
      await box.getByLabel("White: kazan").fill("9");
      await box.getByLabel("White: tuzdyk in pit").selectOption("3");
    });
    await setUp("Five in a row", "h8,j9/ b", () => taps("h8", "j9"));
    await setUp("Four in a row", "45", () => taps("4", "5"));
    await setUp("Three men's morris", ".../.x./... o", async () => {
      await taps("b2");
      await box.getByRole("radio").last().check();
    });
    await setUp("Nim", "1-3-5-2 0", () => box.getByLabel("Heap 4", { exact: true }).fill("2"));
    await setUp("Siege", /post@0802/, () => taps("0801", "0802"));
    await setUp("Chess", "rnbqkbnr/pppppppp/8/8/3Q3R/8/PPPPPPPP/RNB1KBN1 w Qkq - 0 1", async () => {
      await taps("h1", "h4");
      await press(page, "queen (White)");
      await taps("d1", "d4");
    });
    await expect(spot(page, "d4")).toHaveAccessibleName("d4, queen (White)");
    await press(page, "Play from here");
    await expect(box).toHaveAccessibleName(/Chess/);
  });
});

test("a piece is dragged from the palette, and the position outlasts a game that is called off", async ({
  page,
}) => {
  await open(page, "study");
  await paste(page, "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
  await press(page, "Set up");
  const box = page.getByRole("dialog");
  await box
    .getByRole("button", { name: "queen (White)", exact: true })
    .dragTo(box.locator('[data-key="d4"]'));
  const playOn = box.getByRole("button", { name: "Play from here" });
  await playOn.click();
  await expect(box).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(box.getByLabel("Position")).toHaveValue("4k3/8/8/8/3Q4/8/8/4K3 w - - 0 1");
  await playOn.click();
  await press(page, "Start");
  await expect(page.locator('.play [data-key="d4"]')).toHaveAccessibleName("d4, queen (White)");
  await expect(box).toHaveCount(0);
});
