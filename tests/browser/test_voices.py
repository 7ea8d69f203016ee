"""Speaking in place of typing: the recorder, the real scribe, and the voice in the book."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import TABLET
from tests.browser.player import fix_the_deal, go_home, play, save_or_share
from tests.browser.stores import MOCKS, keys_there
from tests.browser.tour import OPEN, moments, send
from tools.bench.speaking import SPEECH, words_of, words_wrong

MICROPHONE = [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    f"--use-file-for-fake-audio-capture={SPEECH / 'reader.wav'}%noloop",
]
TONE = """(navigator.mediaDevices ?? {}).getUserMedia = async () => {
  const audio = new AudioContext();
  const [tone, microphone] = [audio.createOscillator(), audio.createMediaStreamDestination()];
  tone.connect(microphone);
  tone.start();
  return (window.microphone = microphone.stream);
}"""
LISTENING = "window.microphone?.getTracks().some((track) => track.readyState === 'live') ?? false"
LOUDEST = """async (audio) => {
  const bytes = Uint8Array.from(atob(audio.src.split(",")[1]), (c) => c.charCodeAt(0));
  const sound = await new OfflineAudioContext(1, 1, 16000).decodeAudioData(bytes.buffer);
  return [sound.duration, sound.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0)];
}"""


@pytest.fixture(scope="module")
def at_a_prompt():
    return "\n".join(moments("empire")["tell"])


def speak(page, seconds=1.2):
    page.locator("[data-record]").first.tap()
    expect(page.locator("[data-record]").first).to_have_text("Stop")
    page.wait_for_timeout(seconds * 1000)


@pytest.mark.exhaustive
def test_speech_is_written_down_offline_and_heard_in_the_book_of_another_tablet(
    playwright, launch_options, host, watch, ready, tmp_path, at_a_prompt
):
    def tablet(profile):
        options = launch_options | {"args": [*launch_options["args"], *MICROPHONE]}
        context = playwright.chromium.launch_persistent_context(
            tmp_path / profile, **options, viewport=TABLET, has_touch=True, reduced_motion="reduce"
        )
        page = watch(context).new_page()
        page.goto(host.url)
        return ready(page)

    page = ready(tablet("first"), "offline")
    page.get_by_label("Menu").tap()
    if page.locator("[data-scribe]").is_disabled():
        page.context.close()
        pytest.skip("The site was built with no network, and so without the model.")
    page.locator("[data-scribe]").tap()
    ready(page, "scribe-ready")
    host.stop()
    page.reload()
    ready(ready(page), "scribe-ready").evaluate(OPEN, ["spoken", at_a_prompt])
    speak(page, 10)
    page.locator("[data-record]").tap()
    transcript = page.locator("[data-transcript]").inner_text(timeout=90_000)
    said = words_of((SPEECH / "reader.txt").read_text("utf-8"))[:22]
    assert words_wrong(said, words_of(transcript)[:22]) <= 8, transcript
    page.wait_for_timeout(6000)  # Chromium writes localStorage to disk every five seconds.
    with pytest.raises(Exception, match="closed"):
        page.context.browser.new_browser_cdp_session().send("Browser.crash")

    page = tablet("first")
    page.locator("[data-resume]").tap()
    expect(page.locator(".recorded")).to_be_visible()
    save_or_share(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export with its voices").tap()
    download.value.save_as(save := tmp_path / "save.zip")
    assert len(zipfile.ZipFile(save).namelist()) == 2
    page.context.close()

    host.start()
    page = tablet("second")
    page.set_input_files("input[data-import]", save)
    page.locator("[data-resume]").tap()
    page.wait_for_selector("#desk")
    send(page, "panel", name="story", tab="export")
    with page.expect_download() as download:
        page.locator("[data-book=html]").tap()
    download.value.save_as(book := tmp_path / "book.html")
    host.stop()
    page.goto(book.as_uri())
    assert transcript.split()[-3] in page.inner_text("body")
    seconds, loudest = page.locator("audio").evaluate(LOUDEST)
    assert 9 < seconds < 14 and loudest > 0.05
    page.locator("audio").evaluate("(audio) => audio.play()")
    page.wait_for_function("() => document.querySelector('audio').currentTime > 0.3")
    page.context.close()


@pytest.mark.exhaustive
def test_moving_on_stops_a_recording_and_no_undo_or_reload_loses_it(visit, ready, at_a_prompt):
    page = visit(script=TONE)
    page.evaluate(OPEN, ["spoken", at_a_prompt])
    assert not page.evaluate(LISTENING)
    speak(page)
    page.locator("[data-move]").first.tap()
    page.wait_for_function(f"() => !({LISTENING})")
    page.wait_for_timeout(500)
    page.reload()
    ready(page).get_by_label("Undo the last step").tap()
    page.locator(".recorded").tap()
    page.locator("[data-hear]").tap()
    expect(page.locator("[data-hear]")).to_have_attribute("aria-pressed", "true")
    page.locator("[data-forget]").tap()
    expect(page.locator("[data-hear]")).to_have_count(0)
    expect(page.locator("#notices")).to_contain_text("The recording is deleted")
    go_home(page)
    expect(page.locator("#notices")).not_to_contain_text("The recording is deleted")


@pytest.mark.exhaustive
def test_the_x_card_stops_a_recording_and_offers_to_discard_it(visit, at_a_prompt):
    page = visit(script=TONE)
    page.evaluate(OPEN, ["spoken", at_a_prompt])
    speak(page)
    page.get_by_label("X-card").tap()
    page.wait_for_function(f"() => !({LISTENING})")
    expect(page.locator("[data-hear]")).to_have_count(1)
    page.get_by_role("button", name="Discard it").tap()
    expect(page.locator("[data-hear]")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_call_or_a_reload_ends_a_recording_and_keeps_it(visit, ready, at_a_prompt):
    page = visit(script=TONE)
    page.evaluate(OPEN, ["spoken", at_a_prompt])
    speak(page)
    page.evaluate("microphone.getTracks()[0].dispatchEvent(new Event('mute'))")
    expect(page.locator("#notices")).to_contain_text("interrupted")
    assert not page.evaluate(LISTENING)
    speak(page, 2.5)
    page.reload()
    expect(ready(page).locator("[data-hear]")).to_have_count(2)
    page.locator(".recorded").tap()
    page.locator("[data-hear]").last.tap()
    expect(page.locator("[data-hear]").last).to_have_attribute("aria-pressed", "true")


@pytest.mark.exhaustive
def test_a_store_with_no_room_is_reported_while_the_recording_runs_and_catches_up(visit, at_a_prompt):
    page = visit(script=f"{TONE};{MOCKS}")
    page.evaluate(OPEN, ["spoken", at_a_prompt])
    page.evaluate("gate.refusesWrites = true")
    speak(page)
    expect(page.locator("#notices")).to_contain_text("not storing the recording")
    assert page.evaluate(LISTENING) and keys_there(page, "regnal:voice:") == []
    page.locator("[data-record]").first.tap()
    page.evaluate("gate.refusesWrites = false")
    for _ in range(60):
        if stored := keys_there(page, "regnal:voice:"):
            break
        page.wait_for_timeout(250)
    assert stored


@pytest.mark.exhaustive
def test_a_refused_microphone_gets_one_line_and_play_goes_on(visit, at_a_prompt):
    refused = """(navigator.mediaDevices ?? {}).getUserMedia = () =>
      Promise.reject(new DOMException("", "NotAllowedError"))"""
    page = visit(script=refused)
    page.evaluate(OPEN, ["spoken", at_a_prompt])
    page.locator("[data-record]").tap()
    expect(page.locator("#notices")).to_contain_text("microphone")
    fix_the_deal(page)
    step = int(page.get_attribute("main", "data-step"))
    assert play(page, lambda screen, now: now > step)[1] > step
