// What the page says when Python fails, in plain JavaScript.

import { _, pgettext } from "./language.js";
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
  const safe = make("p", {}, _("Your saved games are untouched, and you can export them now."));
  alarm(_("Regnal cannot start"), [make("p", {}, reason), safe], {
    [_("Export all games")]: exportAll,
    [_("Try again")]: () => location.reload(),
  });
}

/** @param {string} report */
export function showFault(report) {
  const text = `${report}\n${navigator.userAgent}`;
  const plain = make("p", {}, _("That is Regnal’s fault, not yours. The game is safe at its last step."));
  const field = make("textarea", {
    value: text,
    readOnly: true,
    rows: 6,
    ariaLabel: pgettext("of a fault", "Report"),
  });
  alarm(
    _("Something went wrong"),
    [plain, make("details", {}, make("summary", {}, pgettext("of a fault", "Report")), field)],
    {
      [_("Copy the report")]: () => copy(text),
      [_("Export all games")]: exportAll,
      [_("Carry on")]: () => part("#alarm").remove(),
    },
  );
}
