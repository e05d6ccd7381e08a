import { readFileSync } from "node:fs";
import { App, EXAMPLE, expect, TINY, test } from "./support/app.js";
import { PHONE } from "./support/browsers.js";
import { film, launchWithCamera, photograph, printOut } from "./support/camera.js";

/** Runs in the page, and lists every track that the camera gives it. */
function listTracks() {
  window.tracks = [];
  const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wish) => {
    const stream = await getUserMedia(wish);
    tracks.push(...stream.getTracks());
    return stream;
  };
}

/** Does something with the viewfinder open, in a browser whose camera shows these frames. */
async function withViewfinder(host, frames, act) {
  const browser = await launchWithCamera(test.info().outputPath("camera.mjpeg"), frames);
  try {
    const app = new App(await browser.newPage({ ...PHONE, serviceWorkers: "block" }), host, true);
    const faults = [];
    app.page.on("pageerror", (error) => faults.push(String(error)));
    await app.page.addInitScript(listTracks);
    await app.open(`#/solve/${TINY}`);
    await app.press("Photo", "Camera");
    await act(app, () => app.page.evaluate(() => tracks.map((track) => track.readyState)));
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
}

async function sheetOf(app, id) {
  await app.open(`#/solve/${id}`);
  return printOut(app.page);
}

test("the camera takes a puzzle by itself, and then stops", async ({ app, host, browser }) => {
  await withViewfinder(host, await film(browser, await sheetOf(app, EXAMPLE)), async (phone, trackStates) => {
    await expect.poll(phone.id, { timeout: 45_000 }).toBe(EXAMPLE);
    await expect(phone.dialog).toBeHidden();
    await expect(phone.button("Compare")).toBeVisible();
    expect(await trackStates()).toEqual(["ended"]);
  });
});

test("a grid with several solutions is outlined, and waits for the shutter", async ({ app, host, browser }) => {
  const unfinished = EXAMPLE.replace(",2,", ",0,").replace("0UD", "0");
  await withViewfinder(host, await film(browser, await sheetOf(app, unfinished)), async (phone) => {
    await expect(phone.dialog).toContainText("A clue is unclear", { timeout: 60_000 });
    expect((await phone.dialog.locator("polygon").boundingBox()).width).toBeGreaterThan(100);
    await phone.press("Take it now");
    await expect.poll(phone.id, { timeout: 30_000 }).toBe(unfinished);
  });
});

test("the camera stops when the page is hidden, and when the view is closed or left", async ({ host, browser }) => {
  const noPuzzle = await photograph(browser, readFileSync("public/icon-512.png"));
  await withViewfinder(host, [noPuzzle], async (phone, trackStates) => {
    const setHidden = (value) =>
      phone.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      }, value);
    await expect.poll(trackStates).toEqual(["live"]);
    await setHidden(true);
    expect(await trackStates()).toEqual(["ended"]);
    await setHidden(false);
    await expect.poll(trackStates).toEqual(["ended", "live"]);
    await phone.press("Close");
    expect(await trackStates()).toEqual(["ended", "ended"]);

    await phone.press("Photo", "Camera");
    await expect.poll(trackStates).toEqual(["ended", "ended", "live"]);
    await phone.page.evaluate(() => Object.assign(location, { hash: "#/learn" }) && null);
    await expect.poll(trackStates).toEqual(["ended", "ended", "ended"]);
  });
});

for (const [error, cause] of Object.entries({ NotAllowedError: "not allowed", NotFoundError: "No camera" })) {
  test(`after ${error}, the system's camera and its picker are offered`, async ({ app, page }) => {
    await page.addInitScript((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, error);
    await app.open("#/solve");
    await app.press("Photo", "Camera");
    await expect(app.dialog.getByRole("alert")).toContainText(cause);
    for (const [name, capture] of Object.entries({ "Use the camera app": "environment", "Choose a picture": null })) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press(name)]);
      expect(await chooser.element().getAttribute("capture")).toBe(capture);
    }
  });
}
