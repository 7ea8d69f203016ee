// What the page says when Python fails, in plain JavaScript.

import { copy } from "./page/deliver.js";
import { make, part } from "./page/elements.js";
import { exportAll } from "./storage/exporting.js";

/**
 * @param {string} title
 * @param {(Node | string)[]} content
 * @param {Record<string, () => unknown>} actions
 */
function alarm(title, content, actions) {
  document.querySelector("#alarm")?.remove();
  const buttons = Object.entries(actions).map(([label, onclick]) =>
    make("button", { type: "button", onclick }, label),
  );
  const heading = make("h2", { tabIndex: -1 }, title);
  const box = make("section", { id: "alarm", className: "night", role: "alert" }, heading, ...content);
  box.append(make("div", { className: "actions" }, ...buttons));
  part("#notices").prepend(box);
  heading.focus();
}

/** @param {string} reason */
export function cannotStart(reason) {
  document.documentElement.dataset.failed = "";
  dispatchEvent(new Event("regnal:failed"));
  const safe = make("p", {}, "Your saved games are untouched, and you can export them now.");
  alarm("Regnal cannot start", [make("p", {}, reason), safe], {
    "Export all games": exportAll,
    "Try again": () => location.reload(),
  });
}

/** @param {string} report */
export function showFault(report) {
  const text = `${report}\n${navigator.userAgent}`;
  const plain = make("p", {}, "That is Regnal’s fault, not yours. The game is safe at its last step.");
  const field = make("textarea", { value: text, readOnly: true, rows: 6, ariaLabel: "Report" });
  alarm("Something went wrong", [plain, make("details", {}, make("summary", {}, "Report"), field)], {
    "Copy the report": () => copy(text),
    "Export all games": exportAll,
    "Carry on": () => part("#alarm").remove(),
  });
}
