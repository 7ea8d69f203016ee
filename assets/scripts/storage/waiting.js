// Waits for a store that has not answered, and says so.

import { _ } from "../language.js";
import { dismiss, notify } from "../notices.js";
import { part } from "../page/elements.js";
import { Unanswered } from "./connection.js";

const SAY_AFTER_MS = 1000;
const RETRY_MS = 500;
const WAITING = _(
  "Waiting for this browser’s storage, which has not answered yet. If this goes on, close the browser and open it again.",
);

/** Only the latest thing asked for is waited for. */
const latestWait = { giveUp: () => {} };

export const stopWaiting = () => latestWait.giveUp();

/**
 * Tries `work` until the store answers. After a second it tells the table that it is waiting.
 * @template T
 * @param {() => Promise<T>} work tried until it no longer rejects with Unanswered
 * @param {{label: string, run: () => unknown}} [fallback] what the table may choose to do instead
 * @returns {Promise<T | null>} null if the table stopped waiting, or went on to something else
 */
export function retryUntilReady(work, fallback) {
  stopWaiting();
  return new Promise((resolve, reject) => {
    let state = "trying";
    // Any of the notice's buttons removes it.
    const buttons = new MutationObserver(() => document.querySelector("[data-notice=waiting]") || end(null));

    /** @param {T | null} result */
    function end(result) {
      if (state === "told") dismiss("waiting");
      state = "ended";
      buttons.disconnect();
      resolve(result);
    }

    // Two quick things may overlap, as in a double tap. The earlier is dropped only if it turns out slow.
    latestWait.giveUp = () => {
      if (state === "trying") state = "overtaken";
      if (state === "told") end(null);
    };
    setTimeout(() => {
      if (state !== "trying") return state === "overtaken" && end(null);
      state = "told";
      notify({ id: "waiting", text: WAITING, actions: fallback ? [fallback] : [] });
      buttons.observe(part("#notices"), { childList: true });
    }, SAY_AFTER_MS);

    (function attempt() {
      if (state === "ended") return;
      work().then(end, (error) => {
        if (error instanceof Unanswered) return setTimeout(attempt, RETRY_MS);
        reject(error);
        end(null);
      });
    })();
  });
}
