// One writing tab for each game: Web Locks, or a word between tabs where the page is not a secure context.

// Long enough for a tab that is reloading to let go.
const WAIT_MS = 500;
const ANSWER_MS = 150;

/** @type {{slot: string, release: () => void} | null} */
let held = null;
/** @type {(slot: string) => void} */
let lost = () => {};
let locksWork = "locks" in navigator;
const tabs = new BroadcastChannel("regnal:claims");

/** @param {(slot: string) => void} listener told when another tab takes the game over */
export function onTaken(listener) {
  lost = listener;
}

export const claimed = () => held?.slot ?? "";

export function release() {
  held?.release();
  held = null;
}

/** @param {string} slot */
function lose(slot) {
  if (claimed() !== slot) return;
  release();
  lost(slot);
}

tabs.onmessage = ({ data }) => {
  if (data.slot !== claimed()) return;
  if (data.says === "who") tabs.postMessage({ says: "mine", slot: data.slot });
  if (data.says === "take") lose(data.slot);
};

/**
 * @param {string} slot
 * @param {boolean} take
 * @returns {Promise<(() => void) | null>} the way to let go, if it was granted
 */
function byLock(slot, take) {
  return new Promise((resolve) => {
    let granted = false;
    const options = take ? { steal: true } : { signal: AbortSignal.timeout(WAIT_MS) };
    const hold = () =>
      new Promise((letGo) => {
        granted = true;
        resolve(() => letGo(null));
      });
    navigator.locks.request(`regnal:${slot}`, options, hold).catch((error) => {
      if (granted) return lose(slot);
      // Locks are forbidden wherever storage is.
      if (error.name === "SecurityError") locksWork = false;
      resolve(locksWork ? null : byWord(slot, take));
    });
  });
}

/**
 * @param {string} slot
 * @param {boolean} take
 * @returns {Promise<(() => void) | null>}
 */
async function byWord(slot, take) {
  let elsewhere = false;
  /** @param {MessageEvent} event */
  const hear = ({ data }) => {
    elsewhere ||= data.says === "mine" && data.slot === slot;
  };
  tabs.addEventListener("message", hear);
  tabs.postMessage({ says: take ? "take" : "who", slot });
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  tabs.removeEventListener("message", hear);
  return elsewhere ? null : () => {};
}

/**
 * @param {string} slot
 * @param {boolean} take from the tab that has it
 */
export async function claim(slot, take = false) {
  if (claimed() === slot) return true;
  const letGo = await (locksWork ? byLock(slot, take) : byWord(slot, take));
  if (letGo) {
    release();
    held = { slot, release: letGo };
  }
  return letGo !== null;
}
