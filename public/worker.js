// Every Web Worker runs this. It loads the wasm module that the worker is named after, and hands it each message.

async function start() {
  const [glue, response] = await Promise.all([import(`./${self.name}.js`), fetch(`${self.name}.wasm`)]);
  // The bytes are passed, and not the response, because some hosts send the wrong type for wasm.
  await glue.default({ module_or_path: await response.arrayBuffer() });
  addEventListener("message", ({ data }) => glue.receive(...data));
  // A message that arrived before now would have been lost, so the page waits for this one.
  postMessage("ready");
}

start().catch(reportError);
