// Lets only one tab write to each game. It uses Web Locks, or a broadcast where the page is not a secure context.

// Long enough for a tab that is reloading to let go.
const WAIT_MS = 500;
const ANSWER_MS = 150;

const state = {
  /** This tab's claim. @type {{slot: string, release: () => void} | null} */
  held: null,
  /** @type {(slot: string) => void} */
  reportTaken: () => {},
  locksWork: "locks" in navigator,
};
const tabs = new BroadcastChannel("regnal:claims");

/** @param {(slot: string) => void} listener told when another tab takes the game over */
export function onTaken(listener) {
  state.reportTaken = listener;
}

export const claimed = () => state.held?.slot ?? "";

export function release() {
  state.held?.release();
  state.held = null;
}

/** @param {string} slot */
function lose(slot) {
  if (claimed() !== slot) return;
  release();
  state.reportTaken(slot);
}

tabs.onmessage = ({ data }) => {
  if (data.slot !== claimed()) return;
  if (data.says === "who") tabs.postMessage({ says: "mine", slot: data.slot });
  if (data.says === "take") lose(data.slot);
};

/**
 * @param {string} slot
 * @param {boolean} take
 * @returns {Promise<(() => void) | null>} the way to release it, if it was granted
 */
function claimByLock(slot, take) {
  return new Promise((resolve) => {
    let granted = false;
    const options = take ? { steal: true } : { signal: AbortSignal.timeout(WAIT_MS) };
    const hold = () =>
      new Promise((releaseClaim) => {
        granted = true;
        resolve(() => releaseClaim(null));
      });
    navigator.locks.request(`regnal:${slot}`, options, hold).catch((error) => {
      if (granted) return lose(slot);
      // Locks are forbidden wherever storage is.
      if (error.name === "SecurityError") state.locksWork = false;
      resolve(state.locksWork ? null : claimByBroadcast(slot, take));
    });
  });
}

/**
 * @param {string} slot
 * @param {boolean} take
 * @returns {Promise<(() => void) | null>}
 */
async function claimByBroadcast(slot, take) {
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
 * Claims a game for this tab, and says whether that was granted.
 * @param {string} slot
 * @param {boolean} take from the tab that has it
 */
export async function claim(slot, take = false) {
  if (claimed() === slot) return true;
  const releaseClaim = await (state.locksWork ? claimByLock(slot, take) : claimByBroadcast(slot, take));
  if (releaseClaim) {
    release();
    state.held = { slot, release: releaseClaim };
  }
  return releaseClaim !== null;
}

/** Whether another tab has this game open. Without Web Locks that is not known. @param {string} slot */
export async function isOpenElsewhere(slot) {
  const locks = state.locksWork ? await navigator.locks.query().catch(() => null) : null;
  return claimed() !== slot && Boolean(locks?.held?.some(({ name }) => name === `regnal:${slot}`));
}
