"""From the change that an organiser sends to the event that it makes."""

from dataclasses import replace

from cayenne.app.models import club_requests as asked
from cayenne.club import planning, roster, rounds
from cayenne.club.event import ClubEvent
from cayenne.club.results import Plays


def apply(change: asked.EventChange, event: ClubEvent, plays: Plays) -> ClubEvent:
    match change:
        case asked.ChangeSettings():
            return planning.change_settings(event, change.settings.over(event.settings))
        case asked.RenamePlayer():
            return roster.rename(event, change.player, change.name)
        case asked.MarkPlayer(kind="release"):
            return roster.set_device(event, change.player, None)
        case asked.SwapPlayers():
            return rounds.swap(event, change.round, *change.players)
        case asked.StartRound():
            return rounds.start(event, change.round, plays, force=change.force)
        case asked.TakeBackRound():
            return rounds.take_back(event, change.round, plays)
        case asked.SetTable():
            return rounds.set_table(event, change.round, change.table, plays, online=change.online)
        case asked.EnterScore():
            score = change.score.to_score() if change.score else None
            return rounds.enter_score(event, change.round, change.table, score)
        case asked.FinishEvent(kind="finish"):
            return rounds.finish(event, plays, force=change.force)
        case asked.FinishEvent():
            return replace(event, finished=False)
    changed = _who_plays(change, event)
    return event if changed == event else planning.plan_again(changed)


def _who_plays(
    change: asked.AddPlayers | asked.MarkPlayer | asked.PairPlayers, event: ClubEvent
) -> ClubEvent:
    match change:
        case asked.AddPlayers():
            return roster.add(event, change.names)
        case asked.PairPlayers():
            return roster.pair(event, *change.players)
        case asked.MarkPlayer(kind="remove"):
            return roster.remove(event, change.player)
    return roster.mark(event, change.player, present=change.kind == "arrive")
