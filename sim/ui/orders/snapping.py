"""Drawing the end of a walk to where it was surely meant, so that nobody hunts for pixels."""

import math
from itertools import pairwise

import numpy as np
import shapely
from msgspec.structs import replace

from sim.battle.rules import objectives, radiation
from sim.battle.rules.sight import Cover, Sight
from sim.battle.state import Figure, Place
from sim.geometry.shapes import EPSILON, Circle, Floats, Path, Point, inside
from sim.geometry.sight import Bases
from sim.ui.orders import picking
from sim.ui.orders.fire_lines import threats_to
from sim.ui.orders.walks import Walker

# How far the end of a walk is drawn: into base contact, and into cover.
_CONTACT_CM = 0.9
_COVER_CM = 1.2
# A walk that would use no more than this share of its last AP stops short of it.
_BAND_SHARE = 0.16
_COVER_OFFSETS = np.concatenate(
    [[(0, 0)], *(Circle((0, 0), _COVER_CM * share).rim(6) for share in (0.5, 1))]
)
_ENEMIES_HEEDED = 3


def snapped_path(walker: Walker, at: Point) -> Path | None:
    if path := _into_contact(walker, at):
        return path
    path = walker.path_near(at)
    if path is None or len(path) == 1 or (cost_cm := walker.cost_cm(path)) > walker.range_cm:
        return path
    limits_cm = [band.limit_cm + EPSILON for band in walker.bands]
    limit_cm = next((limit for limit in limits_cm if cost_cm <= limit), walker.range_cm)
    if (covered := _into_cover(walker, path[-1])) and walker.cost_cm(covered) <= limit_cm:
        return covered
    for band, further in pairwise(walker.bands):
        # Not to the scrap that a last move left over, or no short step could be taken.
        slack_cm = min(_BAND_SHARE * (further.limit_cm - band.limit_cm), band.limit_cm / 2)
        if EPSILON < cost_cm - band.limit_cm <= slack_cm:
            return walker.affordable(path, band.limit_cm)
    return path


def _into_contact(walker: Walker, at: Point) -> Path | None:
    state, figure = walker.state, walker.figure
    things: list[Figure | Place] = [
        *(f for f in state.figures.values() if f.status != "gone" and f.id != figure.id),
        *(p for p in state.places.values() if not p.searched and p.terrain is None),
        *objectives.lying_prizes(state),
    ]
    # Not those already near, or a figure could never take a short step away from them.
    ahead = (t for t in things if math.dist(t.at, at) < math.dist(t.at, figure.at))
    thing = picking.nearest(state, ahead, at, figure.radius + _CONTACT_CM)
    return walker.path_beside(thing, at) if thing else None


def _into_cover(walker: Walker, at: Point) -> Path | None:
    """To a spot close by that is better sheltered from the nearest enemies, and worse from none."""
    state, figure = walker.state, replace(walker.figure, at=at)
    enemies = sorted(threats_to(state, figure), key=lambda enemy: math.dist(enemy.at, at))
    if not enemies or not _near_terrain(walker, at):
        return None
    spots = (_COVER_OFFSETS + at).round(2)
    discs = [radiation.footprint(disc, figure) for disc in radiation.live_discs(state)]
    usable = walker.fits(spots) & ~inside(discs, spots).any(axis=1)
    if not usable[0]:
        return None
    spots = spots[usable]
    # Out of sight counts for no more than heavy cover, which leaves a shot.
    cover = np.minimum(_covers(walker, enemies[:_ENEMIES_HEEDED], spots), Cover.HEAVY)
    gains = cover - cover[:, :1]
    worth = gains.sum(axis=0) * (gains >= 0).all(axis=0)
    return walker.path_to(spots[[worth.argmax()]]) if worth.any() else None


def _near_terrain(walker: Walker, at: Point) -> bool:
    table, point = walker.state.table, shapely.Point(at)
    reach_cm = walker.figure.radius + walker.state.rules.table.cover_within_cm + _COVER_CM
    low = table.low_tree.query(point, predicate="dwithin", distance=reach_cm)
    return bool(len(low) or shapely.dwithin(table.walls, point, reach_cm))


def _covers(walker: Walker, enemies: list[Figure], spots: Floats) -> Floats:
    """From each enemy (rows) at each spot (columns)."""
    figure, found = walker.figure, []
    for radius in dict.fromkeys(enemy.radius for enemy in enemies):
        group = [enemy for enemy in enemies if enemy.radius == radius]
        at = np.repeat([enemy.at for enemy in group], len(spots), axis=0)
        levels = np.repeat(np.array([enemy.level for enemy in group], dtype=object), len(spots))
        targets = Bases.on_level(np.tile(spots, (len(group), 1)), figure.radius, figure.level)
        found.append(Sight.of(walker.state).covers(Bases(at, radius, levels), targets))
    return np.concatenate(found).reshape(-1, len(spots)).astype(float)
