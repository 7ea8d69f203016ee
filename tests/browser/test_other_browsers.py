"""Whole games and recordings in WebKit and Firefox, through Selenium: Playwright drives only its own."""

import os
import shutil
import subprocess
import time
from base64 import b64encode
from pathlib import Path
from random import Random

import pytest
from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.tour import OPEN, moments
from tools.autoplay import CHOOSE_MOVE, MOST_TAPS
from tools.bench.speaking import RATE, SPEAK, SPEECH, samples_of, words_of, words_wrong

pytestmark = [pytest.mark.other_browsers, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

RECORD_FAULTS = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""
STATE = """const sets = ["html", "main"].map((name) => ({...document.querySelector(name)?.dataset}));
return [location.href, sets, window.notices?.innerText, document.body.innerText.slice(0, 600)]"""
CAN_RECORD = "() => Boolean(navigator.mediaDevices?.getUserMedia && window.MediaRecorder)"
# Gives the next download in base64, in place of saving it.
CATCH_DOWNLOAD = """() => {
  const [create, files] = [URL.createObjectURL, {}];
  URL.createObjectURL = (file) => { const url = create(file); files[url] = file; return url };
  window.downloaded = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result.split(",").at(-1));
      reader.readAsDataURL(files[this.href]);
    };
  });
}"""
IMPORT = """(base64) => {
  const [input, picked] = [document.querySelector("input[data-import]"), new DataTransfer()];
  picked.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "save.zip"));
  input.files = picked.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}"""
# `played` gives the seconds that the next sound reached, and the error that ended it, if any.
WATCH_PLAYING = """() => {
  const { play } = HTMLMediaElement.prototype;
  window.played = new Promise((resolve) => {
    HTMLMediaElement.prototype.play = function () {
      const report = (error) => resolve([this.currentTime, error?.message ?? null]);
      for (const type of ["ended", "error"]) this.addEventListener(type, () => report(this.error), true);
      return play.call(this).catch(report);
    };
  });
}"""
SECONDS, WORDS = 10, 20  # of the reader's recording


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH: see docs/publishing.md.", pytrace=False)


@pytest.fixture(scope="module")
def loudspeaker(tmp_path_factory):
    """The environment for a silent sound server. With no device, Firefox plays nothing."""
    folder = tmp_path_factory.mktemp("sound")
    socket = folder / "socket"
    modules = ("module-null-sink", f"module-native-protocol-unix auth-anonymous=1 socket={socket}")
    command = [program("pulseaudio"), "-n", "--exit-idle-time=-1", *(f"--load={each}" for each in modules)]
    folders = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(folder))
    with subprocess.Popen(command, env=folders, stderr=subprocess.DEVNULL) as server:
        try:
            WebDriverWait(socket, 30, 0.05).until(Path.exists, "pulseaudio did not start")
            yield os.environ | {"PULSE_SERVER": f"unix:{socket}"}
        finally:
            server.terminate()


@pytest.fixture
def webkit(tmp_path):
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("DATA", "CACHE")}
            env = os.environ | folders | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(service=WebKitService(program("WebKitWebDriver"), env=env)) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture
def firefox(loudspeaker):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(program("geckodriver"), env=loudspeaker)
    ) as driver:
        yield driver


class Tablet:
    def __init__(self, driver):
        self.driver = driver
        self.luck = Random(0)
        self.wait = WebDriverWait(driver, 240, poll_frequency=0.05)

    def find(self, selector):
        try:
            return self.wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))
        except TimeoutException:
            pytest.fail(f"No {selector} in {self.driver.execute_script(STATE)}")

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def tap(self, selector):
        self.click(self.find(selector))

    def started(self):
        self.find("html[data-ready]")
        self.driver.execute_script(RECORD_FAULTS)

    def reload(self):
        step = self.step
        self.has_no_faults()
        # Firefox's driver would refresh by force, which goes round the service worker.
        address = self.driver.current_url
        self.driver.get("about:blank")
        self.driver.get(address)
        self.started()
        assert self.step == step

    def has_no_faults(self):
        assert self.driver.execute_script("return faults") == []
        assert self.driver.find_elements(By.ID, "alarm") == []

    @property
    def step(self):
        return int(self.find("main").get_dom_attribute("data-step"))

    def click(self, control):
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
        # The guard against double taps covers a control that has just come under the mouse.
        patient = WebDriverWait(self.driver, 10, 0.05, [ElementClickInterceptedException])
        patient.until(lambda driver: control.click() is None)

    def play(self, taps):
        choose = f"return ({CHOOSE_MOVE})(arguments[0])"
        for _ in range(taps):
            move = self.wait.until(
                lambda driver: driver.execute_script(choose, self.luck.randrange(1, 2**31))
            )
            if move == "over":
                return
            self.click(move)

    def draw(self):
        surface = self.find("svg[data-map]")
        marks = int(surface.get_dom_attribute("data-marks"))
        pen = webdriver.ActionChains(self.driver, duration=30).move_to_element(self.find("#atlas"))
        pen.click_and_hold().move_by_offset(30, 10).move_by_offset(20, 30).release().perform()
        self.find(f'svg[data-map][data-marks="{marks + 1}"]')


