// A picture on its way to the reader: decoded, shrunk, and drawn again for placing its corners.

/**
 * Empties a canvas and gives it this size.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function blank(canvas, width, height) {
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no room for a canvas");
  return context;
}

export class Picture {
  #canvas = document.createElement("canvas");
  #context;

  /**
   * Copies the source, scaled to this size.
   * @param {CanvasImageSource} source
   * @param {number} width
   * @param {number} height
   */
  constructor(source, width, height) {
    this.#context = blank(this.#canvas, width, height);
    this.#context.drawImage(source, 0, 0, width, height);
  }

  /**
   * Shrinks in steps of at most a half. In a longer step a canvas passes over some pixels, and hairlines with them.
   * @param {ImageBitmap | HTMLCanvasElement} source
   * @param {number} width
   * @param {number} height
   * @returns {Picture}
   */
  static shrunk(source, width, height) {
    if (source.width <= 2 * width && source.height <= 2 * height) return new Picture(source, width, height);
    const half = new Picture(source, Math.ceil(source.width / 2), Math.ceil(source.height / 2));
    const picture = Picture.shrunk(half.#canvas, width, height);
    half.release();
    return picture;
  }

  /** The width, the height and the pixels, which is what the reader's worker takes after its request. */
  forReader() {
    const { width, height } = this.#canvas;
    return [width, height, this.#context.getImageData(0, 0, width, height).data];
  }

  /**
   * @param {HTMLCanvasElement} target
   * @param {number} quarterTurns How far to turn it clockwise.
   */
  drawTurned(target, quarterTurns) {
    const { width, height } = this.#canvas;
    const context = quarterTurns % 2 ? blank(target, height, width) : blank(target, width, height);
    context.translate(target.width / 2, target.height / 2);
    context.rotate((quarterTurns * Math.PI) / 2);
    context.drawImage(this.#canvas, -width / 2, -height / 2);
  }

  /** Frees its memory now. Safari limits what all canvases may hold, and is slow to collect those that are dropped. */
  release() {
    blank(this.#canvas, 0, 0);
  }
}

/**
 * An image that is never shown is measured without being decoded.
 * @param {File} file
 */
export async function countPixels(file) {
  const image = new Image();
  const loaded = new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  image.src = URL.createObjectURL(file);
  await loaded.finally(() => URL.revokeObjectURL(image.src));
  return image.naturalWidth * image.naturalHeight;
}

/**
 * Decodes a picture upright. It is shrunk by a whole factor, as the reader itself would shrink it.
 * @param {File} file
 * @param {number} longestSide
 */
export async function decode(file, longestSide) {
  const bitmap = await createImageBitmap(file);
  const factor = Math.ceil(Math.max(bitmap.width, bitmap.height) / longestSide);
  try {
    return Picture.shrunk(bitmap, Math.ceil(bitmap.width / factor), Math.ceil(bitmap.height / factor));
  } finally {
    bitmap.close();
  }
}
