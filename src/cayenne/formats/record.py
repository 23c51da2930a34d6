"""The rubber record: JSON that holds a rubber's finished deals and every action in them."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from cayenne.formats import text as files
from cayenne.formats.kinds import expecting
from cayenne.formats.words import fold
from cayenne.locales import Language
from cayenne.rules import (
    Board,
    CayenneError,
    Deal,
    IllegalAction,
    ParseError,
    Rubber,
    Rules,
    Score,
    ScoredDeal,
    Seat,
    Side,
    Suit,
    parse_action,
)
from cayenne.rules.house import HOUSE_RULES
from cayenne.rules.score import GAME_POINTS

FORMAT = "cayenne-rubber"
#: A program that knows only rubbers would score boards wrongly, so theirs has another name.
BOARDS_FORMAT = "cayenne-boards"
VERSION = 1
SIZE_LIMIT = files.MEGABYTE
# The lines that a chat program puts around pasted JSON.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Player:
    """Who sat in a seat: a person, perhaps with a name, or a bot of some level."""

    name: str | None = None
    level: str | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """What can be told of a rubber without helping anyone: no seed, and no unfinished deal."""

    rules: Rules
    players: Mapping[Seat, Player]
    finished: tuple[ScoredDeal, ...]
    #: As in `Rubber`. A record of boards ends with its last finished one.
    length: int | None = None
    of_boards: bool = False

    @classmethod
    def of(cls, rubber: Rubber, players: Mapping[Seat, Player] | None = None) -> Self:
        seated = {seat: (players or {}).get(seat, Player()) for seat in Seat}
        if rubber.starts:
            count = len(rubber.finished)
            return cls(rubber.rules, seated, rubber.finished, count or None, count > 0)
        return cls(rubber.rules, seated, rubber.finished, rubber.length)

    @property
    def score(self) -> Score:
        return self.finished[-1].result.after if self.finished else Score()

    @property
    def own_seat(self) -> Seat:
        """Whose record this most likely is: the first person's seat from South, or else South."""
        return next((seat for seat in Seat.S.clockwise() if not self.players[seat].level), Seat.S)

    def rubber(self) -> Rubber:
        """The rubber after the recorded deals. A deal to come is newly shuffled."""
        if self.of_boards:
            boards = [Board(scored.deal, scored.result.before) for scored in self.finished]
            rubber = Rubber.of_boards(self.rules, boards)
        else:
            deals = [scored.deal for scored in self.finished]
            rubber = Rubber.new(self.rules, deals=deals, length=self.length)
        for scored in self.finished:
            for _, action in scored.deal.history():
                rubber = rubber.apply(action)
        return rubber


class RecordFile(NamedTuple):
    record: Record
    #: As in `text.Decoded`.
    legacy: str | None


def to_json(record: Record) -> dict[str, Any]:
    return {
        "format": BOARDS_FORMAT if record.of_boards else FORMAT,
        "version": VERSION,
        "rules": record.rules.choices(),
        **({"length": record.length} if record.length and not record.of_boards else {}),
        "players": {str(seat): asdict(player) for seat, player in record.players.items()},
        "deals": [_deal_json(scored, record.of_boards) for scored in record.finished],
    }


def _deal_json(scored: ScoredDeal, is_board: bool) -> dict[str, Any]:
    return {
        "dealer": str(scored.deal.dealer),
        "cayenne": str(scored.deal.cayenne),
        **({"start": score_json(scored.result.before)["score"]} if is_board else {}),
        "hands": scored.deal.to_pbn(),
        "actions": " ".join(str(action) for _, action in scored.deal.history()),
        "after": score_json(scored.result.after),
    }


def score_json(score: Score) -> dict[str, dict[str, int]]:
    return {
        "score": {str(side): score.points_of(side) for side in Side},
        "games": {str(side): score.games_of(side) for side in Side},
    }


def dumps(record: Record) -> str:
    return json.dumps(to_json(record), ensure_ascii=False, indent=2) + "\n"


def read(path: Path) -> Record:
    """Read and check a file, or standard input for `-`."""
    return from_bytes(files.read_bytes(path, SIZE_LIMIT)).record


def from_bytes(data: bytes, language: Language = "ja", encoding: str | None = None) -> RecordFile:
    """With no language known, a record that is not Unicode is taken to be Shift JIS."""
    with expecting("record", data, language):
        text, legacy = files.decode(data, language, encoding)
        return RecordFile(loads(text), legacy)


