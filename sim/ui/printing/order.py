"""What is to be printed, as plain data."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sim.content.maps import Map
from sim.content.ruleset import Ruleset
from sim.ui.art.figure_look import FigureLook

Paper = Literal["a4", "letter"]
Part = Literal["discs", "tokens", "reference", "cards", "plans"]

PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}


class Line(NamedTuple):
    """An item or a trait."""

    name: str
    text: str
    #: How many boxes to tick, by their label.
    boxes: dict[str, int]


class Card(NamedTuple):
    name: str
    about: str
    look: FigureLook
    numbers: dict[str, str]
    lines: Sequence[Line]
    boxes: dict[str, int]


class Roster(NamedTuple):
    name: str
    about: Sequence[str]
    cards: Sequence[Card]


class Order(NamedTuple):
    rules: Ruleset
    paper: Paper
    parts: Collection[Part]
    rosters: Sequence[Roster] = ()
    maps: Sequence[Map] = ()
