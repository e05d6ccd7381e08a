// A sheet that the app has printed, photographed in simulation.

import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./browsers.js";

/** The first page of the open puzzle's printout, as a PNG. */
export async function printOut(page) {
  const viewport = page.viewportSize();
  for (const name of ["Menu", "Print", "Preview"]) await page.getByRole("button", { name, exact: true }).click();
  await page.locator(".printed").waitFor({ state: "attached" });
  await page.setViewportSize({ width: 800, height: 1000 });
  await page.emulateMedia({ media: "print" });
  const sheet = await page.locator(".printed .paper").first().screenshot();
  await page.emulateMedia({ media: null });
  await page.setViewportSize(viewport);
  await page.getByRole("button", { name: "Close" }).click();
  return sheet;
}

/** A JPEG of it on a table: tilted, in perspective, partly in shadow and a little out of focus. */
export async function photograph(browser, sheet, { width = 1200, height = 1600, turn = 7 } = {}) {
  const page = await browser.newPage({ viewport: { width, height }, isMobile: false });
  await page.setContent(`
    <body style="margin:0;height:100vh;display:grid;place-items:center;overflow:hidden;background:#6b5138">
      <img src="data:image/png;base64,${sheet.toString("base64")}"
        style="width:66vmin;padding:5vmin;background:#fff;filter:sepia(.25) brightness(.9) blur(.05vmin);
               transform:perspective(200vmin) rotateX(22deg) rotateY(-9deg) rotate(${turn}deg)">
      <div style="position:fixed;inset:0;background:linear-gradient(115deg,#0000 40%,#0006 62%)"></div>`);
  const photo = await page.screenshot({ type: "jpeg", quality: 70 });
  await page.close();
  return photo;
}

/** Frames of the sheet in a hand that wavers a little. */
export async function film(browser, sheet) {
  const frames = [];
  for (const turn of [7, 7.3, 7.1, 6.8]) frames.push(await photograph(browser, sheet, { turn }));
  return frames;
}

/**
 * A Chromium whose camera shows these JPEGs over and over, at 30 a second, and which lets any page use it.
 * @param {string} path Where to put them. Chromium knows the format by the ending `.mjpeg`.
 */
export async function launchWithCamera(path, frames) {
  await writeFile(path, Buffer.concat(frames));
  const fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"];
  const args = [...chromiumOptions.args, ...fake, `--use-file-for-fake-video-capture=${path}`];
  return chromium.launch({ ...chromiumOptions, args });
}
