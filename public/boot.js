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

/** The app keeps the chosen theme here too, so that it shows before the app has started. */
function applyTheme() {
  const media = localStorage.getItem("futoshiki-dark-media");
  for (const link of media ? document.querySelectorAll("[data-dark]") : []) link.setAttribute("media", media ?? "");
}

/** On an iPhone, an app on the home screen starts with a storage of its own. */
function explainEmptyStorage() {
  if (!Reflect.get(navigator, "standalone") || Object.keys(localStorage).some((key) => key.startsWith("futoshiki:")))
    return;
  showBanner("installed", () => document.getElementById("installed")?.remove());
}

async function start() {
  const app = `./app-${document.querySelector("meta[name=build]")?.getAttribute("content")}`;
  const [glue, response] = await Promise.all([import(`${app}.js`), fetch(`${app}.wasm`)]);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Some hosts send the wrong type for wasm, which a browser will not compile as it arrives.
  await glue.default({
    module_or_path: new Response(response.body, { headers: { "content-type": "application/wasm" } }),
  });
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

/** @param {boolean} hasStarted A build that has not takes the next one unasked. */
async function keepOffline(hasStarted) {
  const { serviceWorker } = navigator;
  let isFirstVisit = !serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    // The old version's files are gone, so every tab moves on. Games are saved move by move.
    if (!isFirstVisit) askFirstIfUnsaved(() => location.reload());
    isFirstVisit = false;
  });
  const registration = await serviceWorker.register("sw.js");
  const offerUpdate = () => {
    if (!registration.waiting || !serviceWorker.controller) return;
    const update = () => registration.waiting?.postMessage("take over");
    if (hasStarted) showBanner("update", () => askFirstIfUnsaved(update));
    else update();
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  offerUpdate();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  await registration.update().catch(() => {});
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

addEventListener("error", ({ error }) => {
  const moves = "unsaved" in document.body.dataset ? "Your latest moves were not saved." : "Your moves are saved.";
  if (error instanceof WebAssembly.RuntimeError) fail(`Something went wrong. ${moves}`);
});

try {
  applyTheme();
  explainEmptyStorage();
} catch {
  // Storage is blocked, which the app will say.
}
const hasStarted = await start().then(
  () => true,
  (error) => {
    fail(`Futoshiki could not load: ${error instanceof Error ? error.message : error}.`);
    return false;
  },
);
// Private windows and plain-http hosts have no service worker. The app then needs the network to load.
keepOffline(hasStarted).catch(() => {});

export {};
