// Small builders for the map's controls.

import { make } from "../page/elements.js";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Element} children
 */
export function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} name */
export const icon = (name) =>
  shape("svg", { class: "icon", "aria-hidden": "true" }, shape("use", { href: `#${name}` }));

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
export const box = (className, ...children) => make("div", { className }, ...children);

/**
 * @param {string} className
 * @param {string} label
 * @param {...(Node | string)} children
 */
export function group(className, label, ...children) {
  const element = box(className, ...children);
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * A button that shows a picture, and says its name.
 * @param {string} label
 * @param {string | Element} picture an icon's name, or a drawing
 * @param {(event: MouseEvent) => void} onclick
 */
export function button(label, picture, onclick) {
  const face = typeof picture === "string" ? icon(picture) : picture;
  const element = make("button", { type: "button", className: "tool", title: label, onclick }, face);
  element.setAttribute("aria-label", label);
  return element;
}

/** A stamp whose art the map already holds. @param {string} id */
export const stampPicture = (id) =>
  shape("svg", { viewBox: "-54 -56 108 108", "aria-hidden": "true" }, shape("use", { href: `#map-${id}` }));

/** Whether a click came from a key or a screen reader. @param {MouseEvent} event */
export const withoutPointer = (event) => event.detail === 0;
