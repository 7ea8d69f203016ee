/**
 * Where this version of the site keeps its parts, as written into the page by the build.
 * @type {{version: string, regnal: string, interpreter: string, pyscript: string, runtime: string,
 *   app: string, sizes: Record<string, number>,
 *   snapshot: {path: string, size: number, gap: [number, number]} | null,
 *   languages: Record<string, {name: string, scripts: string, python: string}>,
 *   scribe: Record<string, {path: string, size: number, sha256: string}> | null}}
 */
export const release = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");

/** @param {string} path */
export const siteUrl = (path) => new URL(path, document.baseURI).href;
