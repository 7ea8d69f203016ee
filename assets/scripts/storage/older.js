// What earlier releases stored, as far as the scripts must know it. game/table/older upgrades the games themselves.

import { parsed } from "./records.js";

/** The start of the keys with which release 2 marked recordings that it meant to erase. */
export const OLD_MARKS = "regnal:unwanted-voice:";

/**
 * Fills in what release 1's summaries lacked.
 * @param {import("./listing.js").Listing} listing
 * @param {() => string} stamped gives the day of the summary's stamp, which was then its date
 */
export function withOldSummaryFilledIn(listing, stamped) {
  return {
    ...listing,
    played: listing.played || stamped(),
    kind: listing.kind || listing.game.toLowerCase(),
  };
}

/** Format 2 kept a recording as a telling of its own, whose first word is the file. @param {any} telling @returns {string[]} */
export const attachmentsOfOld = (telling) =>
  (String(telling?.key).includes("#voice") && String(telling.text).match(/^\S+/)) || [];

/**
 * Whether a log may hold words that were later changed or deleted. Only Python can take them out.
 * @param {string[]} stored its records
 */
export function mayHoldOldDrafts(stored) {
  const old = stored.filter((text) => text.includes('"tell"')).map(parsed);
  const keys = old.flatMap((record) => (record?.v < 3 && record?.tell) || []).map((telling) => telling?.key);
  // A telling may also replace what format 1 kept in an event, or what an undo set aside under a key with "~".
  const replacesUnseen = parsed(stored[0])?.v === 1 ? keys.length : keys.some((key) => /~/.test(key));
  // An undo of the title, lines or veils deleted them.
  const undone = stored.filter((text) => text.includes('"undo"')).map(parsed);
  const undoesWords = undone.some((record) => record?.v < 3 && parsed(stored[record?.undo] ?? "")?.tell);
  return Boolean(replacesUnseen) || undoesWords || new Set(keys).size < keys.length;
}