@pytest.mark.parametrize("game", ["empire", "dynasty"])
@pytest.mark.parametrize("engine", ["webkit", "firefox"])
def test_a_whole_game_with_a_reload_and_an_offline_start(engine, game, host, open_tablet):
    tablet = open_tablet(engine)
    tablet.find("html[data-offline]")
    tablet.click(tablet.find(f"[data-new={game}]"))
    tablet.play(20)
    if game == "empire":
        tablet.draw()
    tablet.reload()
    tablet.play(10)

    host.stop()
    tablet.reload()
    assert tablet.find("html").get_dom_attribute("data-boot") == "snapshot"
    tablet.play(MOST_TAPS)
    assert tablet.find("main").get_dom_attribute("data-screen") == "over"
    tablet.has_no_faults()


class ChromiumTablet:
    """The calls of `Tablet` that a recording needs, on a Playwright page."""

    def __init__(self, page):
        self.page, self.run = page, page.evaluate

    def find(self, selector):
        self.page.wait_for_selector(selector, state="attached", timeout=240_000)

    def tap(self, selector):
        self.page.locator(selector).first.click()


@pytest.fixture
def open_tablet(request, host):
    """Opens the home screen in the engine named."""

    def open_tablet(engine):
        if engine == "chromium":
            return ChromiumTablet(request.getfixturevalue("visit")())
        tablet = Tablet(request.getfixturevalue(engine))
        tablet.driver.set_window_size(1180, 900)
        tablet.driver.set_script_timeout(90)
        tablet.driver.get(host.url)
        tablet.started()
        return tablet

    return open_tablet


def save_with_a_recording(tablet):
    """Speaks at a prompt through the page's own recorder, and gives the exported zip in base64."""
    tablet.run(OPEN, ["spoken", "\n".join(moments("empire")["tell"])])
    tablet.run(SPEAK, [b64encode(samples_of("reader")[: SECONDS * RATE]).decode(), RATE])
    tablet.tap("[data-record]")
    tablet.run("() => spoken")
    tablet.tap("[data-record]")
    tablet.find("[data-hear]")
    time.sleep(1)  # For the recorder's last slice.
    tablet.run(CATCH_DOWNLOAD)
    tablet.run("() => regnal.send('export', { of: 'spoken', how: 'zip' })")
    return tablet.run("() => downloaded")


@pytest.mark.parametrize(
    ("speaker", "listener"),
    [("chromium", "webkit"), ("chromium", "firefox"), ("webkit", "chromium"), ("firefox", "chromium")],
)
def test_one_engine_s_recording_is_played_and_written_down_in_another(speaker, listener, open_tablet, site):
    tablet = open_tablet(speaker)
    if speaker == "webkit" and not tablet.run(CAN_RECORD):
        pytest.skip("This build of WebKitGTK cannot record.")
    save = save_with_a_recording(tablet)

    tablet = open_tablet(listener)
    tablet.run(IMPORT, save)
    tablet.tap("[data-resume]")
    tablet.run(WATCH_PLAYING)
    tablet.tap("summary:has(.recorded)")
    tablet.tap("[data-hear]")
    seconds, error = tablet.run("() => played")
    assert seconds > SECONDS - 1.5, error
    # WebKitGTK 2.50 writes its last fragment's header twice, which spoils that fraction of a second.
    assert error is None or speaker == "webkit"

    if not (site / "scribe").exists():
        pytest.skip("It was played, but the site was built without the scribe's model.")
    tablet.run("() => regnal.send('panel', { name: 'menu' })")
    tablet.tap("[data-scribe]")
    tablet.find("[data-transcript]")
    transcript = tablet.run("() => document.querySelector('[data-transcript]').textContent")
    said = words_of((SPEECH / "reader.txt").read_text("utf-8"))
    assert words_wrong(said[:WORDS], words_of(transcript)[:WORDS]) <= 6, transcript
