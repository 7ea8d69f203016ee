// Help inside a form that needs no Python: suggestions, steppers, refusals and the on-screen keyboard.

import { all, make, reached } from "./elements.js";

/**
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

/** Of a row of ideas only the ticked one shows. The last is "none of these". @param {HTMLElement} control @param {string} to */
function turnIdeas(control, to) {
  const ideas = /** @type {HTMLInputElement[]} */ (all("input", control.parentElement ?? control));
  const next = ideas.findIndex((idea) => idea.checked) + 1;
  const idea = to === "last" ? ideas[ideas.length - 1] : ideas[next < ideas.length - 1 ? next : 0];
  idea.checked = true;
  idea.dispatchEvent(new Event("input", { bubbles: true }));
}

export function clearRefusal() {
  for (const old of all("#refusal")) old.remove();
  for (const field of all("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
}

/**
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
}

/** iOS lays its keyboard over the page, so the page shrinks to what is left. */
function clearKeyboard() {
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

/** A preview follows its field, and a list its search box. @param {Event} event */
function followTyping(event) {
  const { value, dataset } = /** @type {HTMLInputElement} */ (event.target);
  const mirror = reached(event, "[data-mirror]")?.dataset.mirror;
  for (const shown of mirror ? all(mirror) : []) shown.textContent = value;
  if (!dataset.filter) return;
  const words = value.toLowerCase().split(/\s+/);
  for (const item of all(dataset.filter))
    item.hidden = !words.every((word) => item.textContent?.toLowerCase().includes(word));
}

export function startFields() {
  document.addEventListener("input", followTyping);
  document.addEventListener("click", (event) => {
    const control = reached(event, "[data-suggest], [data-more], [data-nudge], [data-turn-to]");
    if (!control) return;
    const { more, nudge, turnTo } = control.dataset;
    if (turnTo) turnIdeas(control, turnTo);
    else if (more) turnSuggestions(control);
    else if (nudge) edit(control, (field) => field.stepUp(Number(nudge)));
    else edit(control, (field) => Object.assign(field, { value: control.textContent }));
  });
  for (const type of ["resize", "scroll"]) window.visualViewport?.addEventListener(type, clearKeyboard);
}
