import { readFileSync } from "node:fs";
import { EXAMPLE, expect, TINY, TINY_SOLUTION, test } from "./support/app.js";

const GAME_KEY = `futoshiki:game:${TINY}`;
const store = (app, entries) => app.page.evaluate((entries) => void Object.assign(localStorage, entries), entries);

test("what version 1 stored opens whole", async ({ app, page }) => {
  await app.open("#/nowhere");
  await store(app, JSON.parse(readFileSync("crates/state/tests/fixtures/storage-v1.json")));
  await page.reload();
  await app.follow("Play");
  await expect(app.cell(7)).toHaveAccessibleName(/notes 1 3/);
  await expect(page.getByRole("timer")).toBeEmpty();
  await app.press("Redo");
  await app.expectDigits("12.2.....");
  await app.follow("Solve");
  await app.expectDigits("1..2.....");
});

test("two tabs add to one game, and a link to another displaces nothing", async ({ app }) => {
  await app.open(`#/play/${TINY}`);
  const [second, third] = [await app.newTab("#/play"), await app.newTab(`#/play/${EXAMPLE}`)];
  await app.enter(0, 1);
  await second.expectDigits("1..2.....");
  await second.enter(1, 2);
  await third.enter(0, 3);
  await app.enter(2, 3);
  for (const tab of [app, second, third]) await tab.reload();
  await app.expectDigits("1232.....");
  await second.expectDigits("1232.....");
  await expect(third.cell(0)).toHaveAttribute("data-digit", "3");
});

for (const [text, notice] of [
  ['{"version":1,"data":{"sess', "could not be read"],
  ['{"version":99,"data":[]}', "newer version"],
]) {
  test(`a save is kept and reported: ${notice}`, async ({ app, page }) => {
    await app.open();
    await store(app, { [GAME_KEY]: text });
    await app.open(`#/play/${TINY}`);
    await expect(page.getByRole("alert")).toContainText(notice);
    await app.enter(0, 1);
    await app.reload();
    await app.expectDigits("1..2.....");
    expect((await app.stored())[GAME_KEY]).toBe(text);
  });
}

test("with storage full, play goes on", async ({ app, page }) => {
  await app.open(`#/play/${TINY}`);
  await app.fillStorage();
  await app.enter(0, 1);
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await app.follow("Learn");
  await app.follow("Play");
  await app.expectDigits("1..2.....");
});

test("with storage blocked, play goes on", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await app.open(`#/play/${TINY}`);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await app.fillIn(TINY_SOLUTION);
  await expect(app.status).toContainText("Solved!");
});

test("an export merges back in, and a bad file is refused", async ({ app, page }) => {
  await app.open(`#/play/${TINY}`);
  await app.enter(0, 1);
  const download = page.waitForEvent("download");
  await app.press("Menu", "Settings", "Export");
  const backup = readFileSync(await (await download).path());
  await app.open(`#/play/${EXAMPLE}`);
  await app.enter(0, 3);
  await page.evaluate((key) => localStorage.removeItem(key), GAME_KEY);
  const pick = (buffer) =>
    page.getByLabel("Import").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await app.press("Menu", "Settings");
  await pick(backup.subarray(0, 200));
  await expect(app.dialog).toContainText("Nothing was changed");
  await pick(backup);
  await expect(app.dialog).toContainText("1 game added");
  await expect(app.cell(0)).toHaveAttribute("data-digit", "3");
  await app.open(`#/play/${TINY}`);
  await app.expectDigits("1..2.....");
});
