"""The table that the tests of rules share: 80 by 50, played under `core_numbers.toml`."""

import tomllib
from pathlib import Path

from tests.kit import blue, position

#: Where `red.1` usually stands.
HERE = (20, 25)
#: An enemy who is out of the way.
BYSTANDER = blue((78, 48))


def flattened(values, prefix=""):
    for key, value in values.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


_TEXT = Path(__file__).with_name("core_numbers.toml").read_text(encoding="utf-8")
CORE_NUMBERS = dict(flattened(tomllib.loads(_TEXT)))


def table(*things, rules=None, **options):
    return position(*things, rules=CORE_NUMBERS | (rules or {}), **options)


def east(gap_cm, of=HERE):
    """The centre of a human base with this gap to another, edge to edge."""
    return round(of[0] + 2.5 + gap_cm, 2), of[1]


def west(gap_cm, of=HERE):
    return round(of[0] - 2.5 - gap_cm, 2), of[1]


def north(gap_cm, of=HERE):
    return of[0], round(of[1] - 2.5 - gap_cm, 2)


def south(gap_cm, of=HERE):
    return of[0], round(of[1] + 2.5 + gap_cm, 2)


def dice_for(total, number=2, sides=6):
    """Some dice that add up to a total."""
    low, extra = divmod(total, number)
    assert number <= total <= number * sides
    return [low + 1] * extra + [low] * (number - extra)
