// What the map's colours, brushes and letterings are called. game/atlas/model has their ids.
import { _, pgettext } from "../language.js";

/** @type {Record<string, string>} */
export const COLOURS = {
  black: pgettext("colour", "Black"),
  brown: pgettext("colour", "Brown"),
  red: pgettext("colour", "Red"),
  blue: pgettext("colour", "Blue"),
  green: pgettext("colour", "Green"),
  gold: pgettext("colour", "Gold"),
  water: pgettext("colour", "Water"),
  forest: pgettext("colour", "Forest"),
  sand: pgettext("colour", "Sand"),
  violet: pgettext("colour", "Violet"),
  teal: pgettext("colour", "Teal"),
  grey: pgettext("colour", "Grey"),
};

/** @type {Record<string, string>} */
const WASHES = {
  water: _("Water wash"),
  forest: _("Forest wash"),
  sand: _("Sand wash"),
  red: _("Red wash"),
  gold: _("Gold wash"),
  violet: _("Violet wash"),
  teal: _("Teal wash"),
  grey: _("Grey wash"),
};

/** @type {Record<string, string>} */
export const BRUSHES = {
  mountains: pgettext("brush", "Mountains"),
  hills: pgettext("brush", "Hills"),
  forest: pgettext("brush", "Forest"),
  pines: pgettext("brush", "Pines"),
  marsh: pgettext("brush", "Marsh"),
  dunes: pgettext("brush", "Dunes"),
  fields: pgettext("brush", "Fields"),
  coast: pgettext("brush", "Coast"),
  river: pgettext("brush", "River"),
  road: pgettext("brush", "Road"),
  border: pgettext("brush", "Border"),
  wall: pgettext("brush", "Wall"),
  stars: pgettext("brush", "Stars"),
  nebula: pgettext("brush", "Nebula"),
  asteroids: pgettext("brush", "Asteroids"),
  orbit: pgettext("brush", "Orbit"),
  lane: pgettext("brush", "Lane"),
  hull: pgettext("brush", "Hull"),
  room: pgettext("brush", "Room"),
  corridor: pgettext("brush", "Corridor"),
  bulkhead: pgettext("brush", "Bulkhead"),
  conduit: pgettext("brush", "Conduit"),
  pods: pgettext("brush", "Pods"),
  planters: pgettext("brush", "Planters"),
  machinery: pgettext("brush", "Machinery"),
  cargo: pgettext("brush", "Cargo"),
  street: pgettext("brush", "Street"),
  blocks: pgettext("brush", "Blocks"),
  houses: pgettext("brush", "Houses"),
  towers: pgettext("brush", "Towers"),
  warehouses: pgettext("brush", "Warehouses"),
  park: pgettext("brush", "Park"),
  railway: pgettext("brush", "Railway"),
  metro: pgettext("brush", "Metro"),
};

/** The motifs that their brush's name would not describe. @type {Record<string, string>} */
export const MOTIFS = {
  meadow: pgettext("a mark on the map", "Meadow"),
  clearing: pgettext("a mark on the map", "Clearing"),
  ferry: pgettext("a mark on the map", "Ferry"),
  march: pgettext("a mark on the map", "Neighbours"),
  vessel: pgettext("a mark on the map", "Neighbours"),
  hatched: pgettext("a mark on the map", "Neighbours"),
  ruins: pgettext("a mark on the map", "Ruins"),
  debris: pgettext("a mark on the map", "Ruins"),
  scrap: pgettext("a mark on the map", "Ruins"),
  vacant: pgettext("a mark on the map", "Ruins"),
  battle: pgettext("a mark on the map", "Battle"),
  starburst: pgettext("a mark on the map", "Battle"),
  blast: pgettext("a mark on the map", "Battle"),
  incident: pgettext("a mark on the map", "Battle"),
  constellation: pgettext("a mark on the map", "Constellation"),
  galaxy: pgettext("a mark on the map", "Galaxy"),
  sun: pgettext("a mark on the map", "Sun"),
  habitat: pgettext("a mark on the map", "Habitat"),
  desks: pgettext("a mark on the map", "Desks"),
  panels: pgettext("a mark on the map", "Solar panels"),
  exhaust: pgettext("a mark on the map", "Exhaust"),
  measure: pgettext("a mark on the map", "Scale"),
  "lit-room": pgettext("a mark on the map", "Lights"),
  module: pgettext("a mark on the map", "Console"),
  square: pgettext("a mark on the map", "Square"),
  garden: pgettext("a mark on the map", "Square"),
  realm: BRUSHES.border,
  sphere: BRUSHES.border,
  perimeter: BRUSHES.border,
  turf: BRUSHES.border,
  houses: BRUSHES.houses,
  "high-rise": BRUSHES.towers,
};

/** @type {Record<string, string>} */
export const LETTERINGS = {
  place: pgettext("lettering", "Place"),
  region: pgettext("lettering", "Region"),
  water: pgettext("lettering", "Water"),
};

/** Of a mark that has no name of its own. A stamp's `what` is its name. @param {string} kind @param {string} what */
export function nameOf(kind, what) {
  if (kind === "ink") return pgettext("a mark on the map", "Ink");
  return { wash: WASHES, terrain: BRUSHES, label: LETTERINGS }[kind]?.[what] ?? what;
}