def loads(text: str) -> Record:
    """Replay a record by the rules. Raises `CayenneError`, naming what is damaged and where."""
    if not text.strip():
        raise ParseError("record.empty")
    try:
        document = json.loads(_FENCE.sub("", text))
    except json.JSONDecodeError as error:
        raise ParseError("record.not_json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise ParseError("record.not_a_record") from None
    return from_json(document)


def from_json(document: object) -> Record:
    if not isinstance(document, dict) or document.get("format") not in (FORMAT, BOARDS_FORMAT):
        raise ParseError("record.not_a_record")
    version = _whole_number(document.get("version"))
    if not version:
        raise ParseError("record.field", field="version")
    if version > VERSION:
        raise ParseError("record.newer", version=version, known=VERSION)
    rules = _read_rules(_field(document, "rules", dict))
    players = _field(document, "players", dict)
    entries = list(enumerate(_field(document, "deals", list), start=1))
    if document["format"] == BOARDS_FORMAT and entries:
        rubber = Rubber.of_boards(rules, [_read_board(entry, n) for n, entry in entries], seed=0)
    else:
        deals = [_read_deal(entry, n) for n, entry in entries]
        rubber = Rubber.new(rules, seed=0, deals=deals, length=_read_length(document))
    for number, entry in entries:
        rubber = _replay(rubber, entry, number)
    return Record.of(rubber, {seat: _read_player(players, seat) for seat in Seat})


def _field(document: Mapping[str, object], name: str, kind: type[Value]) -> Value:
    value = document.get(name)
    if type(value) is not kind:
        raise ParseError("record.field", field=name)
    return value


def _whole_number(value: object) -> int | None:
    """Other programs may write 4 as 4.0 or "4"."""
    number = re.fullmatch(r"(\d{1,9})(\.0)?", str(value))
    return int(number[1]) if number else None


def _read_rules(options: dict[str, Any]) -> Rules:
    # A house rule that is ignored could change the score, unlike any other unknown key.
    for option in options.keys() - {rule.name for rule in HOUSE_RULES}:
        raise ParseError("record.house_rule", option=option)
    options = options | {k: fold(value) for k, value in options.items() if isinstance(value, str)}
    return Rules.of(options)


def _read_length(document: Mapping[str, object]) -> int | None:
    if (written := document.get("length")) is None:
        return None
    if not (length := _whole_number(written)):
        raise ParseError("record.field", field="length")
    return length


def _read_player(players: Mapping[str, object], seat: Seat) -> Player:
    entry = players.get(str(seat), {})
    if isinstance(entry, dict):
        name, level = entry.get("name"), entry.get("level")
        if isinstance(name, str | None) and isinstance(level, str | None):
            return Player(name, level)
    raise ParseError("record.field", field=f"players.{seat}")


def _deal_field(entry: object, number: int, name: str, parse: Callable[[str], Value]) -> Value:
    value = entry.get(name) if isinstance(entry, dict) else None
    try:
        if isinstance(value, str):
            return parse(value)
    except CayenneError as error:
        if error.reason.code in ("deal.card_twice", "deal.hand_size"):
            code = f"record.{error.reason.code}"
            raise ParseError(code, number=number, **error.reason.values) from None
    raise ParseError("record.deal_field", number=number, field=name)


def _read_deal(entry: object, number: int) -> Deal:
    dealer = _deal_field(entry, number, "dealer", Seat.parse)
    cayenne = _deal_field(entry, number, "cayenne", Suit.parse)
    return _deal_field(
        entry, number, "hands", lambda hands: Deal.from_pbn(hands, dealer=dealer, cayenne=cayenne)
    )


def _read_board(entry: dict[str, object], number: int) -> Board:
    deal, start = _read_deal(entry, number), entry.get("start")
    if isinstance(start, dict):
        ns, ew = (_whole_number(start.get(str(side))) for side in Side)
        if ns is not None and ew is not None and max(ns, ew) < GAME_POINTS:
            return Board(deal, Score((ns, ew)))
    raise ParseError("record.deal_field", number=number, field="start")


def _replay(rubber: Rubber, entry: dict[str, object], number: int) -> Rubber:
    """Take one deal's actions, which must end it exactly and give the score that is written."""
    if rubber.is_over:
        raise ParseError("record.after_rubber", number=number)
    for step, word in enumerate(_deal_field(entry, number, "actions", str.split), start=1):
        where = {"number": number, "step": step, "text": word}
        if len(rubber.finished) == number:
            raise ParseError("record.after_deal", **where)
        try:
            rubber = rubber.apply(parse_action(word))
        except ParseError:
            raise ParseError("record.not_an_action", **where) from None
        except IllegalAction as error:
            why = error.reason.code.removeprefix("illegal.")
            raise ParseError("record.illegal", **where, seat=rubber.turn, why=why) from None
    if len(rubber.finished) < number:
        raise ParseError("record.unfinished", number=number)
    after = rubber.finished[-1].result.after
    if "after" in entry and not _agrees(entry["after"], score_json(after)):
        points, games = ("{}–{}".format(*pair) for pair in (after.points, after.games))
        raise ParseError("record.score", number=number, points=points, games=games)
    return rubber


def _agrees(written: object, replayed: object) -> bool:
    """Whether every replayed number is written in its place. Other keys may be there too."""
    if not isinstance(replayed, Mapping):
        return _whole_number(written) == replayed
    return isinstance(written, dict) and all(
        _agrees(written.get(key), value) for key, value in replayed.items()
    )
