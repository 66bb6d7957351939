"""All that the candidates and scorers know about one figure's activation."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from sim.ai.errands import errands
from sim.ai.gunnery import Gunnery, Lines, lines_to
from sim.ai.spots import Spots
from sim.ai.survey import Survey, Target
from sim.ai.worth import Worth
from sim.battle.events import Event
from sim.battle.rules import kit, movement
from sim.battle.state import Figure, Item
from sim.geometry.shapes import Flags, Floats


class Situation:
    def __init__(
        self, worth: Worth, figure: Figure, history: Sequence[Event], gunnery: Gunnery
    ) -> None:
        self.state = worth.state
        self.weights = worth.weights
        self.worth = worth
        self.figure = figure
        self.history = history
        self.gunnery = gunnery
        self.enemies = self.state.enemies(figure)
        self.errands = errands(worth, figure)
        self._walks_cm: dict[str, Floats] = {}

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.state, self.figure)

    @cached_property
    def spots(self) -> Spots:
        targets = [errand.target for errand in self.errands if errand.target]
        return Spots(self.state, self.figure, self.survey, [*targets, *self.enemies])

    @cached_property
    def lines(self) -> list[Lines]:
        ours_cm = max(self._longest_cm(self.figure), self.state.rules.throwing.range_cm)
        limits_cm = [max(ours_cm, self.strike_cm(enemy)) for enemy in self.enemies]
        return lines_to(self.state, self.spots.bases, self.enemies, limits_cm)

    @cached_property
    def engaged(self) -> Flags:
        """The spots that are in contact with a standing enemy."""
        found = np.zeros(len(self.spots), dtype=bool)
        for lines in self.lines:
            found |= self.touching(lines)
        return found

    def touching(self, lines: Lines) -> Flags:
        level = np.equal(self.spots.bases.levels, np.array(lines.enemy.level, dtype=object))
        return np.asarray(level & (lines.gaps_cm <= self.state.rules.table.contact_cm))

    def guns(self, figure: Figure) -> list[Item]:
        """One working gun of each kind."""
        return list({gun.kind: gun for gun in kit.working_guns(self.state, figure)}.values())

    def walks_cm(self, target: Target) -> Floats:
        """From each spot to a target."""
        if target.id not in self._walks_cm:
            self._walks_cm[target.id] = self.spots.anchors.read(self.survey.distances_cm(target))
        return self._walks_cm[target.id]

    def advance_cm(self, figure: Figure, then_ap: int) -> float:
        """How far a figure can move in a fresh activation, and still have some AP left."""
        return max(0, figure.allowance - then_ap) * movement.cm_per_ap(self.state, figure)

    def strike_cm(self, figure: Figure) -> float:
        return self._longest_cm(figure) + self.advance_cm(figure, self.state.rules.ap.shoot)

    def acts_again(self, enemy: Figure) -> bool:
        """Whether an enemy will have another chance to do harm."""
        withdrawn = self.state.gangs[enemy.gang].withdrawn
        return not withdrawn and (enemy.ready or self.worth.turns_left > 0)

    def _longest_cm(self, figure: Figure) -> float:
        return max(
            (self.state.rules.guns[gun.kind].long_cm for gun in self.guns(figure)), default=0
        )
