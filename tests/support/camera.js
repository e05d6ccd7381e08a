// A sheet that the app has printed, photographed in simulation.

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
export async function photograph(browser, sheet, { width = 1200, height = 1600 } = {}) {
  const page = await browser.newPage({ viewport: { width, height }, isMobile: false });
  await page.setContent(`
    <body style="margin:0;height:100vh;display:grid;place-items:center;overflow:hidden;background:#6b5138">
      <img src="data:image/png;base64,${sheet.toString("base64")}"
        style="width:66vmin;padding:5vmin;background:#fff;filter:sepia(.25) brightness(.9) blur(.05vmin);
               transform:perspective(200vmin) rotateX(22deg) rotateY(-9deg) rotate(7deg)">
      <div style="position:fixed;inset:0;background:linear-gradient(115deg,#0000 40%,#0006 62%)"></div>`);
  const photo = await page.screenshot({ type: "jpeg", quality: 70 });
  await page.close();
  return photo;
}
