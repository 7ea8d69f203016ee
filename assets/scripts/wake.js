// Keeps the screen lit while a game is open: a table talks for minutes without a touch.

export function stayAwakeInPlay() {
  const main = document.querySelector("main");
  if (!main || !navigator.wakeLock) return;
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  let queue = Promise.resolve();

  async function updateLock() {
    const wanted = document.visibilityState === "visible" && Boolean(main?.dataset.game);
    const held = lock !== null && !lock.released;
    if (wanted && !held) lock = await navigator.wakeLock.request("screen");
    if (!wanted && held) await lock?.release();
  }

  // A refusal (low battery, or no recent tap) only means that the next tap asks again.
  const queueUpdate = () => {
    queue = queue.then(updateLock).catch(() => {});
  };
  new MutationObserver(queueUpdate).observe(main, { attributeFilter: ["data-game"] });
  document.addEventListener("visibilitychange", queueUpdate);
  document.addEventListener("click", queueUpdate);
}
