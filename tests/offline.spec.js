import { readFileSync } from "node:fs";
import { expect, TINY, test } from "./support/app.js";

test.use({ serviceWorkers: "allow" });

const BUILD = readFileSync("dist/sw.js", "utf8").match(/\b[0-9a-f]{12}\b/)[0];
const build = (page) => page.locator("meta[name=build]").getAttribute("content");

async function install(app) {
  await app.open(`#/play/${TINY}`);
  await expect.poll(() => app.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

test("after one visit everything works with the host gone, tomorrow's daily too", async ({ app, page, host }) => {
  await install(app);
  host.stop();
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await app.reload();
  await app.follow("Daily");
  await app.press("Hint", "Why?");
  await app.follow("Solve");
  await app.press("Example", "Solve");
  await expect(app.status).toContainText("only solution");
});

test("a new version is offered, mixes no files, and loses no game", async ({ app, page, host }) => {
  await install(app);
  await app.enter(0, 1);
  // A second build: a new id, and a new name for its code. The old names are gone.
  const rename = (text) => text.replaceAll(BUILD, "000000000002").replaceAll("futoshiki-web-", "futoshiki-new-");
  host.rewrite = (name, bytes) => {
    if (name.startsWith("futoshiki-new-")) return readFileSync(`dist/${name.replace("-new-", "-web-")}`);
    if (name.startsWith("futoshiki-web-")) return null;
    return ["index.html", "sw.js"].includes(name) ? rename(String(bytes)) : bytes;
  };
  await app.reload();
  await expect(page.getByRole("alert")).toContainText("A new version is ready");
  expect(await build(page)).toBe(BUILD);
  await app.press("Hint", "Why?", "Close");
  await app.press("Update");
  await expect.poll(() => build(page).catch(() => "")).toBe("000000000002");
  await app.expectDigits("1..2.....");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`futoshiki ${host.url} 000000000002`]);
});

test("a half-uploaded version is not taken", async ({ app, page, host }) => {
  await install(app);
  host.rewrite = (name, bytes) => (name === "sw.js" ? String(bytes).replace(BUILD, "000000000002") : bytes);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  });
  expect(outcome).toBe("redundant");
});

test("the browser accepts the manifest, and the policy allows nothing inline or foreign", async ({
  app,
  page,
  context,
  host,
}) => {
  await install(app);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect((await fetch(host.url + src)).ok).toBe(true);
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toMatch(/'unsafe-|http|\*/);
});
