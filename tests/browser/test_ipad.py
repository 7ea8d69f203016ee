"""Where real tablets differ. Chromium stands in for them, with their rules on sharing and copying put in."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import save_or_share
from tools.autoplay import play

# Counts the modules compiled from bytes whose code holds the prefix of wasm-gc's instructions.
COUNT_GC_MODULES = """window.gcModules = 0;
const usesGc = (source) => {
  const bytes = ArrayBuffer.isView(source) ? source : new Uint8Array(source);
  for (let at = 8; at < bytes.length; ) {
    const isCode = bytes[at++] === 10;
    let [size, shift] = [0, 0];
    do { size |= (bytes[at] & 127) << shift; shift += 7 } while (bytes[at++] & 128);
    if (isCode) return bytes.subarray(at, at + size).includes(0xfb);
    at += size;
  }
  return false;
};
const counting = (run) => (target, ...rest) => {
  const [source] = rest.find(Array.isArray);
  if (!(source instanceof WebAssembly.Module) && usesGc(source)) gcModules++;
  return run(target, ...rest);
};
for (const name of ["Module", "compile", "instantiate"]) {
  const traps = { apply: counting(Reflect.apply), construct: counting(Reflect.construct) };
  WebAssembly[name] = new Proxy(WebAssembly[name], traps);
}"""
LOOKUPS_IN_A_TAP = """() => {
  const { get } = WebAssembly.Table.prototype;
  let lookups = 0;
  WebAssembly.Table.prototype.get = function (index) { lookups++; return get.call(this, index) };
  regnal.send("new", {game: "empire"});
  return lookups;
}"""
HOME_SCREEN_APP = """navigator.standalone = true;
navigator.clipboard ??= {};  // A blank page has none.
Object.assign(window, { shared: [], copied: [], tapped: false });
addEventListener("click", () => { tapped = true }, true);
const refuse = () => { throw new DOMException("No tap", "NotAllowedError") };
navigator.canShare = () => true;
navigator.share = async ({ files }) => {
  if (!tapped) refuse();
  tapped = false;
  shared.push(await files[0].text());
};
const duringTap = () => window.event?.type === "click" || refuse();
navigator.clipboard.writeText = async (text) => duringTap() && copied.push(text);
navigator.clipboard.write = async ([item]) =>
  duringTap() && copied.push(await (await item.getType("text/plain")).text());
document.execCommand = () => false;"""
# Chrome on Android says that it can share any file, and then refuses all but a few kinds.
ANDROID_SHARING = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (!file.name.endsWith(".txt") || file.type !== "text/plain")
    throw new DOMException("", "NotAllowedError");
  shared.push({ name: file.name, text: await file.text() });
};"""


@pytest.mark.exhaustive
@pytest.mark.parametrize("boot", ["ordinary", "snapshot"])
@pytest.mark.parametrize("ipad", [True, False], ids=["iPad", "elsewhere"])
def test_python_uses_wasm_gc_everywhere_but_on_ios(visit, ipad, boot):
    """It crashes iOS 18. Without it, each call from Python to C is looked up by JavaScript."""
    page = visit(ipad=ipad, first=boot == "ordinary", script=COUNT_GC_MODULES)
    assert page.get_attribute("html", "data-boot") == boot
    modules, lookups = page.evaluate("gcModules"), page.evaluate(LOOKUPS_IN_A_TAP)
    assert (modules, lookups > 50) == ((0, True) if ipad else (2, False)), lookups


@pytest.mark.exhaustive
def test_the_home_screen_app_shares_from_a_fresh_tap_and_copies_within_one(visit):
    page, downloads = visit(ipad=True, script=HOME_SCREEN_APP), []
    page.on("download", lambda download: downloads.append(download))
    page.click("[data-new=empire]")
    play(page, until_step=1)

    page.evaluate("tapped = false; regnal.send('export', { of: location.hash.slice(1), how: 'download' })")
    offer = page.get_by_role("button", name="Save or share")
    expect(offer).to_be_visible()
    assert page.evaluate("shared") == []
    offer.tap()
    page.wait_for_function("() => shared.length")

    save_or_share(page)
    page.get_by_role("button", name="Copy the save as text").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    [shared], [copied] = page.evaluate("[shared, copied]")
    assert json.loads(shared)["games"] == json.loads(copied)["games"] != []
    assert downloads == []

    page.evaluate("regnal.send('home')")
    expect(page.locator("[data-resume]")).to_be_visible()
    expect(page.get_by_text("Home Screen")).to_have_count(0)


@pytest.mark.exhaustive
def test_android_shares_a_save_at_the_first_tap_and_it_imports(visit):
    page = visit(script=ANDROID_SHARING)
    page.click("[data-new=empire]")
    play(page, until_step=1)
    save_or_share(page)
    page.get_by_role("button", name="Share the save").tap()
    shared = page.wait_for_function("() => shared[0]").json_value()

    friend = visit()
    file = {"name": shared["name"], "mimeType": "text/plain", "buffer": shared["text"].encode()}
    friend.set_input_files("input[data-import]", file)
    expect(friend.locator("[data-resume]")).to_have_count(1)
