// Keeps tokens, and their names, from hiding one another. Everything here is in pixels.

/** @typedef {import("./types.js").Point} Point */
/** @typedef {Point & {width: number, height: number}} Room a box, by its middle */

export const TARGET = 44;

/** @type {(a: Room, b: Room) => boolean} */
export const overlap = (a, b) =>
  Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;

/** Steps to the squares around one, nearest first. Below comes first, where both names have room. */
const AROUND = [0, 1, -1, 2, -2, 3, -3]
  .flatMap((x, _, steps) => steps.map((y) => ({ x, y: y * 1.25 })))
  .sort((a, b) => Math.hypot(a.x, a.y * 0.79) - Math.hypot(b.x, b.y * 0.79));

/**
 * The earlier a token is listed, the nearer it stays to its true place. A minor one goes no further than a
 * step, and is left out until the map is zoomed if there is no room there.
 * @param {(Point & {minor: boolean, letters: number})[]} tokens
 * @param {Point} corner the far corner of the paper
 * @returns {(Point & {shown: boolean, named: boolean})[]} how far each is pushed, and what has room
 */
export function spread(tokens, corner) {
  /** @type {Room[]} */
  const taken = [];
  const isFree = (/** @type {Room} */ room) =>
    room.x >= 0 &&
    room.y >= 0 &&
    room.x <= corner.x &&
    room.y <= corner.y &&
    !taken.some((other) => overlap(room, other));
  const rooms = tokens.map(({ x, y, minor }) => {
    const near = AROUND.slice(0, minor ? 5 : undefined).map((step) => ({
      x: x + step.x * (TARGET + 1),
      y: y + step.y * (TARGET + 1),
      width: TARGET,
      height: TARGET,
    }));
    const room = near.find(isFree) ?? (minor ? null : near[0]);
    if (room) taken.push(room);
    return room;
  });
  const inked = taken.map((room) => ({ ...room, width: 26, height: 24 }));
  return tokens.map((token, index) => {
    const room = rooms[index];
    if (!room) return { x: 0, y: 0, shown: false, named: false };
    const name = { x: room.x, y: room.y + 26, width: Math.min(112, token.letters * 6.4 + 10), height: 16 };
    const named = !inked.some((other) => overlap(name, other));
    if (named) inked.push(name);
    return { x: room.x - token.x, y: room.y - token.y, shown: true, named };
  });
}
