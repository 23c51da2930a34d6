"""The static site, with the clients that a server has, so that one test can run against both."""

from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.servers import PATIENCE, Server
from tests.sites import built_site
from tests.web.pages import PHONE

#: A function of the page's that imports a module of web/static, on either host.
IMPORT = """(name => {
    const version = document.querySelector("script[data-version]")?.dataset.version;
    return import(new URL(`${version ? `${version}/web/` : ""}static/${name}`, location.href));
})"""
#: Bodies cross as Latin-1, a character for each byte.
FETCH = f"""async ([path, method, headers, body]) => {{
    const {{host}} = await {IMPORT}("lib/host.js");
    const bytes = Uint8Array.from(body, byte => byte.charCodeAt(0));
    const signal = AbortSignal.timeout({PATIENCE * 1000});
    const reply = await host.fetch(path, {{method, headers, body: bytes, signal}});
    const content = [...new Uint8Array(await reply.arrayBuffer())];
    return [reply.status, [...reply.headers], content.map(b => String.fromCharCode(b)).join("")];
}}"""
#: Not by `changeSetting`, after which the screen would be drawn a second time.
ADOPT = f"""async ([chosen, path]) => {{
    const {{settings, applyAppearance}} = await {IMPORT}("lib/settings.js");
    Object.assign(settings, chosen);
    (await {IMPORT}("lib/storage.js")).remember("settings", chosen);
    applyAppearance();
    await (await {IMPORT}("lib/i18n.js")).loadCatalogue();
    await (await {IMPORT}("lib/router.js")).navigate(path, {{replace: true}});
}}"""
WIPE = """async settings => {
    for (const {name} of await indexedDB.databases()) {
        await new Promise(done => { indexedDB.deleteDatabase(name).onsuccess = done; });
    }
    localStorage.clear();
    localStorage.setItem("cayenne.v1.settings", JSON.stringify(settings));
}"""
#: A screen that asks nothing of the application, and at which the bots' worker is not started.
IDLE = "/pad/blank"


def site_folder(tmp_path_factory):
    """On another thread, since the build needs an event loop and Playwright has this one's."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(built_site, tmp_path_factory).result()


class Site(Server):
    """Its requests go to the worker of one tab, `page`, so they reach only that device's store."""

    #: All that a device stores is its owner's, whatever the key.
    owner_key = "any-key-at-all-will-do-here"

    def __init__(self, url, page=None):
        self.url, self.page = url, page
        self.http = httpx.Client(base_url=url, transport=httpx.MockTransport(self._send))

    def _send(self, request):
        path = request.url.raw_path.decode().removeprefix("/api")
        sent = [path, request.method, dict(request.headers), request.read().decode("latin-1")]
        status, headers, body = self.tab().evaluate(FETCH, sent)
        return httpx.Response(status, headers=headers, content=body.encode("latin-1"))

    def tab(self):
        # The host is installed before any screen is drawn.
        self.page.locator("#screen > *").first.wait_for(state="attached")
        return self.page


class SiteForPages(Site):
    """The first page that a test opens is on `device`, and is the one that `http` reaches.

    That device is wiped of all but its cache, from which Python starts sooner. If the test makes a
    request first, a tab is opened for that and later becomes the page, so that Python starts once.
    """

    def __init__(self, url, device):
        super().__init__(url)
        self.device, self.is_taken = device, False

    def tab(self):
        if not self.page:
            self._open_wiped(IDLE, PHONE, "en", {})
        return super().tab()

    def take(self, path, size, language, settings):
        self.is_taken = True
        if self.page:
            self._resize(size)
            self.page.evaluate(ADOPT, [settings | {"language": language[:2]}, path])
        else:
            self._open_wiped(path, size, language, settings)
        return self.page

    def give_up(self):
        """Close the page, so that the next that is opened has this device, wiped again."""
        self.page.close()
        self.page, self.is_taken = None, False

    def _open_wiped(self, path, size, language, settings):
        self.page = self.device.new_page()
        self._tools = self.device.new_cdp_session(self.page)
        self._resize(size)
        self.page.goto("/version.txt")
        self.page.evaluate(WIPE, settings)
        self.page.add_init_script(
            f"Object.defineProperty(navigator, 'languages', {{value: ['{language}']}})"
        )
        self.page.goto(f"/#{path}")

    def _resize(self, size):
        self.page.set_viewport_size(size)
        if min(size.values()) >= 500:
            self._tools.send("Emulation.setTouchEmulationEnabled", {"enabled": False})
