"""A public server: the site at its address, and the committed files that put a proxy in front."""

import os
import shlex
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
import yaml
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from cayenne.engine import cores
from tests.app.helpers import GIVEN, new_key, refusal
from tests.servers import PATIENCE, Pushes, Server, key_header, wait_for
from tests.site.light import write_light_site

ROOT = Path(__file__).parents[2]
COMPOSE = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
[RENDER] = yaml.safe_load((ROOT / "render.yaml").read_text())["services"]
ONE_TABLE_EACH = ("--limit=creation_burst=1", "--limit=creations_per_minute=1")
#: Added to the Caddyfile's own options. With these, it asks no other host for anything.
ON_LOOPBACK = "default_bind 127.0.0.1\nlocal_certs\nauto_https disable_redirects\n"


class Caddy:
    """As compose.yaml has it, but on loopback."""

    def __init__(self, folder, site):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.address = free.getsockname()
        self.folder, self.host = folder, f"localhost:{self.address[1]}"
        self.url = f"https://{self.host}"
        trusted = COMPOSE["cayenne"]["environment"]["FORWARDED_ALLOW_IPS"]
        options = ("--site", site, "--public-url", self.url, *ONE_TABLE_EACH)
        self.server = Server(folder, *options, env=os.environ | {"FORWARDED_ALLOW_IPS": trusted})

    def spawn(self):
        before, _, after = (ROOT / "deploy/Caddyfile").read_text().partition("{\n")
        assert not before
        (self.folder / "Caddyfile").write_text("{\n" + ON_LOOPBACK + after)
        ours = {"CAYENNE_HOST": self.host, "CAYENNE_UPSTREAM": f"127.0.0.1:{self.server.port}"}
        assert ours.keys() == COMPOSE["caddy"]["environment"].keys()
        environment = ours | {"PATH": os.environ["PATH"], "HOME": str(self.folder)}
        with (self.folder / "caddy.log").open("w") as log:
            return subprocess.Popen(
                ["caddy", "run"], cwd=self.folder, env=environment, stdout=log, stderr=log
            )

    @property
    def log(self):
        return (self.folder / "caddy.log").read_text()

    @property
    def trust(self):
        root = self.folder / ".local/share/caddy/pki/authorities/local/root.crt"
        return ssl.create_default_context(cafile=root)

    def visitor(self, address):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        headers = {"Origin": self.url}
        return httpx.Client(
            base_url=self.url, transport=transport, headers=headers, timeout=PATIENCE
        )

    def socket(self, path, origin):
        url, plain = f"wss://{self.host}/api{path}", socket.create_connection(self.address)
        return connect(url, sock=plain, ssl=self.trust, origin=origin, open_timeout=PATIENCE)


@pytest.fixture(scope="module")
def light_site(tmp_path_factory):
    return write_light_site(tmp_path_factory.mktemp("site"), "only")


@pytest.fixture(scope="module")
def caddy(tmp_path_factory, light_site):
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("It needs Caddy.")

    def is_answering():
        assert process.poll() is None, proxy.log
        with suppress(OSError, httpx.TransportError), proxy.visitor("127.0.0.1") as http:
            return http.get("/api/health").is_success

    proxy = Caddy(tmp_path_factory.mktemp("caddy"), light_site)
    with proxy.server, proxy.spawn() as process:
        try:
            wait_for(is_answering)
            yield proxy
        finally:
            process.kill()


