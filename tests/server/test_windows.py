"""What is done for Windows's sake, as far as any system can run it."""

import errno
import socket
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest

from cayenne.lab import parallel
from cayenne.server.network import BoundedListener
from cayenne.web import STATIC
from tests.servers import PATIENCE, wait_for

# A registry that calls everything plain text, and room for three sockets.
AS_ON_WINDOWS = """
import mimetypes
from cayenne.cli import main
from cayenne.server import running
from cayenne.web import STATIC

for path in STATIC.rglob("*.*"):
    mimetypes.add_type("text/plain", path.suffix)
running.ON_WINDOWS, running.WINDOWS_SOCKETS = True, 3
main()
"""


def test_the_server_keeps_its_types_and_goes_on_listening(tmp_path):
    command = [sys.executable, "-c", AS_ON_WINDOWS, "serve", "--port", "0", "--level", "casual"]
    with ExitStack() as stack:
        server = stack.enter_context(
            subprocess.Popen([*command, "--data", tmp_path], stdout=subprocess.PIPE, text=True)
        )
        stack.callback(server.kill)
        url = httpx.URL(server.stdout.readline().split()[-1])
        http = stack.enter_context(httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False))
        examples = {path.suffix: path.relative_to(STATIC) for path in STATIC.rglob("*.*")}
        types = {
            suffix: http.get(f"/static/{path.as_posix()}").headers["content-type"].split(";")[0]
            for suffix, path in examples.items()
        }
        assert (types[".css"], types[".js"]) == ("text/css", "text/javascript")
        assert [suffix for suffix, name in types.items() if name == "text/plain"] == []

        def is_answered():
            client = stack.enter_context(socket.create_connection((url.host, url.port), PATIENCE))
            try:
                client.sendall(b"GET /api/about HTTP/1.1\r\nHost: localhost\r\n\r\n")
                return client.recv(100).startswith(b"HTTP/1.1 200")
            except ConnectionError:
                return False

        assert [is_answered() for _ in range(3)] == [True, True, False]
        http.close()
        wait_for(is_answered)


def test_a_client_that_hangs_up_while_being_accepted_is_passed_over(monkeypatch):
    def reset(_):
        raise OSError(errno.ECONNRESET, "reset")

    monkeypatch.setattr(socket.socket, "accept", reset)
    with BoundedListener(socket.socket(), 1) as listener, pytest.raises(ConnectionAbortedError):
        listener.accept()


def test_a_pool_has_at_most_61_processes(monkeypatch):
    monkeypatch.setattr(parallel.sys, "platform", "linux")
    assert parallel.pool_size(128, 1000) == 128
    monkeypatch.setattr(parallel.sys, "platform", "win32")
    assert (parallel.pool_size(128, 1000), parallel.pool_size(8, 1000)) == (61, 8)
