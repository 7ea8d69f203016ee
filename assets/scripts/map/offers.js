// The strip that offers a drawing: the place just made, or on the open map any that is still undrawn.

import { _ } from "../language.js";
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
 * @param {HTMLElement} opener takes the focus when the strip goes
 */
export function makeOffers(board, selection, opener) {
  const { editor, camera } = board;
  const strip = group("atlas-strip atlas-offer", _("Drawings asked for"));
  const state = {
    /** The beat, and whether the map was open, at the last render. A change brings the strip back. */
    occasion: "",
    /** The key of the offer that is showing. */
    shown: "",
    /** Whether it has been sent away. */
    skipped: false,
    /** What the strip was last built from, so that it is not rebuilt for nothing. */
    rendered: "",
  };

  /** Makes a click handler that changes the strip and keeps the focus in it. @param {() => void} change */
  const andRender = (change) => () => {
    change();
    render();
    (strip.hidden ? opener : strip.querySelector("button"))?.focus({ preventScroll: true });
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
        const made = editor.draw({ kind: "stamp", stamp: id, offer: offer.about, ...spot });
        if (editor.open) selection.choose(made, withoutPointer(event));
        else opener.focus({ preventScroll: true });
      }),
    );
    for (const stamp of stamps) stamp.classList.add("atlas-swatch");
    const byHand = () =>
      editor.set({
        open: true,
        offer,
        tool: ["wash", "terrain"].includes(editor.tool) ? editor.tool : "ink",
      });
    const pencil = button(_("Draw it by hand"), "i-pencil", andRender(byHand));
    const index = offers.indexOf(offer);
    const next = andRender(() => {
      state.shown = offers[(index + offers.length - 1) % offers.length].about;
    });
    const onclick = andRender(() => {
      state.skipped = true;
    });
    const [before, after] = _("{name} may draw").split("{name}");
    const who = offer.by ? [before, make("bdi", {}, offer.by), after] : [_("Anyone may draw")];
    const whose = make("small", {}, ...who);
    return [
      box("atlas-words", make("b", { dir: "auto" }, offer.label), whose),
      box(
        "atlas-row",
        ...stamps,
        button(_("Find another stamp for it"), "i-search", () =>
          editor.set({ open: true, offer, tool: "stamp", tray: "stamp" }),
        ),
        pencil,
        ...(editor.open && offers.length > 1 ? [button(_("Next drawing"), "i-chevron-right", next)] : []),
        make("button", { type: "button", className: "quiet", onclick }, _("Skip")),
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

  function render() {
    const { open, table } = editor;
    const offers = table.drawable ? table.offers : [];
    const occasion = JSON.stringify([table.beat, open]);
    // Closing the map does not bring back a beat that was skipped.
    if (occasion !== state.occasion && (open || state.occasion !== JSON.stringify([table.beat, true])))
      [state.shown, state.skipped] = [table.beat, false];
    state.occasion = occasion;
    const wanted = offers.find(({ about }) => about === (open ? state.shown : table.beat));
    const offer = state.skipped ? undefined : (wanted ?? (open ? offers.at(-1) : undefined));
    editor.asked = offer?.about ?? "";
    const content = JSON.stringify([editor.offer?.about, offer, open, offers.length]);
    if (content === state.rendered) return;
    state.rendered = content;
    strip.hidden = !offer && !editor.offer;
    camera.stage.toggleAttribute("data-offering", !strip.hidden);
    if (editor.offer) strip.replaceChildren(...drawing(editor.offer));
    else if (offer) strip.replaceChildren(...asking(offer, offers));
  }

  editor.watch(render);
  return strip;
}
