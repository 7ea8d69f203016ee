"""Whole games in WebKit and Firefox. Playwright drives only its own builds of them, so this uses Selenium."""

import os
import shutil
import subprocess
from random import Random

import pytest
from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tools.autoplay import CHOOSE_MOVE, MOST_TAPS

pytestmark = [pytest.mark.other_browsers, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

RECORD_FAULTS = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""
STATE = """const sets = ["html", "main"].map((name) => ({...document.querySelector(name)?.dataset}));
return [location.href, sets, document.body.innerText.slice(0, 600)]"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH: see docs/publishing.md.", pytrace=False)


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
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


class Tablet:
    def __init__(self, driver):
        self.driver = driver
        self.luck = Random(0)
        self.wait = WebDriverWait(driver, 90, poll_frequency=0.05)

    def find(self, selector):
        try:
            return self.wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))
        except TimeoutException:
            pytest.fail(f"No {selector} in {self.driver.execute_script(STATE)}")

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
def test_a_whole_game_with_a_reload_and_an_offline_start(engine, game, host, request):
    tablet = Tablet(request.getfixturevalue(engine))
    tablet.driver.set_window_size(1180, 900)
    tablet.driver.get(host.url)
    tablet.started()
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
