// Finds the properties, values, units, selectors and at-rules that the oldest Safari would drop.
import { generate, parse, walk } from "css-tree";
import { featureAt, tooNew } from "./support.js";

/** @typedef {import("./support.js").Finding} Finding */

const TYPES = [
  "",
  "color.",
  "image.",
  "gradient.",
  "easing-function.",
  "basic-shape.",
  "transform-function.",
];

/** @param {string} name */
const typesNamed = (name) => TYPES.map((group) => `css.types.${group}${name}`);

/** The features that one part of a value may be. @param {string} property @param {any} node */
function featuresOf(property, node) {
  if (node.type === "Dimension") return [`css.types.length.${node.unit}`];
  if (node.type === "Identifier") return [`${property}.${node.name}`];
  if (node.type !== "Function") return [];
  const relative =
    node.children.first?.name === "from" ? [`css.types.color.${node.name}.relative_syntax`] : [];
  return [`${property}.${node.name}`, ...typesNamed(node.name), ...relative];
}

/** @param {any} declaration @param {any[]} siblings @returns {Finding[]} */
function inDeclaration(declaration, siblings) {
  const property = `css.properties.${declaration.property}`;
  const prefixed = siblings.some((other) => other.property === `-webkit-${declaration.property}`);
  const features = [property];
  walk(declaration.value, (/** @type {any} */ node) => {
    features.push(...featuresOf(property, node));
    // The data files a colour or a thickness in this shorthand under no keyword.
    const line =
      node.type === "Value" || featureAt(`${property}-line.${node.name}`) || node.name === "inherit";
    if (declaration.property === "text-decoration" && !line) features.push(`${property}.includes_thickness`);
  });
  const use = generate(declaration);
  return features.flatMap((feature) => tooNew(feature, use, prefixed ? "-webkit-" : undefined)).slice(0, 1);
}

/** @param {string} css as it reaches the browser @returns {Finding[]} */
export function inStyles(css) {
  /** @type {Finding[]} */
  const found = [];
  /** @this {any} @param {any} node */
  function visit(node) {
    const check = (/** @type {string} */ feature) =>
      found.push(...tooNew(feature, generate(node).slice(0, 60)));
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Atrule") check(`css.at-rules.${node.name}`);
    else if (node.type === "Feature") check(`css.at-rules.${node.kind}.${node.name}`);
    else if (node.type.startsWith("Pseudo")) check(`css.selectors.${node.name}`);
    else if (node.type === "NestingSelector" || (node.type === "Rule" && this.rule))
      check("css.selectors.nesting");
    else if (node.type === "Declaration")
      found.push(...inDeclaration(node, this.block?.children.toArray() ?? []));
  }
  walk(parse(css, { parseCustomProperty: true }), visit);
  return found;
}
