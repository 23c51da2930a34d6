"""Whole rubbers, written out, so that any change to a shuffle, a rule or a score shows as a diff.

After a change that is meant, write them anew with `python -m tests.rules.test_playthroughs`.
"""

from pathlib import Path

import pytest

from cayenne import Rubber, Rules

FOLDER = Path(__file__).parent / "playthroughs"
RUBBERS = {
    "standard": (1860, Rules()),
    "house-rules": (2019, Rules(honours="scarne", late_honours="void", early_stop=True)),
}


def playthrough(seed, rules):
    rubber, step = Rubber.new(rules, seed=seed), 0
    lines = ["cuts: " + " ".join(f"{seat} {card}" for seat, card in rubber.dealer_cuts().items())]
    while not rubber.is_over:
        # Arithmetic, since Python does not promise to keep what `random.choice` picks.
        step += 1
        choices = rubber.legal_actions()
        rubber = rubber.apply(choices[(seed + step * step) % 101 % len(choices)])
    for number, scored in enumerate(rubber.finished, start=1):
        deal, result = scored.deal, scored.result
        lines += ["", f"deal {number}: dealer {deal.dealer}, cut {rubber.cayenne_cut(number)}"]
        lines += [deal.to_pbn(), "calls: " + " ".join(map(str, deal.calls))]
        lines += [f"{t.leader}: {' '.join(map(str, t.cards))} -> {t.winner}" for t in deal.tricks]
        lines += [str(result), f"points {result.after.points}, games {result.after.games}"]
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", RUBBERS)
def test_a_seed_gives_the_same_rubber_as_ever(name):
    assert playthrough(*RUBBERS[name]) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name, (seed, rules) in RUBBERS.items():
        (FOLDER / f"{name}.txt").write_text(playthrough(seed, rules), encoding="utf-8")
