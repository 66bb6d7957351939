"""All that the candidates and scorers know about one figure's activation."""

from collections.abc import Collection, Sequence
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from sim.ai.errands import errands
from sim.ai.gunnery import Lines, lines_to
from sim.ai.spots import Spots
from sim.ai.strategy import Claims, Strategy
from sim.ai.survey import Survey, Target
from sim.ai.worth import Worth
from sim.battle.events import Event
from sim.battle.rules import kit, movement
from sim.battle.state import Figure, Item
from sim.content.personalities import Weights
from sim.geometry.shapes import Flags, Floats, cuts

_BEAST = Weights(hunt=0.9, danger=0.4, melee=1.3)


def _of_a_beast(gangs: Weights) -> Weights:
    """It can neither shoot nor scavenge, so in any gang it gains only by charging."""
    return replace(
        gangs,
        hunt=max(gangs.hunt, _BEAST.hunt),
        danger=min(gangs.danger, _BEAST.danger),
        melee=max(gangs.melee, _BEAST.melee),
    )


class Situation:
    def __init__(
        self,
        worth: Worth,
        strategy: Strategy,
        figure: Figure,
        history: Sequence[Event],
        overlooked: Collection[str] = (),
        *,
        crowded: bool = False,
    ) -> None:
        """It takes no account of the things whose ids are `overlooked`."""
        self.state = worth.state
        self.weights = (
            worth.weights if kit.uses_kit(self.state, figure) else _of_a_beast(worth.weights)
        )
        self.worth = worth
        self.strategy = strategy
        self.figure = figure
        self.history = history
        self.survey = Survey(self.state, figure, self.weights.leap)
        self.enemies = [e for e in self.state.enemies(figure) if e.id not in overlooked]
        self.errands = [
            errand
            for errand in errands(worth, figure, self.survey)
            if errand.target is None or errand.target.id not in overlooked
        ]
        #: Those that take it somewhere.
        self.journeys = [errand for errand in self.errands if errand.target]
        self._crowded = crowded
        self._walks_cm: dict[str, Floats] = {}
        self._guns: dict[str, list[Item]] = {}

    @cached_property
    def spots(self) -> Spots:
        targets = [*(errand.target for errand in self.journeys if errand.target), *self.enemies]
        return Spots(self.state, self.figure, self.survey, targets, crowded=self._crowded)

    @cached_property
    def claims(self) -> Claims:
        return self.strategy.claims(self.survey, self.figure, self.journeys)

    @cached_property
    def lines(self) -> list[Lines]:
        ours_cm = max(self.longest_cm(self.figure), self.state.rules.throwing.range_cm)
        limits_cm = np.array([[max(ours_cm, self.strike_cm(enemy))] for enemy in self.enemies])
        return lines_to(self.state, self.spots, self.enemies, limits_cm)

    @cached_property
    def engaged(self) -> Flags:
        """The spots that are in contact with a standing enemy."""
        found = np.zeros(len(self.spots), dtype=bool)
        for lines in self.lines:
            found |= self.touching(lines)
        return found

    def touching(self, lines: Lines) -> Flags:
        near = lines.gaps_cm <= self.state.rules.table.contact_cm
        near &= self.spots.on_level(lines.enemy.level)
        if len(at := self.spots.at[near]):
            near[near] = ~cuts(self.state.table.walls, at, np.full_like(at, lines.enemy.at))
        return near

    def guns(self, figure: Figure) -> list[Item]:
        """One working gun of each kind."""
        if figure.id not in self._guns:
            kinds = {gun.kind: gun for gun in kit.working_guns(self.state, figure)}
            self._guns[figure.id] = list(kinds.values())
        return self._guns[figure.id]

    def walks_cm(self, target: Target) -> Floats:
        """From each spot to a target. The way to an enemy is also its way here, discs and all."""
        if target.id not in self._walks_cm:
            enemy = (
                isinstance(target, Figure)
                and target.standing
                and self.state.hostile(self.figure.gang, target.gang)
            )
            field = self.survey.distances_cm(target, carefully=not enemy)
            self._walks_cm[target.id] = self.spots.anchors.read(field)
        return self._walks_cm[target.id]

    def advance_cm(self, figure: Figure, then_ap: int) -> float:
        """How far a figure can move in a fresh activation, and still have some AP left."""
        return max(0, figure.allowance - then_ap) * movement.cm_per_ap(self.state, figure)

    def strike_cm(self, figure: Figure) -> float:
        return self.longest_cm(figure) + self.advance_cm(figure, self.state.rules.ap.shoot)

    def threatens(self, lines: Lines) -> bool:
        """Whether an enemy could get at the figure on any of its spots."""
        reach_cm = max(self.strike_cm(lines.enemy), self.advance_cm(lines.enemy, 0))
        return self.acts_again(lines.enemy) and bool(lines.gaps_cm.min() <= reach_cm)

    def acts_again(self, enemy: Figure) -> bool:
        """Whether an enemy will have another chance to do harm."""
        withdrawn = self.state.gangs[enemy.gang].withdrawn
        return not withdrawn and (enemy.ready or self.worth.turns_left > 0)

    def longest_cm(self, figure: Figure) -> float:
        return max(
            (self.state.rules.guns[gun.kind].long_cm for gun in self.guns(figure)), default=0
        )
