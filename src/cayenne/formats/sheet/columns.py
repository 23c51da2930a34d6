"""A sheet's columns, and the headings that people give them."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from cayenne import locales
from cayenne.formats.words import SEAT_WORDS, fold
from cayenne.rules import Seat, Side
from cayenne.rules.house import PAD_RULES


class Column(StrEnum):
    """In the order that a sheet is written. The values are the English headings."""

    RUBBER = auto()
    DEAL = auto()
    DEALER = auto()
    CAYENNE = auto()
    CONTRACT = auto()
    NS_TRICKS = auto()
    EW_TRICKS = auto()
    NS_HONOURS = auto()
    EW_HONOURS = auto()
    STOPPED_EARLY = auto()
    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()


#: The house rules' columns, by rule. They are written after the others.
RULE_COLUMNS = {rule.name: f"{rule.name}_rule" for rule in PAD_RULES}
#: A row's text in each column that the sheet has: a `Column`, or one of `RULE_COLUMNS`.
Cells = Mapping[str, str]

TRICKS = (Column.NS_TRICKS, Column.EW_TRICKS)
HONOURS = (Column.NS_HONOURS, Column.EW_HONOURS)
NAMES = (Column.NORTH, Column.EAST, Column.SOUTH, Column.WEST)
#: Those that say what happened in a deal.
DEAL_COLUMNS = (Column.CAYENNE, Column.CONTRACT, *TRICKS, *HONOURS, Column.STOPPED_EARLY)

SIDE_WORDS = {Side.NS: "NS north-south 南北 北南", Side.EW: "EW WE east-west 東西"}
_TRICK_WORDS = (
    "tricks trick tricks-won tricks-taken トリック トリック数 獲得トリック 獲得トリック数"
)
_HONOUR_WORDS = "honours honors honour honor アナー オナー アナー数 オナー数 アナー枚数 オナー枚数"
_PUNCTUATION = re.compile(r"[\W_]")


def fold_heading(text: str) -> str:
    """Folded text without its punctuation, so that `N/S tricks` is `ns_tricks`."""
    return _PUNCTUATION.sub("", fold(text))


def _for_side(side: Side, nouns: str) -> str:
    return " ".join(
        pattern.format(side=side_word, noun=noun)
        for side_word in SIDE_WORDS[side].split()
        for noun in nouns.split()
        for pattern in ("{side}{noun}", "{noun}{side}", "{side}の{noun}")
    )


def rule_heading(rule: str, language: locales.Language) -> str:
    """English sheets use the spellings that programs rely on, and Japanese ones words."""
    if language == "en":
        return RULE_COLUMNS[rule]
    return locales.text(language, "house_rule.heading", rule=rule)


_SPELLINGS: dict[str, str] = {
    Column.RUBBER: "rubber ラバー",
    Column.DEAL: "deal no ディール 番号",
    Column.DEALER: "dealer ディーラー",
    Column.CAYENNE: "cayenne cayenne-suit カイエン カイエンスート カイエンのスート",
    Column.CONTRACT: "contract trumps trump trump-suit call declaration "
    "切札 切り札 切りふだ 宣言 コントラクト",
    Column.STOPPED_EARLY: "stopped-early stopped early-stop 打ち切り 打切り",
    **{column: SEAT_WORDS[seat] for seat, column in zip(Seat, NAMES, strict=True)},
    **{column: _for_side(side, _TRICK_WORDS) for side, column in zip(Side, TRICKS, strict=True)},
    **{column: _for_side(side, _HONOUR_WORDS) for side, column in zip(Side, HONOURS, strict=True)},
}
_HEADINGS = {
    fold_heading(word): column for column, words in _SPELLINGS.items() for word in words.split()
}
_HEADINGS |= {
    fold_heading(rule_heading(rule, language).replace("honours", spelling)): column
    for rule, column in RULE_COLUMNS.items()
    for language in locales.LANGUAGES
    for spelling in ("honours", "honors")
}
_LONGEST_HEADING = 60


def column_of(heading: str) -> str | None:
    return _HEADINGS.get(fold_heading(heading)) if 0 < len(heading) < _LONGEST_HEADING else None


def header_strength(cells: Sequence[str]) -> int:
    """How many of a deal's columns this row names. Two make it the header."""
    named = len({column_of(cell) for cell in cells}.intersection(DEAL_COLUMNS))
    return named if named >= 2 else 0


def column_letters(index: int) -> str:
    """A spreadsheet's name for the column at this index: A, B, … Z, AA."""
    more, last = divmod(index, 26)
    return (column_letters(more - 1) if more else "") + chr(ord("A") + last)
