// The map in the page. Everything inside #atlas is built here, and none of it is ever morphed.

import { _ } from "../language.js";
import { part } from "../page/elements.js";
import { Camera } from "./camera.js";
import { Editor } from "./editor.js";
import { makeOverlay } from "./live.js";
import { makeMarker } from "./marker.js";
import { makeOffers } from "./offers.js";
import { makeOpener } from "./opening.js";
import { box, group } from "./parts.js";
import { Picker } from "./picking.js";
import { listenToPointers } from "./pointers.js";
import { Selection } from "./selection.js";
import { keepNamesReadable } from "./small-names.js";
import { MapSvg } from "./svg.js";
import { makeTokens } from "./tokens.js";
import { makeToolbar } from "./toolbar.js";
import { makeTools } from "./tools.js";
import { makeTray } from "./trays.js";

/** @typedef {import("./types.js").Patch} Patch */
/** @typedef {{editor: Editor, camera: Camera, mapSvg: MapSvg, picker: Picker, pins: HTMLElement, overlay: Element}} Board */

const page = {
  /** The open game's map, kept while it is hidden. @type {ReturnType<typeof openMap> | null} */
  map: null,
};

/**
 * Replaces each key in `sent` by the thing with that key that is already shown.
 * @template {object} Thing
 * @param {(Thing | string)[]} sent
 * @param {Thing[]} shown
 * @param {keyof Thing} key
 * @returns {Thing[]}
 */
export function inFull(sent, shown, key) {
  const known = new Map(shown.map((thing) => [String(thing[key]), thing]));
  return sent.flatMap((thing) => (typeof thing === "string" ? (known.get(thing) ?? []) : thing));
}

/**
 * Builds the map and its controls inside #atlas.
 * @param {string} paper the svg's content, with no marks yet
 * @param {Editor} editor
 */
function openMap(paper, editor) {
  const mapSvg = new MapSvg(paper, editor.kit);
  const holder = box("atlas-paper", mapSvg.svg);
  const stage = group("atlas-stage", _("Map. Arrow keys pan it; plus and minus zoom."), holder);
  stage.tabIndex = 0;
  const camera = new Camera(stage, holder);
  const overlay = makeOverlay(camera);
  /** @type {Board} */
  const board = {
    editor,
    camera,
    mapSvg,
    picker: new Picker(mapSvg, editor.kit),
    pins: box("atlas-pins"),
    overlay,
  };
  const refreshTokens = makeTokens(board);
  const marker = makeMarker(board);
  const selection = new Selection(board);
  const tray = makeTray(board, selection);
  const toolbar = makeToolbar(board, selection, tray);
  const listening = new AbortController();
  const opener = makeOpener(board, selection, listening.signal);
  const fitNames = keepNamesReadable(board);
  const dock = box("atlas-dock", toolbar.hint, selection.bar, makeOffers(board, selection, opener.toggle));
  const root = box("atlas", opener.corner, toolbar.bar, tray, stage, board.pins, dock);
  const pointers = listenToPointers(editor, camera, board.pins, makeTools(board, selection, marker));
  root.addEventListener("keydown", toolbar.onKey);
  root.style.setProperty("--map-paper", editor.kit.paper);
  root.style.setProperty("--map-ink", editor.kit.ink);
  for (const type of ["toggle", "focusin", "change"])
    part("#screen").addEventListener(type, marker.refresh, { capture: true, signal: listening.signal });
  part("#atlas").replaceChildren(root);
  let number = 0; // of the last patch applied

  return {
    /** Whether this patch is the next one. @param {Patch} patch */
    follows: (patch) => patch.number === number + 1,
    /** @param {Patch} patch */
    apply(patch) {
      const table = patch.table && {
        ...patch.table,
        tokens: inFull(patch.table.tokens, editor.table.tokens, "id"),
        offers: inFull(patch.table.offers, editor.table.offers, "about"),
      };
      // The paper is sized before it is filled, so that the marks are laid out once.
      if (!number && table) editor.set({ table });
      if (!number) camera.measure();
      number = patch.number;
      editor.latest = patch;
      editor.set({ justDrew: false });
      mapSvg.apply(patch);
      if (patch.marks?.length) fitNames();
      // A new player starts with the pen and with fingers that draw, since they may have no stylus.
      if (table && (table.seat !== editor.table.seat || table.drawable !== editor.table.drawable)) {
        const waiting = table.offers.some(({ about }) => about === editor.offer?.about);
        if (!waiting) editor.set({ offer: null });
        const tool = ["stamp", "label", "select", "erase"].includes(editor.tool) ? "ink" : editor.tool;
        editor.set({ stylus: false, hint: "", ...(editor.offer || editor.tray ? {} : { tool }) });
        selection.choose(undefined);
      }
      // A new offer ends the selection, whose bar would cover it.
      const known = editor.table.offers.map(({ about }) => about);
      const fresh = table?.offers.filter(({ about }) => !known.includes(about)) ?? [];
      if (fresh.length) selection.choose(undefined);
      // Drawing for a place ends when another is asked for, or when an undo or a removal takes the place away.
      const answering = editor.offer?.about ?? "";
      const left = table && editor.table.stories.includes(answering) && !table.stories.includes(answering);
      if (left || fresh.some(({ about }) => about !== answering)) editor.set({ offer: null });
      if (table) editor.set({ table, ...(table.drawable ? {} : { offer: null, tray: null }) });
      if (table || patch.gone) refreshTokens(Boolean(patch.gone));
      if (patch.gone) selection.refresh();
      toolbar.refresh(patch);
      marker.refresh();
    },
    hide() {
      pointers.cancelAll();
      editor.set({ open: false });
    },
    close() {
      editor.set({ open: false });
      listening.abort();
      camera.close();
      root.remove();
    },
  };
}

/**
 * Applies a patch from Python, and builds the map first if the patch starts afresh.
 * @param {Patch | null} patch null hides the map, and keeps it
 * @param {import("./types.js").Send} send
 */
export function showMap(patch, send) {
  const atlas = part("#atlas");
  if (atlas.hidden !== !patch) atlas.hidden = !patch;
  if (!patch) return page.map?.hide();
  if (patch.svg && patch.kit) {
    page.map?.close();
    page.map = openMap(patch.svg, new Editor(send, patch.kit));
  } else if (!page.map?.follows(patch)) {
    // A patch was lost on the way, so this one cannot be trusted.
    return queueMicrotask(() => send("map-resend"));
  }
  page.map.apply(patch);
}

export function closeMap() {
  page.map?.close();
  page.map = null;
  part("#atlas").hidden = true;
}
