// A plain host of files, which has the static site under a sub-path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const SITE =
  process.env.IGROK_SITE ?? fileURLToPath(new URL("../../target/static-site", import.meta.url));

const PATH = "/club/igrok/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** @param {{ compresses?: boolean }} options Whether text is sent in gzip, as most hosts send it. */
export async function serveSite({ compresses = false } = {}) {
  const site = {
    address: "",
    /** @type {Map<string, number>} The bytes that have been sent of each file. */
    sent: new Map(),
    /** @type {Record<string, (text: string) => string>} What a later release does to some files. */
    changes: {},
    /** Cuts the network for the service worker too, which a browser's own switch does not. */
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };

  /** @param {string} file */
  async function read(file) {
    // An empty page, from which a test can make calls.
    if (file === "blank.html") return Buffer.from('<!doctype html><link rel="icon" href="icon.svg">');
    const bytes = await readFile(join(SITE, file));
    return site.changes[file] ? Buffer.from(site.changes[file](String(bytes))) : bytes;
  }

  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const [file, type] = [path.slice(PATH.length), TYPES[extname(path)]];
    const bytes = path.startsWith(PATH) ? await read(file).catch(() => undefined) : undefined;
    if (!bytes) return void response.writeHead(404).end();
    const body = compresses && type ? gzipSync(bytes) : bytes;
    site.sent.set(file, (site.sent.get(file) ?? 0) + body.length);
    response.setHeader("content-type", type ?? "application/octet-stream");
    if (body !== bytes) response.setHeader("content-encoding", "gzip");
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${PATH}`;
  return site;
}
