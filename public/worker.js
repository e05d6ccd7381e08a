// Every Web Worker runs this. It loads the wasm module that the worker is named after, and hands it each message.

/** Passes a download on as it comes, and tells the page that it has not stalled. */
const reporting = () =>
  new TransformStream({
    transform(chunk, output) {
      postMessage("loading");
      output.enqueue(chunk);
    },
  });

async function start() {
  const [glue, response] = await Promise.all([import(`./${self.name}.js`), fetch(`${self.name}.wasm`)]);
  // The bytes are passed, and not the response, because some hosts send the wrong type for wasm.
  await glue.default({ module_or_path: await new Response(response.body?.pipeThrough(reporting())).arrayBuffer() });
  addEventListener("message", ({ data }) => glue.receive(...data));
  // A message that arrived before now would have been lost, so the page waits for this one.
  postMessage("ready");
}

start().catch(reportError);
