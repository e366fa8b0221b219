// The npm package in Node.js, against the server: one application, on two stores and two processors.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { serve, test } from "./app.js";
import { SITE } from "./static.js";

/** @typedef {(route: string, fields?: object) => Promise<any>} Call */

const { createIgrok } = await import(pathToFileURL(join(SITE, "core/node.js")).href);

/** Does something with the server and with the package. @param {string} home @param {(hosts: Call[]) => Promise<void>} work */
async function withBoth(home, work) {
  const [server, igrok] = [await serve(home), createIgrok()];
  /** @type {Call} */
  const native = async (route, fields = {}) => {
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(fields),
    };
    const answer = await (await fetch(`${server.address}api/${route}`, request)).json();
    return answer.error ? { error: answer.error } : answer;
  };
  /** @type {Call} */
  const wasm = (route, fields) =>
    igrok.call(route, fields).catch((/** @type {Error} */ error) => ({ error: error.message }));
  await work([native, wasm]).finally(() => Promise.all([server.stop(), igrok.close()]));
}

const { games } = await createIgrok().call("games");

for (const { name: game } of games) {
  test(`with a seed and a node limit, ${game} is played as natively at every level`, ({ home }) =>
    withBoth(home, async (hosts) => {
      /** @type {string[]} */
      let moves = [];
      const players = [...Array(10).keys()].map((level) => `search:level=${level + 1}`);
      for (const [seed, player] of [...players, ...players, "search", "mcts"].entries()) {
        for (
          let view = await hosts[1]("moves", { game, moves });
          view.chance || view.result;
          view = await hosts[1]("moves", { game, moves })
        )
          moves = view.result ? [] : [...moves, view.moves[(seed + moves.length ** 2) % view.moves.length]];
        const limit = player === "mcts" ? 100 : 3000;
        const found = await Promise.all(
          hosts.map((call) => call("analyse", { game, moves, player, seed, nodes: limit })),
        );
        const [native, wasm] = found.map(({ error, move, line, nodes, score }) => ({
          error,
          move,
          line,
          nodes,
          score,
        }));
        expect(native.error).toBeUndefined();
        expect(wasm, `${player} after ${moves}`).toEqual(native);
        moves.push(native.move);
      }
    }));
}

const RECORDS = `[White "Аида"]\n[Black "Ben"]\n[Date "2026.02.02"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5 0-1

[White "Ben"]\n[Black "aida_07"]\n[Date "2026.01.10"]\n\n1. d4 d5 1/2-1/2\n`;
const AIDA = { person: "Аида" };

/** @type {[string, object?][]} */
const CHORES = [
  ["play/start", { game: "nim", opponent: "search:level=2", seed: 1 }],
  ["play/move", { id: 1, move: "4:1" }],
  ["play/reply", { id: 1 }],
  ["play/resign", { id: 1 }],
  ["archive/players"],
  ["profile", { ...AIDA, claim: true }],
  ["archive/import", { ...AIDA, text: RECORDS }],
  ["archive/import", { ...AIDA, text: RECORDS }],
  ["archive/alias", { ...AIDA, alias: "aida_07" }],
  ["archive/review", { ...AIDA, game: "chess", nodes: 2000 }],
  ["puzzle/grade", { ...AIDA, id: "0123", clean: true }],
  ["study/import", { game: "chess", text: RECORDS, name: "Lessons", source: "file" }],
  ["study/import", { game: "chess", text: RECORDS, name: "Lessons", source: "file" }],
  ["chapter/change", { id: 2, deleted: true }],
  ["study/new", { name: "Empty" }],
  ["kept/save", { kind: "maze", name: "a", content: 1 }],
  ["kept/save", { kind: "maze", name: "a", content: 2 }],
  ["kept/rename", { kind: "maze", name: "a", to: 'b,"c' }],
  ["kept/delete", { kind: "maze", name: "a (2)" }],
  ["play/start", { ...AIDA, game: "togyz", opponent: "random", seed: 2 }],
  ["play/move", { id: 4, move: "7" }],
  ["play/show", { id: 99 }],
  ["chapter/show", { id: 99 }],
];
/** @type {[string, object?][]} */
const VIEWS = [
  ["history"],
  ["archive/list", AIDA],
  ["archive/players"],
  ["explore", { game: "chess" }],
  ["report", { ...AIDA, game: "chess" }],
  ["puzzle/next", { ...AIDA, game: "chess" }],
  ["profile", AIDA],
  ["study/list"],
  ["study/show", { id: 1 }],
  ["kept/list", { kind: "maze" }],
  ["kept/open", { kind: "maze", name: 'b,"c' }],
];

