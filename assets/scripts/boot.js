// Starts Python behind the home screen, and says so plainly if it will not start.
import { importModule } from "./download.js";
import { dismiss, notify } from "./notices.js";
import { release, siteUrl } from "./release.js";
import { cannotStart } from "./rescue.js";

// Seconds without a sign of life. A failed WebAssembly load hangs rather than throws.
const PATIENCE = 45;
const PLAIN_START = `regnal:plain-start:${release.snapshot}`;

const NO_WEBASSEMBLY =
  "This browser has WebAssembly turned off. On an iPad or iPhone, Lockdown Mode does that.";
const NO_DOWNLOAD = "Part of Regnal could not be loaded. Check the connection, then reload.";
const STALLED = "Regnal is taking far too long to start. Check the connection, then reload.";

const root = document.documentElement;

/** Resolves once Python is handling taps. */
export async function boot() {
  const ready = new Promise((resolve) => {
    new MutationObserver(resolve).observe(root, { attributeFilter: ["data-ready"] });
  });
  const snapshot = !distrustsSnapshot();
  let watchdog = 0;
  let failed = false;

  /** @param {string} reason */
  function fail(reason) {
    if (failed || "ready" in root.dataset) return;
    failed = true;
    dismiss("loading");
    const suspect = snapshot && release.snapshot && navigator.serviceWorker?.controller;
    if (suspect && distrustSnapshot()) return location.reload();
    cannotStart(reason);
    addEventListener("online", () => "ready" in root.dataset || location.reload());
  }

  // Counted in ticks, so that time spent asleep in the background is not held against the start.
  let silence = 0;
  watchdog = window.setInterval(() => ++silence > PATIENCE && fail(STALLED), 1000);

  let shown = -1;
  /** @param {number} fraction */
  function progress(fraction) {
    silence = 0;
    const percent = Math.floor(fraction * 50) * 2;
    if (percent === shown || failed) return;
    shown = percent;
    notify({ id: "loading", text: "Unpacking the box…", progress: percent / 100 });
  }

  if (typeof WebAssembly !== "object") fail(NO_WEBASSEMBLY);
  else {
    // PyScript prints an exception in the main script and carries on as if all were well.
    addEventListener("py:done", () =>
      setTimeout(() => fail("Regnal’s own code failed as it started."), 5000),
    );
    const python = importModule(siteUrl(release.interpreter)).then((it) =>
      it.prepare({ snapshot, progress }),
    );
    Promise.all([python, importModule(siteUrl(release.pyscript))]).catch((error) => {
      console.warn(error);
      fail(NO_DOWNLOAD);
    });
  }

  await ready;
  clearInterval(watchdog);
  dismiss("loading");
}

function distrustsSnapshot() {
  try {
    return sessionStorage.getItem(PLAIN_START) !== null;
  } catch {
    return true; // With nowhere to note a failure, the fast start could fail for ever.
  }
}

function distrustSnapshot() {
  try {
    sessionStorage.setItem(PLAIN_START, "");
    return true;
  } catch {
    return false;
  }
}
