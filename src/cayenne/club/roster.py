"""Changes to who is there. None of them plans the rounds again."""

from collections.abc import Iterable
from dataclasses import replace

from cayenne.club.event import ClubEvent, Member
from cayenne.pad.players import name_key
from cayenne.refusals import Conflict
from cayenne.rules import CayenneError


def add(event: ClubEvent, names: Iterable[str]) -> ClubEvent:
    """Someone who had left comes back as themselves. Fixed pairs are named two by two."""
    newcomers = []
    for name in names:
        member = Member(event.last_id + 1, name)
        same = (old for old in event.roster if name_key(old.name) == name_key(member.name))
        if (known := next(same, None)) and not known.present:
            event = mark(event, known.id, present=True)
        else:
            event = replace(event, roster=(*event.roster, member), last_id=member.id)
            newcomers.append(member.id)
    # An odd one out joins whoever is still without a partner.
    return pair_off(pair_off(event, newcomers), [member.id for member in event.present])


def pair_off(event: ClubEvent, players: Iterable[int]) -> ClubEvent:
    """With fixed pairs, those of these who have no partner get one, two by two."""
    if event.settings.partners == "fixed":
        single = [player for player in players if event.member(player).partner is None]
        for one, other in zip(single[::2], single[1::2], strict=False):
            event = pair(event, one, other)
    return event


def pair(event: ClubEvent, one: int, other: int) -> ClubEvent:
    """Any partners that they had are left to each other."""
    if event.settings.partners != "fixed":
        raise Conflict("roster.no_pairs")
    if one == other:
        raise CayenneError("roster.two_people")
    first, second = event.member(one), event.member(other)
    partners: dict[int | None, int | None] = {
        first.partner: second.partner,
        second.partner: first.partner,
    }
    partners |= {one: other, other: one}
    return event.with_members(
        *(replace(event.member(player), partner=to) for player, to in partners.items() if player)
    )


def rename(event: ClubEvent, player: int, name: str) -> ClubEvent:
    return event.with_members(replace(event.member(player), name=name))


def mark(event: ClubEvent, player: int, *, present: bool) -> ClubEvent:
    return event.with_members(replace(event.member(player), present=present))


def set_device(event: ClubEvent, player: int, digest: str | None) -> ClubEvent:
    return event.with_members(replace(event.member(player), device=digest))


def remove(event: ClubEvent, player: int) -> ClubEvent:
    """Someone who has only sat out can go too."""
    member = event.member(player)
    if any(player in round.players for round in event.played):
        raise Conflict("roster.has_played", name=member.name)
    if member.partner:
        event = event.with_members(replace(event.member(member.partner), partner=None))
    rounds = (
        replace(round, out=tuple(other for other in round.out if other != player))
        for round in event.rounds
    )
    roster = (other for other in event.roster if other.id != player)
    return replace(event, roster=tuple(roster), rounds=tuple(rounds))


def names_to_reuse(event: ClubEvent) -> list[str]:
    """In the order that gives `add` the same pairs."""
    paired = (
        player
        for member in event.roster
        if member.partner
        for player in (member.id, member.partner)
    )
    order = dict.fromkeys((*paired, *(member.id for member in event.roster)))
    return [event.member(player).name for player in order]
