// What every test gets: a host with an empty store, and a page on which any error fails the test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./static.js";

/** @typedef {import("@playwright/test").Page} Page */

export const PROGRAM =
  process.env.IGROK ?? fileURLToPath(new URL("../../target/debug/igrok", import.meta.url));

/** A phone either way up, a small window and a laptop. */
export const SIZES = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 683, height: 650 },
  { width: 1280, height: 800 },
];

/** Starts the server on a store. @param {string} home */
export async function serve(home) {
  const server = spawn(PROGRAM, ["serve", "--port", "0", "--seed", "1"], {
    env: { ...process.env, IGROK_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(server, "spawn");
  const address = `${String(await once(server.stdout, "data")).trim()}/`;
  const stop = async () => {
    server.kill();
    await once(server, "exit");
  };
  return { address, stop };
}

const isSite = () => base.info().project.name.startsWith("site");

/** @typedef {{ home: string, site: Awaited<ReturnType<typeof serveSite>> }} Fixtures */
/** @type {import("@playwright/test").TestType<import("@playwright/test").PlaywrightTestArgs & import("@playwright/test").PlaywrightTestOptions & Fixtures, import("@playwright/test").PlaywrightWorkerArgs & import("@playwright/test").PlaywrightWorkerOptions>} */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  home: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "igrok-web-"));
    await use(home);
    rmSync(home, { recursive: true });
  },
  // oxlint-disable-next-line no-empty-pattern -- As above.
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },
  baseURL: async ({ home, site }, use) => {
    if (isSite()) return use(site.address);
    const server = await serve(home);
    await use(server.address);
    return server.stop();
  },
  context: async ({ context }, use) => {
    if (isSite()) await context.addInitScript(() => location.host && localStorage.setItem("igrok-seed", "1"));
    await use(context);
  },
  page: async ({ page, baseURL }, use) => {
    /** @type {string[]} */
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("request", (request) => {
      if (![String(baseURL), "data:", "blob:"].some((own) => request.url().startsWith(own)))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** @param {Page} page @param {string} address */
export async function open(page, address) {
  await page.goto(`./#/${address}`);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
}

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** A place on the board. @param {Page} page @param {string} key */
export const spot = (page, key) => page.locator(`.board [data-key="${key}"]`);

/** @param {Page} page @param {string} route @param {object} data */
export async function call(page, route, data = {}) {
  if (!isSite()) return (await page.request.post(`api/${route}`, { data })).json();
  if (!page.url().startsWith("http")) await page.goto("blank.html");
  return page.evaluate(
    async ([script, ...asked]) => (await import(script)).send(...asked, "en", new AbortController().signal),
    /** @type {const} */ (["./lib/host.js", route, data]),
  );
}

/** Opens a game that starts from a position, which the lobby does not offer. @param {Page} page @param {object} terms */
export const sit = async (page, terms) => open(page, `play/${(await call(page, "play/start", terms)).id}`);

/** @param {Page} page @param {string} text */
export async function paste(page, text) {
  await press(page, "Import");
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await press(page, "Load");
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Types a line where a placeholder or a label asks for it. @param {Page} page @param {string} label @param {string} text */
export async function enter(page, label, text) {
  // A dialog that has just closed stays in the page for a moment.
  await page.getByLabel(label, { exact: true }).filter({ visible: true }).fill(text);
  await page.keyboard.press("Enter");
}
