import { readFileSync } from "node:fs";
import { EXAMPLE, EXAMPLE_SOLUTION, expect, TINY, test } from "./support/app.js";
import { photograph, printOut } from "./support/camera.js";

const give = (page, buffer, mimeType = "image/jpeg") =>
  page.locator("input[type=file][accept='image/*']").setInputFiles({ name: "picture", mimeType, buffer });

/** Leaves the page on another puzzle. */
async function screenshotOf(app, id) {
  await app.open(`#/solve/${id}`);
  const screenshot = await app.page.screenshot();
  await app.open(`#/solve/${TINY}`);
  return screenshot;
}

const keptPhotos = (page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((name) => name.startsWith("futoshiki-photos"));
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });

/** The greatest difference between two of a pixel's colours in the photo under the board, which is 0 for a grey one. */
const colourfulness = (page) =>
  page.locator(".original").evaluate(async (original) => {
    const image = Object.assign(new Image(), { src: getComputedStyle(original).backgroundImage.split('"')[1] ?? "" });
    if (
      !(await image.decode().then(
        () => true,
        () => false,
      ))
    )
      return 0;
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return data.reduce((most, red, index) => (index % 4 ? most : Math.max(most, Math.abs(red - data[index + 2]))), 0);
  });

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a photo of a sheet that the app printed is solved", async ({ app, page, host, browser }) => {
    await app.install(`#/play/${EXAMPLE}`);
    const photo = await photograph(browser, await printOut(page));
    host.stop();
    await app.open(`#/solve/${TINY}`);
    await app.reload();
    await expect(app.button("Photo")).toBeInViewport({ ratio: 1 });
    await give(page, photo);
    await expect.poll(app.id, { timeout: 30_000 }).toBe(EXAMPLE);
    if (!(await page.locator(".original").isVisible())) await app.press("Compare");
    expect(await page.locator(".original").boundingBox()).toEqual(await app.board.boundingBox());
    await app.press("Solve");
    await app.expectDigits(EXAMPLE_SOLUTION);
    await expect(app.button("Photo")).toBeInViewport({ ratio: 1 });
    expect(JSON.stringify(await app.stored()).length).toBeLessThan(5000);
    await app.press("Undo");
    await expect.poll(app.id).toBe(TINY);
  });

  test("a picture or text that another app shares is opened", async ({ app, page, host, context }) => {
    await app.install(`#/solve/${EXAMPLE}`);
    const screenshot = await page.screenshot();
    const { share_target: target } = await (await context.request.get(`${host.url}manifest.webmanifest`)).json();
    await app.open(`#/play/${TINY}`);
    host.stop();
    // The system posts a form to the target, as this blank page does.
    const share = async (fill) => {
      await page.goto("about:blank");
      await page.setContent(`
        <form action="${new URL(target.action, host.url)}" method="${target.method}" enctype="${target.enctype}">
          <input type="file" name="${target.params.files[0].name}"><input name="${target.params.text}"><button>Share</button>`);
      await fill();
      await app.press("Share");
      await app.board.waitFor();
    };

    await share(() =>
      page.locator("[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer: screenshot }),
    );
    await expect.poll(app.id, { timeout: 30_000 }).toBe(EXAMPLE);
    await app.press("Hint");
    await expect(app.button("Tell me more")).toBeVisible();
    expect(new URL(page.url()).search).toBe("");

    await share(() => page.getByRole("textbox").fill(`Try this: ${host.url}#/play/${TINY}`));
    await app.press("Use this puzzle");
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
  const vast = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="8000"/>');
  for (const [buffer, type, cause] of [
    [icon, "image/png", "No futoshiki grid"],
    [icon.subarray(0, icon.length / 2), "image/png", "damaged"],
    [vast, "image/svg+xml", "over 70 megapixels"],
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
  await app.press("Try again");
  await expect(app.button("Camera")).toBeVisible();
});

test("a reading shows its progress and can be cancelled", async ({ app, page, host }) => {
  await app.open(`#/solve/${TINY}`);
  host.rewrite = (name, bytes) => (name.startsWith("reader-") ? new Promise(() => {}) : bytes);
  await give(page, readFileSync("public/icon-512.png"), "image/png");
  await expect(app.dialog).toContainText("Looking for the grid");
  await app.press("Cancel", "Solve");
  await expect(app.status).toContainText("only solution");
});

test("the photo is kept in colour through a reload and the diagnosis, until Done", async ({ app, page }) => {
  await give(page, await screenshotOf(app, EXAMPLE), "image/png");
  await expect.poll(() => keptPhotos(page), { timeout: 30_000 }).toBe(1);
  if (!(await page.locator(".original").isVisible())) await app.press("Compare");
  await app.reload();
  await expect.poll(() => colourfulness(page)).toBeGreaterThan(50);

  await app.enter(0, 2);
  await app.press("Solve");
  await expect(page.locator(".suspect .piece").first()).toBeVisible();
  await expect(page.locator(".original")).toBeVisible();
  await app.press("Edit", "Done");
  await expect.poll(() => keptPhotos(page)).toBe(0);
  await expect(page.locator(".original")).toBeHidden();
});

test("a picture is taken from Paste's file button, and when it is pasted with its address", async ({ app }) => {
  const buffer = await screenshotOf(app, EXAMPLE);
  await app.press("Paste");
  await app.dialog.locator("input[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await expect.poll(app.id, { timeout: 30_000 }).toBe(EXAMPLE);
  await app.press("Undo", "Paste");
  await app.dialog.getByRole("textbox").evaluate(
    (box, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      clipboardData.setData("text/plain", "https://example.org/puzzles/today.png");
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...buffer],
  );
  await expect.poll(app.id, { timeout: 30_000 }).toBe(EXAMPLE);
});

test("the person picks among a page's puzzles", async ({ app, page, browser }) => {
  const boards = [];
  for (const id of [EXAMPLE, TINY]) {
    await app.open(`#/play/${id}`);
    boards.push(
      `<img style="margin:70px" src="data:image/png;base64,${(await app.board.screenshot()).toString("base64")}">`,
    );
  }
  const paper = await browser.newPage({ viewport: { width: 1000, height: 500 }, isMobile: false });
  await paper.setContent(`<body style="background:#faf7f0">${boards.join("")}`);
  await app.open("#/solve");
  await give(page, await paper.screenshot(), "image/png");
  await paper.close();
  await expect(app.dialog).toContainText("2 puzzles", { timeout: 30_000 });
  await app.touch(app.dialog.getByRole("button", { name: "3×3" }));
  await expect(app.dialog).toBeHidden({ timeout: 30_000 });
  expect(await app.id()).toBe(TINY);
  await app.press("Menu", "Another puzzle in the photo");
  await app.touch(app.dialog.getByRole("button", { name: "5×5" }));
  await expect.poll(app.id, { timeout: 30_000 }).toBe(EXAMPLE);
});

for (const [megapixels, width, height] of [
  [24, 6000, 4000],
  [48, 8000, 6000],
  [64, 9248, 6936],
]) {
  test(`shrinking ${megapixels} megapixels loses no hairline`, async ({ app, page }) => {
    await app.open("#/solve");
    const [drawn, kept] = await page.evaluate(
      async ([width, height]) => {
        const context = new OffscreenCanvas(width, height).getContext("2d", { alpha: false });
        context.fillStyle = "#fff";
        // The spacing is a prime, so the lines fall in every way that they can on the shrunken pixels.
        let drawn = 0;
        for (let x = 20; x < width; x += 101, drawn++) context.fillRect(x, 0, 1, height);
        const { decode } = await import("./photos/index.js");
        const [across, , pixels] = (await decode(await context.canvas.convertToBlob(), 2560)).forReader();
        const isLit = Array.from({ length: across }, (_, x) => pixels[4 * x] > 25);
        return [drawn, isLit.filter((lit, x) => lit && !isLit[x - 1]).length];
      },
      [width, height],
    );
    expect(kept).toBe(drawn);
  });
}

test("a 64-megapixel photo is read", async ({ app, page }) => {
  const screenshot = await screenshotOf(app, EXAMPLE);
  const photo = await page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(6936, 9248).getContext("2d", { alpha: false });
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 6936, 12_330);
      const jpeg = await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.5 });
      return new Uint8Array(await jpeg.arrayBuffer());
    },
    [...screenshot],
  );
  await give(page, Buffer.from(photo));
  await expect.poll(app.id, { timeout: 30_000 }).toBe(EXAMPLE);
});

test("the page does not grow with each photo", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...args) => {
      const loaded = await instantiateStreaming(...args);
      window.wasmMemory = loaded.instance.exports.memory;
      return loaded;
    };
  });
  const screenshot = await screenshotOf(app, EXAMPLE);
  const devtools = await page.context().newCDPSession(page);
  const bytesAfter = async (photos) => {
    for (let photo = 0; photo < photos; photo++) {
      await give(page, screenshot, "image/png");
      await expect.poll(app.id, { timeout: 30_000 }).toBe(EXAMPLE);
      await app.press("Undo");
    }
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize + (await page.evaluate(() => wasmMemory.buffer.byteLength));
  };
  const early = await bytesAfter(2);
  expect((await bytesAfter(6)) - early).toBeLessThan(1_000_000);
});
