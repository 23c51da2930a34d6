"""Bots as other people might write them, for the arena to load by name."""

import os
import random
import sys
import threading
import time
from pathlib import Path

from cayenne import Card, bots


class Chatty:
    """It prints, and draws on the shared random numbers."""

    def choose(self, view):
        print("thinking")
        return random.choice(view.legal_actions())


class Slow:
    def choose(self, view):
        start = time.process_time()
        while time.process_time() - start < 0.0005:
            pass
        return view.legal_actions()[0]


class OneSeat:
    """It fails if it is ever shown two seats' cards."""

    def __init__(self):
        self.seats = set()

    def choose(self, view):
        self.seats.add(view.seat)
        assert len(self.seats) == 1
        return view.legal_actions()[0]


class Revoker:
    def choose(self, view):
        return Card.parse("SA")


class Buggy:
    def choose(self, view):
        return view.legal_actions()[99]


class Quitter:
    def choose(self, view):
        sys.exit("no more")


class Crasher:
    def choose(self, view):
        os._exit(1)


class Stalling:
    """It plays as `casual`. Where `STALL` names a file, it soon makes that file and hangs."""

    choices = 0

    def choose(self, view):
        Stalling.choices += 1
        if "STALL" in os.environ and Stalling.choices > 50:
            Path(os.environ["STALL"]).touch()
            threading.Event().wait()
        return bots.create("casual", seed=0).choose(view)


class Rare:
    """It fails, deep in its own code, only when it is dealt a void."""

    def choose(self, view):
        self._count_voids(view)
        return random.choice(view.legal_actions())

    def _count_voids(self, view):
        return view.tricks or 1 / (len({card.suit for card in view.hand}) == 4)


class Fussy:
    """It can be made only with these parameters."""

    def __init__(self, path, sizes, seed):
        assert (path, sizes, seed) == ("runs/a+b).pt", (1, -2500), 7)

    def choose(self, view):
        return view.legal_actions()[0]
