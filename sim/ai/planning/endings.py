"""Where an activation might end, and what that is worth after what was done before."""

from collections.abc import Mapping, Sequence

import numpy as np

from sim.ai.navigation.spots import NONE
from sim.ai.planning import resting
from sim.ai.planning.actions import Action, overwatch
from sim.ai.planning.danger import combined, perils_at
from sim.ai.planning.going import Going
from sim.ai.planning.prospects import prospects
from sim.ai.planning.situation import Situation
from sim.ai.planning.work import Work
from sim.geometry.shapes import Floats, Indices

IMPOSSIBLE = -1e6
#: What comes second counts a little less, so that the better of two deeds comes first.
SECOND = 0.95

_EVERY_SPOT = slice(None)


class Endings:
    """Arrays have a row for each spot. Ending on a spot includes doing any task that is there."""

    def __init__(
        self, situation: Situation, going: Going, work: Work, shots: Sequence[Action]
    ) -> None:
        self._situation = situation
        self._work = work
        valuation, weights, tasks = situation.valuation, situation.weights, situation.tasks
        self.watch = overwatch(situation)
        self.perils = perils_at(situation, work)
        fallout = resting.fallout(situation)
        doing = work.points + going.discs_crossed + fallout * (work.left_ap < 1)
        self.prospects = prospects(situation, work.task, doing)
        self._on_table, self._free = ~work.gone, ~(work.final | work.engaged)
        self._fear = weights.danger / valuation.boldness
        self._stake = valuation.figure(situation.figure) + work.load
        self.peril = combined(self.perils.values(), len(work.task)) * self._on_table
        self._others = {
            "fallout": fallout,
            "firing_position": resting.firing_position(situation, shots) * ~work.engaged,
            "holding": resting.holding(situation),
            "huddling": resting.huddling(situation),
            "in_the_way": resting.in_the_way(situation),
        }
        self._rest: Floats = sum(self._others.values()) - self._fear * self._stake * self.peril

        # What a task uses up draws the figure no more. The last column is for `NONE`.
        abouts = [*(task.about for task in tasks), None]
        uses = [[g.task and g.about == about for about in abouts] for g in self.prospects.goals]
        self._uses = np.array(uses, dtype=bool).reshape(-1, len(abouts))
        self._pulls = self.prospects.points * ~self._uses[:, work.task]
        self._same = np.array([[a is not None and a == b for b in abouts] for a in abouts])
        #: Of ending where it has just acted.
        self.staying: Floats = (self._rest + self._pull(NONE)) * self._on_table
        self._moving_on = going.discs_crossed + going.overwatch_drawn - weights.restlessness
        self._moving_on += SECOND * work.points
        self._moving_on += IMPOSSIBLE * (situation.spots.leapt | (work.left_ap < 0))
        spare_ap = np.array([*(task.spare_ap * (task.aim != "fight") for task in tasks), 0])
        #: What ending on each spot takes, beyond the walk.
        self._ap: Indices = work.ap + np.minimum(spare_ap[work.task], np.maximum(0, work.left_ap))
        self._after: dict[int, Floats] = {}

    def reachable(self, spot: int, left_ap: int, *, rough: bool = False) -> Floats:
        """Return the worth of ending on each spot, with so many AP left after acting at one."""
        spots = self._situation.spots
        points = np.full(len(spots), IMPOSSIBLE)
        if left_ap > 0 and self._free[spot]:
            step_cm, walks_cm = spots.ways.step_cm, spots.least_cm(np.array([spot]))[0]
            if not rough:
                # The real walk goes round discs, and a bold end is on one.
                walks_cm = np.where(spots.bold, walks_cm, spots.walks_cm(spot, left_ap * step_cm))
            near = walks_cm <= (left_ap - self._ap) * step_cm
            points[near] = self._moved_on(int(self._work.task[spot]))[near]
        points[spot] = self.staying[spot] + self.watching(left_ap, spot)
        return points

    def best_for_each_ap(self, rows: Indices, most_ap: Indices) -> Floats:
        """Return the best ending that each number of AP might buy from some spots: (AP, rows)."""
        spots, counts = self._situation.spots, np.arange(max(0, most_ap.max()) + 1)[:, None]
        bests = self.staying[rows] + self.watching(counts, rows) + np.zeros(counts.shape)
        if len(free := ((most_ap > 0) & self._free[rows]).nonzero()[0]):
            # Those with most AP first, so that each count of AP needs only the first few.
            free = free[np.argsort(-most_ap[free], kind="stable")]
            needs_ap = spots.least_cm(rows[free]) / spots.ways.step_cm + self._ap
            worths = np.array([self._moved_on(n) for n in self._work.task[rows[free]].tolist()])
            for ap in range(1, most_ap[free[0]] + 1):
                count = np.count_nonzero(most_ap[free] >= ap)
                moved = np.where(needs_ap[:count] <= ap, worths[:count], IMPOSSIBLE).max(axis=1)
                bests[ap, free[:count]] = np.maximum(bests[ap, free[:count]], moved)
        return np.asarray(bests)

    def watching(
        self, left_ap: Indices | int, rows: Indices | slice | int = _EVERY_SPOT
    ) -> Floats | float:
        """Return the worth of going on overwatch at some spots, where the AP are left for it."""
        if not self.watch:
            return 0.0
        return np.asarray(self.watch.points[rows] * self._free[rows] * (left_ap >= self.watch.ap))

    def relief(self, task: int, left: Mapping[str, float]) -> Floats:
        """Return how much better each spot would be with only a share `left` of some perils."""
        others = (peril * left.get(enemy, 1) for enemy, peril in self.perils.items())
        peril = combined(others, len(self.peril)) * self._on_table
        stake = self._stake + self._load(task) * (self._work.task != task)
        return np.asarray(self._fear * stake * (self.peril - peril))

    def scores(self, spot: int, task: int = NONE) -> dict[str, float]:
        """Return the parts of the worth of ending on a spot, after a task done elsewhere."""
        scores = {name: float(points[spot]) for name, points in self._others.items()}
        stake = self._stake[spot] + self._load(task)
        scores["danger"] = -float(self._fear * stake * self.peril[spot])
        scores["prospects"] = float(self.pulls(task)[:, spot].max(initial=0))
        return scores if self._on_table[spot] else dict.fromkeys(scores, 0.0)

    def pulls(self, task: int) -> Floats:
        """Return how much each goal draws it at each spot, once some task or `NONE` is done."""
        return np.asarray(self._pulls * ~self._uses[:, task, None])

    def _moved_on(self, task: int) -> Floats:
        """Return the worth of moving on to each spot, once some task or `NONE` is done."""
        if task not in self._after:
            rest = self._rest + self._pull(task) - self._fear * self._load(task) * self.peril
            done = IMPOSSIBLE * self._same[task].take(self._work.task)
            self._after[task] = rest * self._on_table + self._moving_on + done
        return self._after[task]

    def _pull(self, task: int) -> Floats:
        return np.asarray(self.pulls(task).max(axis=0, initial=0))

    def _load(self, task: int) -> float:
        return 0.0 if task == NONE else self._situation.tasks[task].load
