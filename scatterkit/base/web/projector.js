// What a page needs when a whole room is looking at it.

/** @type {Promise<WakeLockSentinel | null>} */
let wakeLock = Promise.resolve(null);
let wakeWanted = false;

// One request at a time, so that no lock is left without an owner.
function settleWakeLock() {
  wakeLock = wakeLock
    .then(async (held) => {
      if (wakeWanted && held && !held.released) return held;
      await held?.release();
      return wakeWanted && !document.hidden ? navigator.wakeLock.request("screen") : null;
    })
    // An older browser has no such lock, and a low battery may refuse it. The page works on.
    .catch(() => null);
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  wakeWanted = wanted;
  settleWakeLock();
}

// The browser lets go of the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", settleWakeLock);
// Safari may grant it only after a press.
document.addEventListener("keydown", settleWakeLock);
document.addEventListener("click", settleWakeLock);

// Before 16.4, Safari has full screen only under its own names.
const anyDocument = /** @type {any} */ (document);

export const isFullScreen = () =>
  Boolean(document.fullscreenElement ?? anyDocument.webkitFullscreenElement);

export function toggleFullScreen() {
  const root = anyDocument.documentElement;
  const change = isFullScreen()
    ? (anyDocument.exitFullscreen ?? anyDocument.webkitExitFullscreen).call(document)
    : (root.requestFullscreen ?? root.webkitRequestFullscreen)?.call(root);
  change?.catch(() => {});
}
