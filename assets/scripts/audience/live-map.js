// The second window's map: the paper and its pieces, with no tools.

import { Camera } from "../map/camera.js";
import { Editor } from "../map/editor.js";
import { inFull } from "../map/map.js";
import { box } from "../map/parts.js";
import { Picker } from "../map/picking.js";
import { MapSvg } from "../map/svg.js";
import { makeTokens } from "../map/tokens.js";
import { part } from "../page/elements.js";

/** @typedef {import("../map/types.js").Patch} Patch */

const state = {
  /** @type {ReturnType<typeof openMap> | null} */
  map: null,
  /** The number of the last patch applied. */
  number: 0,
};

/**
 * @param {string} paper
 * @param {import("../map/types.js").Kit} kit
 */
function openMap(paper, kit) {
  const editor = new Editor(() => {}, kit);
  const mapSvg = new MapSvg(paper, kit);
  const holder = box("atlas-paper", mapSvg.svg);
  const stage = box("atlas-stage", holder);
  const camera = new Camera(stage, holder);
  const pins = box("atlas-pins");
  const refreshTokens = makeTokens({ editor, camera, mapSvg, pins, picker: new Picker(mapSvg, kit) });
  const root = box("atlas", stage, pins);
  part("#atlas").replaceChildren(root);
  camera.measure();

  return {
    /** @param {Patch} patch */
    apply(patch) {
      const { table, gone } = patch;
      mapSvg.apply(patch);
      if (table)
        editor.set({
          table: { ...table, offers: [], tokens: inFull(table.tokens, editor.table.tokens, "id") },
        });
      if (table || gone) refreshTokens(Boolean(gone));
    },
    close() {
      camera.close();
      root.remove();
    },
  };
}

/**
 * Applies a patch. False if an earlier one was missed, so that the whole map must be sent again.
 * @param {Patch | null} patch null takes the map away
 */
export function showLiveMap(patch) {
  part("#atlas").hidden = !patch;
  if (!patch || patch.svg) {
    state.map?.close();
    state.map = patch?.svg && patch.kit ? openMap(patch.svg, patch.kit) : null;
  } else if (!state.map || patch.number !== state.number + 1) return false;
  state.number = patch?.number ?? 0;
  if (patch) state.map?.apply(patch);
  return true;
}
