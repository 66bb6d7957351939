"""Choosing one figure's plan. The best estimates get a close look, with real paths."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from sim.ai.navigation.spots import HERE, NONE
from sim.ai.navigation.ways import Step
from sim.ai.planning.actions import Action
from sim.ai.planning.endings import IMPOSSIBLE, SECOND
from sim.ai.planning.estimates import NO_ACTION, Estimates
from sim.ai.planning.going import along
from sim.ai.planning.plans import Deed, Plan
from sim.ai.planning.situation import Situation
from sim.battle import commands as cmd
from sim.battle.pipeline import check, cost_ap
from sim.battle.rules.leaping import left_behind_chance

_CLOSE_LOOKS = 8
# An estimate that beats the best close look by no more than this is not worth another.
_GOOD_ENOUGH = 0.1
# Of a figure's future, if it is left behind: one that never jumps has little of it either.
_MISSED = 0.3


class Planner:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self._estimates = estimates = Estimates(situation)
        self.work, self.endings = estimates.work, estimates.endings
        self._steps: dict[int, list[Step] | None] = {}
        self.looked_at: list[Plan] = []
        self.best = self._best()

    def others(self, count: int) -> Iterator[Plan]:
        """Yield the best plan that has had no close look, for each of a few things to do."""
        for first, spot in list(self._estimates.best_of_each(count)):
            if plan := self._glance(first, spot):
                yield plan

    def look_further(self, count: int) -> None:
        """Add the best of a few other things to do to the plans that have been looked at."""
        for first, spot in list(self._estimates.best_of_each(count)):
            self._look(first, spot)

    def beginning_with(self, shot: cmd.Shoot) -> Plan | None:
        """Return the best plan that opens with a shot from where it stands, if it is of use."""
        for number, action in enumerate(self._estimates.actions, 1):
            if action.command == replace(shot, dice=None) and action.points[HERE] > 0:
                return self._look(number, HERE)
        return None

    def _best(self) -> Plan:
        """Look closely at plans in order of estimate, until none that is left could be better."""
        estimates, best = self._estimates, self._look(NO_ACTION, HERE)
        assert best is not None
        for looks in range(_CLOSE_LOOKS + 1):
            # If every close look has disappointed, what it can do from here needs no path.
            choice = estimates.best(staying=looks == _CLOSE_LOOKS)
            if estimates.points[choice] <= best.points + _GOOD_ENOUGH * (len(self.looked_at) > 1):
                break
            if (plan := self._look(*choice)) and plan.points > best.points:
                best = plan
        return best

    def _glance(self, first: int, spot: int) -> Plan | None:
        left_ap, risks = int(self.work.left_ap[spot]), self._estimates.going.at(spot)
        return self._plan(first, spot, left_ap, risks, rough=True)

    def _look(self, first: int, spot: int) -> Plan | None:
        """Return a plan with its real path and its real way on; None if the rules refuse it."""
        state, spots, estimates = self.situation.state, self.situation.spots, self._estimates
        estimates.points[first, spot] = IMPOSSIBLE
        if spot not in self._steps:
            steps = spots.steps_to(spot)
            self._steps[spot] = None if steps and check(state, steps[0]) else steps
        if (steps := self._steps[spot]) is None:
            estimates.points[:, spot] = IMPOSSIBLE
            return None
        left_ap, risks = int(self.work.left_ap[spot]), estimates.going.at(spot)
        if steps and isinstance(walk := steps[0], cmd.Move):
            real, dose_ap = along(self.situation, walk.path)
            if len(steps) == 1 and walk.path[-1] == spots.point(spot):
                spent_ap = cost_ap(state, walk) + dose_ap + int(self.work.ap[spot])
                left_ap, risks = self.situation.figure.ap - spent_ap, risks | real
            else:
                # Beyond a hop there is no real path yet, so the guess for the spot still counts.
                risks |= {name: min(points, risks[name]) for name, points in real.items()}
        plan = self._plan(first, spot, left_ap, risks)
        if not plan or (not steps and plan.deeds and check(state, plan.deeds[0].command)):
            return None
        self.looked_at.append(plan._replace(steps=steps))
        return self.looked_at[-1]

    def _plan(
        self, first: int, spot: int, left_ap: int, risks: Mapping[str, float], rough: bool = False
    ) -> Plan | None:
        estimates, endings = self._estimates, self.endings
        deeds, left_ap = self._deeds(first, spot, left_ap)
        if left_ap < 0:
            return None
        moves_on = bool(deeds and left_ap)
        end = int(endings.reachable(spot, left_ap, rough=rough).argmax()) if moves_on else spot
        scores = endings.scores(end, NONE if end == spot else int(self.work.task[spot])) | {**risks}
        if not deeds:
            scores["backtracking"] = float(estimates.backtracking[spot])
        if end != spot:
            scores["effort"] -= self.situation.weights.restlessness
            scores["discs_crossed"] += float(estimates.going.discs_crossed[end])
            scores["overwatch_drawn"] += float(estimates.going.overwatch_drawn[end])
            deeds += [self._task(end, SECOND)] if self.work.task[end] != NONE else []
        elif endings.watch and endings.watching(left_ap, spot):
            deeds.append(_deed(endings.watch, spot))
        for deed in deeds:
            scores[deed.aim] = scores.get(deed.aim, 0.0) + deed.points
        if (hop := self.situation.spots.route_to(spot).leap) is not None:
            hoped = sum(points for name, points in scores.items() if name not in risks)
            fails = 1 - self.situation.distances.leap_chance
            scores["failed_leap"] = fails * (estimates.failure(hop) - hoped)
            figure = self.situation.figure
            if lost := left_behind_chance(self.situation.state, figure):
                scores["failed_leap"] -= lost * self.situation.valuation.future(figure) * _MISSED
        return Plan([], deeds, spot, end, left_ap, scores)

    def _deeds(self, first: int, spot: int, left_ap: int) -> tuple[list[Deed], int]:
        """Return what is done at a spot, in order, and the AP that are then left."""
        estimates, deeds = self._estimates, []
        if first != NO_ACTION:
            deeds.append(_deed(estimates.actions[first - 1], spot))
            left_ap -= estimates.actions[first - 1].ap
        second = int(estimates.seconds[first, spot])
        if second != NO_ACTION and (action := estimates.actions[second - 1]).ap <= left_ap:
            deeds.append(_deed(action, spot, float(estimates.share(first, second, spot))))
            left_ap -= action.ap
        if self.work.task[spot] != NONE:
            deeds.insert(len(deeds) if self.work.final[spot] else 0, self._task(spot))
        return deeds, left_ap

    def _task(self, spot: int, share: float = 1.0) -> Deed:
        task, points = self.situation.tasks[self.work.task[spot]], float(self.work.points[spot])
        about = None if task.aim == "leave" or not task.target else task.target.id
        return Deed(task.aim, about, task.command, spot, task.ap, share * points, task.facts)


def _deed(action: Action, spot: int, share: float = 1.0) -> Deed:
    facts = {
        name: float(fact if isinstance(fact, float | int) else fact[spot])
        for name, fact in action.facts.items()
    }
    points = share * float(action.points[spot])
    return Deed(action.aim, action.about, action.command, spot, action.ap, points, facts)
