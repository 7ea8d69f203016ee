// The scribe's files. They come from the site itself, only when asked for, and have a cache of their own.
// When Regnal is updated, service-worker.js fetches the changed ones and deletes the old.
import { download } from "../download.js";
import { release, siteUrl } from "../release.js";

const NAME = `regnal-scribe:${siteUrl("")}`;
const ANY_HEADERS = { ignoreVary: true };
const files = () => Object.entries(release.scribe ?? {});

export const size = () => files().reduce((sum, [, { size }]) => sum + size, 0);

export async function areCached() {
  const cache = await caches.open(NAME);
  const kept = await Promise.all(files().map(([, { path }]) => cache.match(siteUrl(path), ANY_HEADERS)));
  return kept.length > 0 && kept.every(Boolean);
}

/**
 * Downloads the files that are not yet cached, and checks their hashes.
 * @param {(share: number) => void} report
 */
export async function fetchAll(report) {
  const cache = await caches.open(NAME);
  let done = 0;
  for (const [, { path, size: bytes, sha256 }] of files()) {
    if (!(await cache.match(siteUrl(path), ANY_HEADERS))) {
      const data = await download(siteUrl(path), bytes, (received) => report((done + received) / size()));
      const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
      if (btoa(String.fromCharCode(...hash)) !== sha256) throw new Error(`${path} is not what was published`);
      await cache.put(siteUrl(path), new Response(data));
    }
    done += bytes;
  }
}

/** @returns {Promise<Record<string, Blob>>} */
export async function read() {
  const cache = await caches.open(NAME);
  const blobs = files().map(async ([name, { path }]) => [
    name,
    await (await cache.match(siteUrl(path), ANY_HEADERS))?.blob(),
  ]);
  return Object.fromEntries(await Promise.all(blobs));
}

export const remove = () => caches.delete(NAME);
