"""Sentences that set an action beside the advice."""

from collections.abc import Sequence

from cayenne.coach.ideas.outlook import Outlook, named
from cayenne.coach.options import NEGLIGIBLE, NEGLIGIBLE_TRICKS, is_telling
from cayenne.rules import Action, Card, Reason


def _about(code: str, action: Action, /, **values: object) -> Reason:
    """Calls are worded through the catalogue and cards are not, so each has its own sentence."""
    kind = "card" if isinstance(action, Card) else "call"
    return Reason.of(f"versus.{code}.{kind}", action=named(action), **values)


def without_idea(now: Outlook, *, is_close: bool) -> Reason:
    if len(now.tried) == 1:
        return _about("forced", now.advised)
    return _about("natural" if is_close else "no_idea", now.advised)


def closeness(close: Sequence[Action]) -> tuple[Reason, ...]:
    return (_about("runner_up", close[0]),) if close else ()


def why_not(now: Outlook, action: Action, *, is_worse: bool) -> tuple[Reason, ...]:
    tried, advised = now.tried[action], named(now.advised)
    if tried.named == now.advised:
        return (_about("same", action, advised=advised),)
    if not is_worse:
        return (_about("close", action, advised=advised),)
    costs = []
    if is_telling(tried.tricks_lost, NEGLIGIBLE_TRICKS):
        tricks = f"{tried.tricks_lost.mean:.1f}"
        costs.append(_about("tricks", action, advised=advised, tricks=tricks))
    if is_telling(tried.chance_lost, NEGLIGIBLE):
        loss = f"{100 * tried.chance_lost.mean:.1f}"
        costs.append(_about("chance", action, advised=advised, loss=loss))
    return tuple(costs) or (_about("slightly", action, advised=advised),)
