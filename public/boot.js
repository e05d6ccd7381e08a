// Starts the app, says so if that fails, and offers new versions.

/**
 * @param {string} id
 * @param {() => void} act What the banner's last button does. Any other closes it.
 * @param {string} [text]
 */
function showBanner(id, act, text) {
  const banner = /** @type {HTMLElement} */ (document.getElementById(id));
  if (text) banner.children[0].textContent = text;
  for (const button of banner.querySelectorAll("button")) {
    button.onclick = button.nextElementSibling ? () => banner.setAttribute("hidden", "") : act;
  }
  for (const other of document.querySelectorAll("#update, #unsaved")) other.setAttribute("hidden", "");
  banner.hidden = false;
}

/** @param {string} text */
function fail(text) {
  document.querySelector("#loading .slow")?.remove();
  showBanner("failure", () => location.reload(), text);
}

/** @param {{ glue: string, wasm: string }} files */
async function start(files) {
  const [glue, response] = await Promise.all([import(new URL(files.glue, document.baseURI).href), fetch(files.wasm)]);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Compiling from bytes also works on hosts that send the wrong type for wasm.
  await glue.default({ module_or_path: await response.arrayBuffer() });
  document.getElementById("loading")?.remove();
}

/**
 * Goes ahead at once unless the app has work that storage would not take, and a reload would lose.
 * @param {() => void} update
 */
function askFirstIfUnsaved(update) {
  const { dataset } = document.body;
  if (!("unsaved" in dataset) || "leaving" in dataset) return update();
  showBanner("unsaved", () => {
    dataset.leaving = "";
    update();
  });
}

async function keepOffline() {
  const { serviceWorker } = navigator;
  let isFirstVisit = !serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    // The old version's files are gone, so every tab moves on. Games are saved move by move.
    if (!isFirstVisit) askFirstIfUnsaved(() => location.reload());
    isFirstVisit = false;
  });
  const registration = await serviceWorker.register("sw.js");
  const offerUpdate = () => {
    if (registration.waiting && serviceWorker.controller) {
      showBanner("update", () => askFirstIfUnsaved(() => registration.waiting?.postMessage("take over")));
    }
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  offerUpdate();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) fail("Something went wrong. Your moves are saved.");
});

try {
  const { glue = "", wasm = "" } = /** @type {HTMLElement} */ (document.querySelector("script[data-wasm]")).dataset;
  await start({ glue, wasm });
  // Private windows and plain-http hosts have no service worker. The app then needs the network to load.
  keepOffline().catch(() => {});
} catch (error) {
  fail(`Futoshiki could not load: ${error instanceof Error ? error.message : error}.`);
}

export {};
