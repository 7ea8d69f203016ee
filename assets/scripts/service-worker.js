// Keeps one whole release of the site. A newer one is fetched beside it, and takes over only when asked.

/**
 * The build writes RELEASE above this script.
 * @type {{files: Record<string, {integrity: string, size: number}>,
 *   snapshot: {path: string, base: string, changes: string} | null}}
 */
// @ts-expect-error
const { files, snapshot } = RELEASE;
const worker = /** @type {any} */ (self);
/** @type {string} */
const scope = worker.registration.scope;

// Other sites share this origin. Releases share the cache, so that an unchanged file is fetched once.
const openCache = () => caches.open(`regnal:${scope}`);

/** With its hash in the key, a file can only ever answer for the release it belongs to. @param {string} path */
const keyOf = (path) => `${scope}${path}?${encodeURIComponent(files[path]?.integrity ?? "")}`;

const keys = () => [...Object.keys(files), ...(snapshot ? [snapshot.path] : [])].map(keyOf);

/** @param {Cache} cache */
const keysIn = async (cache) => new Set((await cache.keys()).map((request) => request.url));

/** @param {string} path */
async function fetchExact(path) {
  const { integrity } = files[path];
  const response = await fetch(scope + path, { integrity }).catch(() =>
    fetch(scope + path, { integrity, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  // A copy, because some hosts redirect index.html and a browser will not show a redirected page.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(response.body, { headers });
}

/** Fetches whatever is not yet kept, so that a download that was cut off carries on from where it was. */
async function fill() {
  const cache = await openCache();
  const kept = await keysIn(cache);
  const missing = Object.keys(files).filter((path) => !kept.has(keyOf(path)));
  const lanes = await Promise.allSettled(
    [1, 2, 3, 4].map(async () => {
      for (let path = missing.shift(); path; path = missing.shift()) {
        await cache.put(keyOf(path), await fetchExact(path));
      }
    }),
  );
  for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
  if (snapshot && !kept.has(keyOf(snapshot.path))) {
    // Python starts without it, so a tablet with no room for it still works offline.
    await joinSnapshot(cache, snapshot).catch(console.warn);
  }
}

/**
 * The snapshot travels as a base that outlives our updates, and the bits that our code changes in it.
 * @param {Cache} cache @param {NonNullable<typeof snapshot>} parts
 */
async function joinSnapshot(cache, parts) {
  const [base, memory] = await Promise.all(
    [parts.base, parts.changes].map(async (path) => {
      const packed = await cache.match(keyOf(path));
      const unpacked = packed?.body?.pipeThrough(new DecompressionStream("gzip"));
      return new Uint32Array(await new Response(unpacked).arrayBuffer());
    }),
  );
  for (let at = 0; at < base.length; at++) memory[at] ^= base[at];
  await cache.put(keyOf(parts.path), new Response(memory));
}

async function dropOtherReleases() {
  // A newer release may be half fetched into the same cache. It will tidy up when its turn comes.
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await openCache();
  const ours = new Set(keys());
  for (const key of await keysIn(cache)) if (!ours.has(key)) await cache.delete(key);
}

/** @param {string} path */
async function answer(path) {
  const kept = await (await openCache()).match(keyOf(path));
  if (kept) return kept;
  return path in files ? fetchExact(path) : new Response(null, { status: 404 });
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(fill()));

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length) || "index.html";
  if (Object.hasOwn(files, path) || path === snapshot?.path) event.respondWith(answer(path));
});

worker.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data === "is all kept?") {
    const kept = fill().then(
      () => true,
      () => false,
    );
    event.waitUntil(kept.then((all) => event.ports[0].postMessage(all)));
  }
});
