"""Finished deals as PBN. What bridge has no tag for goes in tags that begin with `Cayenne`."""

from collections.abc import Iterator

from cayenne.formats.record import Player, Record
from cayenne.rules import Deal, Seat
from cayenne.rules.cards import cards_of
from cayenne.rules.hands import spell_hand

VERSION = 1
_HEADER = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"
_PLAYER_TAGS = {"West": Seat.W, "North": Seat.N, "East": Seat.E, "South": Seat.S}


def dumps(record: Record) -> str:
    """A board for each finished deal, to be saved as UTF-8 with these line ends, CR LF."""
    boards = (
        "".join(f"{line}\n" for line in _board(record, number, scored.deal))
        for number, scored in enumerate(record.finished, start=1)
    )
    return (_HEADER + "\n".join(boards)).replace("\n", "\r\n")


def _board(record: Record, number: int, deal: Deal) -> Iterator[str]:
    dealer, leader = deal.dealer, deal.dealer.left
    hands = (spell_hand(cards_of(deal.dealt_masks[seat.index])) for seat in dealer.clockwise())
    tags = {
        "Event": "Cayenne",
        "Site": "?",
        "Date": "?",
        "Board": number,
        **{tag: _name(record.players[seat]) for tag, seat in _PLAYER_TAGS.items()},
        "Dealer": dealer,
        "Vulnerable": "None",
        "Deal": f"{dealer}:{' '.join(hands)}",
        "Scoring": "?",
        # Bridge programs let the declarer's left lead, so this is the dealer, bridge or not.
        "Declarer": dealer,
        "Contract": f"1{deal.trumps or 'NT'}",
        "Result": deal.tricks_won(dealer.side) if deal.is_over else "?",
        "Cayenne": deal.cayenne,
        "CayenneContract": deal.contract,
        "CayenneDeclarer": deal.declarer,
        "CayenneVersion": VERSION,
        "Play": leader,
    }
    yield from (f'[{name} "{value}"]' for name, value in tags.items())
    for trick in deal.tricks:
        played = dict(trick.plays())
        yield " ".join(str(played[seat]) for seat in leader.clockwise())
    if not deal.is_over:
        yield "*"


def _name(player: Player) -> str:
    name = " ".join((player.name or player.level or "?").split())
    name = name.replace("\\", "\\\\").replace('"', '\\"')
    # A value that starts with # would mean another board's.
    return f" {name}" if name.startswith("#") else name
