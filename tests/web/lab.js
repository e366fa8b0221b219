// What the tests of the lab's pages share.

import { expect } from "@playwright/test";

/** @typedef {import("./app.js").Page} Page */

/** The figure over a name. @param {Page} page @param {string} name */
export const figure = (page, name) =>
  page.locator(".figures div", { has: page.getByText(name, { exact: true }) }).locator("dd");

/** Waits until the open document's changes are in the store. @param {Page} page */
export const saved = (page) => expect(page.locator(".picker")).toHaveAttribute("data-saved", "true");

/** Lets a route refuse. The browser would log its status as an error, and so fail the test. @param {Page} page @param {string} route */
export const allowRefusals = (page, route) =>
  page.route(`**/api/${route}`, async (asked) => {
    const response = await asked.fetch().catch(() => undefined);
    // The page may have dropped the call, or the test have ended.
    await asked.fulfill({ response, status: 200 }).catch(() => {});
  });

/** Makes a route fail until the result is called. @param {Page} page @param {string} route */
export async function breakRoute(page, route) {
  await page.route(`**/api/${route}`, (asked) => asked.fulfill({ body: '{"error":"the server is busy"}\n' }));
  return () => page.unroute(`**/api/${route}`);
}

/** Puts in the browser what version 0.1.0 kept there. @param {Page} page @param {string} key @param {object} value */
export async function keepAsReleased(page, key, value) {
  await page.goto("./#/history");
  await page.evaluate(
    ([name, text]) => localStorage.setItem(name, text),
    [`igrok-${key}`, JSON.stringify(value)],
  );
}
