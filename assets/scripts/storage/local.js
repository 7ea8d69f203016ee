// localStorage, which may be full or forbidden. What it will not take is held in memory instead.

// Safari's limit, the lowest. The origin may be shared with other sites, so their keys count too.
export const ROOM = 2_600_000;
const NEARLY = 0.85;

/** @typedef {"fine" | "nearly-full" | "full" | "forbidden"} Health */

/** What localStorage would not take. @type {Map<string, string>} */
const overflow = new Map();
const state = {
  /** How many characters are stored, or null if they must be counted again. @type {number | null} */
  used: null,
  /** @type {Health} */
  health: "fine",
  /** The keys, until the running script ends or changes them. Listing them is slow. @type {string[] | null} */
  keys: null,
};

export const health = () => state.health;
export const isOverflowing = () => overflow.size > 0;

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function storedKeys() {
  if (state.keys) return state.keys;
  try {
    state.keys = Object.keys(localStorage);
    queueMicrotask(() => Object.assign(state, { keys: null }));
    return state.keys;
  } catch {
    state.health = "forbidden";
    return [];
  }
}

/** @param {string} key */
export const get = (key) => overflow.get(key) ?? stored(key);

/** @param {string} prefix */
export const keys = (prefix) => [
  ...new Set([...storedKeys(), ...overflow.keys()].filter((key) => key.startsWith(prefix))),
];

/** @param {string} prefix @returns {Map<string, string>} */
export const read = (prefix) => new Map(keys(prefix).map((key) => [key, get(key) ?? ""]));

/** Counts the characters stored. It reads every value, so the count is kept. */
export function measure() {
  state.used ??= storedKeys().reduce((sum, each) => sum + each.length + (stored(each)?.length ?? 0), 0);
  return state.used;
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether localStorage took it
 */
export function set(key, value) {
  state.used = measure();
  state.keys = null;
  const before = stored(key);
  try {
    localStorage.setItem(key, value);
  } catch (error) {
    overflow.set(key, value);
    state.health =
      error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden";
    return false;
  }
  overflow.delete(key);
  state.used += value.length + (before === null ? key.length : -before.length);
  if (overflow.size === 0) state.health = state.used > ROOM * NEARLY ? "nearly-full" : "fine";
  return true;
}

/** @param {string} key */
export function remove(key) {
  if (!overflow.delete(key) || stored(key) !== null) {
    state.used = state.keys = null;
    try {
      localStorage.removeItem(key);
    } catch {
      // Forbidden, so nothing is there.
    }
  }
}

/** After room has been made: stores what was held in memory, and measures afresh. */
export function reconsider() {
  state.used = null;
  for (const [key, value] of [...overflow]) set(key, value);
  if (overflow.size === 0 && state.health !== "forbidden")
    state.health = measure() > ROOM * NEARLY ? "nearly-full" : "fine";
}
