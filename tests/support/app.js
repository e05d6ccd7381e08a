// The app as a person sees it, and a test that fails on any page error or outside request.

import { test as base, expect } from "@playwright/test";
import { startHost } from "./server.js";

export { expect };

/** Hard. Its first hint is one sentence; some later ones are several. */
export const EXAMPLE = "5:0,0,0,0,2,0UD,0,0,0,0L,0,0,0L,0,0U,0D,0,0D,0,0D,0R,0,0,0,0,";
export const EXAMPLE_SOLUTION = "1453235124213455241343251";
export const TINY = "3:0,0L,0L,2,0,0,0,0,0,";
export const TINY_SOLUTION = "123231312";

export class App {
  constructor(page, host, hasTouch) {
    Object.assign(this, { page, host, hasTouch });
    this.board = page.locator("[data-board]");
    this.status = page.getByRole("status");
    this.dialog = page.getByRole("dialog");
  }

  async open(link = "") {
    await this.page.goto(this.host.url + link);
    await this.page.locator("main h1").waitFor();
    await expect(this.page.locator(".waiting")).toHaveCount(0);
  }

  async reload() {
    await this.page.reload();
    await this.board.waitFor();
  }

  cell = (index) => this.board.getByRole("gridcell").nth(index);
  gap = (cells) => this.board.locator(`[data-gap="${cells}"]`);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  touch = (target) => (this.hasTouch ? target.tap() : target.click());
  follow = (name) => this.touch(this.page.getByRole("link", { name, exact: true }));

  async press(...names) {
    for (const name of names) await this.touch(this.button(name));
  }

  async enter(index, digit) {
    await this.touch(this.cell(index));
    await this.press(String(digit));
  }

  /** Row by row, with a dot for an empty cell. */
  digits() {
    return this.board
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.digit ?? ".").join(""));
  }

  expectDigits = (digits) => expect.poll(() => this.digits()).toBe(digits);

  async fillIn(solution) {
    for (const [index, digit] of [...(await this.digits())].entries()) {
      if (digit === ".") await this.enter(index, solution[index]);
    }
  }

  /** The linked puzzle's game id. */
  id = () => this.page.evaluate(() => location.hash.split("/")[2]);
  stored = () => this.page.evaluate(() => ({ ...localStorage }));

  async newTab(link) {
    const tab = new App(await this.page.context().newPage(), this.host, this.hasTouch);
    await tab.open(link);
    return tab;
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  app: async ({ page, context, host, hasTouch }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    context.on(
      "request",
      (request) =>
        request.url().replace("blob:", "").startsWith(new URL(host.url).origin) || faults.push(request.url()),
    );
    await use(new App(page, host, hasTouch));
    expect(faults).toEqual([]);
  },
});
