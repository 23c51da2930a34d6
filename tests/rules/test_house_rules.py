"""Every declared choice, through everything that follows from the declaration."""

from unittest.mock import Mock

import pytest
from pydantic import ValidationError

from cayenne import Call, Deal, Rubber, Rules, Seat, Suit, bots, locales
from cayenne.app.house_rules import HouseRules, PadRules, house_rule_views
from cayenne.formats import pbn, record
from cayenne.formats.sheet.read import read_sheet
from cayenne.formats.sheet.write import WRITERS
from cayenne.lab import arena
from cayenne.pad.pad import Pad, PadRubber, Seating
from cayenne.rules.house import HOUSE_RULES, PAD_RULES
from cayenne.store import pad_json
from tests.cli.running import run
from tests.rules.playing import random_rubber


def every_choice(declared):
    choices = [(rule, choice) for rule in declared for choice in rule.choices]
    ids = [f"{rule.name}={choice}" for rule, choice in choices]
    return pytest.mark.parametrize(("rule", "choice"), choices, ids=ids)


def rubber_with(rule, choice):
    return random_rubber(2019, Rules.of({rule.name: choice}))


def pad_of(rubber):
    outcomes = tuple(scored.result.outcome for scored in rubber.finished)
    return Pad((PadRubber(Seating(rules=rubber.rules), outcomes),))


def flags_for(rule, choice):
    flag = "--" + rule.name.replace("_", "-")
    return ([flag] if choice else []) if rule.is_switch else [flag, choice.upper()]


@every_choice(HOUSE_RULES)
def test_records_and_pbn(rule, choice, tmp_path):
    rubber = rubber_with(rule, choice)
    path = tmp_path / "rubber.json"
    path.write_text(record.dumps(record.Record.of(rubber)), encoding="utf-8")
    read = record.read(path)
    assert read.rubber() == rubber
    assert getattr(read.rules, rule.name) == choice
    assert pbn.playable(pbn.dumps(read)).deals == tuple(deal.start() for deal in rubber.deals)
    told = " ".join(run("replay", path).out.split())
    assert (locales.text("en", f"{rule.key(choice)}.note") in told) == (choice != rule.default)


@every_choice(PAD_RULES)
def test_sheets_and_stored_pads(rule, choice):
    pad = pad_of(rubber_with(rule, choice))
    assert pad_json.loads(pad_json.dumps(pad)) == pad
    for write in WRITERS.values():
        for language in locales.LANGUAGES:
            assert read_sheet(write(pad, language)).pad == pad


@pytest.mark.parametrize(
    "headings",
    ["honors rule,Late-honors rule", "アナーのルール,敗者のアナーのルール"],
)
def test_the_headings_of_sheets_that_people_already_have(headings):
    sheet = f"cayenne,contract,ns_tricks,ns_honours,{headings}\nH,S,7,5,scarne,void"
    assert read_sheet(sheet.encode()).pad.rubbers[0].seating.rules == Rules("scarne", "void")


@every_choice(PAD_RULES)
def test_a_flag_overrides_the_sheet(rule, choice, tmp_path):
    other = next(each for each in rule.choices if each != choice)
    source, out = tmp_path / "in.csv", tmp_path / "out.csv"
    pad = Pad((PadRubber(Seating(rules=Rules.of({rule.name: other}))),))
    source.write_bytes(WRITERS["csv"](pad, "en"))
    assert run("score", source, "--out", out, *flags_for(rule, choice)).code == 0
    assert read_sheet(out.read_bytes()).pad.rubbers[0].seating.rules.choices()[rule.name] == choice


@every_choice(HOUSE_RULES)
def test_the_arena_takes_its_flag(rule, choice, monkeypatch):
    monkeypatch.setattr(arena.kinds, "play_rubbers", watched := Mock(wraps=arena.play_rubbers))
    options = "--rubbers", 1, "--jobs", 1, *flags_for(rule, choice)
    assert run("arena", "casual", "random", *options).code == 0
    assert watched.call_args.kwargs["rules"] == Rules.of({rule.name: choice})


@every_choice(HOUSE_RULES)
def test_requests_and_replies(rule, choice):
    rules = Rules.of({rule.name: choice})
    assert HouseRules.model_validate({rule.name: choice}).to_rules() == rules
    assert HouseRules.of(rules).model_dump() == rules.choices()
    assert (rule.name in PadRules.of(rules).model_dump()) == rule.on_pads
    assert choice in next(view.choices for view in house_rule_views() if view.name == rule.name)


@pytest.mark.parametrize("body", [{"honours": "large"}, {"early_stop": 1}, {"honors": "none"}])
def test_a_request_with_an_unknown_rule_or_choice_is_refused(body):
    with pytest.raises(ValidationError):
        HouseRules.model_validate(body)


@every_choice(HOUSE_RULES)
def test_every_level_declares_and_plays(rule, choice):
    for level in ("random", "casual", "club", "expert"):
        rubber = Rubber.new(Rules.of({rule.name: choice}), seed=1)
        bot = bots.create(level, seed=1, effort=2)
        for _ in range(4):
            rubber = rubber.apply(bot.choose(rubber.view(rubber.turn)))
        assert rubber.deal.trick.cards


@pytest.mark.parametrize(("honours", "same"), [("standard", False), ("none", True)])
def test_casual_values_honours_only_where_they_score(honours, same):
    """A ten is no stronger than a two to `casual`, but in trumps it is an honour."""

    def calls(rank):
        found = []
        for seed in range(300):
            deal = Rubber.new(seed=seed).deal
            hands = deal.to_pbn().translate(str.maketrans(f"T{rank}", f"{rank}T"))
            swapped = Deal.from_pbn(hands, dealer=Seat.N, cayenne=Suit.HEARTS)
            found.append(bots.create("casual").choose(swapped.view(Seat.N, rules=Rules(honours))))
        return found

    # Null alone is judged by the ranks of the low cards.
    pairs = [pair for pair in zip(calls("T"), calls("2"), strict=True) if Call.NULL not in pair]
    assert all(first is second for first, second in pairs) == same
