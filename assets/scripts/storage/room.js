// Says on Home how much room the attachments take.

import { language, ngettext } from "../language.js";
import { all } from "../page/elements.js";
import { sizes } from "./attachments.js";
import { isPhoto } from "./file-names.js";
import { tidy } from "./store.js";

/** @param {[string, number][]} files each with its bytes */
function megabytes(files) {
  const size = Math.max(0.1, files.reduce((sum, [, bytes]) => sum + bytes, 0) / 1e6);
  return { size: size.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }) };
}

/** Waits until any that were deleted have gone. */
export async function showRoom() {
  await tidy();
  const files = [...(await sizes().catch(() => new Map()))];
  const photos = files.filter(([file]) => isPhoto(file));
  const recordings = files.filter(([file]) => !isPhoto(file));
  const said = [
    recordings.length &&
      ngettext(
        "One recording takes {size} MB on this tablet.",
        "{count} recordings take {size} MB on this tablet.",
        recordings.length,
        megabytes(recordings),
      ),
    photos.length &&
      ngettext(
        "One photo takes {size} MB on this tablet.",
        "{count} photos take {size} MB on this tablet.",
        photos.length,
        megabytes(photos),
      ),
  ];
  for (const line of all("#voices-room")) line.textContent = said.filter(Boolean).join(" ");
}
