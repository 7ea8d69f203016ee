// The address names the open game and nothing more, so a reload returns to it.
//
// Back takes off the top layer: a word's meaning, then a modal, then the game. History is kept at least as
// deep as the layers. Its entries are reused and never unwound, because a traversal would race the next tap.

const position = {
  /** How many of Regnal's history entries lie before the current one. */
  depth: Number(history.state?.depth ?? 0),
};

export const slotInAddress = () => location.hash.slice(1);

/** The actions that would close what lies over the screen, the topmost first. */
export const closers = () =>
  [
    ["#explained", "explain"],
    ["#modal", "panel"],
  ].flatMap(([layer, action]) => (document.querySelector(layer) ? [action] : []));

/** @param {import("./paint.js").Page} page just painted */
export function showAddress({ slot }) {
  const address = location.pathname + location.search + (slot && `#${slot}`);
  const layers = (slot ? 1 : 0) + closers().length;
  if (!history.state) history.replaceState(position, "");
  while (position.depth < layers) history.pushState({ depth: ++position.depth }, "", address);
  if (slotInAddress() !== slot) history.replaceState(position, "", address);
}

/**
 * @param {import("./taps.js").Send} send
 * @param {() => string} openSlot
 */
export function followAddress(send, openSlot) {
  addEventListener("popstate", ({ state }) => {
    // An address that was typed has no state.
    const back = state && state.depth < position.depth;
    position.depth = Number(state?.depth ?? position.depth + 1);
    const slot = slotInAddress();
    if (back) send(closers()[0] ?? "home");
    else if (slot !== openSlot()) send(slot ? "open" : "home", slot ? { slot } : {});
  });
}
