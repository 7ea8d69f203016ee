// The address names the open game and nothing more, so a reload returns to it and Back leads home.

export const slotInAddress = () => location.hash.slice(1);

/** @param {import("./paint.js").Page} page just painted */
export function showAddress({ slot }) {
  if (slotInAddress() === slot) return;
  const address = location.pathname + location.search + (slot && `#${slot}`);
  history[location.hash ? "replaceState" : "pushState"](null, "", address);
}

/**
 * @param {import("./taps.js").Send} send
 * @param {() => string} openSlot
 */
export function followAddress(send, openSlot) {
  addEventListener("popstate", () => {
    const slot = slotInAddress();
    if (slot !== openSlot()) send(slot ? "open" : "home", slot ? { slot } : {});
  });
}
