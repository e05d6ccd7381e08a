import { EXAMPLE_SOLUTION, expect, TINY, TINY_SOLUTION, test } from "./support/app.js";
import { firefox, webkit } from "./support/other-browsers.js";

/** The board against its frame, a gap and a digit against a cell, and whether a sign keeps to its gap. */
function proportions() {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const ratio = (part, whole) => Math.round((10 * part) / whole) / 10;
  const [cell, gap] = [box(".cell"), box(".cells .gap")];
  return {
    board: ratio(box("[data-board]").height, box(".board-frame").width),
    gap: ratio(gap.width, cell.width),
    digit: ratio(box(".digit").height, cell.height),
    sign: box(".cells .gap path").width < gap.width,
  };
}

function importBackup() {
  const [input, transfer] = [document.querySelector("dialog input[type=file]"), new DataTransfer()];
  transfer.items.add(new File([window.backup], "backup.json"));
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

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
      // A button that has just appeared takes no tap.
      await see(`getComputedStyle(document.getElementById("next")).pointerEvents`).toBe("auto");
      await browser.click("#next");
    };
    try {
      await browser.open(host.url);
      await press("Example");
      for (const width of [300, 420]) {
        await browser.run(`document.querySelector(".stage").style.setProperty("--board", "${width}px")`);
        await see(`Math.round(document.querySelector("[data-board]").offsetHeight / 10) * 10`).toBe(width);
      }
      // CSS zoom takes the same path through the layout as the browser's own page zoom.
      for (const zoom of [1.15, 1.25, 1.5, 1]) {
        await browser.run(`document.documentElement.style.zoom = ${zoom}`);
        await see(`(${proportions})()`).toEqual({ board: 1, gap: 0.4, digit: 0.7, sign: true });
      }
      await press("Next step");
      await text("[role=status]").toContain("Row 5, column 5 is 1");
      await press("Edit");
      await press("Solve");
      await digits().toBe(EXAMPLE_SOLUTION);
      await press("Edit");
      await browser.click("[data-gap='20-21']");
      await press("Solve");
      await text("[role=status]").toContain("more than one solution");

      await browser.open(`${host.url}#/play/${TINY}`);
      for (const label of ["Hint", "Tell me more", "Place it"]) await press(label);
      await see("navigator.serviceWorker.controller?.state").toBe("activated");
      host.stop();
      await browser.run("(window.isOld = true, location.reload(), null)");
      await see("window.isOld ?? false").toBe(false);
      await digits().toBe(".2.2.....");
      for (const cell of [0, 2, 4, 5, 6, 7, 8]) {
        await browser.click(`[data-cell='${cell}']`);
        await press(TINY_SOLUTION[cell]);
      }
      await text("[role=status]").toContain("Solved!");
      await press("Next puzzle");
      await text("h1").toBe("5×5 Easy");
      await browser.click("nav a[href='#/daily']");
      await press("Calendar");
      await text("dialog").toContain("Streak");

      // The drivers cannot work a file dialog, so the exported file is caught on its way out and handed back in.
      await browser.run("(URL.createObjectURL = (blob) => ((window.backup = blob), ''), null)");
      await browser.run("(HTMLAnchorElement.prototype.click = () => {}, null)");
      for (const label of ["Close", "Menu", "Settings", "Export"]) await press(label);
      await see("window.backup?.size").toBeGreaterThan(100);
      await browser.run(`(localStorage.removeItem("futoshiki:game:${TINY}"), null)`);
      await browser.run(`(${importBackup})()`);
      await text("dialog").toContain("1 game added");
    } finally {
      await browser.quit();
    }
  });
}
