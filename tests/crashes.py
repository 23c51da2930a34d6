"""Killing a server while people play, and checking what it had promised. A benchmark does too."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import httpx

from tests.servers import wait_for

LONGEST_LIFE = 0.5


@dataclass
class Ledger:
    """The moves that the people at one table sent, as (version made, seat, action)."""

    clients: dict
    acknowledged: set = field(default_factory=set)
    unanswered: set = field(default_factory=set)

    def move(self):
        """Make one move, after any bots'. False once the rubber is over."""
        view = wait_for(self._view_if_a_persons_turn)
        if view["winner"]:
            return False
        client = self.clients[view["turn"]]
        view = client.view()
        move = (view["version"] + 1, view["seat"], random.choice(view["legal"]))
        self.unanswered.add(move)
        client.act(view, move[2])
        self.unanswered.remove(move)
        self.acknowledged.add(move)
        return True

    def _view_if_a_persons_turn(self):
        view = self.clients["S"].view()
        return view if view["winner"] or view["turn"] in self.clients else None

    def stored(self):
        return [
            (event["version"], event["seat"], event.get("card") or event["call"])
            for event in self.clients["S"].view(since=0)["events"]
            if event["type"] in ("call", "play") and event["seat"] in self.clients
        ]


@dataclass
class Tally:
    acknowledged: int = 0
    #: Sent, but the server died before it replied. Such a move may stand or not.
    unanswered: int = 0
    lost: int = 0
    #: Stored twice, or stored and never sent.
    extra: int = 0


def crash_repeatedly(server, kills, tables):
    """Half the tables have four people, and half one with bots. Raises if any does not go on."""

    def new_ledger(place):
        ledgers.append(Ledger(server.four_friends() if place % 2 else {"S": server.make_table()}))
        return ledgers[-1]

    def go_on(place):
        if not playing[place].move():
            playing[place] = new_ledger(place)

    def play_until_killed(place):
        try:
            while True:
                go_on(place)
        except httpx.TransportError:
            return

    def acknowledged():
        return sum(len(ledger.acknowledged) for ledger in ledgers)

    ledgers, lost = [], set()
    playing = [new_ledger(place) for place in range(tables)]
    with ThreadPoolExecutor(tables) as pool:
        for _ in range(kills):
            under_way = acknowledged() + tables
            players = pool.map(play_until_killed, range(tables))
            wait_for(lambda under_way=under_way: acknowledged() >= under_way)
            time.sleep(random.uniform(0, LONGEST_LIFE))
            server.process.kill()
            list(players)
            server.kill()
            server.start()
            for place, ledger in enumerate(ledgers):
                lost |= {(place, move) for move in ledger.acknowledged - set(ledger.stored())}
            list(pool.map(go_on, range(tables)))
    tally = Tally(acknowledged(), lost=len(lost))
    for ledger in ledgers:
        stored = ledger.stored()
        tally.unanswered += len(ledger.unanswered)
        tally.extra += len(stored) - len(set(stored) & (ledger.acknowledged | ledger.unanswered))
    return tally