/** An answer without its times, and perhaps without more. @param {unknown} answer @param {string[]} more */
const timeless = (answer, more = []) =>
  JSON.parse(
    JSON.stringify(answer, (key, value) =>
      ["millis", "started", "updated", "added", "due", "revision", ...more].includes(key) ? undefined : value,
    ),
  );

test("the browser's store answers as SQLite does", ({ home }) =>
  withBoth(home, async (hosts) => {
    /** @type {[string, object?][]} */
    const endings = [
      ["play/delete", { id: 2 }],
      ["play/delete", { id: 1 }],
      ["profile", { ...AIDA, wipe: true, on: false }],
    ];
    for (const [route, fields] of [...CHORES, ...VIEWS, ...endings, ...VIEWS]) {
      const [native, wasm] = await Promise.all(hosts.map((call) => call(route, fields)));
      expect(native.error === undefined, `${route}: ${native.error}`).toBe(
        !JSON.stringify(fields ?? {}).includes("99"),
      );
      expect(timeless(wasm), route).toEqual(timeless(native));
    }
  }));

for (const [from, name] of ["the server to the browser", "the browser to the server"].entries()) {
  test(`a backup takes everything from ${name}, and back`, ({ home }) =>
    withBoth(home, async (hosts) => {
      const [first, second] = [hosts[from], hosts[1 - from]];
      /** @param {Call} source @param {Call} goal */
      const carry = async (source, goal) =>
        (await goal("backup/restore", { text: (await source("backup/save")).text })).added;
      for (const [route, fields] of CHORES) await first(route, fields);
      expect(await carry(first, second)).toEqual({
        games: 2,
        records: 2,
        chapters: 2,
        documents: 2,
        reviews: 1,
      });
      expect((await second("backup/save")).text).toEqual((await first("backup/save")).text);
      expect(Object.values(await carry(second, first))).toEqual([0, 0, 0, 0, 0]);

      const { id } = (await second("history", { unfinished: true })).games[0];
      await second("play/reply", { id });
      const { revision } = await second("kept/open", { kind: "maze", name: 'b,"c' });
      await second("kept/save", { kind: "maze", name: 'b,"c', revision, content: 3 });
      expect(await carry(second, first)).toMatchObject({ games: 1, records: 0, documents: 1 });
      expect(
        (await first("history")).games.map((/** @type {{ plies: number }} */ { plies }) => plies),
      ).toEqual([2, 2]);
      expect(await first("kept/open", { kind: "maze", name: 'b,"c' })).toMatchObject({
        content: 3,
        undo: true,
      });
    }));
}

test("a search is cancelled, and the next call is answered", async () => {
  const [igrok, cancel] = [createIgrok({ language: "ru" }), new AbortController()];
  const search = igrok.call(
    "analyse",
    { game: "chess", movetime: 30_000 },
    { signal: cancel.signal, progress: () => cancel.abort() },
  );
  await expect(search).rejects.toMatchObject({ name: "AbortError" });
  expect(
    (await igrok.call("analyse", { game: "chess", moves: ["f3", "e5", "g4"], nodes: 1000 })).reasons[0].text,
  ).toContain("мат");
  await expect(igrok.call("moves", { game: "chess", moves: ["e5"] })).rejects.toMatchObject({
    name: "IgrokError",
  });
  await expect(igrok.call("analyse", { game: "chess", player: "uci:cmd=sh" })).rejects.toMatchObject({
    kind: "web-players",
  });
  await expect(igrok.call("moves", { game: "x".repeat(2 ** 20) })).rejects.toMatchObject({
    kind: "body-too-large",
  });
});

test("the package installs from its archive, and its types fit its README", ({ home }) => {
  const run = (/** @type {string} */ program, /** @type {string[]} */ ...words) =>
    String(execFileSync(program, words, { cwd: home }));
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  run(
    "npm",
    "install",
    "--offline",
    "--no-audit",
    "--no-fund",
    `./${run("npm", "pack", "--silent", join(SITE, "core")).trim()}`,
  );
  const [, example] = /```js\n([^`]*)```/.exec(readFileSync(join(SITE, "core/README.md"), "utf8")) ?? [];
  writeFileSync(join(home, "main.js"), example);
  run(
    fileURLToPath(new URL("node_modules/.bin/tsc", import.meta.url)),
    "--strict",
    "--checkJs",
    "--noEmit",
    "--module",
    "nodenext",
    "main.js",
  );
  expect(run(process.execPath, "main.js")).toContain("Qh4#");
});
