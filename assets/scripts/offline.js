// Registers the service worker, says when the site works offline, and offers the table each new version.
import { _, pgettext } from "./language.js";
import { dismiss, notify } from "./notices.js";
import { release } from "./release.js";
import { settled } from "./storage/store.js";

const FIRST_RETRY_MS = 2000;
const POLL_MS = 30 * 60 * 1000;
// Where an update may be offered: between steps, with no secret in view.
const SAFE_SCREENS = ["home", "table", "over"];

const root = document.documentElement;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

const offer = {
  /**
   * Switches to the stored new version, and is null while there is none.
   * @type {(() => Promise<void>) | null}
   */
  update: null,
  /** Whether the table has been offered it since the page loaded. */
  shown: false,
  /** The screen at the last check, which tells when the table comes home. */
  lastScreen: "",
};

/** @param {boolean} started Whether Python did. If not, an update may be the cure. */
export function keepOffline(started) {
  const workers = navigator.serviceWorker;
  if (!workers) {
    const cause = isSecureContext
      ? _("This browser window cannot keep Regnal for offline use.")
      : _("Offline use needs HTTPS.");
    notify({ id: "offline", text: `${cause} ${_("Games still play and save here.")}`, seconds: 12 });
    return;
  }
  let isFirstVisit = !workers.controller;
  if (isFirstVisit && !started) return;
  let pause = FIRST_RETRY_MS;
  let timer = 0;

  /** Asks the worker what it has stored, and shows that. False if part of the site is missing. */
  async function showStatus() {
    const worker = (await workers.getRegistration())?.active;
    const newest = worker ? await reportVersion(worker, release.version) : null;
    root.toggleAttribute("data-offline", newest !== null);
    if (newest === null) return false;
    if (isFirstVisit) notify({ id: "offline", text: _("Regnal is ready to play offline."), seconds: 5 });
    isFirstVisit = false;
    offer.update = newest === release.version ? null : updateTo(newest);
    offerUpdate();
    return true;
  }

  async function fetchUpdate() {
    if (workers.controller) await showStatus();
    const registration = await workers.register("service-worker.js");
    if (registration.active) await registration.update();
    const incoming = registration.installing ?? registration.waiting ?? registration.active;
    if (incoming) await activated(incoming);
    if (!(await showStatus())) throw new Error("Part of the site is not kept.");
  }

  /** Looks for an update now and every half hour. After a failure it tries again sooner. */
  async function poll() {
    let wait = POLL_MS;
    try {
      await fetchUpdate();
      pause = FIRST_RETRY_MS;
    } catch {
      wait = pause;
      pause = Math.min(pause * 2, POLL_MS);
    }
    clearTimeout(timer);
    timer = window.setTimeout(poll, wait);
  }

  poll();
  addEventListener("online", poll);
  workers.addEventListener("controllerchange", showStatus);
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  new MutationObserver(offerUpdate).observe(main, { attributeFilter: ["data-screen"] });
}

/**
 * Tells the worker which version to serve.
 * @param {ServiceWorker} worker @param {string} version
 * @returns {Promise<string | null>} the newest version, or null if not all of it is stored
 */
function reportVersion(worker, version) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(version, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
}

/** @param {ServiceWorker} worker @returns {Promise<void>} */
function activated(worker) {
  return new Promise((resolve, reject) => {
    const onState = () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The download was cut off."));
    };
    worker.addEventListener("statechange", onState);
    onState();
  });
}

/** @param {string} version */
const updateTo = (version) => async () => {
  if (!(await settled())) {
    const text = _("Not updated: this game is not being saved, so a restart would lose it. Export it first.");
    return notify({ id: "update", text });
  }
  const { active } = await navigator.serviceWorker.ready;
  if (active) await reportVersion(active, version);
  location.reload();
};

/** Offers a stored update: once during a game, and each time that the table comes home. */
function offerUpdate() {
  const screen = main.dataset.screen ?? "";
  const arrivedHome = screen === "home" && offer.lastScreen !== "home";
  offer.lastScreen = screen;
  if (!offer.update || !SAFE_SCREENS.includes(screen)) return dismiss("update");
  if (offer.shown && !arrivedHome) return;
  offer.shown = true;
  notify({
    id: "update",
    text: _("A new version of Regnal is ready. Your games stay as they are."),
    actions: [{ label: pgettext("verb", "Update"), run: () => offer.update?.() }],
  });
}
