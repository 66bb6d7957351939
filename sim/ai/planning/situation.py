"""All that is known about one figure's activation, for the parts of the planner to share."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.ai.evaluation.care import care
from sim.ai.evaluation.dragging import dragging
from sim.ai.evaluation.fights import fights
from sim.ai.evaluation.leaving import leaving
from sim.ai.evaluation.outlook import Outlook
from sim.ai.evaluation.tasks import Task, scavenging
from sim.ai.navigation.chart import Chart, Home, Target, is_beside
from sim.ai.navigation.distances import Distances
from sim.ai.navigation.sight_lines import Lines, lines_both_ways
from sim.ai.navigation.spots import Spots
from sim.ai.navigation.ways import Ways
from sim.battle.events import Event
from sim.battle.rules import movement, radiation
from sim.battle.rules.contact import gap_cm
from sim.battle.rules.sight import Sight
from sim.battle.state import Disc, Figure
from sim.content.personalities import Weights
from sim.geometry.lattice import Anchors
from sim.geometry.shapes import Floats, Indices

# More enemies than this would change little, and cost time with the square of their number.
_MOST_ENEMIES = 8
# A task that seems this much too far may yet be in reach, or at hand.
_SLACK_CM, _ARMS_LENGTH_CM = 5.0, 16.0

# Tasks that pay only in the turns to come.
_FOR_STAYING = "share", "repair", "scan"


class Sighting(NamedTuple):
    """One enemy, as seen from each spot."""

    enemy: Figure
    gaps_cm: Floats
    #: The lines of fire at it, and its own.
    out: Lines
    back: Lines


class Situation:
    def __init__(
        self,
        outlook: Outlook,
        figure: Figure,
        history: Sequence[Event],
        *,
        gang_leaves: bool = False,
    ) -> None:
        self.outlook = outlook
        self.valuation = valuation = outlook.valuation
        self.state = state = outlook.state
        self.figure = figure
        self.history = history
        self.gang_leaves = gang_leaves
        self.profile = valuation.profiles[figure.id]
        self.weights = outlook.weights if self.profile.uses_kit else _of_a_beast(outlook.weights)
        self.chart = Chart.of(state, figure)
        self.distances = Distances(state, figure, self.chart, self.weights.leap)
        self.limit_cm = movement.range_cm(state, figure)
        found = [
            *scavenging(outlook, figure),
            *care(valuation, figure),
            *dragging(outlook, figure, with_the_gang=gang_leaves),
        ]
        found = [t for t in found if t.points > 0 and not (gang_leaves and t.aim in _FOR_STAYING)]
        found += filter(None, [leaving(outlook, figure, with_the_gang=gang_leaves)])
        #: The tasks that take it somewhere, and those that it can do anywhere.
        self.journeys = [task for task in found if task.target]
        self.chores = [task for task in found if not task.target]

    @cached_property
    def journeys_cm(self) -> Floats:
        """The walk to each of the `journeys`."""
        entrances = [self.chart.entrance(task.target) for task in self.journeys if task.target]
        if not entrances:
            return np.zeros(0)
        return Anchors.joined(entrances).read(self.distances.field(self.figure))

    @cached_property
    def tasks(self) -> list[Task]:
        """Those that it might do in this activation. `Spots.beside` counts them in this order."""
        pairs = zip(self.journeys, self.journeys_cm.tolist(), strict=True)
        near = [
            task
            for task, walk_cm in pairs
            if task.target and (walk_cm <= self.limit_cm + _SLACK_CM or self.at_hand(task.target))
        ]
        return [*near, *fights(self.outlook, self.figure, self.weights.melee)]

    @cached_property
    def discs(self) -> list[Disc]:
        """Those in its range that may be hot."""
        base, state = self.figure.base, self.state
        near = (disc for disc in state.discs.values() if base.gap_to(disc.circle) < self.limit_cm)
        return [disc for disc in near if radiation.hot_chance(state, disc)]

    @cached_property
    def spots(self) -> Spots:
        state, figure = self.state, self.figure
        ahead = (disc for disc in self.discs if figure.base.gap_to(disc.circle) >= 0)
        feared = (disc for disc in ahead if self.valuation.if_hot(figure, disc))
        harmful = [radiation.footprint(disc, figure) for disc in feared]
        ways = Ways(state, figure, self.distances, harmful, bold=self.weights.steps_on_discs)
        targets = [task.target for task in self.tasks if task.target]
        # A disc's approach has points on its rim, which is the quickest way off it.
        reasons = [figure, *targets]
        rims = [
            d
            for d in self.discs
            if any(math.dist(t.at, d.at) < d.radius + figure.radius for t in reasons)
        ]
        return Spots(
            state, figure, self.chart, ways, [*targets, *(d for d in rims if d not in targets)]
        )

    @cached_property
    def usual_nodes(self) -> Indices:
        """For each spot, the nearest node of the chart that threats are reckoned on."""
        return self.chart.nodes_on(self.outlook.chart).take(self.spots.nodes)

    @cached_property
    def sightings(self) -> list[Sighting]:
        """Of the enemies that it might attack, or that might attack it."""
        outlook, own_cm = self.outlook, self.profile.range_cm
        gaps_cm = {
            enemy.id: gap_cm(self.figure, enemy) - self.limit_cm for enemy in outlook.enemies
        }
        near = [
            e
            for e in outlook.enemies
            if gaps_cm[e.id] <= max(1, own_cm, outlook.threat(e).reach_cm)
        ]
        if not (near := sorted(near, key=lambda enemy: gaps_cm[enemy.id])[:_MOST_ENEMIES]):
            return []
        ranges_cm = np.array([max(own_cm, self.valuation.profiles[e.id].range_cm) for e in near])
        sight, limits = Sight.of(self.state), self.profile.limits
        return list(
            map(Sighting, near, *lines_both_ways(sight, limits, self.spots.bases, near, ranges_cm))
        )

    def at_hand(self, target: Target) -> bool:
        near = isinstance(target, Home) or math.dist(self.figure.at, target.at) < _ARMS_LENGTH_CM
        return near and is_beside(self.state, self.figure, target)


def _of_a_beast(gangs: Weights) -> Weights:
    """It can neither shoot nor scavenge, so in any gang it gains only by charging."""
    return replace(
        gangs,
        hunt=max(gangs.hunt, gangs.beast_hunt),
        danger=min(gangs.danger, gangs.beast_danger),
        melee=max(gangs.melee, gangs.beast_melee),
    )