@pytest.mark.slow
def test_the_site_is_at_the_servers_address(caddy, light_site):
    version = (light_site / "version.txt").read_text()
    piece = next(light_site.glob("python/*.bin"))
    with caddy.visitor("127.0.0.1") as http:
        page, worker = http.get("/?openExternalBrowser=1"), http.get("/service-worker.js")
        script, packed = (
            http.get(f"/{version}/web/static/first.js"),
            http.get(f"/python/{piece.name}"),
        )
        assert f'property="og:image" content="{caddy.url}/art/preview.png"' in page.text
        assert http.get("/art/preview.png").headers["content-type"] == "image/png"
        assert page.headers["content-security-policy"] == "frame-ancestors 'none'"
        assert page.headers["cache-control"] == worker.headers["cache-control"] == "no-cache"
        assert script.headers["cache-control"] == "max-age=31536000, immutable"
        assert script.headers["content-encoding"] == "gzip"
        assert "content-encoding" not in packed.headers and packed.content == piece.read_bytes()
        assert http.get("/api/about").json()["share_url"] == caddy.url
        for path in ".cayenne-site", "static/main.js", "python/", "python/0.bin", "api/no", "%00":
            missing = http.get(f"/{path}")
            assert refusal(missing) == (404, "http.not_found")
            assert "immutable" not in missing.headers["cache-control"]


@pytest.mark.slow
def test_each_visitor_has_limits_of_their_own_and_cannot_take_anothers(caddy):
    with caddy.visitor("127.0.0.2") as greedy, caddy.visitor("127.0.0.3") as calm:
        assert greedy.post("/api/tables", json={}).status_code == 200
        for name in "X-Forwarded-For", "X-Real-IP", "CF-Connecting-IP":
            again = greedy.post("/api/tables", json={}, headers={name: "127.0.0.3"})
            assert refusal(again) == (429, "limit.rate")
        assert calm.post("/api/tables", json={}).status_code == 200


@pytest.mark.slow
def test_play_through_caddy_whose_log_holds_no_secret(caddy):
    key = new_key()
    with caddy.visitor("127.0.0.4") as http:
        http.headers.update(key_header(key))
        ticket = http.post("/api/tables", json={"deals": GIVEN}).json()
        table, http.headers["Authorization"] = (
            f"/tables/{ticket['id']}",
            f"Bearer {ticket['token']}",
        )
        with caddy.socket(f"{table}/live", caddy.url) as connection:
            connection.send(f'{{"token": "{ticket["token"]}"}}')
            pushes = Pushes(connection)
            move = {"action": "grand", "version": pushes.next()["version"]}
            http.post(f"/api{table}/actions", json=move)
            assert len(pushes.until(lambda push: push["legal"])["deal"]["trick"]) == 3
            with pytest.raises(InvalidStatus, match="403"):
                caddy.socket(f"{table}/live", "https://other.example").__enter__()
            caddy.server.kill()
        assert http.get(f"/api{table}").status_code == 502
        caddy.server.start()
        assert len(http.get(f"/api{table}").json()["deal"]["trick"]) == 3
    assert "connection refused" in caddy.log
    assert [one for one in (key, ticket["id"], ticket["token"]) if one in caddy.log] == []


def test_on_render_an_address_comes_from_the_header_that_visitors_cannot_set(start_server):
    def make(address, claimed):
        headers = {
            "CF-Connecting-IP": address,
            "X-Forwarded-For": f"{claimed}, {address}, 192.0.2.9",
        }
        return server.http.post("/api/tables", json={}, headers=headers).status_code

    variables = {one["key"]: one["value"] for one in RENDER["envVars"]}
    server = start_server(*shlex.split(variables["CAYENNE_OPTIONS"]), *ONE_TABLE_EACH)
    assert server.http.get(RENDER["healthCheckPath"]).status_code == 200
    first, second = "192.0.2.1", "192.0.2.2"
    assert [make(first, first), make(first, second), make(second, first)] == [200, 429, 200]


@pytest.mark.parametrize(("quota", "usable"), [("50000 100000", 1), ("max 100000", 8)])
def test_a_container_uses_only_its_share_of_the_cores(tmp_path, monkeypatch, quota, usable):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    monkeypatch.setattr(cores, "QUOTA", tmp_path / "cpu.max")
    cores.QUOTA.write_text(quota)
    assert cores.usable_cores() == usable
