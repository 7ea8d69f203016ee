// Loads Pyodide for PyScript: from a memory snapshot if one is stored, and otherwise the ordinary way.
import { loadPyodide as loadStock } from "pyodide";
import { download, importModule, readInto, withRetries } from "./download.js";
import { release, siteUrl } from "./release.js";

export { version } from "pyodide";

/** @typedef {import("pyodide").PyodideAPI} Python */

const pending = {
  /** Resolves `interpreter`. @type {(python: Promise<Python>) => void} */
  resolve: () => {},
};
/** @type {Promise<Python>} */
const interpreter = new Promise((resolve) => {
  pending.resolve = resolve;
});

/** What PyScript calls. By then `prepare` is well under way. */
export const loadPyodide = () => interpreter;

/** Starts loading Python. @param {{snapshot: boolean, progress: (fraction: number) => void}} options */
export function prepare({ snapshot, progress }) {
  const python = start(snapshot, progress);
  // The caller reports a failure, and PyScript is left waiting.
  pending.resolve(python.catch(() => new Promise(() => {})));
  return python;
}

/** @param {boolean} snapshot @param {(fraction: number) => void} progress */
async function start(snapshot, progress) {
  const isCached = Boolean(navigator.serviceWorker?.controller);
  const code = importModule(siteUrl(`${release.runtime}pyodide.asm.mjs`));
  const [files, module] = await Promise.all([
    isCached ? null : downloadAll(progress),
    isCached ? null : code,
  ]);
  const app = files?.get(siteUrl(release.app)) ?? bytesOf(release.app);
  const language = release.languages[document.documentElement.lang];
  const translations = language && withRetries(() => bytesOf(language.python));

  /** @param {object} [options] @param {(emscripten: any) => unknown} [adjust] */
  const load = (options, adjust) =>
    withFetchFrom(files, async () => {
      const python = await loadStock({
        indexURL: siteUrl(release.runtime),
        async createPyodideModule(/** @type {any} */ settings) {
          const emscripten = await (module ?? (await code)).default(settings);
          await adjust?.(emscripten);
          return emscripten;
        },
        ...options,
      });
      python.FS.writeFile("/app.zip", await app, { canOwn: true });
      if (translations) python.FS.writeFile("/language.zip", await translations);
      return python;
    });

  if (snapshot && release.snapshot) {
    try {
      // Pyodide reads the snapshot only once its module is made, so the two can go on side by side.
      const memory = new Uint8Array(release.snapshot.size);
      const filled = readSnapshot(release.snapshot, memory);
      filled.catch(() => {}); // It is awaited below.
      const python = await load({ _loadSnapshot: memory }, (made) => filled.then(() => keepTrampoline(made)));
      // Pyodide has copied it but holds on to its options. Transferring it to nowhere frees it.
      structuredClone(null, { transfer: [memory.buffer] });
      // The snapshot froze this generator along with everything else.
      python.runPython("import random; random.seed()");
      document.documentElement.dataset.boot = "snapshot";
      return python;
    } catch (error) {
      console.warn("The snapshot could not be used, so Python is starting the ordinary way.", error);
    }
  }
  const python = await load();
  python.runPython("import sys; sys.path.append('/app.zip')");
  document.documentElement.dataset.boot = "ordinary";
  return python;
}

/**
 * The stored snapshot leaves out a long gap of zeros. It is read into the end of `memory`, and the part
 * before the gap is then moved to the front.
 * @param {NonNullable<typeof release.snapshot>} snapshot @param {Uint8Array} memory
 */
async function readSnapshot({ path, gap: [start, end] }, memory) {
  const skipped = end - start;
  await readInto(memory.subarray(skipped), await fetch(siteUrl(path)));
  memory.copyWithin(0, skipped, end).fill(0, Math.max(start, skipped), end);
}

/**
 * Keeps this browser's choice of trampoline, through which Python calls its C functions, when the snapshot
 * is restored. The snapshot holds the choice of the Node that built the site, which may not run here.
 * @param {any} emscripten
 */
function keepTrampoline(emscripten) {
  const { API, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET } = emscripten;
  const at = (__PyRuntime + emscripten.HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
  const [chosen, restore] = [emscripten.HEAP32[at], API.restoreSnapshot];
  API.restoreSnapshot = (/** @type {Uint8Array} */ memory) => {
    // Pyodide copies a snapshot into the memory that it starts with, which ours has outgrown.
    if (memory.length > emscripten.HEAP8.length) emscripten.growMemory(memory.length);
    const restored = restore(memory);
    emscripten.HEAP32[at] = chosen;
    return restored;
  };
}

/** @param {string} path */
async function bytesOf(path) {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {(fraction: number) => void} progress */
async function downloadAll(progress) {
  const wanted = Object.entries(release.sizes).filter(([path]) => !path.endsWith(".mjs"));
  const total = wanted.reduce((sum, [, size]) => sum + size, 0);
  const received = wanted.map(() => 0);
  const files = wanted.map(async ([path, size], index) => {
    const bytes = await download(siteUrl(path), size, (count) => {
      received[index] = count;
      progress(received.reduce((sum, part) => sum + part) / total);
    });
    return /** @type {const} */ ([siteUrl(path), bytes]);
  });
  return new Map(await Promise.all(files));
}

/**
 * Runs `load` with `fetch` replaced, so that Pyodide gets the files that are already downloaded and a failed
 * fetch rejects. Left to itself, Pyodide hangs when one fails.
 * @param {Map<string, Uint8Array<ArrayBuffer>> | null} files @param {() => Promise<Python>} load
 * @returns {Promise<Python>}
 */
function withFetchFrom(files, load) {
  const realFetch = globalThis.fetch;
  return new Promise((resolve, reject) => {
    globalThis.fetch = (resource, options) => {
      const url = String(resource);
      if (!url.startsWith(siteUrl(release.runtime))) return realFetch(resource, options);
      const bytes = files?.get(url);
      const headers = { "Content-Type": "application/wasm" }; // The only type that Pyodide looks at.
      if (bytes) return Promise.resolve(new Response(bytes, { headers }));
      return realFetch(url)
        .then((response) => (response.ok ? response : Promise.reject(new Error(`${url} is missing`))))
        .catch((error) => new Promise(() => reject(error)));
    };
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = realFetch;
  });
}
