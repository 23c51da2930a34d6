import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cayenne import CayenneError, Rubber, Rules, Seat, Side, locales
from cayenne.formats import record
from cayenne.formats.record import Player, Record
from tests.rules.playing import house_rules, random_play, random_rubber, seeded, seeds

# Written by the first release. Never rewrite it: every later release must open it.
SAMPLE = Path(__file__).parent / "samples" / "rubber-v1.json"
SAMPLE_TEXT = SAMPLE.read_text(encoding="utf-8")


def test_the_first_version_still_opens():
    sample = record.read(SAMPLE)
    assert (sample.score.winner, sample.score.margin, len(sample.finished)) == (Side.NS, 12, 5)
    assert sample.rules == Rules(honours="scarne")
    assert sample.players[Seat.S] == Player("さくら")
    assert sample.players[Seat.W] == Player(level="random")


@seeded(20)
@given(seeds, house_rules, st.text())
def test_a_record_replays_to_the_same_rubber(seed, rules, name):
    rubber = random_rubber(seed, rules)
    written = Record.of(rubber, {Seat.E: Player(name)})
    read = record.loads(record.dumps(written))
    assert read == written
    assert read.rubber() == rubber


def test_a_record_is_taken_to_be_the_first_persons_from_south():
    bots = dict.fromkeys(Seat, Player(level="club"))
    assert Record(Rules(), bots, ()).own_seat is Seat.S
    assert Record(Rules(), bots | {Seat.N: Player(), Seat.E: Player()}, ()).own_seat is Seat.N


@pytest.mark.parametrize("actions", [0, 30, 70])
def test_a_record_holds_neither_the_seed_nor_an_unfinished_deal(actions):
    rubber = random_play(Rubber.new(), seed=1)[actions]
    written = record.dumps(Record.of(rubber))
    assert str(rubber.seed) not in written
    assert rubber.deal.to_pbn() not in written
    read = record.loads(written)
    assert read.finished == rubber.finished
    assert read.rubber().deal.to_pbn() != rubber.deal.to_pbn()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_record_saved_again_on_windows(tmp_path, encoding):
    (tmp_path / "saved.json").write_text(SAMPLE_TEXT, encoding=encoding, newline="\r\n")
    assert record.read(tmp_path / "saved.json") == record.read(SAMPLE)


@pytest.mark.parametrize(
    ("written", "rewritten"),
    [
        (SAMPLE_TEXT, f"```json\n{SAMPLE_TEXT}```\n"),
        ('"version": 1', '"version": 1.0'),
        ('"NS": 4', '"NS": "4"'),
        ('"scarne"', '" Scarne"'),
        ('"after": {', '"note": "a later key", "after": {"note": 1,'),
    ],
    ids=["fenced", "float", "text", "case", "more keys"],
)
def test_a_record_that_passed_through_other_hands(written, rewritten):
    assert written in SAMPLE_TEXT
    assert record.loads(SAMPLE_TEXT.replace(written, rewritten)) == record.read(SAMPLE)


@pytest.mark.parametrize(
    ("sound", "damaged", "message"),
    [
        ('"version": 1', '"version": 2', "version 2.*Update"),
        ('"version": 1', '"version": true', "“version”"),
        ('"cayenne-rubber"', '"chess"', "not a Cayenne rubber record"),
        ('"rules": {', '"rules": {{', "line 4, column 13"),
        ('"early_stop"', '"revokes"', "house rule, “revokes”"),
        ('"scarne"', '"foster"', "honours cannot be “foster”"),
        ('"さくら"', "7", "players.S"),
        ('"dealer": "S"', '"dealer": "W"', "South must be the dealer of deal 2"),
        ('"cayenne": "S"', '"cayenne": null', "deal 2: “cayenne”"),
        ("N:AKQT93", "N:AKQT94", "deal 1: the four of spades is dealt twice"),
        ("N:AKQT93", "N:AKQT9", "deal 1: North’s cards number 12"),
        ("S H8 H2", "H8 H2", "deal 1: action 1, “H8” by East, is played before"),
        ("S H8 H2", "bridge bridge", "action 2, “bridge” by West, is a second bridge"),
        ("S H8 H2", "S H8 H", "action 3, “H” by West, is a call after"),
        ("S H8 H2", "S H8 H3", "action 3, “H3” by West, is not in that hand"),
        ("S H8 H2", "S H8 S2", "action 3, “S2” by West, fails to follow suit"),
        ("S H8 H2", "S H8 ??", "action 3, .* is neither"),
        ('S3 C4 HQ"', 'S3 C4"', "deal 1: the actions stop"),
        ('S3 C4 HQ"', 'S3 C4 HQ S"', "action 54, “S”, comes after the end"),
        ('"NS": 4', '"NS": 3', "deal 1: the play gives 4–0"),
    ],
)
def test_damage_is_named_and_placed(sound, damaged, message):
    with pytest.raises(CayenneError, match=message) as refusal:
        record.loads(SAMPLE_TEXT.replace(sound, damaged, 1))
    assert locales.word("ja", refusal.value.reason).endswith("。")


def test_a_deal_after_the_end_is_refused():
    document = json.loads(SAMPLE_TEXT)
    document["deals"].append(document["deals"][1])
    with pytest.raises(CayenneError, match="deal 6 comes after the end"):
        record.from_json(document)


@pytest.mark.parametrize("text", ["", "[]", "[" * 100_000, "1" * 5000], ids=len)
def test_other_text_is_no_record(text):
    with pytest.raises(CayenneError, match=r"(not a|empty).* record"):
        record.loads(text)


def fields_of(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from fields_of(node[key])


@pytest.mark.parametrize("wrong", [None, -1, 1.5, "x", [[]], {"x": {}}], ids=repr)
def test_a_wrong_value_anywhere_is_refused_or_changes_no_deal(wrong):
    document = json.loads(SAMPLE_TEXT)
    del document["deals"][1:]
    sound = record.from_json(document)
    for node, key in fields_of(document):
        kept, node[key] = node[key], wrong
        try:
            assert record.from_json(document).finished == sound.finished
        except CayenneError as error:
            assert "{" not in str(error).replace(str(wrong), "")
        node[key] = kept
