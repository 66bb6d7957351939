"""What a chapter is made of."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

#: What each letter of a mark stands for.
SOURCES = {
    "S": "From the supplement",
    "R": "Our ruling on something that the supplement leaves open",
    "C": "Our own core rules",
}


class Rule(NamedTuple):
    title: str
    #: The letters of its `SOURCES`.
    mark: str
    text: str
    #: The words that the glossary explains with this rule, parted by commas.
    terms: str = ""


class Table(NamedTuple):
    mark: str
    head: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]


class Chapter(NamedTuple):
    title: str
    parts: Sequence[Rule | Table]


def cm(length: float) -> str:
    return f"{length:g} cm"


def faces(results: Iterable[str]) -> list[tuple[str, ...]]:
    """A row for each run of a die's faces that give one result, such as `3-4`."""
    rows: list[tuple[str, ...]] = []
    for result, run in groupby(enumerate(results, 1), key=lambda face: face[1]):
        first, *rest = (face for face, _ in run)
        rows.append((f"{first}-{rest[-1]}" if rest else str(first), result))
    return rows


def in_force(number: float, *rules: Rule | Table) -> tuple[Rule | Table, ...]:
    """Return the rules, unless the number that they turn on is 0."""
    return rules if number else ()
