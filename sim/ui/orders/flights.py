"""The ways that a flier can go from where it stands, which are all straight."""

import numpy as np

from sim.battle.rules import flying
from sim.geometry.shapes import Flags, Floats, Path, Point, inside, lengths, rounded
from sim.ui.orders.background_work import Slices
from sim.ui.orders.walks import FIELD_STEP_CM, CostGrid, Walker


class Flier(Walker):
    @property
    def avoids_discs(self) -> bool:
        """There is no way round to choose, since it touches only those that it lands on."""
        return False

    def prepare(self, point: Point) -> bool:
        return True

    def fits(self, points: Floats) -> Flags:
        return flying.can_land(self.state, self.figure, points)

    def path_to(self, goals: Floats) -> Path | None:
        if not len(goals := goals[self.fits(goals)]):
            return None
        on_a_disc = inside(self._discs, goals).any(axis=1)
        goal = rounded(goals[np.lexsort((lengths(goals - self._start), on_a_disc))[0]])
        return self.lead if goal == self._start else (*self.lead, goal)

    def costs_cm(self, points: Floats) -> Floats:
        costs_cm = self._lead_cm + lengths(points - self._start)
        return np.where(self.fits(points), costs_cm, np.inf)

    def affordable(self, path: Path, limit_cm: float | None = None) -> Path:
        limit_cm = self.range_cm if limit_cm is None else limit_cm
        return flying.cut_short(self.state, self.figure, path, limit_cm)

    def cost_grid(self) -> Slices[CostGrid]:
        step_cm = self.step_cm(FIELD_STEP_CM, self.range_cm)
        grid = self.grid(step_cm, self.range_cm - self._lead_cm + 2 * step_cm)
        yield
        costs_cm = self.costs_cm(grid.reshape(-1, 2)).reshape(grid.shape[:2])
        corner = float(grid[0, 0, 0]), float(grid[0, 0, 1])
        return CostGrid(corner, step_cm, costs_cm, (*self._others, *self._discs))
