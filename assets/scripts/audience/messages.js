// What the tablet's tab and its second window say to each other. The window hears its opener alone.

/**
 * @typedef {object} View see game/app/play/audience.py
 * @property {string} html blank while the X-card is up
 * @property {string} mood
 * @property {number} step
 * @property {import("../map/types.js").Patch | null} map
 */
/**
 * @typedef {object} Message
 * @property {View | null} view null while no game is open
 * @property {DOMStringMap} look the root's data attributes that the styles read
 * @property {[string, Blob][]} photos of the table's own map, each after its file
 * @property {number} frame of the ending's playback, or -1. As it plays on, each new number is sent alone.
 * @property {boolean} night
 * @property {string} build the release and the language
 */

export const ADDRESS = "?audience";
/** From the window to its opener: send everything. */
export const HELLO = "regnal:audience";
/** A tab that has been reloaded has lost hold of its window. It posts here, and each window says hello again. */
export const restarts = new BroadcastChannel("regnal:restarts");
