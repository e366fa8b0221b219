import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The first is the same browser without its windows, and starts a page in far less time.
const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);

/** The files that are mostly about drawing. `npm test` runs them on the server alone, to save time. */
const DRAWING = /\/(beetle|boards|games|learn|results|table|tree)\.spec/;

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // A test that is tagged `@server` tampers with HTTP.
  projects: [
    { name: "server", testIgnore: /site-/ },
    { name: "site", grepInvert: /@server/, testIgnore: DRAWING },
    { name: "site-drawing", grepInvert: /@server/, testMatch: DRAWING },
  ],
  use: {
    locale: "en",
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      // Without either, Playwright uses the browser that `npx playwright install chromium` fetches.
      executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--host-resolver-rules=MAP club.test 127.0.0.1",
      ],
    },
  },
});
