interface Window {
  /** The downloads that early.js starts and public/boot.js waits for. */
  earlyDownloads: { wasm: Promise<Response>; catalogue: Promise<Response> };
}
