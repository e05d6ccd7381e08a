import { EXAMPLE_SOLUTION, expect, TINY, TINY_SOLUTION, test } from "./support/app.js";
import { firefox, webkit } from "./support/other-browsers.js";

for (const [name, kind] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`the main flows work in ${name}`, async ({ host }) => {
    // On Debian the test command installs both, so a missing one is a failure there.
    test.skip(!kind.program && !process.env.FUTOSHIKI_ALL_BROWSERS, `${name} is not installed`);
    test.slow();
    const browser = await kind.start();
    const see = (expression) => expect.poll(() => browser.run(expression).catch(String), { timeout: 30_000 });
    const text = (selector) => see(`document.querySelector("${selector}")?.textContent ?? ""`);
    const digits = () =>
      see(`[...document.querySelectorAll("[data-board] .cell")].map((cell) => cell.dataset.digit ?? ".").join("")`);
    const press = async (label) => {
      const button = `[...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent) === "${label}")`;
      await see(`(document.getElementById("next")?.removeAttribute("id"), ${button}.id = "next")`).toBe("next");
      await browser.click("#next");
    };
    try {
      await browser.open(host.url);
      await press("Example");
      for (const width of [300, 420]) {
        await browser.run(`document.querySelector(".stage").style.setProperty("--board", "${width}px")`);
        await see(`Math.round(document.querySelector("[data-board]").offsetHeight / 10) * 10`).toBe(width);
      }
      await press("Next step");
      await text("[role=status]").toContain("Column 5 still needs a 1");
      await press("Edit");
      await press("Solve");
      await digits().toBe(EXAMPLE_SOLUTION);
      await press("Edit");
      await browser.click("[data-gap='20-21']");
      await press("Solve");
      await text("[role=status]").toContain("more than one solution");

      await browser.open(`${host.url}#/play/${TINY}`);
      for (const label of ["Hint", "Why?", "Place it"]) await press(label);
      await see("navigator.serviceWorker.controller?.state").toBe("activated");
      host.stop();
      await browser.run("(window.isOld = true, location.reload(), null)");
      await see("window.isOld ?? false").toBe(false);
      await digits().toBe("1..2.....");
      for (const cell of [1, 2, 4, 5, 6, 7, 8]) {
        await browser.click(`[data-cell='${cell}']`);
        await press(TINY_SOLUTION[cell]);
      }
      await text("[role=status]").toContain("Solved!");
      await press("Next puzzle");
      await text("h1").toBe("5×5 Easy");
      await browser.click("nav a[href='#/daily']");
      await press("Calendar");
      await text("dialog").toContain("Streak");
    } finally {
      await browser.quit();
    }
  });
}
