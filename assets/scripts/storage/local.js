// localStorage, which may be full or forbidden. What it will not take is held in memory instead.

// Safari's limit, the lowest. The origin may be shared with other sites, so their keys count too.
export const ROOM = 2_600_000;
const NEARLY = 0.85;

/** @typedef {"fine" | "nearly-full" | "full" | "forbidden"} Health */

/** @type {Map<string, string>} */
const overflow = new Map();
/** @type {number | null} */
let used = null;
/** @type {Health} */
export let health = "fine";

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    health = "forbidden";
    return [];
  }
}

/** @param {string} key */
export const get = (key) => overflow.get(key) ?? stored(key);

/** @param {string} prefix */
export const keys = (prefix) =>
  storedKeys()
    .filter((key) => !overflow.has(key))
    .concat([...overflow.keys()])
    .filter((key) => key.startsWith(prefix));

/** @param {string} prefix @returns {Map<string, string>} */
export const read = (prefix) => new Map(keys(prefix).map((key) => [key, get(key) ?? ""]));

/** Reads every value, once. */
export function measure() {
  used ??= storedKeys().reduce((sum, each) => sum + each.length + (stored(each)?.length ?? 0), 0);
  return used;
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether localStorage took it
 */
export function set(key, value) {
  used = measure();
  const before = stored(key);
  try {
    localStorage.setItem(key, value);
  } catch (error) {
    overflow.set(key, value);
    health = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden";
    return false;
  }
  overflow.delete(key);
  used += value.length + (before === null ? key.length : -before.length);
  if (overflow.size === 0) health = used > ROOM * NEARLY ? "nearly-full" : "fine";
  return true;
}

/** @param {string} key */
export function remove(key) {
  if (!overflow.delete(key) || stored(key) !== null) {
    used = null;
    try {
      localStorage.removeItem(key);
    } catch {
      // Forbidden, so nothing is there.
    }
  }
}

/** After room has been made: stores what was held in memory, and measures afresh. */
export function reconsider() {
  used = null;
  for (const [key, value] of [...overflow]) set(key, value);
  if (overflow.size === 0 && health !== "forbidden")
    health = measure() > ROOM * NEARLY ? "nearly-full" : "fine";
}
