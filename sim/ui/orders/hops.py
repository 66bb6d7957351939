"""The leaps and climbs that a figure could make, each with the walk to its take-off."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from sim.battle.commands import Climb, Leap
from sim.battle.options import supposing
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.battle.rules import leaping
from sim.geometry.hops import Hop
from sim.geometry.lattice import hops_of
from sim.geometry.shapes import Path, Point, as_array, rounded, unit
from sim.ui.orders.walks import Walker
from sim.ui.orders.wording import Lack, WhyNot

HopKind = type[Leap] | type[Climb]

_CROSSES = {Leap: leaping.check_leap_over, Climb: leaping.check_climb_over}
# A landing this near may be reached from where the figure stands, with no walk to pay for.
_WITHOUT_WALK_CM = 10
# How far a hop is slid along what it crosses, to meet the pointer: over half way to the next.
_SLIDE_CM = 4.0
_HOPS_A_SLICE = 6


class Landing(NamedTuple):
    take_off: Point
    command: Leap | Climb
    #: With the shortest walk, which a real one may lengthen to keep off discs.
    cost_ap: int
    refusal: Refusal | None


class Hops:
    """Those of one kind that are in walking range. Make a new one when the state changes."""

    def __init__(self, walker: Walker, kind: HopKind) -> None:
        self._walker, self._kind = walker, kind
        self._state, self._figure = walker.state, walker.figure
        self._untried, self._tried = self._landings(), list[Landing]()

    @cached_property
    def nearest(self) -> Landing | None:
        """Of those that are allowed."""
        return next((landing for landing in self._all() if not landing.refusal), None)

    @cached_property
    def allowed(self) -> list[Landing]:
        return [landing for landing in self._all() if not landing.refusal]

    @property
    def why_not(self) -> WhyNot | None:
        if self.nearest:
            return None
        return next((landing.refusal for landing in self._all() if landing.refusal), Lack.CROSSING)

    def prepare(self) -> bool:
        """Judge a few more of them. True once there are none left."""
        more = list(islice(self._untried, _HOPS_A_SLICE))
        self._tried += more
        return len(more) < _HOPS_A_SLICE

    def towards(self, at: Point, landings: list[Landing]) -> tuple[Path, Leap | Climb] | None:
        """The walk and the hop that land at a point, or as near it as one of some ways can."""
        figure, exact = self._figure, self._kind(self._figure.id, at)
        if math.dist(figure.at, at) < _WITHOUT_WALK_CM and not check(self._state, exact):
            return (figure.at,), exact
        landing = min(
            landings,
            key=lambda landing: (math.dist(landing.command.to, at), landing.cost_ap),
            default=None,
        )
        if landing is None:
            return None
        start, end = np.array([landing.take_off, landing.command.to])
        heading, off = unit(end - start), at - end
        slide = off - heading * (off @ heading)
        slide *= min(1, _SLIDE_CM / max(_SLIDE_CM, math.hypot(*slide)))
        slid_start, slid_end = rounded(start + slide), rounded(end + slide)
        tries = (figure.at, slid_end), (slid_start, at), (slid_start, slid_end)
        for take_off, to in (*tries, (landing.take_off, landing.command.to)):
            command = self._kind(figure.id, to)
            if self._same_level(to, landing) and (path := self._run_up(take_off, command)):
                return path, command
        path = self._walker.path_to(np.array([landing.take_off]))
        return (path, landing.command) if path else None

    def _same_level(self, at: Point, landing: Landing) -> bool:
        return self._state.table.level_at(at) == self._state.table.level_at(landing.command.to)

    def _run_up(self, take_off: Point, command: Leap | Climb) -> Path | None:
        """The walk, if it and the hop after it are both allowed."""
        figure, walker = self._figure, self._walker
        if math.dist(take_off, command.to) > _WITHOUT_WALK_CM + figure.base_cm:
            return None
        if check(supposing(self._state, figure, take_off, figure.level, figure.ap), command):
            return None
        if take_off == figure.at:
            return (figure.at,)
        path = walker.path_to(np.array([take_off]))
        return path if path and not check(walker.after(path), command) else None

    def _all(self) -> Iterator[Landing]:
        """Nearest first. Each is judged only when it is first wanted."""
        yield from list(self._tried)
        for landing in self._untried:
            self._tried.append(landing)
            yield landing

    def _landings(self) -> Iterator[Landing]:
        walker, state, figure = self._walker, self._state, self._figure
        hops = [
            hop
            for hop in hops_of(state.table, figure.radius)
            if hop.start_level == figure.level
            and math.dist(figure.at, hop.start) <= max(walker.range_cm, figure.base_cm)
            and _CROSSES[self._kind](state, figure, hop) is None
        ]
        hops.sort(key=lambda hop: math.dist(figure.at, hop.start))
        for first in range(0, len(hops), _HOPS_A_SLICE):
            yield from self._judged(hops[first : first + _HOPS_A_SLICE])

    def _judged(self, hops: list[Hop]) -> Iterator[Landing]:
        walker, state, figure = self._walker, self._state, self._figure
        costs_cm = walker.costs_cm(as_array(hop.start for hop in hops))
        costs_ap = walker.costs_ap(costs_cm)
        for index in costs_cm.argsort(kind="stable").tolist():
            hop = hops[index]
            command = self._kind(figure.id, hop.end)
            if math.dist(figure.at, hop.end) < _WITHOUT_WALK_CM and not check(state, command):
                yield Landing(figure.at, command, cost_ap(state, command), None)
            elif math.isfinite(costs_ap[index]):
                walk_ap = int(costs_ap[index])
                there = supposing(state, figure, hop.start, figure.level, figure.ap - walk_ap)
                ap = walk_ap + cost_ap(there, command)
                refusal = Refusal.NOT_ENOUGH_AP if ap > figure.ap else check(there, command)
                yield Landing(hop.start, command, ap, refusal)
