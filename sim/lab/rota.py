"""Who sits where in a series, such that it is even wherever it is cut short."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations
from math import factorial

#: For each seat, an index.
Order = tuple[int, ...]


def round_length(sides: int) -> int:
    """In a round, each gang and each bot has each seat, and each bot each gang, equally often."""
    return len(_round(sides))


def orders(sides: int, battle: int) -> tuple[Order, Order]:
    """The gang and the bot in each seat. Rounds begin from other orders, until all have come up."""
    number, step = divmod(battle, round_length(sides))
    # Those that leave the first in its seat come first. A round does the moving of that one.
    later, for_gangs = divmod(number, factorial(sides - 1))
    for_bots = later % (factorial(sides) * sides // round_length(sides))
    first_gangs, first_bots = _all_orders(sides)[for_gangs], _all_orders(sides)[for_bots]
    gangs, bots = _round(sides)[step]
    return tuple(first_gangs[seat] for seat in gangs), tuple(first_bots[seat] for seat in bots)


@cache
def choices_in_turn(gangs: int, size: int) -> list[Order]:
    """Every choice of so many gangs, with those that have played least always next.

    A choice is followed by the others of its pattern, after which all have played equally often.
    """
    patterns: dict[Order, list[Order]] = {}
    for choice in combinations(range(gangs), size):
        turned = (tuple(sorted((each + step) % gangs for each in choice)) for step in range(gangs))
        patterns.setdefault(min(turned, default=()), []).append(choice)
    played, order = Counter[int](), []
    for left in patterns.values():
        while left:
            choice = min(left, key=lambda indices: sum(played[index] for index in indices))
            left.remove(choice)
            played.update(choice)
            order.append(choice)
    return order


@cache
def _round(sides: int) -> list[tuple[Order, Order]]:
    seats = range(sides)
    turned = [tuple((seat + step) % sides for seat in seats) for step in seats]
    if sides % 2:
        # Gangs go one way round the table and bots the other.
        return [(turned[step], turned[-step]) for step in seats]
    if sides == 4:
        # That way a bot would meet only two of the gangs, so they swap in pairs.
        swapped = [tuple(seat ^ step for seat in seats) for step in seats]
        return [(swapped[gangs], swapped[bots]) for gangs, bots in enumerate((0, 2, 3, 1))]
    return [(gangs, bots) for gangs in turned for bots in turned]


@cache
def _all_orders(sides: int) -> list[Order]:
    return list(permutations(range(sides)))
