"""Names in a list, a message or a chat's log."""

import re

from cayenne.club.pasted.words import CIRCLED, NAME_WORDS, TOTAL, heading_note, is_figures
from cayenne.rules import Reason

_LABEL = re.compile(
    rf"(?:{NAME_WORDS}|to|cc|table ?\d+|テーブル\d+|\d+卓)\s*[:：]|【{NAME_WORDS}】", re.IGNORECASE
)
_HEADING = re.compile(
    rf"[■□◆◇●#＜<]*\s?{NAME_WORDS}[＞>]?(?:\s?\d+[名人])?|【[^】]*】|.*[:：]|[-=_ー―─*＊]{{3,}}"
    r"|[■□◆◇●・]?(?:date|time|place|venue|fee|日時|日程|時間|場所|会場|会費|参加費)\s*[:：].*",
    re.IGNORECASE,
)
# Also before each number or mention in "①あき②Ben", "1. Ann 2. Ben" and "@あき @Ben".
_SEPARATORS = re.compile(rf"[\t,，、､;；]|(?=[{CIRCLED}])|\s(?=[@＠]\S|\d\d?[.．)）](?!\d))")
_BETWEEN_PEOPLE = re.compile(r"(?:^|\s)(?:and|と|[&＆+])\s|＆", re.IGNORECASE)
_KATAKANA = "ァ-ヺー"
# Between two words in katakana, a dot is inside one name.
_BETWEEN_PARTNERS = re.compile(rf"[&/／]|\s-\s|(?<=[^{_KATAKANA}])・|(?<=.)・(?![{_KATAKANA}])")
#: The sender in "19:02 あき 参加します", or in "[1/5/26, 19:02] Ann Lee: I'm in".
_MESSAGE = re.compile(
    r"\[?(?:[\d/.-]{6,10},? )?\d\d?:\d\d(?::\d\d)?(?:\s?[AP]M)?(?:, [\d/.-]{6,10})?\]?(?: -)?\s"
    r"(?:([^\t]+)\t|([^:]{1,40}): |(\S+))"
)
#: A line of this many words is a table's worth of people, and not one long name.
_CROWD = 4


def names_in(lines: list[str], pairs: bool, notes: list[Reason]) -> list[str]:
    lines = [line.strip().removeprefix("\ufeff") for line in lines]
    messages = list(filter(None, map(_MESSAGE.match, lines)))
    if len(messages) > max(1, len(lines) / 3):
        notes.append(Reason("roster.senders"))
        return list(dict.fromkeys(next(filter(None, one.groups())) for one in messages))
    listed = []
    for line in lines:
        if _HEADING.fullmatch(line) or TOTAL.fullmatch(line):
            notes.append(heading_note(line))
            continue
        label = _LABEL.match(line)
        parts = _SEPARATORS.split(line[label.end() :] if label else line)
        listed.append([one.strip() for one in parts if len(parts) == 1 or not is_figures(one)])
    if not pairs and len(listed) > 1 and {len(parts) for parts in listed} == {2}:
        # "Lee, Ann" on every line may be one person or two.
        notes.append(Reason("roster.two_a_line"))
    return [
        name
        for parts in listed
        for name in (_crowd(parts[0], is_alone=len(listed) == 1) if len(parts) == 1 else parts)
    ]


def _crowd(line: str, *, is_alone: bool) -> list[str]:
    """A line with no commas. Spaces and dots also stand inside names, so they come last."""
    if _BETWEEN_PEOPLE.search(line):
        return [line]
    for separator in ("/", "／", "・", "\u3000", None):
        parts = line.split(separator)
        # Among other lines, this may be Juan de la Cruz.
        is_one_name = separator is None and not is_alone and re.search("[A-Za-z]{2} [A-Za-z]", line)
        if sum(not is_figures(part) for part in parts) >= _CROWD and not is_one_name:
            return [part for part in parts if not is_figures(part)]
    return [line]


def partners(text: str, pairs: bool) -> list[str]:
    """Ann and Ben are two people anywhere. Ann/Ben and 田中・佐藤 are, in a list of pairs."""
    people = _BETWEEN_PEOPLE.split(text)
    return [one for part in people for one in _BETWEEN_PARTNERS.split(part)] if pairs else people
