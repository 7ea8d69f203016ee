// The scripts' words in the table's language, called as in Python: see game/language/messages.py.
// The language is settled before any other script runs, and changing it reloads the page.
import { withRetries } from "./download.js";
import { release, siteUrl } from "./release.js";

/**
 * What the build makes of a language for the scripts.
 * @typedef {object} Catalogue
 * @property {Record<string, string | string[]>} messages
 * @property {number[]} plurals The form that each count under 200 takes.
 * @property {"ltr" | "rtl"} direction
 * @property {string} home The first paint.
 * @property {Record<string, import("./page/paint.js").Page>} early Play now's first page, by game.
 */
/** @typedef {Record<string, string | number>} Values */

const CHOICE = "regnal:language";
const TIMEOUT_MS = 8000;
const CONTEXT = "\u0004";

function storedChoice() {
  try {
    return sessionStorage.getItem(CHOICE) ?? localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

/** The table's choice, or the first of the browser's languages that Regnal has. */
function preferredLanguage() {
  const codes = [storedChoice() ?? [], navigator.languages.map((tag) => [tag, tag.split("-")[0]])].flat(2);
  return codes.find((code) => code === "en" || Object.hasOwn(release.languages, code)) ?? "en";
}

/** Fetches a language, and repaints Home in it. @param {string} code @returns {Promise<Catalogue | null>} */
async function loadCatalogue(code) {
  const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
  screen.hidden = true;
  try {
    const url = siteUrl(release.languages[code].scripts);
    const found = await withRetries(async () =>
      (await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) })).json(),
    );
    screen.innerHTML = found.home;
    Object.assign(document.documentElement, { lang: code, dir: found.direction });
    return found;
  } catch (error) {
    console.warn("The language could not be loaded, so Regnal is in English.", error);
    return null;
  } finally {
    screen.hidden = false;
  }
}

const catalogue = preferredLanguage() === "en" ? null : await loadCatalogue(preferredLanguage());

/** The code of the language in use, such as `es`. */
export const language = document.documentElement.lang;

/** @returns {Catalogue["early"]} */
export const earlyPages = () =>
  catalogue?.early ?? JSON.parse(document.getElementById("early-pages")?.textContent ?? "");

/** Keeps the choice for the next start. False if this browser keeps nothing. @param {string} code */
export function choose(code) {
  // A tablet whose localStorage is full can still change language for the evening.
  for (const storage of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      sessionStorage.removeItem(CHOICE);
      window[storage].setItem(CHOICE, code);
      return true;
    } catch {
      // The next is tried.
    }
  }
  return false;
}

/** @param {string} text @param {Values} values */
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/** @param {string} message @param {Values} [values] */
export const _ = (message, values = {}) => fill(String(catalogue?.messages[message] ?? message), values);

/** @param {string} context @param {string} message @param {Values} [values] */
export const pgettext = (context, message, values = {}) =>
  fill(String(catalogue?.messages[context + CONTEXT + message] ?? message), values);

/** @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function ngettext(one, many, count, values = {}) {
  const form = catalogue?.messages[one]?.[catalogue.plurals[count < 200 ? count : 100 + (count % 100)]];
  return fill(form ?? (count === 1 ? one : many), { count, ...values });
}
