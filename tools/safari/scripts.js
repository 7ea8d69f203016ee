// Finds the browser's and the language's names that the oldest Safari lacks. TypeScript says what each name is.
import { resolve } from "node:path";
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";
import { tooNew } from "./support.js";

/** @typedef {import("./support.js").Finding} Finding */

const BUILT_IN = /\/lib\.[\w.]+\.d\.ts$/;

/** @param {any} node @returns {any[]} */
function namesIn(node) {
  const names = is.isIdentifier(node) ? [node] : [];
  node.forEachChild((/** @type {any} */ child) => void names.push(...namesIn(child)));
  return names;
}

/** `a.b?.()` and `a.b?.c` do nothing where `b` is missing. @param {any} name */
function isOptional(name) {
  const access = is.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  return access.parent.expression === access && Boolean(access.parent.questionDotToken);
}

/** TypeScript files some members under mixins, so the types that inherit them count too. @param {any} type */
function ancestry(type) {
  const bases = type?.isClassOrInterface() ? (type.getBaseTypes() ?? []) : [];
  return [type?.getSymbol()?.name, ...bases.flatMap(ancestry)];
}

/** @param {any} checker @param {any} name @param {any} symbol */
function featuresOf(checker, name, symbol) {
  const { text, parent } = name;
  if (!is.isPropertyAccessExpression(parent) || parent.name !== name)
    return [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`];
  const type = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
  const owners = [symbol.getParent()?.name, parent.expression.text, ...ancestry(type)].filter(Boolean);
  return owners
    .map((owner) => owner.replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/, ""))
    .flatMap((it) => [
      `api.${it}.${text}${it === parent.expression.text ? "_static" : ""}`,
      `javascript.builtins.${it}.${text}`,
    ]);
}

/** @param {string[]} paths @returns {Map<string, Finding[]>} */
export function inScripts(paths) {
  const api = new API();
  try {
    const files = paths.map((path) => resolve(path));
    const options = {
      allowJs: true,
      checkJs: true,
      strict: true,
      types: [],
      lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
    };
    const { checker, program } = api
      .createSnapshot({ createPrograms: [{ rootFiles: files, compilerOptions: options }] })
      .getProjects()[0];
    return new Map(paths.map((path, n) => [path, inFile(checker, program.getSourceFile(files[n]))]));
  } finally {
    api.close();
  }
}

/** @param {any} checker @param {any} file @returns {Finding[]} */
function inFile(checker, file) {
  const names = namesIn(file).filter((name) => !isOptional(name));
  const symbols = checker.getSymbolAtLocation(names);
  return names.flatMap((name, n) => {
    if (!symbols[n]?.declarations.some((/** @type {any} */ { path }) => BUILT_IN.test(path))) return [];
    const use = name.parent.getText().slice(0, 60);
    return featuresOf(checker, name, symbols[n])
      .flatMap((feature) => tooNew(feature, use))
      .slice(0, 1);
  });
}
