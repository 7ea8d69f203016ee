// The strip under the map that offers the drawings the game has asked for, the newest first.

import { _, ngettext, pgettext } from "../language.js";
import { make } from "../page/elements.js";
import { onPaper } from "./paper.js";
import { box, button, group, icon, stampPicture, withoutPointer } from "./parts.js";
import { isGround } from "./picking.js";

/** @typedef {import("./types.js").Offer} Offer */

/**
 * The nearest place to the middle of the view where a new stamp covers nothing.
 * @param {import("./map.js").Board} board
 */
export function freePlace({ camera, picker }) {
  const { x, y } = camera.middle;
  for (let turn = 0; turn < 40; turn++) {
    const far = (Math.sqrt(turn) * 75) / camera.zoom;
    const point = onPaper({ x: x + far * Math.cos(turn * 2.4), y: y + far * Math.sin(turn * 2.4) });
    if (picker.under(point, 40).every(isGround)) return point;
  }
  return onPaper({ x, y });
}

/**
 * @param {import("./map.js").Board} board
 * @param {import("./selection.js").Selection} selection
 */
export function makeOffers(board, selection) {
  const { editor, camera } = board;
  const strip = group("atlas-strip atlas-offer", _("Drawings asked for"));
  const state = {
    /** The offers that have been shown before. Only a new one unfolds the strip. */
    seen: new Set(),
    /** The key of the offer that is showing. */
    shown: "",
    /** Whether the strip is folded down to a count. */
    folded: false,
    /** Whether any offer was recent at the last render. */
    fresh: true,
    /** What the strip was last built from, so that it is not rebuilt for nothing. */
    rendered: "",
  };

  /** Makes a click handler that changes the strip and keeps the focus in it. @param {() => void} change */
  const andRender = (change) => () => {
    change();
    render();
    strip.querySelector("button")?.focus({ preventScroll: true });
  };

  /**
   * The strip's content for one offer: its stamps, the search and the pencil.
   * @param {Offer} offer
   * @param {Offer[]} offers
   */
  function asking(offer, offers) {
    const stamps = offer.stamps.map(({ id, name }) =>
      button(_("Stamp: {name}", { name }), stampPicture(id), (event) => {
        const spot = offer.spot ? { x: offer.spot[0], y: offer.spot[1] } : freePlace(board);
        camera.reveal(spot);
        selection.choose(
          editor.draw({ kind: "stamp", stamp: id, offer: offer.about, ...spot }),
          withoutPointer(event),
        );
      }),
    );
    for (const stamp of stamps) stamp.classList.add("atlas-swatch");
    const byHand = () =>
      editor.set({ offer, tool: ["wash", "terrain"].includes(editor.tool) ? editor.tool : "ink" });
    const pencil = button(_("Draw it by hand"), "i-pencil", andRender(byHand));
    pencil.classList.add("atlas-pencil");
    pencil.append(make("span", {}, pgettext("on the map", "Draw")));
    const index = offers.indexOf(offer);
    const next = andRender(() => {
      state.shown = offers[(index + offers.length - 1) % offers.length].about;
    });
    const fold = andRender(() => {
      state.folded = true;
    });
    const place = _("{number} of {total}", { number: offers.length - index, total: offers.length });
    const [before, after] = _("{name} may draw").split("{name}");
    const who = offer.by ? [before, make("bdi", {}, offer.by), after] : [_("Anyone may draw")];
    const whose = make("small", {}, ...who, offers.length > 1 ? ` · ${place}` : "");
    return [
      box("atlas-words", make("b", { dir: "auto" }, offer.label), whose),
      box(
        "atlas-row",
        ...stamps,
        button(_("Find another stamp for it"), "i-search", () =>
          editor.set({ offer, tool: "stamp", tray: "stamp" }),
        ),
        pencil,
        ...(offers.length > 1 ? [button(_("Next drawing"), "i-chevron-right", next)] : []),
        button(_("Leave it for later"), "i-chevron-down", fold),
      ),
    ];
  }

  /** The strip's content while a player draws for an offer by hand. @param {Offer} offer */
  function drawing(offer) {
    const words = box(
      "atlas-words",
      make("b", { dir: "auto" }, offer.label),
      make("small", {}, _("New marks belong to it")),
    );
    const onclick = andRender(() => editor.set({ offer: null }));
    return [words, make("button", { type: "button", onclick }, icon("i-check"), _("Done"))];
  }

  /** The strip's content when it is folded. @param {number} count */
  function waiting(count) {
    const onclick = andRender(() => {
      state.folded = false;
    });
    return [
      make(
        "button",
        { type: "button", className: "quiet", onclick },
        icon("i-pencil"),
        ngettext("{count} to draw", "{count} to draw", count),
      ),
    ];
  }

  function render() {
    const offers = editor.table.drawable ? editor.table.offers : [];
    for (const { about, label } of offers) {
      if (!state.seen.has(about + label)) [state.shown, state.folded] = [about, false];
      state.seen.add(about + label);
    }
    // The strip folds by itself once every offer is more than a turn old.
    if (state.fresh && !editor.table.fresh && offers.length) state.folded = true;
    state.fresh = editor.table.fresh || !offers.length;
    const offer = offers.find(({ about }) => about === state.shown) ?? offers.at(-1);
    editor.asked = offer && !state.folded ? offer.about : "";
    const wanted = JSON.stringify([editor.offer?.about, offer, state.folded, offers.length]);
    if (wanted === state.rendered) return;
    state.rendered = wanted;
    strip.hidden = !offer && !editor.offer;
    strip.classList.toggle("atlas-folded", state.folded && !editor.offer);
    if (editor.offer) strip.replaceChildren(...drawing(editor.offer));
    else if (offer) strip.replaceChildren(...(state.folded ? waiting(offers.length) : asking(offer, offers)));
  }

  editor.watch(render);
  return strip;
}
