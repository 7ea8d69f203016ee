// Shows Play now's first screen before Python has started, and then hands over what was typed and tapped there.
// tools/site/first_paint.py draws these screens when the site is built.

import { earlyPages } from "../language.js";
import { all, part } from "./elements.js";
import { paint } from "./paint.js";
import { adoptForms, filledForms, rememberField } from "./typing.js";

/** @typedef {import("./taps.js").Fields} Fields */

const OVER_A_RELOAD = "regnal:early-seating";
const CHILDREN = "with-children";
const PEOPLE = "[name=players], [type=text], [name=rivals]";

const state = {
  /** The game whose screen is showing, or blank. */
  game: "",
  /** The latest tap of each action, in order. @type {Map<string, Fields>} */
  taps: new Map(),
};

export const isSeatingEarly = () => Boolean(state.game);

/** Counts these fields as filled in, so that the last table's answers do not replace them. @param {string} selector */
function keepAsSeen(selector) {
  for (const field of all(selector, part("#play-now")))
    rememberField(/** @type {HTMLInputElement} */ (field));
}

/** Shows With children as its taps have left it. */
function showChildren() {
  part(`[data-do="${CHILDREN}"]`).ariaPressed = String(Boolean(state.taps.get(CHILDREN)?.on));
}

/** @param {string} game */
function show(game) {
  state.game = game;
  paint(earlyPages()[game], () => {});
  showChildren();
}

/**
 * Takes an action that came before Python did, if it opens this screen or comes from it.
 * @param {string} action
 * @param {Fields} fields
 * @param {HTMLElement} [from]
 */
export function takeEarly(action, fields, from) {
  if (state.game && action === CHILDREN) {
    state.taps.set(action, { on: state.taps.get(action)?.on ? "" : "yes" });
    showChildren();
  } else if (state.game) {
    state.taps.set(action, fields);
    (from?.querySelector("[data-move]") ?? from)?.setAttribute("aria-busy", "true");
    if (action === "move") keepAsSeen(`${PEOPLE}, [name=setting]`);
  } else if (action === "new" && fields.quick) show(String(fields.game));
  return isSeatingEarly();
}

/** @param {(action: string, fields?: Fields) => Promise<unknown>} request sends an action to Python */
export async function handOver(request) {
  const { game, taps } = state;
  if (all("#play-now [type=text]:not(:placeholder-shown)").length) keepAsSeen(PEOPLE);
  const forms = filledForms();
  const field = /** @type {HTMLInputElement} */ (document.activeElement);
  const { selectionStart, selectionEnd } = field;
  state.game = "";
  adoptForms({}); // They belong to the new game, and must not be kept as Home's.
  const begun = request("new", { game, quick: "yes" });
  adoptForms(forms);
  if (field.type === "text") field.setSelectionRange(selectionStart, selectionEnd);
  await begun;
  for (const [action, fields] of taps) if (!["move", "panel"].includes(action)) await request(action, fields);
  if (taps.has("move")) part("#play-now [data-move]").click();
  if (taps.has("panel")) await request("panel", taps.get("panel"));
}

/** A start that fails reloads the page, so what was typed is kept over a reload. */
export function keepEarlySeating() {
  addEventListener("pagehide", () => {
    if (state.game)
      sessionStorage.setItem(OVER_A_RELOAD, JSON.stringify([state.game, filledForms(), [...state.taps]]));
  });
  try {
    const kept = sessionStorage.getItem(OVER_A_RELOAD);
    if (!kept) return;
    sessionStorage.removeItem(OVER_A_RELOAD);
    const [game, forms, taps] = JSON.parse(kept);
    state.taps = new Map(taps);
    show(game);
    adoptForms(forms);
  } catch {
    // This browser keeps nothing.
  }
}
