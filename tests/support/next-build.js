// Another build of the app, made from `dist/` with another id.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";

export const BUILD = readFileSync("dist/index.html", "utf8").match(/"build" content="(\w+)"/)[1];
export const NEXT_BUILD = "000000000002";

/** Gives each of its files by name, for `host.rewrite`. `change` alters files before they are hashed. */
export function nextBuild(id = NEXT_BUILD, change = (_name, bytes) => bytes) {
  const files = new Map();
  const paths = readdirSync("dist", { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  for (const old of paths.filter((path) => statSync(`dist/${path}`).isFile())) {
    const [name, bytes] = [old.replace(BUILD, id), readFileSync(`dist/${old}`)];
    files.set(name, change(name, /\.(html|js)$/.test(name) ? String(bytes).replaceAll(BUILD, id) : bytes));
  }
  const rehash = (_, name) => `${name}:${createHash("sha256").update(files.get(name)).digest("hex")}`;
  files.set("sw.js", files.get("sw.js").replace(/([\w./-]+):[0-9a-f]{64}/g, rehash));
  return (name) => files.get(name) ?? null;
}
