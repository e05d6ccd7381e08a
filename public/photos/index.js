// What the page does with pixels. src/browser/photos.rs imports this when it is first needed, so that the board does
// not wait for it.

export { openCamera } from "./camera.js";
export { keepOnlyPhotos, keepPhoto, showPhoto } from "./kept.js";
export { countPixels, decode } from "./picture.js";
