"""A battle's two secrets, the dice to come and the faces of the discs; and the odds of dice."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from sim.content.fields import parse_dice


def keyed(*key: int | str) -> int:
    """A 64-bit number that depends only on the key, in every process and version of Python."""
    digest = hashlib.blake2b("/".join(map(str, key)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big")


class Fate:
    """Dice as a seed and a counter, so that a log can say exactly where they had got to."""

    def __init__(self, seed: int, rolled: int = 0) -> None:
        self.seed = seed
        self.rolled = rolled
        self.hotspots: tuple[str, ...] = ()

    def roll(self, sides: int) -> int:
        self.rolled += 1
        return keyed(self.seed, "die", self.rolled) % sides + 1

    def rolls(self, dice: str) -> tuple[int, ...]:
        """Each die of something like `2D6+1`, without the bonus."""
        number, sides, _ = parse_dice(dice)
        return tuple(self.roll(sides) for _ in range(number))

    def total(self, dice: str) -> int:
        return sum(self.rolls(dice)) + parse_dice(dice).bonus

    def pick(self, count: int) -> int:
        """An index below `count`."""
        return self.roll(count) - 1

    def shuffle(self, discs: Iterable[str], hot: int) -> None:
        """Make some of the discs hot. Uses no die, so the faces show in no other roll."""
        shuffled = sorted(discs, key=lambda disc: keyed(self.seed, "face", disc))
        self.hotspots = tuple(sorted(shuffled[:hot]))


@cache
def totals(dice: str) -> Mapping[int, float]:
    """The chance of each total of something like `2D6+1`, bonus included."""
    number, sides, bonus = parse_dice(dice)
    ways = Counter({bonus: 1})
    for _ in range(number):
        before, ways = ways, Counter()
        for total, count in before.items():
            ways.update({total + face: count for face in range(1, sides + 1)})
    return {total: count / sides**number for total, count in ways.items()}


@cache
def chance_of(dice: str, at_least: int) -> float:
    return sum(chance for total, chance in totals(dice).items() if total >= at_least)


@cache
def chance_to_beat(dice: str, lead: int) -> float:
    """The chance that one roll of the dice, plus a lead, is higher than a second roll."""
    return sum(chance * chance_of(dice, total - lead + 1) for total, chance in totals(dice).items())
