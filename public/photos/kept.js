// The straightened photos, which stay on the device until the person is done with them. Each goes by its grid's id.

import { blank } from "./picture.js";

// Other apps, and other copies of this one, may share the origin. sw.js leaves a cache of this name alone.
const CACHE = `futoshiki-photos ${new URL("..", import.meta.url)}`;
const JPEG_QUALITY = 0.9;

/**
 * The photo that was read last. It can be shown before it is stored, and where the browser stores nothing.
 * @type {{ grid: number, photo: Promise<Blob | null> } | undefined}
 */
let latest;
/** @type {number | undefined} */
let gridOnShow;
let addressOnShow = "";
/** @type {Promise<unknown>} */
let lastWork = Promise.resolve();

/** @param {number} grid */
const addressOf = (grid) => new URL(`${grid}.jpg`, import.meta.url).href;

/**
 * Waits for earlier work, so that no photo is stored after its deletion.
 * Gives undefined if the browser refuses, as it does in some private windows and when it is full.
 * @template T
 * @param {(cache: Cache) => Promise<T>} work
 */
function inCache(work) {
  const result = lastWork.then(async () => work(await caches.open(CACHE))).catch(() => undefined);
  lastWork = result;
  return result;
}

/**
 * @param {number} grid
 * @param {[number, Uint8Array]} picture Its width, and its red, green, blue and alpha bytes.
 */
export function keepPhoto(grid, [width, pixels]) {
  const image = new ImageData(new Uint8ClampedArray(pixels), width);
  const canvas = document.createElement("canvas");
  blank(canvas, image.width, image.height).putImageData(image, 0, 0);
  /** @type {Promise<Blob | null>} */
  const photo = new Promise((encoded) => canvas.toBlob(encoded, "image/jpeg", JPEG_QUALITY));
  photo.then(() => blank(canvas, 0, 0));
  latest = { grid, photo };
  inCache(async (cache) => cache.put(addressOf(grid), new Response(await photo)));
  if (grid === gridOnShow) showPhoto(grid);
}

/**
 * Deletes every photo but those of these grids.
 * @param {number[]} grids
 */
export function keepOnlyPhotos(grids) {
  if (latest && !grids.includes(latest.grid)) latest = undefined;
  if (gridOnShow !== undefined && !grids.includes(gridOnShow)) show(undefined);
  inCache(async (cache) => {
    for (const { url } of await cache.keys()) if (!grids.map(addressOf).includes(url)) await cache.delete(url);
  });
}

/**
 * Gives the style sheets this grid's photo as `--photo`, and says whether it is still there.
 * @param {number} grid
 */
export async function showPhoto(grid) {
  show(undefined);
  gridOnShow = grid;
  const load = async (/** @type {Cache} */ cache) => (await cache.match(addressOf(grid)))?.blob();
  const photo = await (latest?.grid === grid ? latest.photo : inCache(load));
  if (photo && grid === gridOnShow) show(photo);
  return Boolean(photo);
}

/** @param {Blob | undefined} photo */
function show(photo) {
  URL.revokeObjectURL(addressOnShow);
  addressOnShow = photo ? URL.createObjectURL(photo) : "";
  document.body.style.setProperty("--photo", photo ? `url("${addressOnShow}")` : null);
}
