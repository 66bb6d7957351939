"""A scenario's grounds and prizes."""

from collections.abc import Mapping
from math import dist

from sim.battle.rules import objectives
from sim.battle.state import State
from sim.geometry.shapes import Circle, Point
from sim.narration import names
from sim.ui.art import prizes
from sim.ui.art.pen import polar
from sim.ui.art.prizes import OBJECTIVE
from sim.ui.board.brush import Brush
from sim.ui.board.pieces import drawn_marker_cm
from sim.ui.toolkit.colours import INK, Rgb

_CARRIED_CM = 2.2
_LEAST_PRIZE = 16


def draw_grounds(brush: Brush, state: State, colours: Mapping[str, Rgb]) -> None:
    """Each has the colour of the gang that would hold it if the turn ended now."""
    for ground in state.grounds.values():
        gang = objectives.holder(state, ground)
        colour = colours[gang] if gang else OBJECTIVE
        brush.fill_circle(ground.circle, colour, 0.28)
        brush.ring(ground.circle.grown(brush.cm(1)), INK, 4.5)
        brush.ring(ground.circle, OBJECTIVE, 2.5)


def name_objectives(brush: Brush, state: State, colours: Mapping[str, Rgb]) -> None:
    """As the log and the advice do. A ground names the gang that would hold it now."""
    for ground in state.grounds.values():
        gang = objectives.holder(state, ground)
        label = names.ground_letter(state, ground.id)
        label += f" · {names.gang_name(state, gang)}" if gang else ""
        at = polar(ground.radius, 90, ground.at)
        brush.tag(label, at, colours[gang] if gang else OBJECTIVE, drop=16)
    radius = _size_px(brush, drawn_marker_cm(state)) / 2 / brush.px_per_cm
    for prize in objectives.lying_prizes(state):
        label = names.sentence(names.prize_name(state, prize.id))
        # On the side where no hiding place would cover it.
        side = max((1, -1), key=lambda way: _room(state, polar(way * 2 * radius, 90, prize.at)))
        brush.tag(label, polar(side * radius, 90, prize.at), OBJECTIVE, drop=side * 16)


def _room(state: State, at: Point) -> float:
    return min((dist(at, place.at) for place in state.places.values()), default=0.0)


def draw_lying_prizes(brush: Brush, state: State) -> None:
    """Over the fallen, since one is dropped where its carrier fell."""
    radius = drawn_marker_cm(state) / 2
    for prize in objectives.lying_prizes(state):
        size_px = _size_px(brush, 2 * radius)
        brush.ring(Circle(prize.at, size_px / 2 / brush.px_per_cm + brush.cm(4)), OBJECTIVE, 1.5)
        brush.sprite(prizes.prize(size_px, locked=prize.locked), prize.at)


def draw_carried_prize(brush: Brush, base: Circle) -> None:
    image = prizes.prize(_size_px(brush, _CARRIED_CM), locked=False)
    brush.sprite(image, polar(base.radius + 0.6, 135, base.at))


def _size_px(brush: Brush, across_cm: float) -> int:
    return max(brush.px(_LEAST_PRIZE), round(across_cm * brush.px_per_cm))
