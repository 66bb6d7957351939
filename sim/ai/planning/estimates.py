"""An estimate for every plan of one figure, in a few array passes."""

from collections.abc import Iterator

import numpy as np

from sim.ai.navigation.spots import HERE, NONE
from sim.ai.planning import actions, resting
from sim.ai.planning.actions import Action
from sim.ai.planning.endings import IMPOSSIBLE, SECOND, Endings
from sim.ai.planning.going import going_to
from sim.ai.planning.situation import Situation
from sim.ai.planning.work import work_at
from sim.geometry.shapes import Floats, Indices

#: Actions are numbered from 1.
NO_ACTION = 0

_MOST_ACTIONS = 12


class Estimates:
    """A plan is known by its first action and its spot. Tables are (1 + actions, spots)."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._spots = situation.spots
        self.going = going_to(situation)
        self.work = work_at(situation, self.going.left_ap)
        shots = list(actions.shots(situation))
        self.endings = Endings(situation, self.going, self.work, shots)
        self.backtracking = resting.backtracking(situation) * (self.work.task == NONE)
        found = [*shots, *actions.throws(situation), *actions.chores(situation)]
        self.actions = self._affordable(found)
        #: The best action to follow the first.
        self.seconds = np.zeros((1 + len(self.actions), len(self._spots)), dtype=np.intp)
        self._failures: dict[int, float] = {}
        self.points = self._estimate()

    def best(self, *, staying: bool = False) -> tuple[int, int]:
        """Return the first action and the spot of the best plan, or of the best that stays."""
        points = self.points + IMPOSSIBLE * ~self._spots.stays if staying else self.points
        return divmod(int(points.argmax()), len(self._spots))

    def best_of_each(self, count: int) -> Iterator[tuple[int, int]]:
        """Yield the same for each of the best few things to do: a task, an action, or neither."""
        task, tasks = self.work.task, np.arange(NONE, len(self._situation.tasks))
        by_task = self.points[NO_ACTION] + IMPOSSIBLE * (task != tasks[:, None])
        by_action = self.points[1:] + IMPOSSIBLE * ((task != NONE) & ~self.work.final)
        table = np.concatenate([by_task, by_action])
        spots, bests = table.argmax(axis=1), table.max(axis=1)
        for row in np.argsort(-bests, kind="stable")[:count].tolist():
            if bests[row] > IMPOSSIBLE / 2:
                yield max(NO_ACTION, row - len(tasks) + 1), int(spots[row])

    def share(self, first: int, second: int, rows: Indices | int) -> Floats | float:
        """Return how much of a second action's worth is left after a first, at some spots."""
        a, b, situation = self.actions[first - 1], self.actions[second - 1], self._situation
        if a.aim == b.aim == "throw" and len(situation.profile.grenades) == 1:
            return 0.0
        if a is b or a.about == b.about != situation.figure.id:
            return 0.0 if a.again is None else SECOND * a.again[rows]
        return SECOND

    def failure(self, hop: int) -> float:
        """Return the worth of failing a leap, which leaves the figure on the near side."""
        if hop not in self._failures:
            spots, situation = self._spots, self._situation
            at_take_off = spots.nodes == situation.chart.lattice.hop_starts[hop]
            rows = (at_take_off & (spots.route == 0) & (self.work.task == NONE)).nonzero()[0]
            row = int(rows[spots.ap[rows].argmin()]) if len(rows) else HERE
            left_ap = self.work.left_ap[row] - situation.state.rules.ap.leap
            self._failures[hop] = float(self.endings.reachable(row, left_ap, rough=True).max())
        return self._failures[hop]

    def _affordable(self, found: list[Action]) -> list[Action]:
        """Keep those that are worth something at a spot that leaves the AP for them."""
        if not found:
            return []
        able = self.work.left_ap >= np.array([[action.ap] for action in found])
        points = np.array([action.points for action in found])
        points = np.where(able & (points > 0) & ~self.work.engaged, points, IMPOSSIBLE)
        bests = points.max(axis=1)
        rows = [row for row in np.argsort(-bests, kind="stable").tolist() if bests[row] > 0]
        return [found[row]._replace(points=points[row]) for row in rows[:_MOST_ACTIONS]]

    def _estimate(self) -> Floats:
        spots, work, going, endings = self._spots, self.work, self.going, self.endings
        table = np.full(self.seconds.shape, IMPOSSIBLE)
        table[NO_ACTION] = endings.staying + self.backtracking + endings.watching(work.left_ap)
        points = np.array([np.zeros(len(spots)), *(action.points for action in self.actions)])
        if len(rows := ((work.task != NONE) | (points > 0).any(axis=0)).nonzero()[0]):
            totals, plain = self._pairs(rows, points[:, rows]), work.task[rows] == NONE
            totals[NO_ACTION, NO_ACTION, plain] = table[NO_ACTION, rows[plain]]
            self.seconds[:, rows], table[:, rows] = totals.argmax(axis=1), totals.max(axis=1)

        table += work.points + IMPOSSIBLE * (work.left_ap < 0)
        # It goes into contact only to fight.
        table[:, work.engaged & ~spots.stays & (work.task == NONE)] = IMPOSSIBLE
        chance = self._situation.distances.leap_chance
        for number, route in enumerate(spots.ways.routes):
            if route.leap is not None:
                over, failed = spots.route == number, self.failure(route.leap)
                table[:, over] = chance * table[:, over] + (1 - chance) * failed
        return np.asarray(table + going.discs_crossed + going.overwatch_drawn + going.effort)

    def _pairs(self, rows: Indices, points: Floats) -> Floats:
        """Return the worth of two actions at some spots, and of going on: (first, second, rows)."""
        costs_ap = np.array([0, *(action.ap for action in self.actions)])
        left_ap = self.work.left_ap[rows] - (costs_ap[:, None] + costs_ap)[..., None]
        left_ap[NO_ACTION, NO_ACTION, self.work.task[rows] == NONE] = -1
        left_ap[NO_ACTION, 1:] = -1
        onward = self.endings.best_for_each_ap(rows, left_ap.max(axis=(0, 1)))
        totals = onward[np.maximum(left_ap, 0), np.arange(len(rows))] + points[:, None]
        totals += IMPOSSIBLE * ((left_ap < 0) | (points < 0))
        for first, second in np.argwhere(left_ap[1:, 1:].max(axis=2, initial=-1) >= 0) + 1:
            totals[first, second] += points[second] * self.share(first, second, rows)
        return np.asarray(totals)
