"""A site whose Python is a few megabytes of noise, to test downloads and updates quickly.

Its loader, service worker and three screens are the real ones. Its host only downloads.
"""

import random
from functools import cache

from cayenne.offline.build.files import only, without
from cayenne.offline.build.folder import write_site
from cayenne.offline.build.packing import pack
from cayenne.offline.build.page import FIRST_SCREEN, with_imports
from cayenne.offline.build.site import assemble, read_pages

HOST = b"""
import { loadParts } from "../bundles.js";

const reply = (status) => Response.json({ rubbers: [] }, { status });

export function deviceHost({ onProgress }) {
  let loading;
  async function load() {
    const files = await loadParts([["core"]], onProgress)[0];
    document.body.dataset.python = new TextDecoder().decode(files.get("edition"));
  }
  const start = () =>
    (loading ??= load().catch((error) => {
      loading = null;
      throw error;
    }));
  return { start, fetch: () => start().then(() => reply(200), () => reply(503)) };
}
"""
#: Imported only when the rules are opened.
LATE_MODULE = "web/static/rules/rules.js"
TABLES_STYLES = "web/static/tables/styles.js"


@cache
def _unchanging():
    pages = read_pages(None) | {"offline/static/host/host.js": HOST}
    screens = [*FIRST_SCREEN, LATE_MODULE, "web/static/home/new-table.js", TABLES_STYLES]
    used = with_imports(pages | {"offline/static/release.js": b""}, screens)
    pages = without(pages, ["web/*.js", "*/pads/*.css"]) | only(pages, used)
    noise = random.Random(1).randbytes
    return pages, pack({"noise": noise(2_000_000)}), pack({"noise": noise(600_000)})


def write_light_site(folder, edition):
    """Editions differ in one bundle and one module, and each tells its name to the page's body."""
    pages, early, late = _unchanging()
    module = pages[LATE_MODULE] + f'document.body.dataset.rules = "{edition}";'.encode()
    parts = {"core": [early, pack({"edition": edition.encode()})], "bots": [late]}
    write_site(folder, assemble(pages | {LATE_MODULE: module}, parts))
    return folder
