"""Every couple of some people once, in an order that can be cut into rounds anywhere."""

from itertools import cycle, islice

Couple = tuple[int, int]


def rounds_of_couples(people: int, couples: int, rounds: int) -> list[list[int]]:
    """Each round as its couples side by side, and then those left over.

    No couple comes twice before all have come once, and after any round the numbers of times that
    people have been left over differ by at most one.
    """
    order = cycle(_by_cycles(people) if people % 2 else _by_circle(people))
    lineups = []
    for _ in range(rounds):
        seated = [person for couple in islice(order, couples) for person in couple]
        lineups.append(seated + sorted(set(range(people)) - set(seated)))
    return lineups


def _by_circle(people: int) -> list[Couple]:
    """The circle method: one person stays put, and the others move round."""
    circle = people - 1
    return [
        ((turn + step) % circle, (turn - step) % circle if step else circle)
        for turn in range(circle)
        for step in range(people // 2)
    ]


def _by_cycles(people: int) -> list[Couple]:
    """Walecki's zigzags through everybody, each taken by alternate links."""
    circle = people - 1
    zigzag = [(step + 1) // 2 if step % 2 else -step // 2 for step in range(circle)]
    order = []
    for turn in range(circle // 2):
        path = [circle, *((turn + step) % circle for step in zigzag), circle]
        links = [(path[place], path[place + 1]) for place in range(people)]
        order += links[::2] + links[1::2]
    return order
