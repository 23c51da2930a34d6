"""A roster as people really paste it."""

import random

import pytest

from cayenne.club.pasted import read_names
from cayenne.pad.players import name_key
from cayenne.refusals import TooLarge

FOUR = ["田中 太郎", "ゆき", "Ben Smith", "José"]
ROWS = [f"{n},{name},p{n}@example.org,2026-05-0{n}" for n, name in enumerate(FOUR, 1)]
CSV = "\n".join(["No,名前,メール,申込日", *ROWS])


def read(text, **options):
    found = read_names(text, **options)
    return found.names, [note.code.removeprefix("roster.") for note in found.notes]


@pytest.mark.parametrize(
    "text",
    [
        "田中 太郎\nゆき\nBen Smith\nJosé",
        "\ufeff 田中\u3000太郎 \r\n\r\nゆき\rBen\xa0Smith\u2028José\n\u200b\n",
        "田中 太郎、ゆき，Ben Smith, José、",
        "田中 太郎, ゆき, Ben Smith and José",
        "田中 太郎, ゆき, Ben Smith, and José",
        "田中 太郎\tゆき\tBen Smith\tJosé",
        "田中 太郎\u3000ゆき\u3000Ben Smith\u3000José",
        "田中 太郎 / ゆき / Ben Smith / José",
        "田中 太郎・ゆき・Ben Smith・José",
        "・田中 太郎\n- ゆき\n✅ Ben Smith\n> José",
        "１．田中 太郎\n2) ゆき\n（3）Ben Smith\n4、José",
        "①田中 太郎②ゆき ③Ben Smith④José",
        "1. 田中 太郎 2. ゆき 3. Ben Smith 4. José",
        "@田中 太郎 @ゆき @Ben Smith @José",
        "参加者（4名）：田中 太郎、ゆき\nBen Smith\nJosé",
        "【参加者】田中 太郎、ゆき、Ben Smith、José",
        'To: "田中 太郎" <t@example.org>; ゆき <y@example.org>, Ben Smith <b@example.org>, José',
        "1\t田中 太郎\t500\n2\tゆき\t500\n3\tBen Smith\t1,500円\n4\tJosé\t",
        "\n".join(ROWS),
        CSV,
        CSV.replace(",", ";"),
        CSV.replace(",", "\t"),
        f"```csv\n{CSV}\n```",
        CSV.replace("Ben Smith", '"Ben\nSmith"').replace("p2@example.org", '"a, b"'),
        "| Name | Club |\n|---|:-:|\n" + "\n".join(f"| {name} | Tokyo |" for name in FOUR),
        "タイムスタンプ\tお名前（ニックネーム可）\n" + "\n".join(f"5/1 9:00\t{n}" for n in FOUR),
        "姓\t名\n田中\t太郎\nゆき\t\nBen\tSmith\nJosé",
    ],
)
def test_the_same_names_however_they_are_set_out(text):
    assert read(text) == (FOUR, [])


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        (
            "【5月例会】\n日時：5月1日 19:00\n■参加者（4名）\n"
            "田中 太郎\nゆき\nBen Smith\nJosé\n以上4名",
            ["heading"] * 4,
        ),
        (f"5月例会の申込\n\n{CSV}\n合計,4,,", ["heading"] * 2),
        ("田中 太郎さん、ゆきさん、Ben Smith 様、José", ["titles"]),
        (
            "田中 太郎\nゆき\nBen Smith\nJosé\nＢＥＮ　ＳＭＩＴＨ\n" + "x" * 25,
            ["repeated", "too_long"],
        ),
        ("田中 太郎\t東京\nゆき\t大阪\nBen Smith\t東京\nJosé\t京都", ["first_column"]),
        ("名前\t出欠\n田中 太郎\t○\nゆき\t△\nけい\t×\nBen Smith\t出席\nJosé\t", ["not_coming"]),
        ("田中 太郎, ゆき\nBen Smith, José", ["two_a_line"]),
        (
            "2026/05/01(金)\n19:02\t田中 太郎\t参加します\n19:03\tゆき\t私も\n"
            "19:04\tゆき\t遅れます\n19:10\tBen Smith\tMe too\n20:00\tJosé\t[スタンプ]",
            ["senders"],
        ),
        ("\n".join(f"[1/5/26, 19:02:11] {name}: in, see you" for name in FOUR), ["senders"]),
    ],
)
def test_what_is_passed_over_gets_a_note(text, notes):
    assert read(text) == (FOUR, notes)


def test_names_that_look_like_something_else_stay_whole():
    names = ["2pac", "007", "-san", "ジョン・スミス", "Juan de la Cruz", "おっさん", "田中（兄）"]
    names += ["=1+1", "R&B", '"Doc" Holliday', "Andy", "日", "a@example.org"]
    assert read("\n".join(names)) == (names, [])


@pytest.mark.parametrize(
    "text",
    [
        "田中 & 佐藤\nジョン・スミス / Ben",
        "1. 田中・佐藤\n2. ジョン・スミス・Ben",
        "田中 と 佐藤\nジョン・スミス and Ben",
        "田中\t佐藤\nジョン・スミス\tBen",
        "ペア\t名前1\t名前2\n1\t田中\t佐藤\n2\tジョン・スミス\tBen",
        "田中、佐藤\nジョン・スミス、Ben",
    ],
)
def test_pairs_come_two_by_two(text):
    assert read(text, pairs=True) == (["田中", "佐藤", "ジョン・スミス", "Ben"], [])


def test_too_many_are_refused_and_none_is_no_error():
    assert read(" \n") == ([], [])
    with pytest.raises(TooLarge):
        read("\n".join(f"p{n}" for n in range(201)))


def test_any_text_gives_names_that_a_roster_takes():
    pieces = [
        *'\n\n\t,;|"、・ 1.:@&①\0\r',
        "名前",
        "姓",
        "出欠",
        "×",
        "合計",
        "Ann",
        "さん",
        "19:02",
    ]
    chance = random.Random(0)
    for _ in range(2000):
        text = "".join(chance.choices(pieces, k=chance.randrange(25)))
        names = read_names(text, pairs=chance.random() < 0.5).names
        assert len(set(filter(None, map(name_key, names)))) == len(names), text
