"""Many people at a server's tables, on one event loop. Light enough not to be what is measured."""

import asyncio
import json
import random
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from websockets.asyncio.client import ClientConnection, connect

Json = dict[str, Any]


@dataclass
class Timings:
    """In seconds."""

    acknowledged: list[float] = field(default_factory=list)
    #: Until the last person at the table had the push.
    seen_by_all: list[float] = field(default_factory=list)
    #: From a person's move until the bots had answered it.
    next_turn: list[float] = field(default_factory=list)


class Requests:
    """One keep-alive connection. A full HTTP client would cost more than the server's reply."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._reader = asyncio.StreamReader()
        self._reader.feed_eof()

    async def post(self, path: str, body: Json, token: str = "") -> Json:
        # The server closes a connection that has been idle for long.
        if self._reader.at_eof():
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        data = json.dumps(body)
        self._writer.write(
            f"POST /api/tables{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length:")[2].partition(b"\r")[0])
        reply: Json = json.loads(await self._reader.readexactly(length))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(reply)
        return reply

    def close(self) -> None:
        self._writer.close()


class Party:
    """The people at one table, each with a WebSocket and a connection for requests."""

    def __init__(self, port: int) -> None:
        self._port, self._id = port, ""
        self._tokens: dict[str, str] = {}
        self._requests: dict[str, Requests] = {}
        self._views: dict[str, Json] = {}
        self._listening: list[asyncio.Task[None]] = []
        self._news = asyncio.Event()

    @classmethod
    async def seated(cls, port: int, seats: Mapping[str, str]) -> Self:
        party = cls(port)
        # The host comes first, since the others need the table's id.
        people = [seat for wanted in ("me", "open") for seat in seats if seats[seat] == wanted]
        for seat in people:
            requests = Requests(port)
            if party._id:
                ticket = await requests.post(f"/{party._id}/seats/{seat}", {"name": seat})
            else:
                ticket = await requests.post("", {"seats": seats})
            party._id, party._tokens[seat] = ticket["id"], ticket["token"]
            party._requests[seat] = requests
        await party._listen()
        return party

    async def hurry(self, moves: int) -> None:
        for _ in range(moves):
            await self._all_see(await self._move(await self._on_turn()))

    async def play(self, seconds: float, timings: Timings) -> None:
        """Move once a second, or as soon after as the bots allow."""
        end = time.perf_counter() + seconds
        due = time.perf_counter() + random.random()
        while due < end:
            seat = await self._on_turn()
            due = max(due, time.perf_counter())
            await asyncio.sleep(due - time.perf_counter())
            # Times run from when the move was due, so a late start counts against the server.
            reply = await self._move(seat)
            timings.acknowledged.append(time.perf_counter() - due)
            await self._all_see(reply)
            timings.seen_by_all.append(time.perf_counter() - due)
            if not reply["winner"] and reply["turn"] not in self._tokens:
                await self._on_turn()
                timings.next_turn.append(time.perf_counter() - due)
            due += 1

    def leave(self) -> None:
        self._stop_listening()
        for requests in self._requests.values():
            requests.close()

    async def _move(self, seat: str) -> Json:
        view = self._views[seat]
        move = {"action": random.choice(view["legal"]), "version": view["version"]}
        return await self._post(seat, "actions", move)

    async def _all_see(self, reply: Json) -> None:
        while any(seen["version"] < reply["version"] for seen in self._views.values()):
            await self._next_push()

    async def _on_turn(self) -> str:
        while True:
            for seat, view in self._views.items():
                if view["legal"]:
                    return seat
                if view["winner"]:
                    self._id = (await self._post(seat, "rematch", {}))["id"]
                    await self._listen()
                    break
            else:
                await self._next_push()

    async def _post(self, seat: str, route: str, body: Json) -> Json:
        return await self._requests[seat].post(f"/{self._id}/{route}", body, self._tokens[seat])

    async def _next_push(self) -> None:
        self._news.clear()
        await self._news.wait()

    async def _listen(self) -> None:
        self._stop_listening()
        url = f"ws://127.0.0.1:{self._port}/api/tables/{self._id}/live"
        for seat, token in self._tokens.items():
            socket = await connect(url, proxy=None, ping_interval=None, open_timeout=None)
            await socket.send(json.dumps({"token": token, "since": 0}))
            self._views[seat] = json.loads(await socket.recv())
            self._listening.append(asyncio.create_task(self._follow(seat, socket)))

    async def _follow(self, seat: str, socket: ClientConnection) -> None:
        async with socket:
            async for message in socket:
                self._views[seat] = json.loads(message)
                self._news.set()

    def _stop_listening(self) -> None:
        while self._listening:
            self._listening.pop().cancel()
