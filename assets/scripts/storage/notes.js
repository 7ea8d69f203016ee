// Small named texts: summaries, drafts, decks, settings. Each is stored as "stamp|text", and the later copy wins.

import * as database from "./database.js";
import * as local from "./local.js";
import { write } from "./writing.js";

export const NOTES = "regnal:note:";
// Another tab's import changes hundreds of notes. The listener is told once, when they stop coming.
const QUIET_MS = 50;

const state = {
  /** Notes as IndexedDB and other tabs have them: localStorage may have had no room. @type {Map<string, string>} */
  elsewhere: new Map(),
  /** Written before IndexedDB had answered, and so later than its copies whatever their stamps. @type {Set<string>} */
  writtenEarly: new Set(),
  /** Whether IndexedDB has said which notes it holds. Until then a missing note may only be unknown. */
  loaded: false,
  lastStamp: 0,
  quietTimer: 0,
  reportNews: () => {},
};
const tabs = new BroadcastChannel("regnal:notes");

export const areLoaded = () => state.loaded;

/** @param {() => void} listener told of notes that this page did not write */
export function onNews(listener) {
  state.reportNews = listener;
}

/** @param {string | null | undefined} value */
const stampOf = (value) => Number.parseInt(value ?? "", 10) || 0;

/** @param {string} name */
function latest(name) {
  const [here, there] = [local.get(NOTES + name), state.elsewhere.get(name)];
  return (stampOf(there) > stampOf(here) ? there : here) ?? "";
}

/** @param {string} name */
export function note(name) {
  const value = latest(name);
  return value.slice(value.indexOf("|") + 1);
}

/** Orders notes by when they were written. It never runs backwards, so it is not the time. @param {string} name */
export const stamp = (name) => stampOf(latest(name));

/** What follows `prefix` in the names of notes. @param {string} prefix */
export function namesAfter(prefix) {
  const here = local.keys(NOTES + prefix).map((key) => key.slice(NOTES.length));
  const names = new Set([...here, ...[...state.elsewhere.keys()].filter((name) => name.startsWith(prefix))]);
  return [...names].map((name) => name.slice(prefix.length));
}

/**
 * A note that should hold an object, whatever has happened to it.
 * @param {string} name
 * @returns {Record<string, any>}
 */
export function noteObject(name) {
  try {
    const value = JSON.parse(note(name));
    return value && typeof value === "object" ? value : {};
  } catch {
    return {};
  }
}

/** @param {string} name @param {string} value */
function put(name, value) {
  state.elsewhere.delete(name);
  write([[NOTES + name, value]], "put");
  tabs.postMessage([name, value]);
}

/** @param {string} name @param {string} text */
export function keep(name, text) {
  state.lastStamp ||= Math.max(0, ...namesAfter("").map(stamp));
  // Past every stamp yet seen, so that a visit with a wrong clock cannot hold the top of the shelf.
  state.lastStamp = Math.max(Date.now(), state.lastStamp + 1, stamp(name) + 1);
  if (!state.loaded) state.writtenEarly.add(name);
  put(name, `${state.lastStamp}|${text}`);
}

/** Changes a note and leaves its place in the order. @param {string} name @param {string} text */
export const amend = (name, text) => put(name, `${stamp(name) + 1}|${text}`);

/** @param {string} name */
export function forget(name) {
  state.elsewhere.delete(name);
  local.remove(NOTES + name);
  database.queue.erase({ key: NOTES + name, isPrefix: false });
  tabs.postMessage([name, ""]);
}

/** Takes in another copy of a note, if it is the later. @param {string} name @param {string} value */
function takeIn(name, value) {
  state.lastStamp = Math.max(state.lastStamp || Math.max(0, ...namesAfter("").map(stamp)), stampOf(value));
  if (stampOf(value) >= stamp(name)) state.elsewhere.set(name, value);
}

tabs.onmessage = ({ data: [name, value] }) => {
  if (value) takeIn(name, value);
  else state.elsewhere.delete(name);
  clearTimeout(state.quietTimer);
  state.quietTimer = window.setTimeout(state.reportNews, QUIET_MS);
};

/** @param {string[]} prefixes */
async function readStored(prefixes) {
  const found = await database
    .read(...prefixes.map((each) => NOTES + each))
    .catch(database.ifForbidden(new Map()));
  return new Map([...found].map(([key, value]) => [key.slice(NOTES.length), String(value)]));
}

/** Reads these notes again, in case another tab's broadcast of them was missed. @param {...string} names */
export async function reread(...names) {
  for (const [name, value] of await readStored(names)) takeIn(name, value);
}

/** Loads the notes that only IndexedDB has, and gives it those that it missed. */
export async function load() {
  if (state.loaded) return;
  const stored = await readStored([""]);
  if (state.loaded) return;
  state.loaded = true;
  const mine = [...state.writtenEarly]
    .filter((name) => stampOf(stored.get(name)) > stamp(name))
    .map((name) => [name, note(name)]);
  for (const [name, value] of stored) takeIn(name, value);
  for (const [name, text] of mine) keep(name, text);
  for (const [name, value] of state.elsewhere) {
    // Pictures are large, and Home can wait for them.
    if (!name.startsWith("picture:") && value !== local.get(NOTES + name))
      local.set(NOTES + name, latest(name));
  }
  const missed = [...local.read(NOTES)].filter(
    ([key, value]) => stampOf(value) > stampOf(stored.get(key.slice(NOTES.length))),
  );
  if (missed.length) database.queue.write(missed, "put");
  state.reportNews();
}

/** Frees a note's room in localStorage, if IndexedDB is seen to hold the same. @param {string} name */
export async function moveOut(name) {
  const value = (await readStored([name])).get(name);
  if (!value || stampOf(value) < stamp(name)) return;
  state.elsewhere.set(name, value);
  local.remove(NOTES + name);
}
