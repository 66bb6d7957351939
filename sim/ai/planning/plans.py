"""A plan for the rest of an activation: go to a spot, do things there, and move on."""

from collections.abc import Mapping
from typing import NamedTuple

from sim.ai.navigation.ways import Step
from sim.battle.commands import Command


class Deed(NamedTuple):
    aim: str
    about: str | None
    command: Command
    #: Where it is done.
    spot: int
    ap: int
    points: float
    facts: Mapping[str, float]


class Plan(NamedTuple):
    #: The way to where it acts, as far as the first hop.
    steps: list[Step]
    deeds: list[Deed]
    #: The spots where it acts and where it ends, and the AP that it has for getting between them.
    spot: int
    end: int
    onward_ap: int
    #: By the name of each deed and each consideration.
    scores: dict[str, float]

    @property
    def points(self) -> float:
        return sum(self.scores.values())
