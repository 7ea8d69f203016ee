// Help inside a form that needs no Python: suggestions, steppers, refusals and the on-screen keyboard.

import { all, make, reached } from "./elements.js";
import { applySearch } from "./search.js";

const state = {
  /** Whether an editor's form has been refused since the last press or key began. */
  justRefused: false,
};

/**
 * Changes the field that a control belongs to, and fires the events that typing would.
 * @param {HTMLElement} control
 * @param {(field: HTMLInputElement) => void} change
 */
function edit(control, change) {
  const field = /** @type {HTMLInputElement} */ (control.closest(".field")?.querySelector("input, textarea"));
  change(field);
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Shows the next few suggestions, going round. @param {HTMLElement} more */
function turnSuggestions(more) {
  const chips = all("[data-suggest]", more.parentElement ?? more);
  const next = (chips.findLastIndex((chip) => !chip.hidden) + 1) % chips.length;
  for (const [n, chip] of chips.entries()) chip.hidden = n < next || n >= next + Number(more.dataset.more);
}

/**
 * Ticks the next idea in the group that `data-ideas` names, or the last, which is "none of these". Only the ticked one shows.
 * @param {HTMLElement} control
 * @param {string} to
 */
function turnIdeas(control, to) {
  const ideas = /** @type {HTMLInputElement[]} */ (all(`input[name="${control.dataset.ideas}"]`));
  const next = ideas.findIndex((idea) => idea.checked) + 1;
  const idea = to === "last" ? ideas[ideas.length - 1] : ideas[next < ideas.length - 1 ? next : 0];
  idea.checked = true;
  idea.dispatchEvent(new Event("input", { bubbles: true }));
}

export function clearRefusal() {
  for (const old of all("#refusal")) old.remove();
  for (const field of all("#screen [aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
}

/**
 * Shows why a form was refused, beside the field at fault.
 * @param {HTMLFormElement} form
 * @param {{message: string, field: string}} refusal
 */
export function showRefusal(form, { message, field }) {
  clearRefusal();
  const said = make("p", { id: "refusal", role: "alert" }, message);
  const fault = all("[name]", form).find((each) => each.getAttribute("name") === field);
  fault?.setAttribute("aria-invalid", "true");
  fault?.setAttribute("aria-errormessage", said.id);
  const beside = fault?.closest(".field");
  if (beside) beside.after(said);
  else form.append(said);
  said.scrollIntoView({ block: "nearest" });
  state.justRefused = form.matches("#modal [data-autosave]");
}

/**
 * Stops a tap that would leave an editor, if the field that it left has just been refused.
 * The table then sees why, and a second tap goes through.
 * @param {Event} event
 */
function holdTapAfterRefusal(event) {
  const leaves = reached(event, "[data-do]:not(form)") || event.target === document.querySelector("#modal");
  if (state.justRefused && leaves && document.querySelector("#modal #refusal")) event.stopPropagation();
}

/** Shrinks the page to what the keyboard leaves free, since iOS lays its keyboard over the page. */
function fitAboveKeyboard() {
  const view = window.visualViewport;
  const field = document.activeElement;
  const typing = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  const covered = view && typing && view.scale === 1 && innerHeight - view.height > 80;
  document.body.style.height = covered ? `${view.height}px` : "";
  document.body.style.top = covered ? `${view.offsetTop}px` : "";
  if (!typing) return;
  field.form?.querySelector("[type=submit]")?.scrollIntoView({ block: "nearest" });
  field.scrollIntoView({ block: "nearest" });
}

/** Copies a field's text into its preview, or filters a list by its search box. @param {Event} event */
function followTyping(event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const mirror = reached(event, "[data-mirror]")?.dataset.mirror;
  for (const shown of mirror ? all(mirror) : []) shown.textContent = field.value;
  if (field.dataset.filter) applySearch(field);
  // Cleared any later, it would move Done from under the tap that saves the field.
  if (field.matches("[data-autosave] [aria-invalid]")) clearRefusal();
}

export function startFields() {
  document.addEventListener("input", followTyping);
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => Object.assign(state, { justRefused: false }), true);
  addEventListener("click", holdTapAfterRefusal, true);
  document.addEventListener("click", (event) => {
    const control = reached(event, "[data-suggest], [data-more], [data-nudge], [data-turn-to]");
    if (!control) return;
    const { more, nudge, turnTo } = control.dataset;
    if (turnTo) turnIdeas(control, turnTo);
    else if (more) turnSuggestions(control);
    else if (nudge) edit(control, (field) => field.stepUp(Number(nudge)));
    else edit(control, (field) => Object.assign(field, { value: control.textContent }));
  });
  // A fold in a step's last row opens once the tap is over, perhaps below the screen's edge.
  document.addEventListener("click", (event) => {
    const row = reached(event, ".drawer > summary")?.closest(".actions");
    if (row) requestAnimationFrame(() => row.scrollIntoView({ block: "nearest" }));
  });
  for (const type of ["resize", "scroll"]) window.visualViewport?.addEventListener(type, fitAboveKeyboard);
}
