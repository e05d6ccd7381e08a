// Starts the wasm module that this worker is named after, says so, and hands it each message.

async function start() {
  const [glue, response] = await Promise.all([import(`./${self.name}.js`), fetch(`${self.name}.wasm`)]);
  await glue.default({ module_or_path: await response.arrayBuffer() });
  addEventListener("message", ({ data }) => glue.receive(...data));
  postMessage("ready");
}

start().catch(reportError);
