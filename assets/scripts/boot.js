// Starts Python behind the home screen, and says so plainly if it will not start.

import { importModule } from "./download.js";
import { _ } from "./language.js";
import { dismiss, notify } from "./notices.js";
import { release, siteUrl } from "./release.js";
import { cannotStart } from "./rescue.js";

// How long a start may go without progress. A failed WebAssembly load hangs rather than throws.
const TIMEOUT_SECONDS = 45;
// How long the page may take to open its saves once PyScript has run our script.
const GRACE_SECONDS = 10;
const FAST_START = "regnal:fast-start";

const NO_WEBASSEMBLY = _(
  "This browser has WebAssembly turned off. On an iPad or iPhone, Lockdown Mode does that.",
);
const NO_DOWNLOAD = _("Part of Regnal could not be loaded. Check the connection, then reload.");
const STALLED = _("Regnal stopped part of the way through starting. Check the connection, then reload.");

const root = document.documentElement;

/** @returns {Promise<boolean>} True once Python is handling taps; false once the table knows it will not. */
export async function boot() {
  if (typeof WebAssembly !== "object") {
    cannotStart(NO_WEBASSEMBLY);
    return false;
  }
  const snapshot = Boolean(release.snapshot && navigator.serviceWorker?.controller) && beginFastStart();
  const reason = await startPython(snapshot);
  dismiss("loading");
  if (reason === null) {
    endFastStart();
    return true;
  }
  if (snapshot) location.reload();
  else {
    cannotStart(reason);
    addEventListener("online", () => "ready" in root.dataset || location.reload());
  }
  return false;
}

/** @param {boolean} snapshot @returns {Promise<string | null>} Why it did not start, if it did not. */
function startPython(snapshot) {
  return new Promise((resolve) => {
    // Counted in ticks, so that time asleep in the background is not held against the start.
    let secondsLeft = TIMEOUT_SECONDS;
    const watchdog = setInterval(() => --secondsLeft < 0 && finish(STALLED), 1000);
    let shownPercent = -1;

    /** @param {string | null} reason */
    function finish(reason) {
      clearInterval(watchdog);
      shownPercent = Number.POSITIVE_INFINITY;
      resolve(reason);
    }

    /** @param {number} fraction */
    function progress(fraction) {
      secondsLeft = TIMEOUT_SECONDS;
      const percent = Math.floor(fraction * 50) * 2;
      if (percent <= shownPercent) return;
      shownPercent = percent;
      notify({ id: "loading", text: _("Unpacking the box…"), progress: percent / 100 });
    }

    new MutationObserver(() => finish(null)).observe(root, { attributeFilter: ["data-ready"] });
    // PyScript logs an exception in the main script, and carries on as if all were well.
    addEventListener("py:done", () => {
      secondsLeft = GRACE_SECONDS;
    });
    const python = importModule(siteUrl(release.interpreter)).then((it) =>
      it.prepare({ snapshot, progress }),
    );
    Promise.all([python, importModule(siteUrl(release.pyscript))]).catch((error) => {
      console.warn(error);
      finish(NO_DOWNLOAD);
    });
  });
}

/**
 * Records that a start from the snapshot has begun, or returns false if the last one never finished.
 * A bad snapshot can hang or crash the tab, so only the next page load can fall back to an ordinary start.
 */
function beginFastStart() {
  try {
    if (sessionStorage.getItem(FAST_START)) return false;
    sessionStorage.setItem(FAST_START, "begun");
    return true;
  } catch {
    return false;
  }
}

function endFastStart() {
  try {
    sessionStorage.removeItem(FAST_START);
  } catch {
    // Then none was noted either.
  }
}
