// What follows a form's radio buttons with no redraw: presets that tick several at once, and running totals.

import { all, reached } from "./elements.js";

/** The radio buttons that a preset ticks. `data-ticks` has their values by name. @param {HTMLElement} preset */
function radiosOf(preset) {
  const values = JSON.parse(preset.dataset.ticks ?? "{}");
  const radios = /** @type {HTMLInputElement[]} */ (all("[type=radio]", preset.closest("form") ?? preset));
  return radios.filter((radio) => values[radio.name] === radio.value);
}

/** Marks each preset that is in force, and shows the child of a total that stands for the number ticked. */
export function showTicks() {
  for (const preset of all("#screen [data-ticks]"))
    preset.setAttribute("aria-pressed", String(radiosOf(preset).every((radio) => radio.checked)));
  for (const total of all("#screen [data-count-ticked]")) {
    const count = all(
      `[value="${total.dataset.countTicked}"]:checked`,
      total.closest("form") ?? total,
    ).length;
    for (const [n, child] of [...total.children].entries()) child.toggleAttribute("hidden", n !== count);
  }
}

document.addEventListener("input", showTicks);
document.addEventListener("click", (event) => {
  const preset = reached(event, "[data-ticks]");
  for (const radio of preset ? radiosOf(preset) : []) {
    radio.checked = true;
    radio.dispatchEvent(new Event("input", { bubbles: true }));
  }
});
