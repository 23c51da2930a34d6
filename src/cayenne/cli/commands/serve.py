"""`cayenne serve`, and `cayenne` alone."""

import logging
import os
import re
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from cayenne.app.limits import Limits
from cayenne.bots.levels import COMPILED_LEVELS, DEFAULT_LEVEL
from cayenne.bots.warm_up import start_compiling
from cayenne.cli.console import LAUNCHER_SETTING, say
from cayenne.cli.data import open_store
from cayenne.cli.first_run import finish_compiling
from cayenne.cli.options import Data
from cayenne.rules import CayenneError
from cayenne.server import network
from cayenne.web.address import read_address

Host = Annotated[str | None, typer.Option("--host", metavar="H", help=say("serve.host"))]
Port = Annotated[
    int | None,
    typer.Option(
        "--port", metavar="P", min=0, max=65535, help=say("serve.port", port=network.USUAL_PORT)
    ),
]
Lan = Annotated[bool, typer.Option("--lan", help=say("serve.lan"))]
PublicUrl = Annotated[
    str | None, typer.Option("--public-url", metavar="URL", help=say("serve.public_url"))
]
AddressHeader = Annotated[
    str | None, typer.Option("--address-header", metavar="NAME", help=say("serve.address_header"))
]
Site = Annotated[Path | None, typer.Option("--site", metavar="FOLDER", help=say("serve.site"))]
SiteUrls = Annotated[
    list[str] | None, typer.Option("--site-url", metavar="URL", help=say("serve.site_url"))
]
Level = Annotated[str | None, typer.Option("--level", metavar="LEVEL", help=say("serve.level"))]
Bots = Annotated[
    list[str] | None, typer.Option("--bot", metavar="MODULE:FACTORY", help=say("serve.bot"))
]
Settings = Annotated[
    list[str] | None, typer.Option("--limit", metavar="NAME=N", help=say("serve.limit"))
]


def command(
    host: Host = None,
    port: Port = None,
    data: Data = None,
    lan: Lan = False,
    public_url: PublicUrl = None,
    address_header: AddressHeader = None,
    site: Site = None,
    site_url: SiteUrls = None,
    level: Level = None,
    bot: Bots = None,
    limit: Settings = None,
) -> None:
    if lan and host:
        raise CayenneError("serve.lan_and_host")
    if address_header is not None and not re.fullmatch(r"[A-Za-z0-9-]+", address_header):
        raise CayenneError("serve.bad_header", text=address_header)
    _serve(
        data,
        level=level,
        outside_bots=bot or (),
        host=network.EVERYWHERE if lan else host or network.LOOPBACK,
        port=port,
        settings=limit or (),
        public_url=network.read_public_url(public_url) if public_url else None,
        address_header=address_header,
        site=site and site.expanduser(),
        site_urls=[read_address(text) for text in site_url or ()],
        lan=lan,
    )


def open_table(data: Path | None) -> None:
    """Serve on loopback, and open the browser as the machine's owner."""
    _serve(data, browse=True)


def _serve(
    data: Path | None,
    *,
    level: str | None = None,
    outside_bots: Sequence[str] = (),
    host: str = network.LOOPBACK,
    port: int | None = None,
    settings: Sequence[str] = (),
    public_url: str | None = None,
    address_header: str | None = None,
    site: Path | None = None,
    site_urls: Sequence[str] = (),
    lan: bool = False,
    browse: bool = False,
) -> None:
    level = level or next(iter(outside_bots), DEFAULT_LEVEL)
    # Only where a person is about to play: a service must not stay down for it.
    compiles_first = level in COMPILED_LEVELS and (browse or LAUNCHER_SETTING in os.environ)
    if compiles_first:
        start_compiling()
    # These take half a second to import, which `cayenne --help` should not wait for.
    from cayenne.app.application import App
    from cayenne.server.asgi import create_asgi
    from cayenne.server.running import believing, run
    from cayenne.server.storage import ThreadedStorage
    from cayenne.server.thinker import ThreadedThinker

    limits = Limits.parse(settings)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with (
        closing(ThreadedThinker(outside_bots)) as thinker,
        network.listen(host, port) as listener,
        open_store(data) as store,
        closing(ThreadedStorage(store)) as storage,
    ):
        url, lan_url = network.own_url(listener), network.lan_url(listener)
        owners_url = f"{url}/#/?key={store.owner_key()}"
        app = App(
            storage,
            thinker,
            limits=limits,
            default_level=level,
            is_server=True,
            share_url=public_url or lan_url,
            site_urls=site_urls,
        )
        asgi = create_asgi(app, public_url, site)
        if compiles_first:
            finish_compiling()
        print(say("serve.ready", url=owners_url if browse else url))
        if public_url:
            print(say("serve.public", url=public_url))
        # A service's output is a log, which is no place for the key.
        if not (browse or site) and sys.stdout.isatty():
            print(say("serve.owner", url=owners_url))
        if lan:
            _invite_friends(lan_url)
        print(say("serve.stop"), flush=True)
        if browse:
            # The socket is listening already. A text browser would not return until it quits.
            threading.Thread(target=webbrowser.open, args=(owners_url,), daemon=True).start()
        run(believing(asgi, address_header) if address_header else asgi, listener, limits)


def _invite_friends(url: str | None) -> None:
    if url is None:
        print(say("serve.no_network"))
        return
    import segno

    print(say("serve.friends", url=url))
    segno.make_qr(url).terminal(compact=True, border=2)
