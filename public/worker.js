// Runs the page's own wasm module. Finding no window, its `main` serves engine requests.

addEventListener(
  "message",
  /** @param {MessageEvent<{ glue: string, module: WebAssembly.Module }>} event */
  ({ data }) => {
    import(data.glue).then((app) => app.default({ module_or_path: data.module })).catch(reportError);
  },
  { once: true },
);
