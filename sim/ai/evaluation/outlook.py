"""What a gang expects of its enemies: whom each could attack, and what stopping it is worth."""

import math
from functools import cached_property

from sim.ai.evaluation.threats import Threat, usual_chart
from sim.ai.evaluation.valuation import Valuation
from sim.ai.navigation.distances import Distances
from sim.battle.rules.contact import in_contact
from sim.battle.state import Cache, Figure
from sim.geometry.shapes import Floats


class Outlook:
    """It takes each enemy by itself, as if the figure that is choosing were its only target."""

    #: How far apart the firing positions are that it tries for each enemy.
    spacing_cm = 14.0

    def __init__(self, valuation: Valuation) -> None:
        self.valuation = valuation
        self.state = state = valuation.state
        self.weights = valuation.weights
        self.gang = [figure for figure in state.members(valuation.gang) if figure.standing]
        self.enemies = state.enemies(self.gang[0])
        self.chart = usual_chart(state, self.gang[0])
        #: For a figure with a usual base.
        self.distances = Distances(state, self.gang[0], self.chart, daring=0)
        self._threats: dict[str, Threat] = {}

    @cached_property
    def held(self) -> set[str]:
        """The ids of the figures of either side that are in contact with the other's."""
        pairs = ((a, b) for a in self.gang for b in self.enemies if in_contact(self.state, a, b))
        return {figure.id for pair in pairs for figure in pair}

    def threat(self, figure: Figure) -> Threat:
        """Return what a figure of either side could do with its next activation."""
        if figure.id not in self._threats:
            ap = figure.ap if figure.ready else figure.allowance - figure.pinned_ap
            ap -= self.state.rules.ap.break_away * (figure.id in self.held)
            self._threats[figure.id] = self.threat_with(figure, ap)
        return self._threats[figure.id]

    def threat_with(self, figure: Figure, ap: int) -> Threat:
        profile = self.valuation.profiles[figure.id]
        return Threat.of(self.state, figure, profile, max(0, ap), self.spacing_cm)

    def fells(self, attacker: Figure, target: Figure, threat: Threat | None = None) -> float:
        """Return the chance that one figure could fell another that stays where it is."""
        threat, profile = threat or self.threat(attacker), self.valuation.profiles[target.id]
        if math.dist(attacker.at, target.at) - attacker.radius - target.radius > threat.reach_cm:
            return 0.0
        if target.id in self.held and in_contact(self.state, attacker, target):
            return threat.fighting(profile)
        shielded = self.weights.shielded if target.id in self.held else 1.0
        return shielded * threat.on(profile, self.chart.nearest_node(target))

    def likelihood(self, enemy: Figure) -> float:
        """Return the chance that it gets its attack in. If it has acted, it may be forestalled."""
        if self.state.gangs[enemy.gang].withdrawn or not (enemy.ready or self.valuation.turns_left):
            return 0.0
        weights = self.weights
        return (1 if enemy.ready else weights.acted) * (weights.panicked if enemy.panicked else 1)

    def at_stake(self, figure: Figure) -> float:
        """Return what a figure stands to lose by waiting: its own skin, and a shot that may go."""
        worth = self.valuation.figure
        stakes = (
            self.fells(enemy, figure) * worth(figure) + self.fells(figure, enemy) * worth(enemy)
            for enemy in self.enemies
            if enemy.ready
        )
        return max(stakes, default=0.0)

    def peril(self, enemy: Figure, figure: Figure, fells: Floats) -> Floats:
        """Return the chance that an enemy goes for a figure and fells it, given that it could."""
        return self.likelihood(enemy) * fells

    def activation(self, enemy: Figure, figure: Figure) -> float:
        """Return what an enemy's next activation would cost the gang, that figure aside."""
        return self.weights.activation * enemy.ready

    def prize(self, enemy: Figure, figure: Figure) -> float:
        """Return what it is worth for a figure to fell an enemy."""
        return self.weights.attack * (self.valuation.figure(enemy) + self.activation(enemy, figure))

    def pin(self, enemy: Figure, figure: Figure) -> float:
        """Return what it is worth for a figure to pin an enemy."""
        lost_ap = self.state.rules.shooting.pin_ap * bool(
            self.likelihood(enemy) and not enemy.pinned_ap
        )
        return self.weights.attack * self.weights.pin * lost_ap

    def forestalls(self, about: str, figure: Figure) -> str | None:
        """Return what an enemy is poised to attack or take; or who is poised to take a cache."""
        return None

    def race(self, cache: Cache) -> float:
        """Return how much more a cache is worth if taken now, since an enemy would take it."""
        return 0.0
