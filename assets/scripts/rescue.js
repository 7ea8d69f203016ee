// Tells the table when Python cannot start or has failed. None of this needs Python.

import { withDetails } from "./bug-report.js";
import { _, pgettext } from "./language.js";
import { copy } from "./page/deliver.js";
import { make, part, reached } from "./page/elements.js";
import { exportAll } from "./storage/exporting.js";

/**
 * Shows an alert above the page, with a button for each action.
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

/** A closed fold with the report in it, for a browser that will not copy. @param {string} text */
function reportFold(text) {
  const label = pgettext("of a fault", "Report");
  const field = make("textarea", { value: text, readOnly: true, rows: 6, ariaLabel: label });
  return make("details", {}, make("summary", {}, label), field);
}

/** Says why Regnal cannot start, and offers to export the games. @param {string} reason */
export function cannotStart(reason) {
  document.documentElement.dataset.failed = "";
  dispatchEvent(new Event("regnal:failed"));
  const safe = make("p", {}, _("Your saved games are untouched, and you can export them now."));
  alarm(_("Regnal cannot start"), [make("p", {}, reason), safe, reportFold(withDetails(reason))], {
    [_("Export all games")]: exportAll,
    [_("Try again")]: () => location.reload(),
  });
}

/** Says that Regnal has hit a bug, and offers its report. @param {string} report */
export function showFault(report) {
  const text = withDetails(report);
  const plain = make("p", {}, _("That is Regnal’s fault, not yours. The game is safe at its last step."));
  alarm(_("Something went wrong"), [plain, reportFold(text)], {
    [_("Copy the report")]: () => copy(text),
    [_("Export all games")]: exportAll,
    [_("Carry on")]: () => part("#alarm").remove(),
  });
}

// About's "Copy details for a bug report".
addEventListener("click", (event) => reached(event, "[data-copy-details]") && copy(withDetails()));
