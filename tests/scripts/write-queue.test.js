import assert from "node:assert/strict";
import { test } from "node:test";
import { WriteQueue } from "../../assets/scripts/storage/write-queue.js";

function queueOnDisk() {
  const disk = { values: new Map(), batches: [], attempts: 0, full: false };
  const queue = new WriteQueue({
    pause: async () => {},
    async write(writes) {
      disk.attempts++;
      if (disk.full) throw new Error("Out of room");
      disk.batches.push(writes.length);
      for (const [key, { value }] of writes) disk.values.set(key, value);
    },
    async erase(erasures) {
      for (const { key } of erasures)
        for (const each of disk.values.keys()) if (each.startsWith(key)) disk.values.delete(each);
    },
  });
  return { queue, disk };
}

const game = (name, records) => Array.from({ length: records }, (_, n) => [`${name}:${n}`, "record"]);
const settle = () => new Promise((resolve) => setImmediate(resolve));

test("a restore is committed in batches, and no game is split between two", async () => {
  const { queue, disk } = queueOnDisk();
  const stored = await Promise.all(
    ["a", "b", "c", "d", "e"].map((name) => queue.write(game(name, 300), "add")),
  );
  assert.deepEqual(disk.batches, [600, 600, 300]);
  assert.ok(stored.every(Boolean));
});

test("with the disk full there is one attempt for each back-off, however much is written", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { queue, disk } = queueOnDisk();
  disk.full = true;
  for (let second = 0; second < 60; second++) {
    assert.equal(await queue.write([[`chunk:${second}`, "sound"]], "put"), false);
    t.mock.timers.tick(1000);
    await settle();
  }
  assert.equal(disk.attempts, 10); // at 0, 1, 3 and 7 seconds, and then every 8
  disk.full = false;
  t.mock.timers.tick(8000);
  await settle();
  assert.equal(disk.values.size, 60);
});

test("an erasure takes what is queued too, and goes through while writes fail", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { queue, disk } = queueOnDisk();
  await queue.write([["secret:0", "stored"]], "put");
  disk.full = true;
  await queue.write(
    [
      ["secret:1", "queued"],
      ["other", "kept"],
    ],
    "put",
  );
  await queue.erase({ key: "secret:", isPrefix: true });
  assert.equal(disk.values.size, 0);
  disk.full = false;
  await queue.flushPending();
  assert.deepEqual([...disk.values.keys()], ["other"]);
});

test("a queued rewrite is not undone by a late copy of the record", async () => {
  const { queue, disk } = queueOnDisk();
  queue.write([["game:1", "without its words"]], "put");
  await queue.write([["game:1", "with its words"]], "add");
  assert.equal(disk.values.get("game:1"), "without its words");
});
