"""Plans for the rest of an activation: go to a spot, do up to two things, and move on."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from sim.ai import scorers
from sim.ai.candidates import IMPOSSIBLE, Candidate, candidates, used_up
from sim.ai.prospects import prospects
from sim.ai.situation import Situation
from sim.ai.spots import HERE, NONE
from sim.battle import commands as cmd
from sim.battle.options import supposing
from sim.battle.pipeline import check, cost_ap
from sim.battle.rules import movement, radiation
from sim.geometry.shapes import Floats

# Every plan gets a quick estimate, and at most this many a close look.
_CLOSE_LOOKS = 8
# An estimate takes the way on from a spot to be this much longer than the straight line.
_WINDING = 1.1
# The second action counts a little less, so that the better of the two comes first.
_SECOND = 0.95
_RIVALS = 5
_MOST_ESTIMATES = 3_000_000
_IDLE = 0

Way = list[cmd.Move | cmd.Leap | cmd.Climb]


class Plan(NamedTuple):
    #: As far as the first roll of a die; then it is time to think again.
    steps: list[cmd.Command]
    action: Candidate
    next_action: Candidate
    #: The spots where it acts and where it ends, and the AP that take it from one to the other.
    spot: int
    end: int
    onward_ap: int
    #: By the name of each scorer and action.
    scores: dict[str, float]

    @property
    def points(self) -> float:
        return sum(self.scores.values())

    @property
    def leaves(self) -> bool:
        return _leaves(self.action, self.next_action)


class Planner:
    def __init__(
        self,
        situation: Situation,
        threats: Callable[[Situation], scorers.Threats] = scorers.guessed_threats,
    ) -> None:
        self.situation = situation
        self._figure = situation.figure
        self._spots = situation.spots
        self._step_cm = movement.cm_per_ap(situation.state, self._figure)
        nothing = cmd.EndActivation(self._figure.id)
        idle = Candidate("hold", None, nothing, np.zeros(len(self._spots)), again=1.0)
        self.threats = threats(situation)
        found = candidates(situation, scorers.peril(situation, self.threats))
        self._candidates = [idle, *_affordable(found, len(self._spots))]
        self._costs_ap = np.array([candidate.ap(situation.state) for candidate in self._candidates])

        self.prospects = prospects(situation)
        #: What each scorer makes of ending on each spot.
        self.resting = {scorer.__name__: scorer(situation) for scorer in scorers.RESTING}
        self.resting["danger"] = scorers.danger(situation, self.threats)
        self.resting["prospects"] = np.max([idle.points, *(p.points for p in self.prospects)], 0)
        self._rest: Floats = np.sum(list(self.resting.values()), axis=0)
        self._going = {scorer.__name__: scorer(situation) for scorer in scorers.GOING}
        self._backtracking = scorers.backtracking(situation)
        self._onward = self._estimate_onward()
        self._shares = self._second_shares()
        estimates = self._estimates()
        self._seconds, self._estimate = estimates.argmax(axis=1), estimates.max(axis=1)
        self._looked: dict[tuple[int, int], Plan | None] = {}
        self._blocked = 0
        self._staying = self._plan(_IDLE, HERE, [])
        self.best = self._best()

    def _best(self) -> Plan:
        """Look closely at plans in order of estimate, until none that is left could be better."""
        best = self._staying
        # Staying put draws no fire, so it is the fall-back when every close look disappoints.
        staying = int(self._estimate[:, HERE].argmax()), HERE
        for first, spot in [*self._by_estimate(_CLOSE_LOOKS), staying]:
            if self._estimate[first, spot] > best.points:
                plan = self._look(first, spot)
                best = plan if plan and plan.points > best.points else best
        return best

    @property
    def hemmed_in(self) -> bool:
        """Whether many of the best plans proved out of reach, as when a friend blocks a door."""
        return self._blocked >= _CLOSE_LOOKS / 2

    def others(self) -> list[Plan]:
        """The best plan of each other kind, best first. Most have had no close look."""
        plans = [self._staying]
        for first in np.argsort(-self._estimate.max(axis=1), kind="stable")[:_RIVALS].tolist():
            spot = int(self._estimate[first].argmax())
            if (first, spot) in self._looked:
                plans += filter(None, [self._looked[first, spot]])
            elif self._estimate[first, spot] > IMPOSSIBLE / 2:
                plans.append(self._plan(first, spot, None))
        return sorted(plans, key=lambda plan: -plan.points)

    def shortlist(self, count: int, apart_cm: float) -> list[Plan]:
        """The best few that differ in what they do, or else in where by more than a distance."""
        plans = [self.best]
        for first, spot in self._by_estimate(12 * count):
            action, squares_cm = self._candidates[first], self._spots.squares_cm[spot]
            alike = (
                p for p in plans if (p.action.aim, p.action.about) == (action.aim, action.about)
            )
            if len(plans) < count and all(squares_cm[p.spot] > apart_cm**2 for p in alike):
                plans += filter(None, [self._look(first, spot)])
        return plans

    def endings(self, plan: Plan, count: int) -> list[Plan]:
        """The same plan, moving on to each of the best few spots afterwards."""
        points = self._ends(plan.spot, plan.onward_ap)
        ends = np.argsort(-points, kind="stable")[:count].tolist()
        return [
            plan._replace(end=end, scores=plan.scores | self._rest_at(end))
            if end != plan.end
            else plan
            for end in dict.fromkeys([plan.end, *ends])
            if points[end] > IMPOSSIBLE
        ]

    def _by_estimate(self, count: int) -> Iterator[tuple[int, int]]:
        flat = self._estimate.ravel()
        good = (flat > max(IMPOSSIBLE / 2, flat[HERE] - 3)).nonzero()[0]
        for index in good[np.argsort(-flat[good], kind="stable")[:count]].tolist():
            yield divmod(index, len(self._spots))

    def _estimate_onward(self) -> Floats:
        """For each number of AP (rows) and spot, the best resting place that they might buy."""
        moved_on = self._rest + self._going["discs_crossed"] - self.situation.weights.restlessness
        # Best first, so that the first in range is the best in range. A spot is in its own range.
        order = np.argsort(-moved_on, kind="stable")
        squares, rows = self._spots.squares_cm[:, order], [self._rest]
        cheapest_ap = min(self._costs_ap[1:], default=self._figure.ap)
        table = self.situation.state.table
        across_ap = math.ceil(
            math.hypot(table.width_cm, table.height_cm) * _WINDING / self._step_cm
        )
        for ap in range(1, self._figure.ap + 1):
            if ap <= across_ap and (ap <= self._figure.ap - cheapest_ap or self._spots.crossings):
                best = (squares <= (ap * self._step_cm / _WINDING) ** 2).argmax(axis=1)
                rows.append(np.maximum(self._rest, moved_on[order[best]]))
            else:
                rows.append(rows[-1])
        return np.array(rows)

    def _second_shares(self) -> Floats:
        """For each first action, second action and spot, how much of the second's worth is left."""
        again = np.empty((len(self._candidates), len(self._spots)))
        for row, candidate in zip(again, self._candidates, strict=True):
            row[:] = candidate.again
        abouts = [c.about for c in self._candidates]
        same = np.array([[a == b and a != self._figure.id for b in abouts] for a in abouts])
        same |= np.eye(len(abouts), dtype=bool)
        shares = _SECOND * np.where(same[..., None], again[:, None], 1.0)
        spent = [used_up(self.situation, c.command) for c in self._candidates]
        shares[np.array([[a is not None and a == b for b in spent] for a in spent])] = 0
        return np.asarray(shares)

    def _estimates(self) -> Floats:
        """Of every first action, second action and spot."""
        spots = np.arange(len(self._spots))
        points = np.array([candidate.points for candidate in self._candidates])
        ends = np.array([candidate.ends_activation for candidate in self._candidates])
        seconds = np.where(points > IMPOSSIBLE, self._shares * points, IMPOSSIBLE)

        spent_ap = self._costs_ap[:, None] + self._costs_ap
        left_ap = self._figure.ap - self._spots.ap - spent_ap[..., None]
        stops = ends[:, None] | ends
        stops[_IDLE, _IDLE] = True
        onward = self._onward[np.maximum(left_ap, 0) * ~stops[..., None], spots]
        leaves = np.array([_leaves(candidate) for candidate in self._candidates])
        onward[leaves] = onward[:, leaves] = 0
        totals = np.where(left_ap >= 0, points[:, None] + seconds + onward, IMPOSSIBLE)
        totals[_IDLE, 1:] = totals[ends, 1:] = IMPOSSIBLE
        totals[ends & ~leaves] += self._backtracking
        totals[_IDLE] += self._backtracking
        if self._spots.crossings:
            numbers = self._spots.crossing_of
            chances = np.array([*(c.chance for c in self._spots.crossings), 1.0])[numbers]
            failures = np.array([*map(self._failure, range(len(self._spots.crossings))), 0.0])
            totals = chances * totals + (1 - chances) * failures[numbers]
        return np.asarray(totals + sum(self._going.values()))

    def _failure(self, number: int) -> float:
        """The worth of failing a crossing, which leaves the figure on the near side."""
        spots, crossing = self._spots, self._spots.crossings[number]
        left_ap = int(self._figure.ap - spots.ap[crossing.take_off] - crossing.ap)
        ends = self._ends(crossing.take_off, left_ap, rough=True)
        return float(ends[spots.crossing_of == NONE].max())

    def _look(self, first: int, spot: int) -> Plan | None:
        """One plan with its real path and its real way on; None if the rules refuse it."""
        if (first, spot) not in self._looked:
            way = self._spots.way_to(spot)
            allowed = way is not None and self._allowed(self._candidates[first], spot, way)
            self._looked[first, spot] = self._plan(first, spot, way) if allowed else None
            self._blocked += not allowed
        return self._looked[first, spot]

    def _allowed(self, action: Candidate, spot: int, way: Way) -> bool:
        state, figure, spots = self.situation.state, self._figure, self._spots
        if way and check(state, way[0]):
            return False
        if crossing := spots.crossing(spot):
            at, left_ap = spots.point(crossing.take_off), self._left_ap(crossing.take_off, way)
            return not check(supposing(state, figure, at, figure.level, left_ap), crossing.command)
        if way and action.aim != "hold":
            state = supposing(
                state, figure, spots.point(spot), figure.level, self._left_ap(spot, way)
            )
        return action.aim == "hold" or not check(state, action.command)

    def _left_ap(self, spot: int, way: Way | None) -> int:
        """On getting to a spot: after the real walk, and any dose that is sure to be taken."""
        state, figure = self.situation.state, self._figure
        if not way or not isinstance(way[0], cmd.Move) or self._spots.crossing_of[spot] != NONE:
            return int(figure.ap - self._spots.ap[spot])
        left_ap = figure.ap - cost_ap(state, way[0])
        if self._spots.bold[spot]:
            stopping = radiation.discs_that_stop(state, figure)
            touched = radiation.discs_touched(state, figure, way[0].path)
            left_ap -= state.rules.radiation.dose_ap * sum(
                radiation.hot_chance(state, d) == 1 for d in touched if d in stopping
            )
        return left_ap

    def _plan(self, first: int, spot: int, way: Way | None) -> Plan:
        """With no way given, it is as estimated."""
        second, crossing = int(self._seconds[first, spot]), self._spots.crossing(spot)
        left_ap = self._left_ap(spot, way) - self._costs_ap[first]
        second = second if left_ap >= self._costs_ap[second] else _IDLE
        action, next_action = self._candidates[first], self._candidates[second]
        stops = first == _IDLE or action.ends_activation or next_action.ends_activation
        onward_ap = 0 if stops else int(left_ap - self._costs_ap[second])
        end = int(self._ends(spot, onward_ap, rough=way is None).argmax())
        leaves = _leaves(action, next_action)
        scores = dict.fromkeys(self.resting, 0.0) if leaves else self._rest_at(end)
        for candidate, share in ((action, 1.0), (next_action, self._shares[first, second, spot])):
            gained = float(share * candidate.points[spot])
            scores[candidate.aim] = scores.get(candidate.aim, 0.0) + gained
        if (first == _IDLE or action.ends_activation) and not leaves:
            scores["backtracking"] = float(self._backtracking[spot])
        if crossing and crossing.chance < 1:
            shortfall = self._failure(self._spots.crossing_of[spot]) - sum(scores.values())
            scores["failed_leap"] = (1 - crossing.chance) * shortfall
        scores |= self._risks(spot, way)
        steps: list[cmd.Command] = [*(way or ()), *[action.command] * (not crossing)]
        return Plan(steps, action, next_action, spot, end, onward_ap, scores)

    def _rest_at(self, end: int) -> dict[str, float]:
        return {name: float(points[end]) for name, points in self.resting.items()}

    def _risks(self, spot: int, way: Way | None) -> dict[str, float]:
        risks = {name: float(points[spot]) for name, points in self._going.items()}
        if way and isinstance(way[0], cmd.Move):
            real = scorers.path_risks(self.situation, way[0].path)
            # Beyond a crossing there is no real path yet, so the guess for the spot still counts.
            beyond = self._spots.crossing(spot) is not None
            risks |= {name: min(real[name], risks[name] * beyond) for name in real}
        return risks

    def _ends(self, spot: int, left_ap: int, *, rough: bool = False) -> Floats:
        """The worth of ending on each spot, after acting at this one."""
        situation, points = self.situation, np.full(len(self._spots), IMPOSSIBLE)
        left_ap -= situation.state.rules.ap.break_away * bool(situation.engaged[spot])
        if left_ap > 0:
            limit_cm = left_ap * self._step_cm
            if rough:
                near = self._spots.squares_cm[spot] <= (limit_cm / _WINDING) ** 2
            else:
                near = self._spots.walks_cm_from(spot) <= limit_cm
            risks = self._going["overwatch_drawn"] + self._going["discs_crossed"]
            points[near] = (self._rest + risks - situation.weights.restlessness)[near]
        points[spot] = self._rest[spot]
        return points


def _affordable(found: list[Candidate], spots: int) -> list[Candidate]:
    """Each pair is estimated at every spot, so of very many only the most promising are kept."""
    most = math.isqrt(_MOST_ESTIMATES // spots)
    if len(found) <= most:
        return found
    best = np.argsort([-candidate.points.max() for candidate in found], kind="stable")[:most]
    return [found[index] for index in sorted(best.tolist())]


def _leaves(*actions: Candidate) -> bool:
    return any(isinstance(action.command, cmd.Leave) for action in actions)
