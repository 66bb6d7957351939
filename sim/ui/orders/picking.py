"""What is under the pointer."""

import math
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import shapely

from sim.battle.rules import caches
from sim.battle.rules.contact import outline
from sim.battle.rules.objectives import lying_prizes
from sim.battle.rules.radiation import hot_chance
from sim.battle.rules.scoring import taking_points
from sim.battle.state import Cache, Disc, Figure, Place, Prize, State
from sim.geometry.shapes import EPSILON, Circle, Point
from sim.narration.names import disc_name, gang_name, place_name, prize_name, sentence
from sim.ui.art.figure_look import HALF_WIDTH_CM, HEIGHT_CM, stature
from sim.ui.orders.odds import percent

_Thing = TypeVar("_Thing", bound=Figure | Place)

_FORGIVEN_CM = 0.35


class NameTag(NamedTuple):
    text: str
    subject: Circle
    standing: bool = False


def nearest(state: State, things: Iterable[_Thing], at: Point, within_cm: float) -> _Thing | None:
    """The thing whose edge is nearest a point, if it is near enough."""
    marker_cm, found, least_cm = state.rules.set_up.marker_cm, None, within_cm + EPSILON
    for thing in things:
        across_cm = thing.base_cm if isinstance(thing, Figure) else marker_cm
        if (gap_cm := math.dist(thing.at, at) - across_cm / 2) < least_cm:
            found, least_cm = thing, gap_cm
    return found


def figure_at(state: State, at: Point) -> Figure | None:
    """One that stands is preferred to the body that it stands over."""
    figures = [figure for figure in state.figures.values() if figure.status != "gone"]
    standing = nearest(state, (figure for figure in figures if figure.standing), at, _FORGIVEN_CM)
    return standing or nearest(state, figures, at, _FORGIVEN_CM)


def meant(state: State, at: Point, own: str | None) -> Point:
    """Return the base of the model that a point is on, or else the point.

    A model stands up over the ground behind it. Any base or marker there comes first.
    """
    if figure_at(state, at) or place_at(state, at) or cache_at(state, at) or prize_at(state, at):
        return at
    for figure in sorted(state.figures.values(), key=lambda figure: -figure.at[1]):
        (x, y), size = figure.at, stature(figure.base_cm)
        on_it = abs(at[0] - x) <= HALF_WIDTH_CM * size and 0 <= y - at[1] <= HEIGHT_CM * size
        if on_it and figure.standing and figure.id != own:
            return figure.at
    return at


def place_at(state: State, at: Point) -> Place | None:
    """A marker or a badge; or any part of terrain, unless pointing there could mean climbing on."""
    if place := nearest(state, state.places.values(), at, 0):
        return place
    for place in state.places.values():
        piece = state.table.pieces[place.terrain] if place.terrain else None
        if piece and piece.kind in ("wall", "barricade") and shapely.contains_xy(piece.shape, *at):
            return place
    return None


def prize_at(state: State, at: Point) -> Prize | None:
    return nearest(state, lying_prizes(state), at, 0)


def cache_at(state: State, at: Point) -> Cache | None:
    return nearest(state, caches.lying(state), at, 0)


def disc_at(state: State, at: Point) -> Disc | None:
    discs = (disc for disc in state.discs.values() if not disc.removed)
    return next((disc for disc in discs if math.dist(disc.at, at) <= disc.radius), None)


def name_tag_at(state: State, at: Point) -> NameTag | None:
    if figure := figure_at(state, at):
        return NameTag(figure.name, figure.base, figure.standing)
    if prize := prize_at(state, at):
        text = sentence(prize_name(state, prize.id)) + " · locked" * prize.locked
        return NameTag(text, outline(state, prize))
    if cache := cache_at(state, at):
        return NameTag(_about_cache(state, cache), outline(state, cache))
    if place := place_at(state, at):
        text = sentence(place_name(state, place.id)) + " · searched" * place.searched
        return NameTag(text, outline(state, place))
    if (disc := disc_at(state, at)) and disc.face_down:
        return NameTag(f"Face down · {percent(hot_chance(state, disc))} hot", disc.circle)
    return NameTag("Hotspot" if disc.hot else "Dummy", disc.circle) if disc else None


def _about_cache(state: State, cache: Cache) -> str:
    parts = [f"Cache worth {taking_points(state, cache)}"]
    if cache.disc:
        hot = percent(hot_chance(state, state.discs[cache.disc]))
        parts.append(f"{disc_name(cache.disc)} is {hot} hot")
    if cache.disc and cache.located_by:
        parts.append(f"located by {gang_name(state, cache.located_by)}")
    return " · ".join(parts)
