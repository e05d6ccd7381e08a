// Measures the release build in Chromium, on a 9×9. `cargo xtask bench` runs it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions, PHONE } from "../support/browsers.js";
import { startHost } from "../support/server.js";

const THROTTLE = 4;
const futoshiki = (args, input) =>
  execFileSync("target/release/futoshiki", args.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 28 });
const experts = futoshiki("generate --size 9 --level expert --seed 1 --count 20 --id").trim().split("\n");

/** Runs in the page before the app does. */
function instrument() {
  Object.assign(window, { longTasks: [], jobs: [] });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.wasmMemory = instance.exports.memory;
    return instance;
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const start = performance.now();
    this.addEventListener("message", () => jobs.push(performance.now() - start), { once: true });
    postMessage.call(this, message);
  };
  const find = (name) =>
    [...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent) === name);
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.until = async (holds) => {
    do await painted();
    while (!holds());
  };
  /** Milliseconds from a press to the end of the first frame that shows its result. */
  window.timePress = async (target, holds) => {
    const start = performance.now();
    (typeof target === "string" ? find(target) : target).click();
    await until(holds);
    return performance.now() - start;
  };
  window.said = () => document.querySelector("[role=status]")?.textContent ?? "";
  window.visit = async (hash, holds) => {
    const old = document.querySelector("[data-board]");
    location.hash = hash;
    await until(() => !old?.isConnected && holds());
  };
  window.newPuzzle = async () => {
    await timePress("New puzzle", () => find("Start"));
    const old = location.hash;
    return timePress(
      "Start",
      () => location.hash !== old && document.querySelector("[data-board]") && !document.querySelector("dialog[open]"),
    );
  };
}

async function open(browser, host, rate) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.addInitScript(instrument);
  await page.goto(`${host.url}#/play/${experts[0]}`);
  for (const name of ["New puzzle", "9×9", "Expert", "Close"])
    await page.getByRole("button", { name, exact: true }).tap();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  return page;
}

function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0).padStart(6);
  console.log(`  ${name.padEnd(22)}${at(0.5)}${at(0.99)}${at(1)}`);
}

async function responsiveness(page) {
  const { times, longTasks } = await page.evaluate(async (ids) => {
    const times = {
      "Tap to paint": [],
      Solve: [],
      "Next step, first": [],
      "Next step, later": [],
      "New puzzle (Expert)": [],
    };
    window.longTasks.length = 0;
    for (const id of ids) {
      await visit(`#/solve/${id}`, () => said().includes("Complete"));
      times.Solve.push(await timePress("Solve", () => said().includes("only solution")));
      times["Next step, first"].push(await timePress("Next step", () => said().startsWith("1/")));
      for (const step of [2, 3, 4])
        times["Next step, later"].push(await timePress("Next step", () => said().startsWith(`${step}/`)));
      await visit(`#/play/${id}`, () => document.querySelector(".timer"));
      for (const cell of [...document.querySelectorAll(".cell:not(.clue)")].filter((_, index) => index % 15 === 7)) {
        times["Tap to paint"].push(
          await timePress(cell, () => cell.ariaSelected),
          await timePress("5", () => cell.dataset.digit),
        );
      }
      times["New puzzle (Expert)"].push(await newPuzzle());
    }
    return { times, longTasks: window.longTasks };
  }, experts);
  console.log(`\nThe page with its CPU throttled ${THROTTLE}x (ms: median, 99th percentile, worst)`);
  for (const [name, each] of Object.entries(times)) report(name, each);
  console.log(`  Longest main-thread task: ${longTasks.length ? `${Math.max(...longTasks)} ms` : "under 50 ms"}`);
  console.log(`  Tasks over 100 ms: ${longTasks.filter((duration) => duration > 100).length}`);
}

/** The live status's search for each slow grid, against the command line's. */
async function wasmOverNative(page) {
  const cases = readFileSync("crates/bench/data/hunted.txt", "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  const wasm = await page.evaluate(async (cases) => {
    let total = 0;
    for (const [count, id] of cases) {
      await visit(`#/solve/${id}`, () => said().startsWith(["Contradiction", "Complete", "Needs more"][count]));
      // Asked again on a quiet page, so that drawing the board takes none of the time.
      const before = jobs.length;
      await timePress("Mine: enter my own numbers", () => true);
      await timePress("Erase", () => jobs.length > before);
      total += jobs.at(-1);
    }
    return total;
  }, cases);
  const start = performance.now();
  assert.equal(
    futoshiki("solve - --lines --json", cases.map(([, id]) => id).join("\n")).match(/verdict/g).length,
    cases.length,
  );
  console.log(`\nThe search in wasm takes ${(wasm / (performance.now() - start)).toFixed(1)}x its native time`);
}

async function memory(page) {
  const workerBytes = () =>
    page.workers()[0].evaluate(async () => (await (await import(glue)).default()).memory.buffer.byteLength);
  const glue = await page.evaluate(
    () => new URL(document.querySelector("[data-glue]").dataset.glue, location.href).href,
  );
  await page.evaluate(() => visit("#/play", () => document.querySelector(".timer")));
  await page.workers()[0].evaluate((glue) => void Object.assign(self, { glue }), glue);
  console.log("\nWasm memory of the page and its worker");
  for (const [more, total] of [
    [100, 100],
    [900, 1000],
  ]) {
    const pageBytes = await page.evaluate(async (puzzles) => {
      for (let puzzle = 0; puzzle < puzzles; puzzle++) await newPuzzle();
      return wasmMemory.buffer.byteLength;
    }, more);
    console.log(
      `  after ${total} puzzles: ${(pageBytes / 2 ** 20).toFixed(1)} MB and ${((await workerBytes()) / 2 ** 20).toFixed(1)} MB`,
    );
  }
}

const [host, browser] = await Promise.all([startHost(), chromium.launch(chromiumOptions)]);
for (const [measure, rate] of [
  [responsiveness, THROTTLE],
  [wasmOverNative, 1],
  [memory, 1],
]) {
  const page = await open(browser, host, rate);
  await measure(page);
  await page.close();
}
await browser.close();
host.stop();
