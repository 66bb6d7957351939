"""The tape measure, which goes from edge to edge as the rules do."""

from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sim.battle.rules.contact import outline
from sim.battle.state import State
from sim.geometry.shapes import Circle, Point, rounded, unit
from sim.ui.orders import picking


class Measurement(NamedTuple):
    start: Point
    end: Point
    length_cm: float


def measure(state: State, start: Point, end: Point) -> Measurement:
    """Between the figures, hiding places or discs at two points; or else the points themselves."""
    (a, a_radius), (b, b_radius) = _thing_at(state, start), _thing_at(state, end)
    if a.equals(b):
        (a, a_radius), (b, b_radius) = (shapely.Point(start), 0), (shapely.Point(end), 0)
    line = shapely.shortest_line(a, b)
    near, far = np.array(line.coords)
    length_cm = max(0.0, line.length - a_radius - b_radius)
    heading = unit(far - near)
    near = near + heading * a_radius
    return Measurement(rounded(near), rounded(near + heading * length_cm), length_cm)


def _thing_at(state: State, at: Point) -> tuple[BaseGeometry, float]:
    """A shape, and how far beyond it the edge is."""
    figure, place = picking.figure_at(state, at), picking.place_at(state, at)
    if not figure and place and place.terrain:
        return state.table.pieces[place.terrain].shape, 0
    thing = figure or place or picking.disc_at(state, at)
    circle = outline(state, thing) if thing else Circle(at, 0)
    return shapely.Point(circle.at), circle.radius
