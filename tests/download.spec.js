// What a first visit really downloads, gzipped, against the limits.

import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { sep } from "node:path";
import { gzipSync } from "node:zlib";
import { App, expect, test } from "./support/app.js";
import { firefox, webkit } from "./support/other-browsers.js";

const MOST_KB_BEFORE_THE_BOARD = 600;
const MOST_KB_OFFLINE = 1600;
const MOST_KB_FOR_THE_READER = 400;

const gzippedKb = (names) =>
  Math.ceil(names.reduce((bytes, name) => bytes + gzipSync(readFileSync(`dist/${name}`)).length, 0) / 1000);

function expectWithin(limit, what, names) {
  const wasm = names.filter((name) => name.endsWith(".wasm")).map((name) => `${name} ${gzippedKb([name])}`);
  console.log(`${what}: ${gzippedKb(names)} KB of ${limit}, in ${names.length} files (${wasm.join(", ")})`);
  expect(gzippedKb(names)).toBeLessThanOrEqual(limit);
}

/** Returns a list that grows by each file's name as the host is asked for it. */
function recordRequests(host) {
  const names = [];
  host.rewrite = (name, bytes) => {
    if (bytes) names.push(name);
    return bytes;
  };
  return names;
}

/** Runs in the page, and lists the workers that it starts before it has a board to use, and after. */
function listWorkers() {
  window.workers = { before: [], after: [] };
  window.Worker = class extends Worker {
    constructor(script, options) {
      super(script, options);
      // The app may start a worker and draw its board in one go, so this looks once the app has paused.
      setTimeout(() => {
        const hasBoard = document.querySelector("[data-board]") && !document.querySelector(".waiting");
        window.workers[hasBoard ? "after" : "before"].push(options.name);
      });
    }
  };
}

for (const route of ["solve", "play", "daily"]) {
  test(`the download before the board on #/${route} is within its limit`, async ({ app, browser, page, host }) => {
    const requested = recordRequests(host);
    await page.addInitScript(listWorkers);
    await app.open(`#/${route}`);
    await app.board.waitFor();
    await page.evaluate(() => document.fonts.ready.then(() => null));
    // A worker that was started once the board was there may have asked for its files by now. They do not count.
    const { before, after } = await page.evaluate(() => window.workers);
    const laterWorkers = after.filter((worker) => !before.includes(worker));
    const counted = requested.filter((name) => !laterWorkers.some((worker) => name.startsWith(`${worker}.`)));

    // The proof that nothing was missed: a second first visit gets only those files, and its board takes a number.
    host.rewrite = (name, bytes) => (counted.includes(name) ? bytes : new Promise(() => {}));
    const visitor = new App(await browser.newPage(), host, true);
    await visitor.open(`#/${route}`);
    const cell = (await visitor.digits()).indexOf(".");
    await visitor.enter(cell, 1);
    await expect(visitor.cell(cell)).toHaveAttribute("data-digit", "1");
    await visitor.page.close();

    expectWithin(MOST_KB_BEFORE_THE_BOARD, `Before the board on #/${route}`, counted);
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the download for offline use is within its limit", async ({ app, host }) => {
    const requested = recordRequests(host);
    await app.install("#/solve");
    const names = [...new Set(requested)];
    const reader = names.filter((name) => name.startsWith("reader-"));
    expect(reader).toHaveLength(2);
    expectWithin(MOST_KB_FOR_THE_READER, "The photo reader", reader);
    expectWithin(MOST_KB_OFFLINE, "Everything, for offline use", names);
  });
});

for (const [browserName, kind] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${browserName} downloads each file once`, async ({ host }) => {
    test.skip(!kind.program && !process.env.FUTOSHIKI_ALL_BROWSERS, `${browserName} is not installed`);
    const requested = [];
    // The service worker would ask for every file again, to check it.
    host.rewrite = (name, bytes) => {
      requested.push(name);
      return name === "sw.js" ? null : bytes;
    };
    const browser = await kind.start();
    try {
      await browser.open(host.url);
      await expect.poll(() => browser.run(`document.querySelector("[data-board]") !== null`)).toBe(true);
    } finally {
      await browser.quit();
    }
    const appFiles = requested.filter((name) => /^futoshiki-web-|\.ftl$/.test(name));
    expect(appFiles.map((name) => name.split(".").at(-1)).sort()).toEqual(["ftl", "js", "wasm"]);
  });
}

test("no wasm names the builder's folders", () => {
  const modules = readdirSync("dist").filter((name) => name.endsWith(".wasm"));
  expect(modules.length).toBeGreaterThan(1);
  for (const name of modules) {
    const text = readFileSync(`dist/${name}`, "latin1");
    const folders = [homedir() + sep, process.cwd() + sep, "registry/src"];
    expect(
      folders.filter((folder) => text.includes(folder)),
      name,
    ).toEqual([]);
  }
});

test("the catalogue is one file without comments, and is not compiled into the page", () => {
  const find = (pattern) => readdirSync("dist").filter((name) => pattern.test(name));
  const [[catalogue, ...others], [page]] = [find(/\.ftl$/), find(/^futoshiki-web-.*wasm$/)];
  expect(others).toEqual([]);
  const entry = "app-name = ";
  expect(readFileSync(`dist/${catalogue}`, "utf8")).toContain(entry);
  expect(readFileSync(`dist/${catalogue}`, "utf8")).not.toMatch(/^#/m);
  expect(readFileSync(`dist/${page}`).includes(entry)).toBe(false);
});

test("the catalogue has every message that the page or its workers use", () => {
  const read = (folder, ending) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(`${folder}/${name}`, "utf8"))
      .join("\n");
  const folders = ["src", ...["futoshiki", "scan", "state", "worker"].map((name) => `crates/${name}/src`)];
  const code = folders.map((folder) => read(folder, ".rs")).join("\n");
  const used = [...code.matchAll(/\b(?:t|message)!\(\s*"([\w-]+)"/g)].map(([, id]) => id);
  const catalogue = `\n${read("dist", ".ftl")}`;
  expect(used).toContain("app-name");
  expect(used.filter((id) => !catalogue.includes(`\n${id} =`))).toEqual([]);
});
