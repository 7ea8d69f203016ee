"""The browser's two stores: filled as release 1 left them, looked into, and made to misbehave."""

import json

# `gate` holds back Regnal's IndexedDB from the start of a page that is loaded after `silence`.
MOCKS = """(() => {
  const [open, transaction] = [IDBFactory.prototype.open, IDBDatabase.prototype.transaction];
  const held = [];
  window.gate = {
    shut: (origin !== "null" && sessionStorage.getItem("silent")) === "yes",
    connections: [],
    open() {
      gate.shut = false;
      sessionStorage.removeItem("silent");
      for (const go of held.splice(0)) go();
    },
  };
  IDBFactory.prototype.open = function (name, version) {
    if (name !== "regnal") return open.call(this, name, version);
    const request = {};
    const go = () => {
      const real = open.call(this, name, version);
      for (const type of ["upgradeneeded", "success"]) real.addEventListener(type, () => {
        gate.connections.push((request.result = real.result));
        request[`on${type}`]?.();
      });
    };
    if (gate.shut) held.push(go);
    else go();
    return request;
  };
  IDBDatabase.prototype.transaction = function (names, mode, options) {
    const made = transaction.call(this, names, mode, options);
    if (gate.refusesWrites && mode === "readwrite") queueMicrotask(() => made.abort());
    return made;
  };
  const now = Date.now;
  Date.now = () => now() + 86400000 * Number(sessionStorage.getItem("days"));
  window.onDisk = (mode, work) => new Promise((resolve) => {
    const request = open.call(indexedDB, "regnal", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("values");
    request.onsuccess = () => {
      const made = transaction.call(request.result, "values", mode);
      const asked = work(made.objectStore("values"));
      made.oncomplete = () => { request.result.close(); resolve(asked?.result); };
    };
  });
})()"""
FILL = """([here, there]) => {
  for (const [key, value] of Object.entries(here)) localStorage.setItem(key, value);
  return onDisk("readwrite", (store) => {
    for (const [key, value] of Object.entries(there)) store.put(value, key);
  });
}"""
EVERYTHING = """async () => {
  const database = await new Promise((opened) => {
    const request = indexedDB.open("regnal", 1);
    request.onsuccess = () => opened(request.result);
  });
  const store = database.transaction("values").objectStore("values");
  const all = (request) => new Promise((read) => (request.onsuccess = () => read(request.result)));
  const found = (await Promise.all([all(store.getAllKeys()), all(store.getAll())])).flat();
  database.close();
  const texts = found.map((value) => (typeof value === "string" ? value : new TextDecoder().decode(value)));
  return JSON.stringify([texts, { ...localStorage }, { ...sessionStorage }, history.state]);
}"""
RELEASE_1_DAY = 1_700_049_600_000  # noon on 15 November 2023


def as_release_1(slot, lines, title, order=0, follows=None):
    """The keys of one game."""
    header = json.loads(lines[0])
    summary = {"id": header["id"], "follows": follows, "game": header["game"].title(), "title": title}
    note = json.dumps(summary | {"players": "Ann", "progress": "Under way"})
    records = {f"regnal:game:{slot}:{n}": line for n, line in enumerate(lines)}
    return records | {f"regnal:note:summary:{slot}": f"{RELEASE_1_DAY + order}|{note}"}


def fill(page, here, there):
    """`here` goes to localStorage, and `there` to IndexedDB."""
    page.evaluate(FILL, [here, there])


def keys_here(page, prefix="regnal:game:"):
    return [key for key in page.evaluate("Object.keys(localStorage)") if key.startswith(prefix)]


def keys_there(page, prefix="regnal:game:"):
    keys = page.evaluate("onDisk('readonly', (store) => store.getAllKeys())")
    return [key for key in keys if key.startswith(prefix)]


def everything_stored(page):
    """Every key and value in the browser's stores, as one text."""
    return page.evaluate(EVERYTHING)


def slots_in(keys):
    return {key.split(":")[2] for key in keys}


def silence(page):
    page.evaluate("sessionStorage.setItem('silent', 'yes')")


def set_clock(page, days):
    """So many days from the true date."""
    page.evaluate("(days) => sessionStorage.setItem('days', days)", days)
