// The ladder of a hint and "Why not?" on the real page. What each rung says is tested natively, in the state crate.

import { EXAMPLE, expect, test } from "./support/app.js";

/** An Expert 9×9, whose keys and words have the least room. */
const LARGEST =
  "9:0,7L,0,3R,0,0,4,0,0D,0R,0,0U,8L,0,0DL,2,0,0,0,0,0R,0,0,0,0,0,0,4R,0,0U,0D,0,0R,0U,0,0,0,0,0U,0,0,0D,0,0U,5,9,0U,0,0UD,0,0,0,0,0,3,0,8,0,6,5,0,0,0,0RD,0,6,4,9,0D,0,0,0D,0,0R,0,0,0,0RL,0,0,4,";

for (const route of ["solve", "play"]) {
  test(`on #/${route} the whole board and the keypad stay in view at every rung`, async ({ app, page }) => {
    await app.open(`#/${route}/${LARGEST}`);
    for (const rung of ["Hint", "Tell me more", "Why?", "Why not?"]) {
      await app.press(rung);
      await expect(app.status.locator(".hint-header")).toBeVisible();
      for (const part of [app.board, app.button("1"), app.button("9"), app.button("Close")])
        await expect(part).toBeInViewport({ ratio: 1 });
      expect((await app.status.boundingBox()).height).toBeGreaterThan(100);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
    }
  });

  test(`on #/${route} a double tap climbs one rung, and the person can make the move`, async ({ app }) => {
    await app.open(`#/${route}/${EXAMPLE}`);
    await app.press("Hint");
    await app.doubleTap(app.button("Tell me more"));
    await expect(app.status).toContainText("What follows");
    await app.enter(24, 1);
    await expect(app.status).toContainText("what the hint was leading to");
    await expect(app.button("Hint")).toBeVisible();
    expect(await app.id()).toBe(EXAMPLE);
  });

  test(`on #/${route} a tap on a struck note tells why again`, async ({ app }) => {
    await app.open(`#/${route}/${EXAMPLE}`);
    const struck = app.board.locator(".note.struck");
    while (!(await struck.count())) await app.takeHint();
    const digit = await struck.first().textContent();
    await app.touch(struck.first());
    await expect(app.status).toContainText(`Why not ${digit} in row`);
    await expect(app.status.locator(".move")).toHaveCount(1);
  });
}

test("Why not? on the answer draws a link from the cause, and says it on a tap", async ({ app, page }) => {
  await app.open(`#/solve/${EXAMPLE}`);
  await app.press("Solve", "Why not?");
  await app.enter(0, 2);
  await expect(app.status).toContainText("Row 1 already has a 2");
  await expect(page.locator(".links path")).toHaveAttribute("d", /^M/);
  await app.touch(app.cell(0));
  await expect(app.status.locator(".causes")).toContainText("can't be 2");
  await app.press("Done");
  await expect(app.status).toContainText("only solution");
});

test("a copy with several solutions is doubted before any hint", async ({ app }) => {
  await app.open("#/solve/5:0R,0,0,0,0,0,0,0DL,0URD,0,0,0R,0D,0,0,0,0,0L,0,0,0,0,1,0R,0U,");
  await app.press("Hint");
  await expect(app.status).toContainText(/more than one solution.*your paper/);
  await app.press("Go on anyway");
  await expect(app.status).toContainText("Where to look");
});
