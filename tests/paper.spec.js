import { expect, TINY, test } from "./support/app.js";

for (const [perPage, pages] of [
  [1, 3],
  [2, 3],
  [4, 4],
  [6, 4],
]) {
  test(`two pages of ${perPage} and their answers take ${pages} sheets, either way up`, async ({ app, page }) => {
    await app.open();
    await app.press("Menu", "Print");
    await page.getByLabel("Rising to").selectOption("9×9 Easy");
    await page.getByLabel("To a page").selectOption({ label: String(perPage) });
    await page.getByLabel("Pages", { exact: true }).last().selectOption({ label: "2" });
    await app.press("Preview");
    await expect(page.locator(".printed figure")).toHaveCount(4 * perPage);
    await page.setViewportSize({ width: 700, height: 1000 });
    await page.emulateMedia({ media: "print" });
    const spilt = (figures) => figures.filter((figure) => figure.scrollHeight > figure.offsetHeight + 1).length;
    expect(await page.locator(".printed figure").evaluateAll(spilt)).toBe(0);
    for (const format of ["A4", "Letter"]) {
      for (const landscape of [false, true]) {
        const pdf = await page.pdf({ format, landscape, path: test.info().outputPath(`${format}-${landscape}.pdf`) });
        expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${format}, landscape: ${landscape}`).toHaveLength(
          pages,
        );
      }
    }
  });
}

test("Print is called within its tap, a title is only text, and no sheet outstays its preview", async ({
  app,
  page,
}) => {
  await app.open(`#/play/${TINY}`);
  await page.evaluate(() => {
    window.print = () => Object.assign(window, { printedDuring: window.event?.type });
  });
  await app.press("Menu", "Print");
  await page.getByLabel("Title").fill("<b>Class 5</b>");
  await app.press("Preview", "Print");
  expect(await page.evaluate(() => window.printedDuring)).toBe("click");
  await expect(page.locator(".printed h2").first()).toHaveText("<b>Class 5</b>");
  await app.press("Close");
  await expect(page.locator(".printed")).toHaveCount(0);
});
