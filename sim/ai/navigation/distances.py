"""How far things are for one figure, by the ways that fit its base and the leaps it can make."""

import math
from functools import cached_property

from sim.ai.memo import Memo
from sim.ai.navigation.chart import Chart, Target
from sim.ai.navigation.doorways import fills_a_doorway
from sim.battle.rules import radiation
from sim.battle.rules.ability import ability_chance, ability_modifiers
from sim.battle.rules.contact import floor_of
from sim.battle.state import Figure, State
from sim.geometry.shapes import Circle, Floats

# Added for each link across one of these, so that any fair way round is preferred.
_HOTSPOT_CM = 45.0
_FILLED_DOORWAY_CM = 15.0
# Whoever is further off than this will have moved by the time that the figure gets there.
_DOORWAY_NEAR_CM = 25.0

# A hindrance is on the way if going by it would add no more than this, beyond its own width.
_ON_THE_WAY_CM = 4.0

_HOPS: Memo[bytes] = Memo(64)


class Distances:
    """They leave most other figures out, since those will have moved."""

    def __init__(self, state: State, figure: Figure, chart: Chart, daring: float = 1.0) -> None:
        """The more `daring`, the less a leap puts it off. With none, it never leaps."""
        self._state = state
        self._figure = figure
        self._flies = state.flies(figure)
        self.chart = chart
        self.daring = daring
        self.leap_chance = ability_chance(state, ability_modifiers(state, figure, "leap"))
        key = chart, figure.skills, _waiting_ap(self.leap_chance, daring, figure.allowance)
        self._hops_cm = _HOPS.get(key, lambda: chart.hops_cm(chart.leap_ap(figure) + key[2]))

    def field(self, target: Target) -> Floats:
        """Return the walk between a target and each node."""
        if self._flies:
            return self.chart.flight_field(target)
        return self.chart.field(target, self._hops_cm)

    def careful_field(self, target: Target) -> Floats:
        """Return the same, keeping out of hotspots and of doorways that someone fills."""
        plain, at = self.field(target), self._figure.at
        walk_cm = plain[self.chart.nearest_node(self._figure)]
        # A disc under the target has to be trodden on whatever the way, so it is no detour.
        found = [h for h in self._hindrances if math.dist(h[0].at, target.at) >= h[0].radius]
        on_the_way = (
            math.dist(at, circle.at) + plain[node] < walk_cm + circle.radius + _ON_THE_WAY_CM
            for circle, _, node in found
        )
        # The way round one may lead to another.
        hindrances = tuple((circle, cm) for circle, cm, _ in found) if any(on_the_way) else ()
        return self.chart.field(target, self._hops_cm, hindrances) if hindrances else plain

    def walk_cm(self, figure: Figure, target: Target) -> float:
        """Return the walk to a target from where any figure stands."""
        return float(self.chart.anchors(figure.at, figure.level).read(self.field(target))[0])

    @cached_property
    def _hindrances(self) -> list[tuple[Circle, float, int]]:
        """Each with what it adds to a link, and its nearest node."""
        state, figure, chart = self._state, self._figure, self.chart
        if self._flies:
            return []
        proof = radiation.protection(state, figure) in radiation.LASTING
        found = [
            (radiation.footprint(disc, figure), _HOTSPOT_CM, chart.nearest_node(disc))
            for disc in state.discs.values()
            if disc.hot and not proof
        ]
        for other in state.figures.values():
            near = other.level == figure.level and math.dist(other.at, figure.at) < _DOORWAY_NEAR_CM
            if near and other.standing and other.id != figure.id:
                base = other.base.grown(figure.radius)
                if fills_a_doorway(floor_of(state, figure), base):
                    found.append((base, _FILLED_DOORWAY_CM, chart.nearest_node(other)))
        return found


def _waiting_ap(chance: float, daring: float, allowance: int) -> float:
    """Return the AP that failures cost a figure which keeps to one leap until it comes off.

    It has one try in an activation. The first failure wastes half of one, and the rest whole ones.
    """
    if not chance or not daring:
        return math.inf
    ap = (1 - chance) * (0.5 + (1 - chance) / chance) * allowance / daring
    # To the nearest power of 2, so that most figures can share their fields.
    return float(2 ** round(math.log2(max(1, ap))))
