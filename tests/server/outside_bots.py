"""Other people's bots, good and bad, for `cayenne serve --bot`."""

import sys
import threading


class Last:
    def choose(self, view):
        return view.legal_actions()[-1]


class Frozen:
    def choose(self, view):
        threading.Event().wait()


class Blurting:
    def choose(self, view):
        raise ValueError(f"I hold {view.hand}")


class Cheating:
    def choose(self, view):
        return view.unseen()[0]


class Quitting:
    def choose(self, view):
        sys.exit(1)


class Spinning:
    def choose(self, view):
        while True:
            pass


class Moody:
    """It hangs at the seats with an odd seed."""

    def __init__(self, seed):
        self.choose = (Frozen() if seed % 2 else Last()).choose


def quit_at_once():
    sys.exit(1)
