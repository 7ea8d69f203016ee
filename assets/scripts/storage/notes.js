// Small named texts: summaries, drafts, decks, settings. Each is stored as "stamp|text", and the later copy wins.

import * as backup from "./backup.js";
import * as local from "./local.js";
import { write } from "./writing.js";

export const NOTES = "regnal:note:";
// Another tab's import is hundreds of notes, and one piece of news.
const LULL_MS = 50;

/** Notes as IndexedDB and other tabs have them: localStorage may have had no room. @type {Map<string, string>} */
const heard = new Map();
/** Written before IndexedDB had answered, and so later than its copies whatever their stamps. @type {Set<string>} */
const early = new Set();
const tabs = new BroadcastChannel("regnal:notes");
let lastStamp = 0;
let lull = 0;
let changed = () => {};

/** Whether IndexedDB has said which notes it holds. Until then a missing note may only be unknown. */
export let known = false;

/** @param {() => void} listener told of notes that this page did not write */
export function onNews(listener) {
  changed = listener;
}

/** @param {string | null | undefined} value */
const stampOf = (value) => Number.parseInt(value ?? "", 10) || 0;

/** @param {string} name */
function latest(name) {
  const [here, there] = [local.get(NOTES + name), heard.get(name)];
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
  const names = new Set([...here, ...[...heard.keys()].filter((name) => name.startsWith(prefix))]);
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
  heard.delete(name);
  write([[NOTES + name, value]], "put");
  tabs.postMessage([name, value]);
}

/** @param {string} name @param {string} text */
export function keep(name, text) {
  lastStamp ||= Math.max(0, ...namesAfter("").map(stamp));
  // Past every stamp yet seen, so that a visit with a wrong clock cannot hold the top of the shelf.
  lastStamp = Math.max(Date.now(), lastStamp + 1, stamp(name) + 1);
  if (!known) early.add(name);
  put(name, `${lastStamp}|${text}`);
}

/** Changes a note and leaves its place in the order. @param {string} name @param {string} text */
export const amend = (name, text) => put(name, `${stamp(name) + 1}|${text}`);

/** @param {string} name */
export function forget(name) {
  heard.delete(name);
  local.remove(NOTES + name);
  backup.erase(IDBKeyRange.only(NOTES + name));
  tabs.postMessage([name, ""]);
}

/** @param {string} name @param {string} value */
function hear(name, value) {
  lastStamp = Math.max(lastStamp || Math.max(0, ...namesAfter("").map(stamp)), stampOf(value));
  if (stampOf(value) >= stamp(name)) heard.set(name, value);
}

tabs.onmessage = ({ data: [name, value] }) => {
  if (value) hear(name, value);
  else heard.delete(name);
  clearTimeout(lull);
  lull = window.setTimeout(changed, LULL_MS);
};

/** @param {string[]} prefixes */
async function readStored(prefixes) {
  const found = await backup
    .read(...prefixes.map((each) => NOTES + each))
    .catch(backup.ifForbidden(new Map()));
  return new Map([...found].map(([key, value]) => [key.slice(NOTES.length), value]));
}

/** Catches up with these notes, in case another tab's word of them was missed. @param {...string} names */
export async function reread(...names) {
  for (const [name, value] of await readStored(names)) hear(name, value);
}

/** Takes up the notes that only IndexedDB has, and gives it those that it missed. */
export async function learn() {
  if (known) return;
  const stored = await readStored([""]);
  if (known) return;
  known = true;
  const mine = [...early]
    .filter((name) => stampOf(stored.get(name)) > stamp(name))
    .map((name) => [name, note(name)]);
  for (const [name, value] of stored) hear(name, value);
  for (const [name, text] of mine) keep(name, text);
  for (const [name, value] of heard) {
    // Pictures are large, and Home can wait for them.
    if (!name.startsWith("picture:") && value !== local.get(NOTES + name))
      local.set(NOTES + name, latest(name));
  }
  const missed = [...local.read(NOTES)].filter(
    ([key, value]) => stampOf(value) > stampOf(stored.get(key.slice(NOTES.length))),
  );
  if (missed.length) backup.write(missed, "put");
  changed();
}

/** Frees a note's room in localStorage, if IndexedDB is seen to hold the same. @param {string} name */
export async function moveOut(name) {
  const value = (await readStored([name])).get(name);
  if (!value || stampOf(value) < stamp(name)) return;
  heard.set(name, value);
  local.remove(NOTES + name);
}
