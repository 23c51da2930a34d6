import pytest

from tests.browser.pages import DESKTOP, chromium, new_device


# Not for the session: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def open_page(browser, server):
    """Opens the address after the `#` on a new device, at instant pace unless told otherwise.

    The test fails if a script throws, a word is missing, or a request leaves for another host.
    """
    devices, faults = [], []

    def note_console(message):
        # Chromium also logs each refusal and lost connection, which tests cause on purpose.
        expected = ("Failed to load resource", "WebSocket connection")
        if message.type == "error" and not message.text.startswith(expected):
            faults.append(message.text)

    def open_page(path="/", *, size=DESKTOP, language="en", on=server, **settings):
        def note_request(request):
            if not request.url.removeprefix("blob:").startswith(f"{on.url}/"):
                faults.append(f"request to {request.url}")

        device = new_device(browser, on.url, size, language, {"pace": "instant"} | settings)
        devices.append(device)
        device.on("console", note_console)
        device.on("weberror", lambda thrown: faults.append(thrown.error.stack))
        device.on("request", note_request)
        page = device.new_page()
        page.goto(f"/#{path}")
        return page

    yield open_page
    for device in devices:
        device.close()
    assert faults == []
