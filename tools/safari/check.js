// Fails on any style or script that the README's Safari cannot run: `node tools/safari/check.js [FOLDER...]`
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { inScripts } from "./scripts.js";
import { inStyles } from "./styles.js";
import { OLDEST } from "./support.js";

/** Features that Regnal can do without, each with what happens where it is missing. */
const DISPENSABLE = {
  "css.at-rules.page": "A printed book has the browser's margins and no page numbers.",
  "css.properties.break-after": "A printed heading may end a page.",
  "css.properties.cursor": "The pointer keeps its shape.",
  "css.properties.field-sizing": "A field keeps its least height, and scrolls.",
  "css.properties.forced-color-adjust": "Safari forces no colours.",
  "css.properties.resize": "A field has no handle.",
  "css.properties.text-wrap": "Lines break less evenly.",
};

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["assets", "game"];
const paths = folders.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
);

/** The site's styles are lowered and prefixed by the bundler. The book's travel as written. @param {string} path */
function served(path) {
  const css = readFileSync(path, "utf8");
  return path.startsWith("assets")
    ? transformSync(css, { loader: "css", target: `safari${OLDEST}` }).code
    : css;
}

const findings = inScripts(paths.filter((path) => path.endsWith(".js")));
for (const path of paths.filter((path) => path.endsWith(".css"))) findings.set(path, inStyles(served(path)));

const faults = [...findings].flatMap(([path, found]) =>
  found
    .filter(({ feature }) => !Object.keys(DISPENSABLE).some((it) => `${feature}.`.startsWith(`${it}.`)))
    .map(({ feature, since, use }) => `${path}: ${feature} ${since}: ${use}`),
);
if (faults.length) {
  console.error([...new Set(faults)].join("\n"));
  console.error(
    `\nThe README promises Safari ${OLDEST}. Use something older, guard it with ?. or @supports, ` +
      "or add it to DISPENSABLE in tools/safari/check.js.",
  );
  process.exit(1);
}
