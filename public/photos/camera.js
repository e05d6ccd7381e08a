// The camera behind the viewfinder. It runs only while the viewfinder is open and the page is in sight.

import { Picture } from "./picture.js";

/** The rear camera, uncropped, with enough pixels for a 9×9. Any other camera will also do. */
const WISH = { video: { facingMode: "environment", width: 1600, height: 1200, resizeMode: "none" } };
/** A camera in dim light gives 15 frames a second. Asking more often could count one frame twice. */
const MILLISECONDS_BETWEEN_FRAMES = 67;

/**
 * Shows the camera in the video element, until the result is closed.
 * @param {HTMLVideoElement} video
 * @param {(frame: Picture) => void} onFrame Gets a copy of the frame on show, whenever `wantsFrame` says so.
 * @param {() => boolean} wantsFrame
 * @param {(isRefused: boolean) => void} onFault
 */
export function openCamera(video, onFrame, wantsFrame, onFault) {
  /** @type {MediaStreamTrack[]} */
  let tracks = [];
  /** Counts the stops, by which to tell that a stream has come too late to be wanted. */
  let stops = 0;

  function stop() {
    stops += 1;
    for (const track of tracks.splice(0)) track.stop();
    video.srcObject = null;
  }

  async function start() {
    const stopsBefore = stops;
    try {
      // A page that is not served securely has no `mediaDevices`, and fails here too.
      const stream = await navigator.mediaDevices.getUserMedia(WISH);
      if (stops !== stopsBefore) return stream.getTracks().forEach((track) => void track.stop());
      tracks = stream.getTracks();
      for (const track of tracks) track.onended = () => onFault(false);
      // An iPhone plays a video by itself, and within the page, only if it is told both of these.
      Object.assign(video, { muted: true, playsInline: true, srcObject: stream });
      await video.play().catch(() => stops === stopsBefore && onFault(false));
    } catch (error) {
      if (stops === stopsBefore) onFault(error instanceof DOMException && error.name === "NotAllowedError");
    }
  }

  /** A phone ends a stream in the background, so it is asked for anew when the page comes back. */
  function followVisibility() {
    stop();
    if (!document.hidden) start();
  }

  /** A copy of the frame on show, if there is one yet. */
  function frame() {
    const hasFrame = video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth > 0;
    return hasFrame ? new Picture(video, video.videoWidth, video.videoHeight) : undefined;
  }

  function offerFrame() {
    const picture = wantsFrame() && frame();
    if (picture) onFrame(picture);
  }

  const timer = setInterval(offerFrame, MILLISECONDS_BETWEEN_FRAMES);
  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();
  return {
    frame,
    close() {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", followVisibility);
      stop();
    },
  };
}
