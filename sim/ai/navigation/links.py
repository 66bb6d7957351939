"""A lattice's links as a table with a row for each node, over which costs spread in few steps."""

import math
from functools import lru_cache

import numpy as np

from sim.geometry.lattice import Anchors, Lattice
from sim.geometry.shapes import EPSILON, Circle, Floats, Indices

# A way by the lattice is about this much longer than the same way pulled taut.
_WINDING = 1.01


class Links:
    """Costs are (nodes,) and weights are (nodes, most links of a node), both in cm.

    Every link has one the other way, so a cost from somewhere is also the cost to it.
    """

    def __init__(self, lattice: Lattice, rough_factor: float) -> None:
        self._lattice = lattice
        nodes, order = len(lattice.points), lattice.sources.argsort(kind="stable")
        counts = np.bincount(lattice.sources, minlength=nodes)
        width = int(counts.max(initial=1))
        columns = np.arange(len(order)) - (counts.cumsum() - counts).repeat(counts)
        #: Where each of the lattice's links is in a flattened table.
        self._cells = np.empty(len(order), dtype=np.intp)
        self._cells[order] = lattice.sources[order] * width + columns
        self._ends = np.arange(nodes).repeat(width).reshape(nodes, width)
        self._ends.put(self._cells, lattice.targets)
        #: With every hop closed. It is shared, so never change it.
        self.on_foot = np.full(self._ends.shape, np.inf)
        self.on_foot.put(self._cells, lattice.weights_on_foot(rough_factor) / _WINDING)

    def with_hops(self, costs_cm: Floats) -> Floats:
        """Return new weights, in which the lattice's hops have these costs."""
        weights = self.on_foot.copy()
        weights.put(self._cells[len(self._cells) - len(costs_cm) :], costs_cm)
        return weights

    def entering(self, circle: Circle) -> Indices:
        """Return the cells of flattened weights whose links pass inside a circle."""
        return self._cells.take(self._lattice.links_entering(circle))

    def seeded(self, start: Anchors) -> Floats:
        """Return costs that are infinite but at the nodes that some points are tied to."""
        costs_cm = np.full(len(self._ends), np.inf)
        np.minimum.at(costs_cm, start.spots.ravel(), start.steps_cm.ravel())
        return costs_cm

    def spread(self, costs_cm: Floats, weights: Floats, limit_cm: float = math.inf) -> Floats:
        """Lower costs, in place, to the least by any way. Those past the limit may stay higher."""
        changed = (costs_cm < limit_cm).nonzero()[0]
        while len(changed):
            offers_cm = weights.take(changed, axis=0)
            offers_cm += costs_cm.take(changed)[:, None]
            before_cm = np.minimum(costs_cm, limit_cm)
            np.minimum.at(costs_cm, self._ends.take(changed, axis=0).ravel(), offers_cm.ravel())
            changed = (costs_cm < before_cm).nonzero()[0]
        return costs_cm

    def trail(self, costs_cm: Floats, weights: Floats, node: int) -> list[int]:
        """Return the nodes by which costs were spread to one, from the first."""
        nodes = [node]
        while True:
            ends = self._ends[nodes[-1]]
            offers_cm = costs_cm.take(ends) + weights[nodes[-1]]
            best = offers_cm.argmin()
            if offers_cm[best] > costs_cm[nodes[-1]] + EPSILON or ends[best] in nodes:
                return nodes[::-1]
            nodes.append(int(ends[best]))


@lru_cache(maxsize=16)
def links_of(lattice: Lattice, rough_factor: float) -> Links:
    return Links(lattice, rough_factor)
