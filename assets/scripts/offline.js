// Has the service worker keep the site, says when it has, and offers the table each new version.
import { _, pgettext } from "./language.js";
import { dismiss, notify } from "./notices.js";
import { release } from "./release.js";
import { settled } from "./storage/store.js";

const FIRST_RETRY = 2000;
const LOOK_EVERY = 30 * 60 * 1000;
// Between steps, with no secret in view.
const RESTING = ["home", "table", "over"];

const root = document.documentElement;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {(() => Promise<void>) | null} */
let update = null;
let offered = false;
let lastScreen = "";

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
  let isNews = !workers.controller;
  if (isNews && !started) return;
  let pause = FIRST_RETRY;
  let timer = 0;

  async function check() {
    const worker = (await workers.getRegistration())?.active;
    const newest = worker ? await tell(worker, release.version) : null;
    root.toggleAttribute("data-offline", newest !== null);
    if (newest === null) return false;
    if (isNews) notify({ id: "offline", text: _("Regnal is ready to play offline."), seconds: 5 });
    isNews = false;
    update = newest === release.version ? null : updateTo(newest);
    offerUpdate();
    return true;
  }

  async function look() {
    if (workers.controller) await check();
    const registration = await workers.register("service-worker.js");
    if (registration.active) await registration.update();
    const coming = registration.installing ?? registration.waiting ?? registration.active;
    if (coming) await activated(coming);
    if (!(await check())) throw new Error("Part of the site is not kept.");
  }

  async function lookAgain() {
    let wait = LOOK_EVERY;
    try {
      await look();
      pause = FIRST_RETRY;
    } catch {
      wait = pause;
      pause = Math.min(pause * 2, LOOK_EVERY);
    }
    clearTimeout(timer);
    timer = window.setTimeout(lookAgain, wait);
  }

  lookAgain();
  addEventListener("online", lookAgain);
  workers.addEventListener("controllerchange", check);
  document.addEventListener("visibilitychange", () => document.hidden || lookAgain());
  new MutationObserver(offerUpdate).observe(main, { attributeFilter: ["data-screen"] });
}

/** @param {ServiceWorker} worker @param {string} version @returns {Promise<string | null>} */
function tell(worker, version) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(version, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
}

/** @param {ServiceWorker} worker @returns {Promise<void>} */
function activated(worker) {
  return new Promise((resolve, reject) => {
    const see = () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The download was cut off."));
    };
    worker.addEventListener("statechange", see);
    see();
  });
}

/** @param {string} version */
const updateTo = (version) => async () => {
  if (!(await settled())) {
    const text = _("Not updated: this game is not being saved, so a restart would lose it. Export it first.");
    return notify({ id: "update", text });
  }
  const { active } = await navigator.serviceWorker.ready;
  if (active) await tell(active, version);
  location.reload();
};

/** In a game it is offered once, so as not to nag. At home, every time. */
function offerUpdate() {
  const screen = main.dataset.screen ?? "";
  const arrivedHome = screen === "home" && lastScreen !== "home";
  lastScreen = screen;
  if (!update || !RESTING.includes(screen)) return dismiss("update");
  if (offered && !arrivedHome) return;
  offered = true;
  notify({
    id: "update",
    text: _("A new version of Regnal is ready. Your games stay as they are."),
    actions: [{ label: pgettext("verb", "Update"), run: () => update?.() }],
  });
}
