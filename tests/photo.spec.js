import { readFileSync } from "node:fs";
import { EXAMPLE, EXAMPLE_SOLUTION, expect, TINY, test } from "./support/app.js";
import { photograph, printOut } from "./support/camera.js";

const give = (page, buffer, mimeType = "image/jpeg") =>
  page.locator("input[type=file][accept='image/*']").setInputFiles({ name: "picture", mimeType, buffer });

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a photo of a sheet that the app printed is solved, and is not stored", async ({ app, page, host, browser }) => {
    await app.install(`#/play/${EXAMPLE}`);
    const photo = await photograph(browser, await printOut(page));
    host.stop();
    await app.open(`#/solve/${TINY}`);
    await app.reload();
    await expect(page.getByText("Photo", { exact: true })).toBeInViewport({ ratio: 1 });
    await give(page, photo);
    await expect.poll(app.id, { timeout: 30_000 }).toBe(EXAMPLE);
    if (!(await page.locator(".original").isVisible())) await app.press("Compare");
    expect(await page.locator(".original").boundingBox()).toEqual(await app.board.boundingBox());
    await app.press("Solve");
    await app.expectDigits(EXAMPLE_SOLUTION);
    expect(JSON.stringify(await app.stored()).length).toBeLessThan(5000);
    await app.press("Undo");
    await expect.poll(app.id).toBe(TINY);
  });
});

test("a dropped picture is read, and its corners can be placed by hand", async ({ app, page }) => {
  await app.open(`#/solve/${EXAMPLE}`);
  await app.press("Solve", "Edit");
  const screenshot = await page.screenshot();
  const [board, { width, height }] = [await app.board.boundingBox(), page.viewportSize()];
  await app.open(`#/solve/${TINY}`);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
      return data;
    },
    [...screenshot],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect.poll(app.id, { timeout: 30_000 }).toBe(EXAMPLE);

  await app.press("Undo", "Menu", "Place the photo's corners", "Turn", "Turn", "Turn", "Turn", "5×5");
  const picture = await page.locator(".corners canvas").boundingBox();
  const corners = { "Top left": [0, 0], "Top right": [1, 0], "Bottom right": [1, 1], "Bottom left": [0, 1] };
  for (const [name, [across, down]] of Object.entries(corners)) {
    const x = picture.x + ((board.x + across * board.width) / width) * picture.width;
    const y = picture.y + ((board.y + down * board.height) / height) * picture.height;
    await app.stroke([await app.middleOf(app.button(`${name} corner`)), [x + 20, y + 20], [x, y]]);
  }
  await app.press("Read it");
  await expect.poll(app.id, { timeout: 30_000 }).toBe(EXAMPLE);
});

test("a picture that cannot be read is told why, and the grid is kept", async ({ app, page }) => {
  await app.open(`#/solve/${TINY}`);
  const icon = readFileSync("public/icon-512.png");
  const vast = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="7000"/>');
  for (const [buffer, type, cause] of [
    [icon, "image/png", "No futoshiki grid"],
    [icon.subarray(0, icon.length / 2), "image/png", "damaged"],
    [vast, "image/svg+xml", "over 60 megapixels"],
  ]) {
    await give(page, buffer, type);
    await expect(app.dialog).toContainText(cause, { timeout: 30_000 });
    await app.press("OK");
    expect(await app.id()).toBe(TINY);
  }
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(40_000_001)], "vast.png", { type: "image/png" }));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(app.dialog).toContainText("over 40 MB");
});

test("a reading shows its progress and can be cancelled", async ({ app, page, host }) => {
  await app.open(`#/solve/${TINY}`);
  host.rewrite = (name, bytes) => (name.startsWith("reader-") ? new Promise(() => {}) : bytes);
  await give(page, readFileSync("public/icon-512.png"), "image/png");
  await expect(app.dialog).toContainText("Looking for the grid");
  await app.press("Cancel", "Solve");
  await expect(app.status).toContainText("only solution");
});
