"""The kinds of value that content files are made of, each with its limits."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple, Self

from msgspec import Meta, Struct

#: The newest version of the content formats that this program reads.
FORMAT = 1

_DICE = r"^([1-9]|1[0-2])D([2-9]|1[0-9]|20)([+-][0-9]{1,2})?$"

# The reader tidies a value by its `spelling`, and quotes its description when it is wrong.
Id = Annotated[
    str,
    Meta(
        pattern=r"^\w{1,60}$",
        description="a short name of letters, digits and underscores",
        extra={"spelling": "id"},
    ),
]
DiceText = Annotated[
    str,
    Meta(
        pattern=_DICE,
        description="dice such as 2D6 or 2D6+1, up to 12D20",
        extra={"spelling": "dice"},
    ),
]
Name = Annotated[
    str,
    Meta(
        pattern=r"^[^\x00-\x1f\x7f-\x9f]{1,60}$",
        description="one line of 1 to 60 characters",
        extra={"spelling": "name"},
    ),
]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$", description='a colour like "#56b4e9"')]
Prose = Annotated[str, Meta(max_length=2000, description="text of up to 2000 characters")]
Count = Annotated[int, Meta(ge=0, le=100)]
Positive = Annotated[int, Meta(ge=1, le=100)]
Sides = Annotated[int, Meta(ge=2, le=100)]
Modifier = Annotated[int, Meta(ge=-50, le=50)]
Cost = Annotated[int, Meta(ge=0, le=10_000)]
Cm = Annotated[float, Meta(ge=0, le=1000)]
Size = Annotated[float, Meta(ge=0.1, le=1000)]
BaseSize = Annotated[float, Meta(ge=1, le=10)]
Factor = Annotated[float, Meta(ge=1, le=10)]
Share = Annotated[float, Meta(ge=0, le=1)]
Coordinate = Annotated[float, Meta(ge=-1000, le=2000)]
Position = tuple[Coordinate, Coordinate]


class Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The base of everything that is read from a content file."""


class Document(Data, frozen=True, kw_only=True):
    """The top of a content file. Its id is the file's name."""

    id: str = ""
    format: Positive = FORMAT
    name: Name
    description: Prose = ""

    def with_pictures(self, source: Path) -> Self:
        """With the pictures that its file names embedded, if it is of a kind that has any."""
        return self


class Problem(NamedTuple):
    """One thing wrong with a file: where, what, and how to put it right."""

    place: str
    cause: str
    mend: str

    def __str__(self) -> str:
        return f"{self.place + ': ' if self.place else ''}{self.cause}. {self.mend}."


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int

    @property
    def least(self) -> int:
        return self.number + self.bonus

    @property
    def most(self) -> int:
        return self.number * self.sides + self.bonus

    def total(self, rolls: Iterable[int]) -> int:
        return sum(rolls) + self.bonus


@cache
def parse_dice(text: str) -> Dice:
    match = re.match(_DICE, text)
    if match is None:
        raise ValueError(f"{text!r} is not dice such as 2D6+1")
    return Dice(int(match[1]), int(match[2]), int(match[3] or 0))
