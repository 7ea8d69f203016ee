// What the scripts know of a game's records. They are JSON strings, which only Python replays.

// See game/table/limits.py.
export const MOST_RECORDS = 80_000;

/** The record as an object, or null if it is damaged. @param {string} text @returns {Record<string, any> | null} */
export function parsed(text) {
  try {
    const record = JSON.parse(text);
    return record && typeof record === "object" ? record : null;
  } catch {
    return null;
  }
}

/**
 * Whether `one` is a later version of the record `other`. A record changes only when it is upgraded, or when
 * words leave it.
 * @param {string} one
 * @param {string} other
 */
export function isRewriteOf(one, other) {
  if (one === other) return false;
  const [later, earlier] = [parsed(one), parsed(other)];
  if (!later || !earlier) return false;
  return later.v > earlier.v || (later.v === earlier.v && later.tell?.length < earlier.tell?.length);
}

/**
 * Joins the two stores' copies of a game. Where they differ, localStorage's counts, unless it has been rewritten since.
 * @param {Map<string, string>} here localStorage's, by key
 * @param {Map<string, string>} there IndexedDB's
 */
export function union(here, there) {
  const joined = new Map([...there, ...here]);
  for (const [key, record] of there)
    if (isRewriteOf(record, joined.get(key) ?? record)) joined.set(key, record);
  return joined;
}

/**
 * Sorts records by the number that follows `prefix` in their keys.
 * A missing record reads as an empty one, so those that follow keep their numbers but are never played.
 * @param {string} prefix
 * @param {Map<string, string>} stored
 */
export function inOrder(prefix, stored) {
  const numbers = [...stored.keys()].map((key) => Number(key.slice(prefix.length))).filter(Number.isInteger);
  const records = [];
  for (const number of Float64Array.from(numbers).sort()) {
    if (number <= MOST_RECORDS) while (records.length < number) records.push("");
    records.push(String(stored.get(prefix + number) ?? ""));
  }
  return records;
}
