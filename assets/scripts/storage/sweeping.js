// Erases the attachments that no save names. A save always names an attachment before any of it is stored,
// so nothing else needs to say which are wanted.

import { eraseAttachment, sizes } from "./attachments.js";
import { copiesOf } from "./games.js";
import { listing, loadSlots, storedSlots } from "./listing.js";
import { note } from "./notes.js";
import { isRewriteOf } from "./records.js";

/** Rejects with Unanswered, and erases nothing, if a store is silent. */
export async function sweep() {
  const stored = [...(await sizes()).keys()];
  if (!stored.length) return;
  await loadSlots();
  // Summaries spare most of the reading. They can only keep a file, and never condemn one.
  const listed = new Set(storedSlots().flatMap((slot) => listing(slot).attachments.split(" ")));
  let unwanted = stored.filter((file) => !listed.has(file));
  for (const slot of storedSlots()) {
    if (!unwanted.length) return;
    const { records, backup } = await copiesOf(slot);
    // A record that is garbled in localStorage may be whole in IndexedDB.
    const spare = backup.filter((record, n) => !isRewriteOf(records[n], record));
    const text = [...records, ...spare, note(`drafts:${slot}`)].join();
    unwanted = unwanted.filter((file) => !text.includes(file));
  }
  await Promise.all(unwanted.map(eraseAttachment));
}
