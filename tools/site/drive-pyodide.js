// Runs one stage of the build in a fresh Pyodide under Node: `node drive-pyodide.js STAGE PATH...`
import crypto from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { loadPyodide } from "pyodide";

const [stage, runtime, source, target] = process.argv.slice(2);

// A snapshot's header varies in length. Padding it keeps memory in line from one snapshot to the next.
const HEADER = 65536;

// What every start imports whatever the app does, PyScript's own needs included.
const LIBRARIES = `asyncio, base64, collections, csv, dataclasses, datetime, enum, functools, hashlib, html,
  htpy, importlib.resources, inspect, itertools, json, math, pathlib, pyodide.code, pyodide.ffi, re,
  textwrap, traceback, typing, unicodedata, warnings, zipfile`.replaceAll("\n", "");

/** The same inputs must give the same bytes, or every update would fetch the runtime again. */
function stopClocksAndChance() {
  const zero = (/** @type {any} */ view) => view.fill(0);
  Date.now = () => 1.7e12;
  Date.prototype.getTimezoneOffset = () => 0;
  performance.now = () => 0;
  crypto.randomFillSync = zero;
  globalThis.crypto.getRandomValues = zero;
  syncBuiltinESMExports();
}

/** @param {object} [options] */
function start(options) {
  // Code without column numbers is smaller, and a bug report gives only lines.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", LANG: "C.UTF-8", _: "python" };
  return loadPyodide({ env, _sysExecutable: "python", ...options });
}

/** @param {object} [options] */
const startCompiled = (options) => start({ stdLibURL: `${runtime}/python_stdlib.zip`, ...options });

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {Record<string, string>} mounts
 * @param {string} call
 */
async function work(python, mounts, call) {
  for (const [inside, outside] of Object.entries(mounts)) python.mountNodeFS(inside, outside);
  python.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
  await python.runPythonAsync(`await ${call}()`);
}

/** @param {any} python */
function snapshotOf(python) {
  python.runPython("import gc; gc.collect(); gc.freeze()");
  const open = python.FS.streams.slice(3).filter(Boolean);
  if (open.length) {
    throw new Error(
      `${open[0].path} is held open, and a snapshot keeps no files. Keep what you read instead.`,
    );
  }
  /** @type {Uint8Array} */
  const made = python.makeMemorySnapshot();
  const offset = new Uint32Array(made.buffer)[1];
  if (offset > HEADER) throw new Error("The snapshot's header has outgrown its room.");
  const padded = new Uint8Array(HEADER + made.length - offset);
  padded.set(made.subarray(0, offset));
  padded.set(made.subarray(offset), HEADER);
  new Uint32Array(padded.buffer)[1] = HEADER;
  return padded;
}

const base = () => new Uint8Array(readFileSync(`${runtime}/base`));

/** @type {Record<string, () => Promise<void>>} */
const stages = {
  async library() {
    const python = await start();
    const sources = new URL("../../node_modules/@pyscript/core/src/stdlib/pyscript.js", import.meta.url);
    python.FS.mkdirTree("/pyscript/pyscript");
    for (const [name, text] of Object.entries((await import(sources.href)).default.pyscript)) {
      python.FS.writeFile(`/pyscript/pyscript/${name}`, text);
    }
    await work(python, { "/runtime": runtime }, "library");
  },

  async base() {
    stopClocksAndChance();
    const python = await startCompiled({ _makeSnapshot: true });
    python.runPython(`import ${LIBRARIES}`, { globals: python.toPy({}) });
    writeFileSync(`${runtime}/base`, snapshotOf(python));
  },

  async app() {
    const python = await startCompiled({ _loadSnapshot: base() });
    await work(python, { "/runtime": runtime, "/wheels": source }, "app");
    writeFileSync(target, python.FS.readFile("/app.zip"));
  },

  async snapshot() {
    stopClocksAndChance();
    const python = await startCompiled({ _makeSnapshot: true, _loadSnapshot: base() });
    python.FS.writeFile("/app.zip", readFileSync(source));
    python.runPython("import sys; sys.path.append('/app.zip'); from game.browser.warm import warm; warm()");
    const changes = snapshotOf(python);
    const words = new Uint32Array(changes.buffer);
    const before = new Uint32Array(base().buffer);
    for (let at = 0; at < before.length; at++) words[at] ^= before[at];
    writeFileSync(target, changes);
  },
};

try {
  await stages[stage]();
} catch (error) {
  // Node would otherwise print the whole of Pyodide's one-line source.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
