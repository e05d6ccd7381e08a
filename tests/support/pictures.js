// Redraws the icons, the link preview and the README's screenshot. Run `cargo xtask dist` first.

import { readFile, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import UPNG from "upng-js";
import { chromiumOptions, PHONE } from "./browsers.js";
import { startHost } from "./server.js";

const [host, browser] = await Promise.all([startHost(), chromium.launch(chromiumOptions)]);

async function draw(path, width, height, colours, html) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(
    `<body style="margin:0;height:100vh;display:flex;align-items:center;justify-content:center;gap:32px;font-family:system-ui,Inter">${html}`,
  );
  const drawn = UPNG.decode(await page.screenshot({ omitBackground: true }));
  // A small palette makes the file a fraction of the size.
  await writeFile(path, Buffer.from(UPNG.encode(UPNG.toRGBA8(drawn), width, height, colours)));
}

async function phone(colorScheme, link, presses, selector = "body") {
  const page = await browser.newPage({ ...PHONE, colorScheme, deviceScaleFactor: 2 });
  await page.goto(host.url + link);
  await page.locator("[data-board]").waitFor();
  for (const name of presses) {
    await page.getByRole("button", { name, exact: true }).tap();
    await page.waitForTimeout(200);
  }
  return `data:image/png;base64,${(await page.locator(selector).screenshot()).toString("base64")}`;
}

// Full bleed, as phones cut their own corners.
const icon = (await readFile("public/icon.svg", "utf8")).replace('rx="14"', 'shape-rendering="crispEdges"');
for (const side of [192, 512]) await draw(`public/icon-${side}.png`, side, side, 4, icon);

const board = await phone("light", "#/solve", ["Example"], "[data-board]");
const words =
  '<div style="width:520px;color:#1b2130"><b style="font-size:96px">Futoshiki</b><br><span style="font-size:40px">Play it, or have it explained one step at a time.</span></div>';
await draw(
  "public/preview.png",
  1200,
  630,
  4,
  `<style>html{background:#f7f5f0}</style>${words}<img width="500" src="${board}">`,
);

const shots = [
  await phone("light", "#/solve", ["Example"]),
  await phone("light", "#/solve", ["Example", "Next step"]),
  await phone("dark", "#/daily/2026-12-19", ["Hint", "Why?", "Place it", "Hint", "Why?", "Place it"]),
];
await draw(
  "docs/screenshot.png",
  1150,
  644,
  0,
  shots.map((shot) => `<img width="360" style="border:1px solid #888;border-radius:14px" src="${shot}">`).join(""),
);

await browser.close();
host.stop();
