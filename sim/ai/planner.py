"""Plans for the rest of an activation: go to a spot, do up to two things, and move on."""

from typing import NamedTuple

import numpy as np

from sim.ai import scorers
from sim.ai.candidates import IMPOSSIBLE, Candidate, candidates
from sim.ai.prospects import Prospect, prospects
from sim.ai.situation import Situation
from sim.ai.spots import HERE
from sim.battle import commands as cmd
from sim.battle.options import supposing
from sim.battle.pipeline import check, cost_ap
from sim.battle.reasons import Reason
from sim.battle.rules import movement
from sim.geometry.shapes import Floats

# Every plan gets a quick estimate, and at most this many a close look.
_CLOSE_LOOKS = 10
# An estimate takes the way on from a spot to be this much longer than the straight line.
_WINDING = 1.1
# The second action counts a little less, so that the better of the two comes first.
_SECOND = 0.95


class Plan(NamedTuple):
    #: As far as the first roll of a die; then it is time to think again.
    steps: list[cmd.Command]
    reason: Reason
    points: float


class Planner:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._figure = situation.figure
        self._spots = situation.spots
        self._step_cm = movement.cm_per_ap(situation.state, self._figure)
        nothing = cmd.EndActivation(self._figure.id)
        idle = Candidate("hold", None, nothing, np.zeros(len(self._spots)), again=1.0)
        self._candidates = [idle, *candidates(situation)]
        self._costs_ap = np.array([cost_ap(situation.state, c.command) for c in self._candidates])

        self._prospects = prospects(situation)
        self._resting = {scorer.__name__: scorer(situation) for scorer in scorers.RESTING}
        self._resting["prospects"] = np.max(
            [idle.points, *(prospect.points for prospect in self._prospects)], axis=0
        )
        self._rest: Floats = np.sum(list(self._resting.values()), axis=0)
        self._going = {scorer.__name__: scorer(situation) for scorer in scorers.GOING}
        self._backtracking = scorers.backtracking(situation)
        self._onward = self._estimate_onward()

    def best(self) -> Plan:
        """Look closely at plans in order of estimate, until none that is left could be better."""
        estimates = self._estimates()
        seconds, estimates = estimates.argmax(axis=1), estimates.max(axis=1)
        best = self._look(0, 0, HERE)
        assert best is not None
        # Staying put draws no fire, so it is the fall-back when every close look disappoints.
        staying = int(estimates[:, HERE].argmax()) * len(self._spots) + HERE
        for flat in [staying, *np.argsort(-estimates, axis=None, kind="stable")[:_CLOSE_LOOKS]]:
            first, spot = divmod(int(flat), len(self._spots))
            if estimates[first, spot] > best.points:
                plan = self._look(first, int(seconds[first, spot]), spot)
                if plan and plan.points > best.points:
                    best = plan
        return best

    def _estimate_onward(self) -> Floats:
        """For each number of AP (rows) and spot, the best resting place that they might buy."""
        moved_on = self._rest + self._going["discs_crossed"] - self._situation.weights.restlessness
        # Best first, so that the first in range is the best in range. A spot is in its own range.
        order = np.argsort(-moved_on, kind="stable")
        squares = self._spots.squares_cm[:, order]
        rows = [self._rest]
        for ap in range(1, self._figure.ap + 1):
            best = (squares <= (ap * self._step_cm / _WINDING) ** 2).argmax(axis=1)
            rows.append(np.maximum(self._rest, moved_on[order[best]]))
        return np.array(rows)

    def _estimates(self) -> Floats:
        """Of every first action, second action and spot."""
        count, spots = len(self._candidates), np.arange(len(self._spots))
        points = np.array([candidate.points for candidate in self._candidates])
        ends = np.array([candidate.ends_activation for candidate in self._candidates])
        shares = np.array([[self._share(a, b) for b in range(count)] for a in range(count)])
        seconds = np.where(points > IMPOSSIBLE, shares * points, IMPOSSIBLE)

        spent_ap = self._costs_ap[:, None] + self._costs_ap
        left_ap = self._figure.ap - self._spots.ap - spent_ap[..., None]
        stops = ends[:, None] | ends
        stops[0, 0] = True
        onward = self._onward[np.where(stops[..., None], 0, np.maximum(left_ap, 0)), spots]
        totals = np.where(left_ap >= 0, points[:, None] + seconds + onward, IMPOSSIBLE)
        totals[0, 1:] = totals[ends, 1:] = IMPOSSIBLE
        totals[ends | (np.arange(count) == 0)] += self._backtracking
        chances, failures = self._gambles()
        return np.asarray(chances * totals + (1 - chances) * failures + sum(self._going.values()))

    def _share(self, first: int, second: int) -> Floats:
        """How much of a second action's worth is left after a first."""
        a, b = self._candidates[first], self._candidates[second]
        same = first == second or (a.about == b.about and a.about != self._figure.id)
        return np.broadcast_to(_SECOND * (a.again if same else 1.0), len(self._spots))

    def _gambles(self) -> tuple[Floats, Floats]:
        """For each spot, the chance of getting there, and the worth of failing to."""
        chances, failures = np.ones(len(self._spots)), np.zeros(len(self._spots))
        for index, spot in enumerate(self._spots.all):
            if spot.crossing:
                chances[index], failures[index] = spot.crossing.chance, self._failure(index)
        return chances, failures

    def _failure(self, spot: int) -> float:
        crossing = self._spots.all[spot].crossing
        assert crossing is not None
        left_ap = self._figure.ap - self._spots.ap[crossing.take_off] - crossing.ap
        return float(self._onward[left_ap, crossing.take_off])

    def _look(self, first: int, second: int, index: int) -> Plan | None:
        """One plan with its real path and its real way on; None if the rules refuse it."""
        state, figure, spot = self._situation.state, self._figure, self._spots.all[index]
        action, next_action = self._candidates[first], self._candidates[second]
        way = self._spots.way_to(index)
        there = supposing(state, figure, spot.at, spot.level, figure.ap - spot.ap) if way else state
        if check(there, action.command) or (way and check(state, way[0])):
            return None

        left_ap = figure.ap - spot.ap - self._costs_ap[first] - self._costs_ap[second]
        stops = first == 0 or action.ends_activation or next_action.ends_activation
        end = index if stops else self._way_on(index, int(left_ap))
        scores = {name: float(points[end]) for name, points in self._resting.items()}
        for candidate, share in ((action, 1.0), (next_action, self._share(first, second)[index])):
            gained = float(share * candidate.points[index])
            scores[candidate.aim] = scores.get(candidate.aim, 0.0) + gained
        if first == 0 or action.ends_activation:
            scores["backtracking"] = float(self._backtracking[index])
        if spot.crossing and spot.crossing.chance < 1:
            shortfall = self._failure(index) - sum(scores.values())
            scores["failed_leap"] = (1 - spot.crossing.chance) * shortfall
        scores |= self._risks(index, way)

        steps: list[cmd.Command] = [*way] if spot.crossing else [*way, action.command]
        return Plan(steps, self._reason(action, end, scores), sum(scores.values()))

    def _risks(self, index: int, way: list[cmd.Move | cmd.Leap | cmd.Climb]) -> dict[str, float]:
        risks = {name: float(points[index]) for name, points in self._going.items()}
        if way and isinstance(way[0], cmd.Move):
            real = scorers.path_risks(self._situation, way[0].path)
            # Beyond a crossing there is no real path yet, so the guess for the spot still counts.
            beyond = self._spots.all[index].crossing is not None
            risks |= {name: min(real[name], risks[name] * beyond) for name in real}
        return risks

    def _way_on(self, index: int, left_ap: int) -> int:
        """The best spot to end on, after acting at this one."""
        situation, spot = self._situation, self._spots.all[index]
        left_ap -= situation.state.rules.ap.break_away * bool(situation.engaged[index])
        if left_ap <= 0:
            return index
        limit_cm = left_ap * self._step_cm
        walks_cm = self._spots.anchors.read(
            situation.survey.walks_cm(spot.at, spot.level, limit_cm)
        )
        moved_on = self._rest + self._going["overwatch_drawn"] - situation.weights.restlessness
        points = np.where(walks_cm <= limit_cm, moved_on, IMPOSSIBLE)
        points[index] = self._rest[index]
        return int(points.argmax())

    def _reason(self, action: Candidate, end: int, scores: dict[str, float]) -> Reason:
        """The scores are given against doing nothing, which is what makes them a reason."""
        gains = {
            name: round(points - float(self._resting.get(name, np.zeros(1))[HERE]), 2)
            for name, points in scores.items()
        }
        gains = {name: points for name, points in gains.items() if points}
        if action.aim != "hold" or end == HERE:
            return Reason(action.aim, action.about, gains)
        decisive = max(self._resting, key=lambda name: gains.get(name, 0))
        if decisive == "prospects" and self._prospects:
            prospect: Prospect = max(self._prospects, key=lambda prospect: prospect.points[end])
            return Reason(prospect.aim, prospect.target.id, gains)
        aims = {"fallout": "leave_hotspot", "firing_position": "take_position"}
        return Reason(aims.get(decisive, "take_cover"), None, gains)
