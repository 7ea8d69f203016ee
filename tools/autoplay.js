// Evaluated in the page. Fills in what is required, and returns a control that takes the game forward:
// "over" at the end, or null if there is none just now. It knows only the page's public hooks.
export default (luck) => {
  if (document.querySelector("main")?.dataset.screen === "over") return "over";
  let state = luck;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[Math.floor((state / 2147483647) * items.length)];
  };
  const within = document.querySelector("dialog:modal") ?? document;
  const usable = (control) =>
    !control.disabled && control.getClientRects().length && !control.closest("[inert], details:not([open])");
  const move = pick([...within.querySelectorAll("[data-move]")].filter(usable));
  if (!move) return null;

  const fields = [...(move.form?.elements ?? [])].filter((field) => !field.disabled);
  for (const field of fields) {
    if (!field.required || !field.validity.valueMissing) continue;
    if (field.type === "radio") pick(fields.filter((other) => other.name === field.name)).click();
    else if (field.type === "checkbox") field.click();
    else {
      const options = [...(field.options ?? [])].map((option) => option.value).filter(Boolean);
      field.value = pick(options) ?? (field.type === "number" ? field.min || "0" : `Name ${state % 1000}`);
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }
  return move;
};
