"""Chromium, WebKit and Firefox behind one small interface, each with a profile that it keeps.

Playwright drives only its own builds of the last two, so Selenium drives the system's.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.servers import PATIENCE
from tests.web.pages import LEAN, PHONE, chromium_path

#: Where a finger would land on the first that nothing covers: a fanned card shows only its corner.
#: The page may change before the click arrives. The click then does nothing, and `aim` tells.
AIM = """(elements => {
    for (const element of elements.filter(one => !one.disabled)) {
        element.scrollIntoView({block: "center", behavior: "instant"});
        const {left, top, width, height} = element.getBoundingClientRect();
        const point = [left + Math.min(width / 2, 16), top + Math.min(height / 2, 24)]
            .map(Math.round);
        const target = element.closest("label") ?? element;
        if (!target.contains(document.elementFromPoint(...point))) continue;
        const watch = new AbortController();
        const options = {capture: true, signal: watch.signal};
        const check = event => {
            if (!target.contains(event.target)) {
                event.preventDefault();
                event.stopImmediatePropagation();
            } else if (event.type === "click") end("landed");
        };
        const end = outcome => {
            if (!watch.signal.aborted) window.aim = outcome;
            watch.abort();
        };
        window.aim = null;
        for (const type of ["mousedown", "click"]) addEventListener(type, check, options);
        addEventListener("pointerup", () => setTimeout(end, 0, "missed"), options);
        return point;
    }
})"""
#: A click that has led to another page has not missed.
OUTCOME = "'aim' in window ? aim : 'landed'"
TRIES = 3
#: Where a browser cannot break Japanese by phrase, the page marks the places with unseen spaces.
WORDS_OF = "(one => one.innerText.replaceAll('\\u200b', ''))"


class Engine:
    """A subclass has `start`, `open`, `evaluate`, `click_at` and `press_enter`."""

    def __init__(self, folder: Path):
        self.profile = folder / "profile"
        self.profile.mkdir()
        self._running = ExitStack()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._running.close()

    def restart(self):
        self._running.close()
        self.start()

    def wait_for(self, expression):
        """Its first true value."""
        deadline = time.monotonic() + PATIENCE
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, f"{expression[-120:]} in {self.texts('body')[0]}"
            time.sleep(0.1)
        return value

    def texts(self, selector):
        return self.evaluate(f"{every(selector)}.map({WORDS_OF})")

    def click(self, selector, text=""):
        words = json.dumps(text)
        self.click_one_of(f"{every(selector)}.filter(one => {WORDS_OF}(one).includes({words}))")

    def click_one_of(self, elements):
        """Aims again if the page has changed under the pointer, as Playwright does."""
        for _ in range(TRIES):
            self.click_at(*self.wait_for(f"{AIM}({elements})"))
            if self.wait_for(OUTCOME) == "landed":
                return
        pytest.fail(f"{TRIES} clicks missed {elements}")


def every(selector):
    return f"[...document.querySelectorAll({json.dumps(selector)})]"


class Chromium(Engine):
    path = chromium_path()

    def start(self):
        playwright = self._running.enter_context(sync_playwright())
        device = playwright.chromium.launch_persistent_context(
            self.profile, executable_path=self.path, args=LEAN, viewport=PHONE
        )
        self._running.callback(device.close)
        self.page = device.pages[0]

    def open(self, url):
        self.page.goto(url, timeout=PATIENCE * 1000)

    def evaluate(self, expression):
        return self.page.evaluate(expression)

    def click_at(self, x, y):
        self.page.mouse.click(x, y)

    def press_enter(self):
        self.page.keyboard.press("Enter")


class WebDriven(Engine):
    def drive(self, driver):
        self._running.callback(driver.quit)
        driver.set_script_timeout(PATIENCE)
        self.driver = driver

    def open(self, url):
        self.driver.get(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def click_at(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def press_enter(self):
        webdriver.ActionChains(self.driver).send_keys(webdriver.Keys.ENTER).perform()


class Firefox(WebDriven):
    def start(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr", "firefox")
        for argument in ("-headless", "-profile", str(self.profile)):
            options.add_argument(argument)
        self.drive(webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))))


class WebKit(WebDriven):
    def start(self):
        driver = program("WebKitWebDriver", in_ci=True)
        display = self._running.enter_context(virtual_display())
        options = webdriver.WebKitGTKOptions()
        options.binary_location = sys.executable
        for argument in (Path(__file__).with_name("webkit_window.py"), self.profile):
            options.add_argument(str(argument))
        options.set_capability("browserName", "Cayenne")
        environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        self.drive(
            webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment))
        )


def program(*names, in_ci=False):
    """The first that is installed. With none the test is skipped, unless CI must have one."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    give_up = pytest.fail if in_ci and os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"{names[0]} is not installed")


@contextmanager
def virtual_display():
    command = [program("Xvfb", in_ci=True), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
