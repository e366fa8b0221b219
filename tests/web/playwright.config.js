import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The first is the same browser without its windows, and starts a page in far less time.
const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);

/** The files that `npm test` runs on the site as well as on the server: those about the site, and about keeping work. */
const BOTH = /\/(site-\w+|play|sharing|study)\.spec/;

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
    { name: "site", grepInvert: /@server/, testMatch: BOTH },
    { name: "site-rest", grepInvert: /@server/, testIgnore: BOTH },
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
