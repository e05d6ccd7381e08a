// Trunk puts this into index.html itself, so that it runs before any other file has arrived.

// Some hosts serve the app's folder without its final slash, and relative links would then point outside the folder.
// The address is changed in place, because such a host may answer a redirect by taking the slash off again.
if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
  // The host must allow this scope with a header. Without that, only the address with the slash opens offline.
  const scope = location.pathname;
  navigator.serviceWorker?.register(`${scope}/add-slash.js`, { scope }).catch(() => {});
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}

{
  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content");

  // public/boot.js takes these over. A preload link would start them as early, but WebKit then downloads them twice.
  window.earlyDownloads = {
    wasm: fetch(`${meta("app-wasm")}`),
    catalogue: fetch(`${document.documentElement.lang}-${meta("build")}.ftl`),
  };
}
