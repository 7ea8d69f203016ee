// The types that the map's scripts share. What Python sends is built in game/atlas/editing/patches.py.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {pressure: number}} Touch */
/** @typedef {Record<string, string | string[]>} Fields */
/** @typedef {(action: string, fields?: Fields) => void} Send */
/** @typedef {{do: string, fields: Fields}} Tap */
/** @typedef {{id: string, name: string, category: string}} Choice */
/** @typedef {"ink" | "wash" | "terrain"} Brushed */
/** @typedef {Brushed | "stamp" | "label" | "select" | "erase"} Tool */
/** @typedef {{about: string, label: string, by: string, spot: number[] | null, stamps: Choice[]}} Offer */
/**
 * @typedef {object} Mark
 * @property {string} id
 * @property {Brushed | "stamp" | "label"} kind
 * @property {number} x
 * @property {number} y
 * @property {string} by
 * @property {number} year
 * @property {string} about
 * @property {string} [what]
 * @property {string} [name]
 * @property {number} [size]
 * @property {number} [turn]
 * @property {string} [line]
 * @property {string} [colour]
 * @property {number} [breadth]
 * @property {boolean} [filled]
 * @property {string} [motif] what it shows in place of its brush's own drawing
 * @property {number} [width] of a label, with its height
 * @property {number} [height]
 * @property {boolean} [caption] a place's or a stamp's own name
 * @property {number} [number] shown in place of a caption that has no room
 */
/**
 * @typedef {object} Token
 * @property {string} id
 * @property {string} shape
 * @property {number} x
 * @property {number} y
 * @property {string} label
 * @property {number | null} value
 * @property {number | null} colour
 * @property {Tap | null} tap
 * @property {Tap | null} drop
 * @property {Tap | null} meet
 */
/**
 * @typedef {object} Table
 * @property {number | null} seat
 * @property {boolean} drawable
 * @property {Token[]} tokens
 * @property {Offer[]} offers
 * @property {string} beat the key of the offer that this step puts forward, or blank
 * @property {boolean | null} [history] whether what history adds is shown; null if there is none
 * @property {string[]} lit
 * @property {string[]} stories
 */
/**
 * @typedef {object} Kit
 * @property {Record<string, string>} inks
 * @property {Record<string, string>} inkNames those that are another colour on this paper
 * @property {Record<string, string>} washes
 * @property {Record<string, [string, number]>} trails a brush's colour as it moves, and its width if it is a line
 * @property {string[]} brushes this paper's own
 * @property {string} stamp
 * @property {string} army path data for an army's token
 * @property {string} paper
 * @property {string} ink
 * @property {string} face
 * @property {string} date how a date is written, as in "year {number}"
 * @property {Record<Brushed, number[]>} widths
 * @property {number} mostPoints
 * @property {number} longest
 */
/**
 * @typedef {object} Patch
 * @property {number} number
 * @property {number} count
 * @property {boolean} undo
 * @property {boolean} redo
 * @property {string} [svg] only in a patch that starts afresh
 * @property {Kit} [kit]
 * @property {string[]} [gone]
 * @property {Mark[]} [marks] all but the pen's
 * @property {[string, number, number, string, number, string, string, number, string][]} [strokes]
 * @property {Record<string, string>} [layers]
 * @property {string} [art]
 * @property {Omit<Table, "tokens" | "offers"> & {tokens: (Token | string)[], offers: (Offer | string)[]}} [table]
 *   a token or an offer that is as it was is only named
 * @property {string} [made] the id of the mark just drawn
 * @property {boolean} [older] the drawing just undone was made before the last step of play
 * @property {boolean} [placeRemoved] the mark just removed took its place out of the story
 * @property {Choice[]} [found]
 * @property {Record<string, string>} [samples]
 */

export {};
