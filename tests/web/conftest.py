from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.servers import NO_RATE_LIMITS, Server
from tests.sites import FileServer
from tests.web.hosts import SiteForPages, site_folder
from tests.web.pages import DESKTOP, chromium, lasting_phone, new_device

#: The site's would download all of it for every device. tests/site/ tests it.
NO_SERVICE_WORKER = {"service_workers": "block"}


class JoinedServer(Server):
    module = "tests.web.joined"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """As the other tests', but its pages load sooner."""
    folder, root = tmp_path_factory.mktemp("server"), Path(__file__).parents[2]
    with JoinedServer(folder, *NO_RATE_LIMITS, cwd=root) as running:
        yield running
        assert "Traceback" not in running.log, running.log


# Not for the session: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def site_and_profile(tmp_path_factory):
    """The site's address, and a profile whose cache lets Python start warm in every module."""
    with FileServer(site_folder(tmp_path_factory), "/") as files:
        yield files.origin, tmp_path_factory.mktemp("profile")


@pytest.fixture(scope="module")
def site_device(browser, site_and_profile):
    url, profile = site_and_profile
    with lasting_phone(browser, url, profile, **NO_SERVICE_WORKER) as device:
        yield url, device


@pytest.fixture(params=["server", "site"])
def host(request):
    """A test that asks for this runs against the server, and again against the static site."""
    if request.param == "server":
        yield request.getfixturevalue("server")
        return
    url, device = request.getfixturevalue("site_device")
    with faultless(device, url):
        yield SiteForPages(url, device)
        for page in device.pages:
            page.close()


@pytest.fixture
def open_page(request, browser):
    """Opens the address after the `#` on a new device, at instant pace unless told otherwise.

    It is on the test's `host`, if that has one, and otherwise on the server.
    """
    default = request.getfixturevalue("host" if "host" in request.fixturenames else "server")

    def open_page(path="/", *, size=DESKTOP, language="en", on=default, **settings):
        settings = {"pace": "instant"} | settings
        if isinstance(on, SiteForPages):
            # As on the tests' server.
            settings = {"level": "casual"} | settings
            if not on.is_taken:
                return on.take(path, size, language, settings)
        device = new_device(browser, on.url, size, language, settings, **NO_SERVICE_WORKER)
        devices.enter_context(faultless(device, on.url))
        devices.callback(device.close)
        page = device.new_page()
        page.goto(f"/#{path}")
        return page

    with ExitStack() as devices:
        yield open_page


@contextmanager
def faultless(device, url):
    """The test fails if a script throws, a word is missing, or a request goes elsewhere."""
    faults = []

    def note_console(message):
        # Chromium also logs each refusal and lost connection, which tests cause on purpose.
        expected = ("Failed to load resource", "WebSocket connection")
        if message.type == "error" and not message.text.startswith(expected):
            faults.append(message.text)

    def note_request(request):
        if not request.url.removeprefix("blob:").startswith(f"{url}/"):
            faults.append(f"request to {request.url}")

    listeners = {
        "console": note_console,
        "weberror": lambda thrown: faults.append(thrown.error.stack),
        "request": note_request,
    }
    for event, listener in listeners.items():
        device.on(event, listener)
    try:
        yield
    finally:
        for event, listener in listeners.items():
            device.remove_listener(event, listener)
    assert faults == []
