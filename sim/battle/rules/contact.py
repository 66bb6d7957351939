"""Distances and base contact, and who stands in whose way."""

import math

import shapely

from sim.battle.refusals import Refusal
from sim.battle.state import Disc, Figure, Place, State
from sim.geometry.floor import Floor
from sim.geometry.shapes import SLACK_CM, Circle, Point, rounded, within
from sim.geometry.table import Level

_FURTHEST_FREE_SPOT_CM = 40


def gap_cm(a: Figure, b: Figure) -> float:
    return a.base.gap_to(b.base)


def touches(state: State, figure: Figure, circle: Circle, level: Level) -> bool:
    """Base contact: a small enough gap, on the same level, with no wall between."""
    return (
        figure.level == level
        and within(figure.base.gap_to(circle), state.rules.table.contact_cm)
        and not state.table.wall_between(figure.at, circle.at)
    )


def in_contact(state: State, a: Figure, b: Figure) -> bool:
    # Asked of every pair of figures, and nearly all are far apart.
    if math.dist(a.at, b.at) > a.base_cm + b.base_cm + state.rules.table.contact_cm:
        return False
    return "gone" not in (a.status, b.status) and touches(state, a, b.base, b.level)


def enemies_in_contact(state: State, figure: Figure) -> list[Figure]:
    return [enemy for enemy in state.enemies(figure) if in_contact(state, figure, enemy)]


def engaged(state: State, figure: Figure) -> bool:
    return bool(enemies_in_contact(state, figure))


def touches_piece(state: State, figure: Figure, piece_id: str) -> bool:
    """Whether a figure is on the ground, and in contact with a piece of terrain."""
    shape, (x, y) = state.table.pieces[piece_id].shape, figure.at
    left, top, right, bottom = shape.bounds
    # Asked of every hiding place, and nearly all are far away.
    if (
        max(left - x, x - right, top - y, y - bottom)
        > figure.base_cm + state.rules.table.contact_cm
    ):
        return False
    line = shapely.shortest_line(shapely.Point(figure.at), shape)
    return (
        figure.level is None
        and within(line.length - figure.radius, state.rules.table.contact_cm)
        and not state.table.walls.intersects(line)
    )


def marker_circle(state: State, place: Place) -> Circle:
    return Circle(place.at, state.rules.set_up.marker_cm / 2)


def outline(state: State, thing: Figure | Place | Disc) -> Circle:
    if isinstance(thing, Disc):
        return thing.circle
    return thing.base if isinstance(thing, Figure) else marker_circle(state, thing)


def touches_place(state: State, figure: Figure, place: Place) -> bool:
    if place.terrain is None:
        return touches(state, figure, marker_circle(state, place), place.level)
    return figure.level == place.terrain or touches_piece(state, figure, place.terrain)


def check_friend_in_contact(state: State, figure: Figure, friend_id: str) -> Refusal | None:
    """The friend may be standing or down."""
    friend = state.figures.get(friend_id)
    if friend is None or not friend.alive or friend.id == figure.id:
        return Refusal.NO_SUCH_TARGET
    if friend.gang != figure.gang:
        return Refusal.NOT_A_FRIEND
    return None if in_contact(state, figure, friend) else Refusal.NOT_IN_CONTACT


def check_down_friend_in_contact(state: State, figure: Figure, friend_id: str) -> Refusal | None:
    friend = state.figures.get(friend_id)
    if friend and friend.status != "down":
        return Refusal.TARGET_NOT_DOWN
    return check_friend_in_contact(state, figure, friend_id)


def floor_of(state: State, figure: Figure) -> Floor:
    return state.table.floor(figure.radius, figure.level)


def blockers(state: State, radius: float, level: Level, mover: str | None = None) -> list[Circle]:
    """The standing figures on a level, as circles that keep out the centre of another base."""
    return [
        other.base.grown(radius - SLACK_CM)
        for other in state.figures.values()
        if other.standing and other.level == level and other.id != mover
    ]


def in_the_way(state: State, figure: Figure) -> list[Circle]:
    return blockers(state, figure.radius, figure.level, figure.id)


def nearest_free_spot(state: State, figure: Figure, level: Level) -> Point | None:
    """The nearest place on a level where a figure could stand, without passing through a wall."""
    floor = state.table.floor(figure.radius, level)
    others = blockers(state, figure.radius, level, figure.id)
    for limit_cm in (2 * figure.base_cm, _FURTHEST_FREE_SPOT_CM):
        for spot in map(rounded, floor.spots_near(figure.at, others, limit_cm)):
            if not state.table.wall_between(figure.at, spot):
                return spot
    return None


def at_home(state: State, figure: Figure) -> bool:
    """Whether the centre of its base is where its gang can leave the table."""
    return bool(shapely.intersects_xy(state.setup.way_out(figure.gang), *figure.at))
