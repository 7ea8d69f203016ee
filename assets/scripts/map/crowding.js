// Keeps tokens, and their names, from hiding one another. Everything here is in pixels.

/** @typedef {import("./desk.js").Point} Point */
/** @typedef {Point & {width: number, height: number}} Room a box, by its middle */

/** @type {(a: Room, b: Room) => boolean} */
const overlap = (a, b) =>
  Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;

/** Steps to the squares around one, nearest first. Below comes first, where both names have room. */
const AROUND = [0, 1, -1, 2, -2, 3, -3]
  .flatMap((x, _, steps) => steps.map((y) => ({ x, y: y * 1.25 })))
  .sort((a, b) => Math.hypot(a.x, a.y * 0.79) - Math.hypot(b.x, b.y * 0.79));

/**
 * The earlier a token is listed, the nearer it stays to its true place.
 * @param {(Point & {size: number, letters: number})[]} tokens
 * @param {Point} corner the far corner of the sheet
 * @returns {(Point & {named: boolean})[]} how far each is pushed, and whether its name has room
 */
export function spread(tokens, corner) {
  /** @type {Room[]} */
  const rooms = [];
  for (const { x, y, size } of tokens) {
    const room = (/** @type {Point} */ step) => ({
      x: x + step.x * (size + 1),
      y: y + step.y * (size + 1),
      width: size,
      height: size,
    });
    const isFree = (/** @type {Room} */ each) =>
      each.x >= 0 &&
      each.y >= 0 &&
      each.x <= corner.x &&
      each.y <= corner.y &&
      !rooms.some((other) => overlap(each, other));
    rooms.push(room(AROUND.find((step) => isFree(room(step))) ?? AROUND[0]));
  }
  const taken = rooms.map((room) => ({ ...room, width: 26, height: 24 }));
  return tokens.map((token, index) => {
    const { x, y } = rooms[index];
    const name = { x, y: y + 26, width: Math.min(112, token.letters * 6.4 + 10), height: 16 };
    const named = !taken.some((other) => overlap(name, other));
    if (named) taken.push(name);
    return { x: x - token.x, y: y - token.y, named };
  });
}
