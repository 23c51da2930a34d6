"""What a bot's cards look like to a human partner.

    python -m benchmarks.manners club --deals 300 --cases 300 --seed 1

The measures are written against the rules alone, and share no code with the bots' conventions. So
they run on any bot, and on older versions.
"""

import argparse
import itertools
from collections.abc import Iterator

from cayenne import Call, Card, Deal, Seat, View
from cayenne.bots import Bot, levels
from cayenne.lab import arena, estimates
from cayenne.rules.trick import beats

TEN, QUEEN, KING, ACE = 10, 12, 13, 14
CYCLE = ("trumps", "trumps", "trumps", "grand")


def is_absurd(view: View, card: Card) -> bool:
    """A ten or higher that loses with a lower card of the suit at hand, a needlessly high winner in
    fourth seat, or at Null a lower loser than was needed. Equal cards count as one.
    """
    trick = view.trick
    if not trick.cards:
        return False
    best = dict(trick.plays())[trick.winner]
    between = [other.rank for other in (*view.unseen(), *trick.cards) if other.suit is card.suit]
    others = [
        other
        for other in view.legal_actions()
        if other.suit is card.suit
        and any((rank > card.rank) != (rank > other.rank) for rank in between)
    ]
    lower = [other for other in others if other.rank < card.rank]
    if view.contract is Call.NULL:
        losers = [other for other in others if not beats(other, best, None)]
        return not beats(card, best, None) and any(other.rank > card.rank for other in losers)
    if not beats(card, best, view.trumps):
        return card.rank >= TEN and bool(lower)
    is_ours = trick.winner is view.seat.partner
    return len(trick.cards) == 3 and any(is_ours or beats(c, best, view.trumps) for c in lower)


def absurd_cards(bot: Bot, deal: Deal) -> int:
    """Of a deal's 52, with the bot in all four seats."""
    count = 0
    while deal.turn is not None:
        view = deal.view(deal.turn)
        card = bot.choose(view)
        count += is_absurd(view, card)
        deal = deal.apply(card)
    return count


def holding(deal: Deal, seat: Seat, card: Card) -> list[Card]:
    """A seat's cards in the suit of this one, lowest first."""
    return sorted((c for c in deal.hand(seat) if c.suit is card.suit), key=lambda c: c.rank)


def aces_led(seed: int) -> Iterator[Deal]:
    """Boards on which the ace of a plain suit is led, second hand plays low, and all can follow."""
    for number in itertools.count():
        deal = arena.board(seed, number, CYCLE)
        for ace in deal.legal_actions():
            holdings = [holding(deal, seat, ace) for seat in deal.turn.clockwise()]
            if ace.rank == ACE and ace.suit is not deal.trumps and min(map(len, holdings)) > 1:
                yield deal.apply(ace).apply(holdings[1][0])
                break


def signal_due(deal: Deal) -> Card | None:
    """Third hand's conventional card, where there are two spot cards to signal with."""
    cards = holding(deal, deal.turn, deal.trick.cards[0])
    spots = [card for card in cards if card.rank < TEN]
    may_ruff = len(cards) == 2 and any(card.suit is deal.trumps for card in deal.hand(deal.turn))
    if len(spots) < 2:
        return None
    return spots[-1] if cards[-1].rank >= QUEEN or may_ruff else spots[0]


def goes_on(bot: Bot, deal: Deal, signal: Card) -> bool:
    deal = deal.apply(signal)
    deal = deal.apply(holding(deal, deal.turn, signal)[0])
    return bot.choose(deal.view(deal.turn)).suit is signal.suit


def can_say_either(deal: Deal) -> bool:
    """Whether third hand has a four or less and a seven to nine, and the leader lacks the king."""
    ace = deal.trick.cards[0]
    ranks = {card.rank for card in holding(deal, deal.turn, ace)}
    has_king = holding(deal, deal.turn.partner, ace)[-1].rank == KING
    return not has_king and min(ranks) <= 4 and bool(ranks & {7, 8, 9})


def sure_winners(view: View) -> list[Card]:
    """A leader's best cards of suits that neither opponent can follow."""
    opponents = view.seat.after(1), view.seat.after(3)
    return [
        card
        for card in view.hand
        for out in [[other.rank for other in view.unseen() if other.suit is card.suit]]
        if not out or (max(out) < card.rank and all(card.suit in view.voids(s) for s in opponents))
    ]


def chances_to_cash(seed: int) -> Iterator[View]:
    """Leads at Grand with a sure winner and a card that is none, in deals that `casual` plays."""
    casual = levels.create("casual", seed=1)
    for number in itertools.count():
        deal = arena.board(seed, number, ("grand",))
        while deal.turn is not None:
            view = deal.view(deal.turn)
            if not view.trick.cards and 0 < len(sure_winners(view)) < len(view.hand):
                yield view
            deal = deal.apply(casual.choose(view))


def show(name: str, figure: estimates.Estimate, form: str) -> None:
    low, high = figure.ci95
    print(f"{name}: {figure.mean:{form}} ({low:{form}} to {high:{form}})")


def show_share(name: str, hits: list[bool]) -> None:
    show(f"{name}, {len(hits)} cases", estimates.share(hits, [1] * len(hits)), ".0%")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bot")
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--cases", type=int, default=300)
    parser.add_argument("--seed", type=int, required=True)
    options = parser.parse_args()
    bot, seed, cases = levels.load(options.bot, seed=1), options.seed, options.cases

    counts = [absurd_cards(bot, arena.board(seed, number)) for number in range(options.deals)]
    show(f"absurd cards a deal, {len(counts)} deals", estimates.mean(counts), ".2f")

    due = list(itertools.islice(filter(signal_due, aces_led(seed)), cases))
    given = [bot.choose(deal.view(deal.turn)) == signal_due(deal) for deal in due]
    show_share("the conventional signal", given)

    either = list(itertools.islice(filter(can_say_either, aces_led(seed)), cases))
    for name, place in (("high", -1), ("low", 0)):
        went_on = []
        for deal in either:
            spots = [c for c in holding(deal, deal.turn, deal.trick.cards[0]) if c.rank < TEN]
            went_on.append(goes_on(bot, deal, spots[place]))
        show_share(f"goes on after a {name} signal", went_on)

    chances = itertools.islice(chances_to_cash(seed), cases)
    show_share("cashes a sure winner", [bot.choose(v) in sure_winners(v) for v in chances])


if __name__ == "__main__":
    main()
