// A plain static host for the release build, under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const BASE = "/games/futoshiki/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Set `host.rewrite` to change what is served; null makes a file missing.
 * `host.route` turns a path into another to serve, or into `{ redirect }`. `host.compress` gzips.
 * `host.types` gives the content type for each extension, and `host.headers` any more headers.
 */
export async function startHost() {
  const host = { headers: {}, rewrite: (_name, bytes) => bytes, route: (path) => path, types: { ...TYPES } };
  const server = createServer(async (request, response) => {
    const pathname = host.route(new URL(request.url, "http://localhost").pathname);
    if (pathname.redirect) return response.writeHead(302, { location: pathname.redirect }).end();
    const name = pathname.slice(BASE.length) || "index.html";
    const bytes = pathname.startsWith(BASE) ? await readFile(`dist/${name}`).catch(() => null) : null;
    const body = await host.rewrite(name, bytes);
    if (body && host.compress) response.setHeader("content-encoding", "gzip");
    response.writeHead(body ? 200 : 404, {
      "content-type": host.types[extname(name)] ?? "text/plain",
      ...host.headers,
    });
    response.end(body && host.compress ? host.compress(body) : body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
