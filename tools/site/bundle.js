// Bundles the scripts and styles, and prints them as JSON with the npm packages that they contain.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { OLDEST } from "../safari/support.js";

const FIRST_STYLES = ["tokens.css", "base.css"];

// PyScript's parts that the page never uses. Each would cost every start a fetch, a compile or a database.
/** @type {[RegExp, string][]} */
const LEFT_OUT = [
  [/@pyscript.core.src.plugins(.codemirror)?\.js$/, "export default {}"],
  [/polyscript.esm.worker.xworker\.js$/, "export default () => {}"],
  // Preparing hooks for workers calls `Function`, which the content security policy forbids.
  [/polyscript.esm.worker.hook\.js$/, "export default class {}"],
  // Its Python is already compiled into the standard library's zip.
  [/@pyscript.core.src.stdlib.pyscript\.js$/, "export default {}"],
  // Its package cache would also hang the start wherever IndexedDB is forbidden.
  [
    /idb-map.sync\.js$/,
    "export default class extends Map { constructor() { super() } sync() {} close() {} }",
  ],
];

/** @type {import("esbuild").Plugin} */
const leanRuntime = {
  name: "lean-runtime",
  setup(bundler) {
    for (const [filter, contents] of LEFT_OUT) bundler.onLoad({ filter }, () => ({ contents }));
    // It would search every mark and screen as it enters the page, and run any Python that it found there.
    bundler.onLoad({ filter: /polyscript.esm.index\.js$/ }, ({ path }) => ({
      contents: `class MutationObserver { observe() {} }\n${readFileSync(path, "utf8")}`,
    }));
    bundler.onResolve({ filter: /./ }, ({ kind, importer }) =>
      kind !== "import-statement" && importer.includes("node_modules") ? { external: true } : undefined,
    );
  },
};

// ONNX Runtime reserves 4 GB, which iPadOS 16 and 17 refuse. These are pages of 64 kB.
const STOCK_MEMORY = "maximum:65536,shared:!0";
const CAPPED_MEMORY = "maximum:4096,shared:!0";

/** @type {import("esbuild").Plugin} */
const capScribeMemory = {
  name: "cap-scribe-memory",
  setup(bundler) {
    bundler.onLoad({ filter: /onnxruntime-web.dist./ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!source.includes(STOCK_MEMORY))
        throw new Error("ONNX Runtime now reserves its memory another way.");
      return { contents: source.replaceAll(STOCK_MEMORY, CAPPED_MEMORY) };
    });
  },
};

const styles = readdirSync("assets/styles", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".css"))
  .map((name) => name.replaceAll("\\", "/"))
  .sort();
const ordered = new Set([...FIRST_STYLES.filter((name) => styles.includes(name)), ...styles]);

/** @satisfies {import("esbuild").BuildOptions} */
const shared = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  outdir: "out",
  entryNames: "[name]",
  legalComments: "none",
  logLevel: "error",
  target: [`safari${OLDEST}`, "chrome111", "firefox121"],
};

const results = await Promise.all([
  build({
    ...shared,
    format: "esm",
    plugins: [leanRuntime],
    entryPoints: {
      main: "assets/scripts/main.js",
      interpreter: "assets/scripts/interpreter.js",
      pyscript: "@pyscript/core",
    },
  }),
  build({
    ...shared,
    format: "esm",
    plugins: [capScribeMemory],
    entryPoints: ["assets/scripts/scribe/worker.js"],
  }),
  build({ ...shared, format: "iife", entryPoints: ["assets/scripts/service-worker.js"] }),
  build({
    ...shared,
    loader: { ".svg": "dataurl", ".png": "dataurl" },
    stdin: {
      contents: [...ordered].map((name) => `@import "./${name}";`).join("\n"),
      resolveDir: "assets/styles",
      loader: "css",
    },
  }),
]).catch(() => process.exit(1));

const outputs = results.flatMap((result) => result.outputFiles ?? []);
const inputs = results.flatMap((result) => Object.keys(result.metafile?.inputs ?? {}));
const packages = inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
console.log(
  JSON.stringify({
    files: Object.fromEntries(outputs.map((file) => [basename(file.path), file.text])),
    packages: [...new Set(packages)].sort(),
  }),
);
