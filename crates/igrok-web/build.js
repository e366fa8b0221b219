// Puts the static site together from the cores, and the npm package inside it as the folder `core`.
// Usage: node build.js CORES FOLDER

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { startCore } from "./core/core.js";

const LANGUAGES = ["en", "ru", "kk"];
const HEAD = `
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'" />
    <meta name="theme-color" content="#1f7a6d" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />`;

const here = dirname(fileURLToPath(import.meta.url));
const [cores, goal] = process.argv.slice(2).map((path) => resolve(path));
/** The site is made beside its place, and put there when it is whole. */
const site = `${goal}.new`;

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(folder.length + 1)
        .replaceAll(sep, "/"),
    )
    .toSorted();

/** @param {string | Uint8Array} content */
const checksum = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** @param {string} name @param {string | Uint8Array} content */
function write(name, content) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), content);
}

/** Some hosts unpack a file that ends in `.gz`, and some do not. @param {string} name @param {Uint8Array} bytes */
function pack(name, bytes) {
  const file = `${name.replace("/", "-")}-${checksum(bytes)}.bin`;
  write(`core/files/${file}`, gzipSync(bytes, { level: 9 }));
  return file;
}

/** @param {string} name */
const wasm = (name) => readFileSync(join(cores, `${name}.wasm`));

/** @param {string} name @param {Map<string, Uint8Array>} networks */
async function caller(name, networks) {
  const core = await startCore(await WebAssembly.compile(wasm(name)));
  /** @param {string} route */
  return (route, fields = {}, language = "en") => {
    const answer = JSON.parse(
      core({ route, language, seed: 0, body: JSON.stringify(fields) }, { networks, progress() {} }),
    );
    if (answer.error) throw new Error(answer.error);
    return answer;
  };
}

/** @param {Map<string, Uint8Array>} networks @param {object} lanes @param {object} listed @param {string} version */
async function writePackage(networks, lanes, listed, version) {
  const names = readdirSync(join(here, "src/bin"))
    .map((file) => basename(file, ".rs"))
    .filter((name) => name !== "pages");
  /** @type {Record<string, string>} */
  const games = {};
  for (const name of names.filter((own) => own !== "all"))
    for (const game of (await caller(name, networks))("own-games")) games[game] = name;
  const manifest = {
    cores: Object.fromEntries(names.map((name) => [name, pack(name, wasm(name))])),
    networks: Object.fromEntries([...networks].map(([name, bytes]) => [name, pack(name, bytes)])),
    games,
    lanes,
    listed,
  };
  for (const folder of ["core", "npm"])
    cpSync(join(here, folder), join(site, "core"), {
      recursive: true,
      filter: (path) => !path.endsWith("manifest.d.ts"),
    });
  for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"])
    cpSync(join(here, "../..", licence), join(site, "core", licence));
  write("core/manifest.js", `export default ${JSON.stringify(manifest)};\n`);
  const { name, ...rest } = JSON.parse(readFileSync(join(here, "npm/package.json"), "utf8"));
  write("core/package.json", `${JSON.stringify({ name, version, ...rest }, null, 2)}\n`);
  return manifest;
}

/** The pictures of the lobby, as it asks for them. It reads the pages' own scripts. @param {Awaited<ReturnType<typeof caller>>} call */
async function writePrepared(call) {
  write("package.json", '{ "type": "module" }');
  const base = pathToFileURL(site + sep);
  Object.assign(globalThis, {
    fetch: async (/** @type {string | URL} */ address) => new Response(readFileSync(new URL(address, base))),
    addEventListener() {},
    matchMedia: () => ({}),
  });
  const { loadBoards, previewOf } = await import(new URL("lib/games.js", base).href);
  await loadBoards();
  const asked = call("games").games.map((/** @type {{ name: string }} */ { name }) => previewOf(name));
  for (const language of LANGUAGES) {
    const answers = asked.map((/** @type {object} */ fields) => [
      JSON.stringify(fields),
      call("moves", fields, language),
    ]);
    write(`prepared/${language}.json`, JSON.stringify(Object.fromEntries(answers)));
  }
  rmSync(join(site, "package.json"));
}

/** @param {Record<string, string>} built The files of the cores, of which only one is needed offline. */
function writeServiceWorker(built) {
  const spare = new Set(Object.values(built).map((file) => `core/files/${file}`));
  spare.delete(`core/files/${built.all}`);
  const isSpare = (/** @type {string} */ file) =>
    spare.has(file) || /^core\/(node|index|example|package|README|LICENSE)/.test(file);
  const id = checksum(
    filesIn(site)
      .map((file) => file + checksum(readFileSync(join(site, file))))
      .join(),
  );
  const files = filesIn(site).filter((file) => file !== "service-worker.js" && !isSpare(file));
  write(
    "service-worker.js",
    `const RELEASE = ${JSON.stringify({ id, files })};\n${readFileSync(join(here, "site/service-worker.js"))}`,
  );
}

/** What an earlier build wrote, or nothing at all. @param {string} folder */
const isOurs = (folder) =>
  !existsSync(folder) || readdirSync(folder).length === 0 || existsSync(join(folder, MARK));
const MARK = "igrok-site.txt";

for (const folder of [goal, site].filter((own) => !isOurs(own))) {
  process.stderr.write(`${folder}: it holds other files; name a new or an empty folder\n`);
  process.exit(1);
}
rmSync(site, { recursive: true, force: true });
write(MARK, "");

const games = join(here, "../igrok-games/src");
const networks = new Map(
  filesIn(games)
    .filter((file) => file.endsWith(".net"))
    .map((file) => [file, readFileSync(join(games, file))]),
);
const [{ files, lanes, version }, call] = [
  (await caller("pages", networks))(""),
  await caller("all", networks),
];
for (const [address, text] of Object.entries(files)) write(address, String(text));
await writePrepared(call);
write("index.html", files["/index.html"].replace('<meta charset="utf-8" />', `$&${HEAD}`));
cpSync(join(here, "site"), site, { recursive: true, filter: (path) => !path.endsWith(".d.ts") });
writeServiceWorker((await writePackage(networks, lanes, call("games"), version)).cores);

// The mark lists what was written, so that the next build takes nothing else away.
const written = filesIn(site);
write(MARK, written.join("\n"));
if (existsSync(join(goal, MARK)))
  for (const file of readFileSync(join(goal, MARK), "utf8").split("\n"))
    rmSync(join(goal, file), { force: true });
for (const file of written) {
  mkdirSync(dirname(join(goal, file)), { recursive: true });
  renameSync(join(site, file), join(goal, file));
}
rmSync(site, { recursive: true });
