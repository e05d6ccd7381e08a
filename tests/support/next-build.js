// Another build of the app, made from `dist/` with another id.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

export const BUILD = readFileSync("dist/index.html", "utf8").match(/"build" content="(\w+)"/)[1];
export const NEXT_BUILD = "000000000002";

/** Gives each of its files by name, for `host.rewrite`. `change` alters files before they are hashed. */
export function nextBuild(id = NEXT_BUILD, change = (_name, bytes) => bytes) {
  const files = new Map();
  for (const old of readdirSync("dist")) {
    const [name, bytes] = [old.replace(BUILD, id), readFileSync(`dist/${old}`)];
    files.set(name, change(name, /\.(html|js)$/.test(name) ? String(bytes).replaceAll(BUILD, id) : bytes));
  }
  const rehash = (_, name) => `${name}:${createHash("sha256").update(files.get(name)).digest("hex")}`;
  files.set("sw.js", files.get("sw.js").replace(/([\w.-]+):[0-9a-f]{64}/g, rehash));
  return (name) => files.get(name) ?? null;
}
