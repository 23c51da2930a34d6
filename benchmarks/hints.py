"""How many hints give an idea, how varied the ideas are, and what explaining costs.

    python -m benchmarks.hints [--hints 1200] [--read 50 --language ja]

`club` plays deals at all sorts of scores, and equally many hints are asked for at each contract.
A turn with one legal card gets none. The time is processor time, beside that of the search alone
on the same turns in the same run.
"""

import argparse
import itertools
import random
import time
from collections import Counter
from collections.abc import Iterator

from cayenne import Deal, Score, Seat, Suit, View, bots, locales
from cayenne.bots.base import seed_for
from cayenne.bots.beliefs import Beliefs
from cayenne.bots.declaring import DEALS_PER_EFFORT, try_calls
from cayenne.bots.search import try_cards
from cayenne.bots.situation import Situation
from cayenne.coach import hints
from cayenne.coach.counsel import Counsel
from cayenne.coach.ideas import IDEAS
from cayenne.coach.ideas.outlook import named, shown
from cayenne.lab.estimates import share
from cayenne.rules import CONTRACTS, PACK, Call

SEED = 80_000
HINTS_A_DEAL = 5
#: Card hints for each hint on a call.
CARDS_A_CALL = 10


def turns(count: int, seed: int = SEED) -> Iterator[View]:
    """So many turns with a choice of cards, and some calls."""
    rng, club = random.Random(seed), bots.create("club", seed=seed)
    for number in range(count // HINTS_A_DEAL):
        deal, score, calls = _deal_at(CONTRACTS[number % len(CONTRACTS)], rng, club)
        choices = []
        while (seat := deal.turn) is not None:
            view = deal.view(seat, score)
            choices += [view] * (len(view.legal_actions()) > 1)
            deal = deal.apply(club.choose(view))
        yield from rng.sample(choices, HINTS_A_DEAL)
        if rng.random() < HINTS_A_DEAL / CARDS_A_CALL:
            yield rng.choice(calls)


def _deal_at(contract: Call, rng: random.Random, club: bots.Bot) -> tuple[Deal, Score, list[View]]:
    """A deal on which `club` chooses this contract, and the views of its calls."""
    while True:
        dealer, cayenne = rng.choice(list(Seat)), rng.choice(list(Suit))
        deal = Deal.from_pack(rng.sample(PACK, len(PACK)), dealer=dealer, cayenne=cayenne)
        points = [rng.choice((0, rng.randrange(10))) for _ in range(2)]
        score, calls = Score((points[0], points[1]), (rng.randrange(4), rng.randrange(4))), []
        while deal.contract is None:
            calls.append(deal.view(deal.declarer, score))
            deal = deal.apply(club.choose(calls[-1]))
        if deal.contract is contract:
            return deal, score, calls


def search_alone(view: View) -> None:
    seed = seed_for(hints.SEED, view)
    if view.contract is None:
        try_calls(view, seed, DEALS_PER_EFFORT * hints.EFFORT)
    else:
        situation = Situation(view)
        sample = Beliefs(situation, seed, hints.EFFORT).take(hints.EFFORT)
        try_cards(situation, situation.choices, sample)


def timed(views: list[View]) -> list[Counsel]:
    # The first of each kind loads kernels and weights.
    for view in {view.contract: view for view in views}.values():
        hints.hint(view)
    hints.hint.cache_clear()
    seconds = {hints.hint: 0.0, search_alone: 0.0}
    counsels = []
    for view, order in zip(views, itertools.cycle(itertools.permutations(seconds))):
        for work in order:
            start = time.process_time()
            work(view)
            seconds[work] += time.process_time() - start
        counsels.append(hints.hint(view))
    whole, search = seconds.values()
    print(f"A hint takes {whole / len(views):.3f} s: {whole / search:.3f} times its search alone")
    return counsels


def report(views: list[View], counsels: list[Counsel]) -> None:
    hinted = list(zip(views, counsels, strict=True))
    cards = [one for view, one in hinted if view.contract]
    groups = {"cards": cards} | {
        f"  at {contract}" if contract else "calls": [
            one for view, one in hinted if view.contract is contract
        ]
        for contract in (*CONTRACTS, None)
    }
    groups["cards, where some other is worse"] = [
        one for one in cards if any(other.standing == "worse" for other in one.appraisals)
    ]
    for name, group in groups.items():
        found = share([one.advice.idea is not None for one in group], [1] * len(group))
        low, high = found.ci95 or (0, 1)
        close = sum(one.is_close for one in group) / len(group)
        print(
            f"{name}: {len(group)} hints, {found.mean:.1%} with an idea "
            f"({low:.1%} to {high:.1%}), {close:.0%} close"
        )
    used = {one.advice.idea for one in counsels} - {None}
    print(f"{len(used)} of the {len(IDEAS)} ideas were given. As shares of the card hints:")
    counts = Counter(one.advice.idea for one in cards if one.advice.idea).most_common()
    print(", ".join(f"{idea} {count / len(cards):.1%}" for idea, count in counts))


def show(view: View, counsel: Counsel, language: locales.Language) -> None:
    """A hint as a player would meet it, and the answer about the least liked action."""
    held = ([card for card in view.hand if card.suit is suit] for suit in Suit)
    print(f"\n{view.seat} holds", *(shown(*cards) for cards in held if cards), end="; ")
    print(view.declarer, *view.calls, f"cayenne {view.cayenne}; points", view.score.points)
    tricks = (*view.tricks, view.trick) if view.trick else ()
    print(" ", " | ".join(" ".join([f"{x.leader}:", *map(shown, x.cards)]) for x in tricks))
    advice, last = counsel.advice, counsel.appraisals[-1]
    for one, sentences in ((advice, (advice.reason, *advice.comparison)), (last, last.comparison)):
        print(f"  {named(one.action)}:", *(locales.word(language, each) for each in sentences))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hints", type=int, default=1200, help="how many card hints")
    parser.add_argument("--read", type=int, default=0, help="print so many of the hints")
    parser.add_argument("--language", choices=locales.LANGUAGES, default="en")
    parser.add_argument("--seed", type=int, default=SEED)
    arguments = parser.parse_args()
    views = list(turns(arguments.hints, arguments.seed))
    counsels = timed(views)
    report(views, counsels)
    for place in random.Random(arguments.seed).sample(range(len(views)), arguments.read):
        show(views[place], counsels[place], arguments.language)


if __name__ == "__main__":
    main()
