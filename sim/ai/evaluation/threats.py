"""The threat model: the chance that a figure could fell another in its next activation.

It walks to wherever the odds are best, and spends the AP that are left on shots or blows.
"""

from collections.abc import Iterator
from copy import copy
from functools import cached_property

import numpy as np

from sim.ai.evaluation.profiles import Profile
from sim.ai.memo import Memo
from sim.ai.navigation.chart import Chart
from sim.ai.navigation.distances import Distances
from sim.ai.navigation.sight_lines import Lines, SightLines, sight_lines_of
from sim.battle.rules.close_combat import FightOdds
from sim.battle.rules.sight import Sight
from sim.battle.state import Figure, State
from sim.geometry.shapes import Floats, Indices, clamped

# Of the spacing of the firing positions that are tried: each stands for the ground round it.
_ROUND_A_POST = 0.25

_THREATS: Memo["Threat"] = Memo(512)


class Threat:
    """Targets are given by the nodes of the usual chart that they stand nearest to."""

    def __init__(
        self, state: State, figure: Figure, profile: Profile, ap: int, spacing_cm: float
    ) -> None:
        self._state = State.of(state.setup)
        self._figure = figure
        self._profile = profile
        self._spacing_cm = spacing_cm
        self._chart = usual_chart(state, figure)
        self._on: dict[tuple[Profile, int], float] = {}
        self.ap = ap
        rules = state.rules.ap
        self.charge_cm = (ap - rules.fight) * profile.step_cm
        self._advance_ap = ap - min(rules.shoot, rules.throw) if profile.range_cm else -1
        shot_cm = (self._advance_ap * profile.step_cm + profile.range_cm) * (self._advance_ap >= 0)
        self.throw_cm = (ap - rules.throw) * profile.step_cm + state.rules.throwing.range_cm
        #: It is no threat to anyone who is further off than this.
        self.reach_cm = max(shot_cm, self.charge_cm)

    @classmethod
    def of(
        cls, state: State, figure: Figure, profile: Profile, ap: int, spacing_cm: float
    ) -> "Threat":
        """The firing positions that it tries are `spacing_cm` apart."""
        key = profile, figure.at, figure.level, ap, spacing_cm
        return _THREATS.get(key, lambda: cls(state, copy(figure), profile, ap, spacing_cm))

    @cached_property
    def walks_cm(self) -> Floats:
        """From the figure to each node."""
        return Distances(self._state, self._figure, self._chart).field(self._figure)

    def standing(self, target: Profile, lines: Lines) -> Floats:
        """Return its chance by shooting along some lines from where it stands."""
        return np.asarray(self._profile.shots_at(target).fells[self.ap].take(lines))

    def advancing(self, target: Profile, nodes: Indices) -> Floats:
        """Return its chance by walking to a firing position and shooting."""
        left_ap, lines = self._firing_positions
        if not len(lines):
            return np.zeros(len(nodes))
        fells = self._profile.shots_at(target).fells
        cells = lines.take(nodes, axis=1) + left_ap * fells.shape[1]
        return np.asarray(fells.take(cells).max(axis=0))

    def charging(self, target: Profile, nodes: Indices) -> Floats:
        """Return its chance by a charge, and by fighting on."""
        return self.charging_over(target, self.walks_cm.take(nodes))

    def charging_over(self, target: Profile, walks_cm: Floats) -> Floats:
        """Return the same, given the walks from its centre to the target's."""
        gaps_cm = walks_cm - self._figure.radius - target.figure.radius
        if gaps_cm.min() > self.charge_cm:
            return np.zeros(len(gaps_cm))
        spent_ap = clamped(np.ceil(gaps_cm / self._profile.step_cm), 1, self.ap).astype(np.intp)
        blows = self._profile.blows_on(target)
        chances = [
            self._blows(blows.charging, blows.standing, self.ap - n) for n in range(self.ap + 1)
        ]
        return np.take(chances, spent_ap)

    def fighting(self, target: Profile) -> float:
        """Return its chance against a figure that it is in contact with."""
        odds = self._profile.blows_on(target).standing
        return self._blows(odds, odds, self.ap)

    def on(self, target: Profile, node: int) -> float:
        """Return its best chance against a figure at one node."""
        if (key := (target, node)) not in self._on:
            nodes = np.array([node])
            self._on[key] = max(self.advancing(target, nodes)[0], self.charging(target, nodes)[0])
        return self._on[key]

    def _blows(self, first: FightOdds, later: FightOdds, ap: int) -> float:
        """It is slow to start, or go on with, a fight that it is as likely to lose."""
        rounds = ap // max(1, self._state.rules.ap.fight)
        if rounds < 1:
            return 0.0
        again = (1 - first.fell - first.felled) * (rounds > 1)
        return max(0, first.fell - first.felled / 2) + again * max(0, later.fell - later.felled / 2)

    @cached_property
    def posts(self) -> tuple[Indices, Indices]:
        """The nodes that it could walk to and still attack from, and the AP left at each."""
        posts = self._sight_lines.posts(self._spacing_cm)
        walks_cm = np.maximum(0, self.walks_cm.take(posts) - _ROUND_A_POST * self._spacing_cm)
        spent_ap = np.ceil(walks_cm / self._profile.step_cm)
        near = spent_ap <= self._advance_ap
        return posts[near], self.ap - spent_ap[near].astype(np.intp)

    def survey(self) -> Iterator[int]:
        """Do the slow part of `advancing`, a post at a time, for a caller that cannot wait."""
        for post in self.posts[0].tolist():
            self._sight_lines.from_nodes([post], self._profile.range_cm)
            yield post

    @property
    def _sight_lines(self) -> SightLines:
        chart, limits = self._chart, self._profile.limits
        return sight_lines_of(chart.lattice, chart.radius, Sight.of(self._state), limits)

    @cached_property
    def _firing_positions(self) -> tuple[Indices, Lines]:
        """The AP left at each, as (positions, 1), and their lines to every node."""
        posts, left_ap = self.posts
        return left_ap[:, None], self._sight_lines.from_nodes(
            posts.tolist(), self._profile.range_cm
        )


def usual_chart(state: State, figure: Figure) -> Chart:
    """Return the chart for a usual base. All threats are reckoned on it, and share its lines."""
    return Chart.of(state, figure, state.rules.table.base_cm)
