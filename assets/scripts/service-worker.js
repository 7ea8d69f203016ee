// Keeps the site for offline use. A new worker fetches its release and takes over at once, but goes on
// serving the release that the table last agreed to, even across restarts, until it agrees to the new one.

/**
 * Every later worker must be able to read this shape, and answer the messages below.
 * @typedef {object} Release
 * @property {string} version
 * @property {Record<string, string>} files Each path's integrity hash.
 * @property {{path: string, base: string, changes: string} | null} snapshot
 * @property {Record<string, string>} [scribe] The same for the scribe's files, which only some tablets keep.
 * @property {boolean} [heard] A page of this release has sent the worker a message, so it can offer the next.
 */

/** @type {Release} */
// @ts-expect-error The build writes RELEASE above this script.
const newest = RELEASE;
const worker = /** @type {any} */ (self);
/** @type {string} */
const scope = worker.registration.scope;
const AGREED = `${scope}?agreed`;
// The page makes this cache when the scribe is turned on, and deletes it when it is turned off.
const SCRIBE_CACHE = `regnal-scribe:${scope}`;
const FIXED_PATHS = ["index.html", "manifest.webmanifest", "notices.txt"];

// Other sites share this origin. Releases share the cache, so that an unchanged file is fetched once.
const openCache = () => caches.open(`regnal:${scope}`);

/**
 * A file's key in the cache. It always holds the file's hash, so that releases cannot mix.
 * Code is kept under its plain address, or the browser would not keep its compiled form beside it.
 * @param {Release} release @param {string} path
 */
const keyOf = (release, path) =>
  FIXED_PATHS.includes(path) ? `${scope}${path}?${encodeURIComponent(release.files[path])}` : scope + path;

/** @param {Release} release */
const keysOf = (release) =>
  [...Object.keys(release.files), release.snapshot?.path ?? []].flat().map((path) => keyOf(release, path));

/** @param {Cache} cache */
const keysIn = async (cache) => new Set((await cache.keys()).map((request) => request.url));

/** @param {Cache} cache @returns {Promise<Release | undefined>} */
const agreedRelease = async (cache) => (await cache.match(AGREED))?.json();

/** @param {string} path */
async function fetchVerified(path) {
  const integrity = newest.files[path] ?? newest.scribe?.[path];
  const response = await fetch(scope + path, { integrity }).catch(() =>
    fetch(scope + path, { integrity, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  // Some hosts redirect index.html, and a browser will not show a redirected page.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Fetches whatever is not yet kept, so that a download that was cut off carries on from where it was. */
async function cacheMissingFiles() {
  const cache = await openCache();
  const kept = await keysIn(cache);
  const missing = Object.keys(newest.files).filter((path) => !kept.has(keyOf(newest, path)));
  const downloads = await Promise.allSettled(
    [1, 2, 3, 4].map(async () => {
      for (let path = missing.shift(); path; path = missing.shift()) {
        await cache.put(keyOf(newest, path), await fetchVerified(path));
      }
    }),
  );
  for (const download of downloads) if (download.status === "rejected") throw download.reason;
  if (newest.snapshot && !kept.has(keyOf(newest, newest.snapshot.path))) {
    // Python starts without it, so a tablet with no room for it still works offline.
    await joinSnapshot(cache, newest.snapshot).catch(console.warn);
  }
  // Outside an update the page fetches the scribe's files itself, and shows their progress.
  const agreed = await agreedRelease(cache);
  if (agreed && agreed.version !== newest.version) await cacheScribeFiles();
}

/** Where the scribe is on, fetches its changed files, so that it still works offline after the update. */
async function cacheScribeFiles() {
  if (!(await caches.has(SCRIBE_CACHE))) return;
  const cache = await caches.open(SCRIBE_CACHE);
  const kept = await keysIn(cache);
  if (!kept.size) return;
  try {
    for (const path of Object.keys(newest.scribe ?? {}))
      if (!kept.has(scope + path)) await cache.put(scope + path, await fetchVerified(path));
  } catch (error) {
    // A tablet with no room for two models still updates. Its page then fetches the new one.
    if (/** @type {Error} */ (error).name !== "QuotaExceededError") throw error;
  }
}

/** Deletes the scribe's files of older releases. */
async function pruneScribe() {
  if (!(await caches.has(SCRIBE_CACHE))) return;
  const cache = await caches.open(SCRIBE_CACHE);
  for (const key of await keysIn(cache))
    if (!newest.scribe?.[key.slice(scope.length)]) await cache.delete(key, { ignoreVary: true });
}

/**
 * Builds Python's memory snapshot from its two downloads: a base that seldom changes, and its XOR with ours.
 * @param {Cache} cache @param {NonNullable<Release["snapshot"]>} parts
 */
async function joinSnapshot(cache, parts) {
  const [base, memory] = await Promise.all(
    [parts.base, parts.changes].map(async (path) => {
      const packed = await cache.match(keyOf(newest, path), { ignoreVary: true });
      const unpacked = packed?.body?.pipeThrough(new DecompressionStream("gzip"));
      return new Uint32Array(await new Response(unpacked).arrayBuffer());
    }),
  );
  for (let at = 0; at < base.length; at++) memory[at] ^= base[at];
  await cache.put(keyOf(newest, parts.path), new Response(memory));
}

/** Serves `release` from now on, and drops what neither it nor the newest needs. @param {Release} release */
async function switchTo(release) {
  const cache = await openCache();
  await cache.put(AGREED, new Response(JSON.stringify(release)));
  // A still newer release may be half fetched into this cache. Its worker will tidy up.
  if (worker.registration.installing) return;
  const needed = new Set([AGREED, ...keysOf(release), ...keysOf(newest)]);
  for (const key of await keysIn(cache)) if (!needed.has(key)) await cache.delete(key, { ignoreVary: true });
  if (release.version === newest.version) await pruneScribe();
}

/** The agreed release, or the newest if the agreed one's script never ran and so cannot offer an update. */
async function releaseToServe(/** @type {Cache} */ cache, /** @type {Request} */ request) {
  const agreed = (await agreedRelease(cache)) ?? newest;
  if (agreed.heard || agreed.version === newest.version || request.mode !== "navigate") return agreed;
  await switchTo(newest);
  return newest;
}

/**
 * Stores the newest release, and switches to it if the page asks.
 * @param {string} version the one that a page runs, or has just agreed to run
 */
async function onPageVersion(version) {
  const agreed = await agreedRelease(await openCache());
  if (version === agreed?.version && !agreed.heard) await switchTo({ ...agreed, heard: true });
  await cacheMissingFiles();
  if (version !== agreed?.version && version === newest.version) await switchTo(newest);
}

/** @param {Request} request @param {string} path */
async function respond(request, path) {
  const cache = await openCache();
  const release = FIXED_PATHS.includes(path) ? await releaseToServe(cache, request) : newest;
  const kept = await cache.match(keyOf(release, path), { ignoreVary: true });
  if (kept) return kept;
  return path === newest.snapshot?.path ? new Response(null, { status: 404 }) : fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(cacheMissingFiles().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  const agreed = openCache().then(agreedRelease);
  event.waitUntil(agreed.then((release) => switchTo(release ?? newest)).then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  event.respondWith(respond(request, url.slice(scope.length) || "index.html").catch(() => fetch(request)));
});

// A page says which version it runs, or has agreed to run. The reply is the newest, once that is stored.
worker.addEventListener("message", (/** @type {any} */ event) => {
  const reply = onPageVersion(event.data).then(
    () => newest.version,
    () => null,
  );
  event.waitUntil(reply.then((version) => event.ports[0].postMessage(version)));
});
