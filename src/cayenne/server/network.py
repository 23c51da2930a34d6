"""Ports and addresses."""

import errno
import ipaddress
import os
import socket
from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit

import psutil

from cayenne.rules import CayenneError

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
#: A browser keeps its settings by port, so the same one is used whenever it is free.
USUAL_PORT = 8186
_BACKLOG = 2048
_DEFAULT_PORTS = {"http": 80, "https": 443}
# Home routers give out the first of these, and containers and tunnels tend to use the later ones.
_LIKELIEST_FIRST = ("192.168.", "10.", "")


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no `port`, on the usual one or else any that is free."""
    wanted = USUAL_PORT if port is None else port
    try:
        found = socket.getaddrinfo(host.strip("[]"), wanted, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        if number != errno.EADDRINUSE:
            cause = os.strerror(number) if number > 0 else getattr(error, "strerror", error)
            raise CayenneError("serve.cannot_listen", host=host, port=wanted, cause=cause) from None
        if port is None:
            return listen(host, 0)
        raise CayenneError("serve.port_busy", port=port) from None
    # Accepted sockets inherit this, and a push must not wait for the last one's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class BoundedListener(socket.socket):
    """Takes over a listening socket, and hangs up on newcomers while `most` are connected."""

    def __init__(self, listener: socket.socket, most: int) -> None:
        super().__init__(listener.family, listener.type, listener.proto, listener.detach())
        self._most = most
        self._accepted: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        try:
            accepted, address = super().accept()
        except OSError as error:
            # A client that has hung up already. In any other words, the loop would log a traceback.
            if error.errno in (errno.ECONNRESET, errno.ENOTCONN):
                raise ConnectionAbortedError from None
            raise
        self._accepted = [one for one in self._accepted if one.fileno() != -1]
        if len(self._accepted) >= self._most:
            accepted.close()
            raise ConnectionAbortedError
        self._accepted.append(accepted)
        return accepted, address


def own_url(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    return _url({EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host), port)


def lan_url(listener: socket.socket) -> str | None:
    """Where others on the local network find it, if they can."""
    host, port = listener.getsockname()[:2]
    if host == EVERYWHERE:
        host = _lan_address()
    address = ipaddress.ip_address(host)
    return None if address.is_loopback or address.is_unspecified else _url(host, port)


def _lan_address() -> str:
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return likeliest_address(
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    )


def likeliest_address(addresses: Iterable[str]) -> str:
    """Which of this machine's addresses a friend's phone can most likely reach."""
    usable = [address for address in addresses if not address.startswith(("127.", "169.254."))]
    ranked = (found for start in _LIKELIEST_FIRST for found in usable if found.startswith(start))
    return next(ranked, LOOPBACK)


def _url(host: str, port: int | None, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" + ("" if port in (None, _DEFAULT_PORTS[scheme]) else f":{port}")


def read_public_url(text: str) -> str:
    """The address as a browser would spell it in an Origin header."""
    try:
        parts = urlsplit(text.strip())
        if parts.scheme in _DEFAULT_PORTS and parts.hostname and parts.path in ("", "/"):
            return _url(parts.hostname.encode("idna").decode(), parts.port, parts.scheme)
    except ValueError:
        pass
    raise CayenneError("serve.bad_url", text=text)
