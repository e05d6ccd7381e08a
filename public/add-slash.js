// A service worker for the app's address without its final slash, which lies outside the scope of sw.js. It sends a
// visit on to the address with the slash, so that it opens offline too.

const slashless = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

slashless.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  if (address.origin + address.pathname !== slashless.registration.scope) return;
  address.pathname += "/";
  event.respondWith(Response.redirect(address));
});
