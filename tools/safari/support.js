// What the oldest Safari that the README names can do on an iPad, by MDN's compatibility data.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {{feature: string, since: string, use: string}} Finding */

const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
const named = readme.match(/needs\s+Safari\s+([\d.]+)\s+or\s+later/);
if (!named) throw new Error('README.md must say that Regnal "needs Safari N or later".');
export const OLDEST = named[1];

/** Loaded on demand: it is large, and the bundler needs only the version. @type {any} */
let data;

/** @param {string} path such as "css.properties.gap" @returns {Feature | undefined} */
export function featureAt(path) {
  data ??= createRequire(import.meta.url)("@mdn/browser-compat-data");
  return path
    .split(".")
    .reduce((part, name) => (part && Object.hasOwn(part, name) ? part[name] : undefined), data);
}

/** @param {unknown} version */
const reached = (version) =>
  typeof version === "string" && version.replace("≤", "").localeCompare(OLDEST, "en", { numeric: true }) <= 0;

/**
 * One finding if the feature is too new, and none if it is old enough or unknown to the data.
 * @param {string} feature
 * @param {string} use the code that uses it
 * @param {string} [prefix] one that the code also uses it with
 * @returns {Finding[]}
 */
export function tooNew(feature, use, prefix) {
  const support = featureAt(feature)?.__compat?.support.safari_ios;
  if (!support) return [];
  const ways = [support]
    .flat()
    .filter((way) => !way.flags && !way.alternative_name && (!way.prefix || way.prefix === prefix));
  if (ways.some((way) => reached(way.version_added) && !reached(way.version_removed))) return [];
  const since = ways.at(-1)?.version_added;
  return [{ feature, use, since: since ? `needs Safari ${since}` : "is not in Safari" }];
}
