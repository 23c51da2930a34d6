"""What stands around names in a list, and is no part of them."""

import re

from cayenne.pad.pad import NAME_LENGTH, tidy
from cayenne.rules import Reason

#: What heads a list or a column of names, as in "Players (10)" or お名前（ニックネーム可）.
NAME_WORDS = (
    r"(?:(?:your |player |display )?(?:full|nick)? ?names?|players?|members?|participants?"
    r"|attendees?|roster|pairs?|お?名前|なまえ|氏名|表示名|参加者(?:名|一覧|リスト|名簿)?|出席者|名簿"
    r"|メンバー|プレイヤー名?|ニックネーム|ハンドルネーム|ペア)\s?\d?\s?(?:[(（][^)）]{0,30}[)）])?"
)
TOTAL = re.compile(
    r"(?:(?:grand )?total|sum|合?計|総計|以上)[\s:：、]*(?:\d+\s?[名人]?(?:です)?)?。?",
    re.IGNORECASE,
)
CIRCLED = "①-⑳㉑-㉟㊱-㊿"
# A hyphen, a star or a number is a mark only with something to set it off: -san and 2pac are names.
_MARK = re.compile(
    rf"^(?:[・･•●○◯◎■□◆◇▪☐☑✓✔✅{CIRCLED}]\ufe0f?|[@＠]|[-–*＊>＞]\s|[(（]\d{{1,3}}[)）]"
    r"|(?:no\.?\s?)?\d{1,3}(?:[.．)）:：](?!\d)|\s))\s*",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"<?[^\s<>@]{1,64}@[^\s<>@.]+\.[^\s<>@]+>?")
_FIGURES = re.compile(r"[\d\s.,:/+()（）¥￥$年月日円-]*")


def bare(text: str) -> str:
    """With no bullet, number, address or quotation marks."""
    name = _MARK.sub("", tidy(text.replace("\ufeff", "")))
    # An address alone is all that names its owner.
    name = " ".join(word for word in name.split() if not _ADDRESS.fullmatch(word)) or name
    return name[1:-1].strip() if name[:1] + name[-1:] in ('""', "「」", "“”") else name


def is_figures(text: str) -> bool:
    """A number, a date or a price, or nothing at all."""
    return bool(_FIGURES.fullmatch(text)) and (not text.strip() or any(map(str.isdigit, text)))


def is_data(cell: str) -> bool:
    return is_figures(cell) or bool(_ADDRESS.fullmatch(cell))


def heading_note(text: str) -> Reason:
    return Reason.of("roster.heading", text=tidy(text)[:NAME_LENGTH])
