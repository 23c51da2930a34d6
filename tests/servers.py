"""A real `cayenne serve` process on loopback, and clients for it. Benchmarks use these too."""

import json
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 120
# Tests share one address, and ask far faster than people do.
NO_RATE_LIMITS = tuple(
    f"--limit={name}=100000000"
    for name in (
        "request_burst",
        "creation_burst",
        "lobbies_per_address",
        "events_per_day",
        "wrong_codes_per_day",
    )
)
SOLO = {"N": "random", "E": "random", "S": "me", "W": "random"}
FRIENDS = {"N": "open", "E": "open", "S": "me", "W": "open"}


def wait_for(condition, seconds=PATIENCE, every=0.01):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(every)
    return value


class Server:
    """Its default level is `casual`, so that it compiles nothing until asked to, nor rates."""

    module = "cayenne"

    def __init__(self, folder: Path, *arguments, data=None, level="casual", **popen):
        folder.mkdir(parents=True, exist_ok=True)
        self.data = data or folder / "data"
        self.log_path = folder / "server.log"
        self.port = 0
        idle = ("--level", level, "--limit=unasked_ratings=0") if level else ()
        self.arguments = (*idle, *arguments)
        self._popen = popen

    def start(self):
        """After `kill` or `stop`, it comes back on the same port and store."""
        command = [sys.executable, "-m", self.module, "serve", "--lang", "en"]
        command += ["--port", str(self.port), "--data", str(self.data), *self.arguments]
        with self.log_path.open("ab") as log:
            start = log.tell()
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self._popen)

        def address():
            assert self.process.poll() is None, self.log
            return re.search(rb"http://127\.0\.0\.1:(\d+)\s", self.log_path.read_bytes()[start:])

        self.port = int(wait_for(address)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        self.http.get("/api/health").raise_for_status()
        return self

    def kill(self):
        self.stop(signal.SIGKILL)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(PATIENCE)
        self.http.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return self.log_path.read_text(encoding="utf-8")

    @property
    def owner_key(self):
        return (self.data / "owner.key").read_text().strip()

    def socket(self, path, **options):
        url = f"ws://127.0.0.1:{self.port}/api{path}"
        return connect(url, proxy=None, open_timeout=PATIENCE, max_queue=None, **options)

    def make_table(self, seats=SOLO, key=None, **options):
        """The host's client."""
        body = {"seats": seats, **options}
        return self._seated(self.http.post("/api/tables", json=body, headers=key_header(key)))

    def join(self, table_id, seat, name="", key=None):
        path = f"/api/tables/{table_id}/seats/{seat}"
        return self._seated(self.http.post(path, json={"name": name}, headers=key_header(key)))

    def four_friends(self, **options):
        """Clients by seat. South is the host."""
        host = self.make_table(FRIENDS, **options)
        return {"S": host} | {seat: self.join(host.id, seat, f"friend {seat}") for seat in "NEW"}

    def _seated(self, response):
        assert response.status_code == 200, response.text
        return Client(self, **response.json())


def key_header(key):
    return {"X-Player-Key": key} if key else {}


class Client:
    """One token at one table. Paths are relative to the table's."""

    def __init__(self, server, id, token, notes=()):
        self.server, self.id, self.token, self.notes = server, id, token, notes

    def request(self, method, path="", **options):
        headers = {"Authorization": f"Bearer {self.token}", **options.pop("headers", {})}
        path = f"/api/tables/{self.id}{path}"
        return self.server.http.request(method, path, headers=headers, **options)

    def get(self, path="", **params):
        return self.request("GET", path, params=params)

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def delete(self, path):
        return self.request("DELETE", path)

    def view(self, **params):
        return self.get(**params).raise_for_status().json()

    def act(self, view, action=None):
        """Take `action`, or the first legal one, and return the next view."""
        response = self.post("/actions", action=action or view["legal"][0], version=view["version"])
        assert response.status_code == 200, response.text
        return response.json()

    def wait_for_turn(self):
        """The view once this seat can act, or play is over."""
        return wait_for(
            lambda: (view := self.view()) and (view["legal"] or view["status"] == "over") and view
        )

    def play_until(self, done=lambda view: False):
        """Play first legal actions against bots, until `done(view)` or the rubber's end."""
        while (view := self.wait_for_turn())["status"] != "over" and not done(view):
            self.act(view)
        return view

    def through(self, server):
        return Client(server, self.id, self.token)

    def watcher(self):
        return Client(self.server, **self.get("/links").json()["watch"])

    def socket(self, **options):
        """A connection that has sent nothing yet."""
        return self.server.socket(f"/tables/{self.id}/live", **options)

    @contextmanager
    def live(self, since=None, **options):
        with self.socket(**options) as socket:
            # A server that has no room says so without waiting for this.
            with suppress(ConnectionClosed):
                socket.send(json.dumps({"token": self.token, "since": since}))
            yield Pushes(socket)


class Pushes:
    def __init__(self, socket):
        self.socket = socket
        self.received = []

    def next(self):
        self.received.append(json.loads(self.socket.recv(PATIENCE)))
        return self.received[-1]

    def until(self, condition):
        """The first push still to come that meets `condition`."""
        while not condition(push := self.next()):
            pass
        return push

    @property
    def events(self):
        return [event for push in self.received for event in push["events"]]
