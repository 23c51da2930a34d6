"""What a deal scores, and the lines that explain it."""

from dataclasses import dataclass

from cayenne.rules.arguments import wrong
from cayenne.rules.calls import Call, multiplier
from cayenne.rules.cards import HAND_SIZE, Suit
from cayenne.rules.errors import CayenneError, Reason
from cayenne.rules.house import STANDARD_RULES, Rules
from cayenne.rules.score import GAME_POINTS, Score, by_side
from cayenne.rules.seats import Side

BOOK = 6
HONOUR_COUNT = 5
SLAM_BONUS = {12: 4, 13: 6}
# The winners' carry-over, by the losers' total.
CARRY_OVER = (4, 3, 3, 3, 2, 2, 2, 1, 1, 1)


@dataclass(frozen=True, slots=True)
class Outcome:
    """All that the score depends on. Tricks and honours are NS's, then EW's."""

    cayenne: Suit
    contract: Call
    #: They add up to 13, unless the deal stopped early.
    tricks: tuple[int, int]
    #: They add up to 5 with trumps, and are both 0 without.
    honours: tuple[int, int] = (0, 0)

    @classmethod
    def of(cls, cayenne: Suit, contract: Call, ns_tricks: int, ns_honours: int = 0) -> "Outcome":
        """The outcome of a deal that was played to the end."""
        ew_honours = HONOUR_COUNT - ns_honours if contract.trumps else 0
        return cls(cayenne, contract, (ns_tricks, HAND_SIZE - ns_tricks), (ns_honours, ew_honours))

    def __post_init__(self) -> None:
        multiplier(self.contract, self.cayenne)
        if min(self.tricks) < 0 or sum(self.tricks) > HAND_SIZE:
            raise CayenneError("outcome.tricks", ns=self.tricks[0], ew=self.tricks[1])
        if max(self.tricks) <= BOOK:
            raise CayenneError("outcome.undecided")
        if self.contract.trumps is None:
            if any(self.honours):
                raise CayenneError("outcome.no_honours", contract=self.contract)
        elif min(self.honours) < 0 or sum(self.honours) != HONOUR_COUNT:
            raise CayenneError("outcome.honours", ns=self.honours[0], ew=self.honours[1])

    @property
    def multiplier(self) -> int:
        return multiplier(self.contract, self.cayenne)

    @property
    def stopped_early(self) -> bool:
        return sum(self.tricks) < HAND_SIZE

    @property
    def winner(self) -> Side:
        """The side that won the deal on tricks."""
        took_most = Side.NS if self.tricks[0] > BOOK else Side.EW
        return took_most.other if self.contract is Call.NULL else took_most

    @property
    def odd_tricks(self) -> int:
        """At Null these are the losers' tricks over six, which is the winners' under seven."""
        return max(self.tricks) - BOOK

    @property
    def slam_bonus(self) -> int:
        return 0 if self.contract is Call.NULL else SLAM_BONUS.get(max(self.tricks), 0)

    @property
    def trick_points(self) -> int:
        """What the winners score for tricks and slam."""
        return self.odd_tricks * self.multiplier + self.slam_bonus

    def honour_points(self, side: Side, rules: Rules) -> int:
        return rules.honour_points(self.honours[side.index], self.multiplier)

    def points(self, side: Side, rules: Rules = STANDARD_RULES) -> int:
        """A side's points for the deal taken alone, with no game to cap them."""
        if not isinstance(side, Side):
            raise wrong("side", side)
        if not isinstance(rules, Rules):
            raise wrong("rules", rules)
        return self.honour_points(side, rules) + (self.trick_points if side is self.winner else 0)


@dataclass(frozen=True, slots=True)
class DealResult:
    """A scored deal. `str()` explains it in English, a line a step."""

    outcome: Outcome
    before: Score
    #: Each side's total in the game after this deal, before any carry-over. It may pass 10.
    totals: tuple[int, int]
    game_winner: Side | None
    #: What the next deal starts from. Points are 0–0 once the rubber is over.
    after: Score
    lines: tuple[Reason, ...]

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))


def score_deal(before: Score, outcome: Outcome, rules: Rules = STANDARD_RULES) -> DealResult:
    """Score the side that won on tricks, then the other side's honours, then any game."""
    if before.winner is not None:
        raise CayenneError("illegal.rubber_over")
    winners, losers = outcome.winner, outcome.winner.other
    lines = _explain_winners(outcome, rules)
    winners_total = before.points_of(winners) + outcome.points(winners, rules)
    is_game = winners_total >= GAME_POINTS
    if outcome.stopped_early and not is_game:
        raise CayenneError("outcome.not_game", side=winners, total=winners_total)

    losers_total = before.points_of(losers)
    if points := outcome.honour_points(losers, rules):
        fate, losers_total = _losers_honours(losers_total, points, is_game, rules)
        lines.append(_explain_honours(fate, outcome, losers, rules))

    totals = by_side(winners, winners_total, losers_total)
    if not is_game:
        return DealResult(outcome, before, totals, None, Score(totals, before.games), tuple(lines))

    lines.append(Reason.of("score.game", side=winners, total=winners_total))
    games = by_side(winners, before.games_of(winners) + 1, before.games_of(losers))
    after = Score(games=games)
    if after.winner is None:
        carry_over = CARRY_OVER[losers_total]
        after = Score(by_side(winners, carry_over, 0), games)
        lines.append(Reason.of("score.carry", side=winners, points=carry_over, losers=losers_total))
    else:
        lines.append(Reason.of("score.rubber", side=winners, lost=min(games), margin=after.margin))
    return DealResult(outcome, before, totals, winners, after, tuple(lines))


def _losers_honours(total: int, points: int, is_game: bool, rules: Rules) -> tuple[str, int]:
    """What becomes of the honours of the side that lost on tricks, and its new total."""
    if is_game and rules.late_honours == "void":
        return "honours_void", total
    if total + points < GAME_POINTS:
        return "honours", total + points
    if is_game:
        return "honours_forfeited", total
    return "honours_stopped", GAME_POINTS - 1


def _explain_winners(outcome: Outcome, rules: Rules) -> list[Reason]:
    side = outcome.winner
    lines = [Reason.of("score.stopped_early")] if outcome.stopped_early else []
    lines.append(
        Reason.of(
            "score.null_tricks" if outcome.contract is Call.NULL else "score.tricks",
            side=side,
            count=outcome.odd_tricks,
            multiplier=outcome.multiplier,
            points=outcome.odd_tricks * outcome.multiplier,
        )
    )
    if outcome.slam_bonus:
        tricks = max(outcome.tricks)
        lines.append(Reason.of("score.slam", side=side, tricks=tricks, points=outcome.slam_bonus))
    if outcome.honour_points(side, rules):
        lines.append(_explain_honours("honours", outcome, side, rules))
    return lines


def _explain_honours(fate: str, outcome: Outcome, side: Side, rules: Rules) -> Reason:
    held = outcome.honours[side.index]
    points = outcome.honour_points(side, rules)
    if not rules.multiplies_honours:
        return Reason.of(f"score.flat_{fate}", side=side, held=held, points=points)
    return Reason.of(
        f"score.{fate}",
        side=side,
        held=held,
        base=rules.honour_scale[held],
        multiplier=outcome.multiplier,
        points=points,
    )
