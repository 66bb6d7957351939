"""The caches: buried under the discs, carried, and dropped."""

from collections.abc import Mapping

from sim.battle.rules import caches
from sim.battle.state import State
from sim.geometry.shapes import Circle
from sim.ui.art import marks
from sim.ui.art.pen import polar
from sim.ui.board.brush import Brush
from sim.ui.board.pieces import drawn_marker_cm
from sim.ui.toolkit.colours import INK, Rgb

# In the canvas's units.
_LEAST = 18
_CARRIED = 16
_APART_DEG = 40


def draw_buried_caches(brush: Brush, state: State, colours: Mapping[str, Rgb]) -> None:
    """One that a scan has located is ringed in the colour of the gang that can dig it quickly."""
    size_px = _size_px(brush, state)
    for cache in (cache for cache in caches.lying(state) if cache.disc):
        if cache.located_by:
            ring = Circle(cache.at, size_px / 2 / brush.px_per_cm + brush.cm(4))
            brush.ring(ring.grown(brush.cm(1)), INK, 5)
            brush.ring(ring, colours[cache.located_by], 3)
        brush.sprite(marks.icon("dig", size_px), cache.at)


def draw_dropped_caches(brush: Brush, state: State) -> None:
    """Each lies where its bearer fell, so it is drawn small and aside, to hide nobody."""
    dropped = [cache.at for cache in caches.lying(state) if cache.disc is None]
    for number, at in enumerate(dropped):
        aside = polar(0.4 * drawn_marker_cm(state), -45 - 60 * dropped[:number].count(at), at)
        brush.sprite(marks.icon("cache", brush.px(_CARRIED)), aside)


def draw_carried_caches(brush: Brush, base: Circle, count: int) -> None:
    for number in range(count):
        at = polar(base.radius + brush.cm(4), 10 - _APART_DEG * number, base.at)
        brush.sprite(marks.icon("cache", brush.px(_CARRIED)), at)


def _size_px(brush: Brush, state: State) -> int:
    return max(brush.px(_LEAST), round(0.75 * drawn_marker_cm(state) * brush.px_per_cm))
