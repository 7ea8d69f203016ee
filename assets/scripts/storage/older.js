// What earlier releases stored, as far as the scripts must know it. game/table/older upgrades the games themselves.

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
