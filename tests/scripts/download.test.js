import assert from "node:assert/strict";
import { test } from "node:test";
import { download } from "../../assets/scripts/download.js";

/** Answers each fetch with the next response, and skips the pauses between them. */
function serve(t, ...responses) {
  t.mock.method(globalThis, "setTimeout", (run) => run());
  const answer = async (url) =>
    Object.defineProperty(responses.shift() ?? new Response(""), "url", { value: url });
  return t.mock.method(globalThis, "fetch", answer).mock;
}

test("a download that fails or is cut short is tried again, past the browser's cache", async (t) => {
  const fetches = serve(t, new Response("", { status: 503 }), new Response("ab"), new Response("abcd"));
  const progress = [];
  const bytes = await download("file", 4, (received) => progress.push(received));
  assert.equal(new TextDecoder().decode(bytes), "abcd");
  assert.deepEqual(progress, [2, 4]);
  assert.deepEqual(
    fetches.calls.map((call) => call.arguments[1].cache),
    ["default", "reload", "reload"],
  );
});

test("after four tries it gives up, and says why", async (t) => {
  const fetches = serve(t);
  await assert.rejects(
    download("file", 4, () => {}),
    /file was cut short/,
  );
  assert.equal(fetches.callCount(), 4);
});
