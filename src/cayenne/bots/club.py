"""The level `club`: the networks' first thought, with no search."""

import numpy as np

from cayenne.bots.base import Level
from cayenne.bots.declaring import call_values
from cayenne.bots.situation import Situation
from cayenne.bots.stakes import stakes_of
from cayenne.rules import Action, View
from cayenne.rules.cards import mask_of


class Club(Level):
    def declare(self, view: View) -> Action:
        aim = stakes_of(view, view.seat.side).aim
        values = call_values(np.array([mask_of(view.hand)], np.int64), view.bridged, aim)
        return view.legal_actions()[int(values[0].argmax())]

    def play(self, view: View) -> Action:
        return Situation(view).favourite
