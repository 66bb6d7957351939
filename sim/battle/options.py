"""The commands that a figure might give, for menus and for bots. `check` says which it may."""

from collections.abc import Iterator

import numpy as np
import shapely
from msgspec.structs import replace

from sim.battle import commands as cmd
from sim.battle.rules import caches, kit, objectives
from sim.battle.rules.contact import floor_of, marker_circle
from sim.battle.state import Disc, Figure, Place, State
from sim.geometry.floor import CLEARANCE_CM
from sim.geometry.shapes import Floats, Point, cuts
from sim.geometry.table import Level

_SPOTS_ROUND = 12
_ALONG_TERRAIN_CM = 1.5


def actions(state: State, figure: Figure) -> Iterator[cmd.Command]:
    """Each action that names no point, paired with every item and target of the right sort."""
    yield from _with_kit(state, figure)
    for other in state.figures.values():
        if other.status == "dead":
            yield cmd.LootBody(figure.id, other.id)
        elif other.alive and other.gang != figure.gang:
            yield from _against(state, figure, other)
        elif other.alive and other.gang == figure.gang:
            yield from _with_friend(state, figure, other)
    yield from (cmd.Search(figure.id, p.id) for p in state.places.values() if not p.searched)
    yield from (cmd.Scan(figure.id, disc.id) for disc in state.discs.values() if disc.face_down)
    yield from (cmd.Dig(figure.id, cache.id) for cache in caches.lying(state))
    yield from (cmd.Seize(figure.id, prize.id) for prize in objectives.lying_prizes(state))
    yield cmd.Leave(figure.id)
    yield cmd.EndActivation(figure.id)


def supposing(state: State, figure: Figure, at: Point, level: Level, ap: int) -> State:
    """The state if the figure were elsewhere with that many AP, for asking what it could do."""
    supposed = state.copy()
    supposed.figures[figure.id] = replace(figure, at=at, level=level, ap=ap, spare_cm=0.0)
    return supposed


def spots_beside(state: State, figure: Figure, target: Figure | Place | Disc) -> Floats:
    """Positions on the figure's level that touch a target; for a disc, that can scan it."""
    touch_cm = figure.radius + state.rules.table.contact_cm / 2
    if isinstance(target, Disc):
        scan_cm = figure.radius + state.rules.radiation.scan_cm - CLEARANCE_CM
        spots = target.circle.grown(scan_cm).rim(2 * _SPOTS_ROUND).round(2)
    elif target.level != figure.level and state.flies(figure):
        return spots_beside(state, replace(figure, level=target.level), target)
    elif target.level != figure.level:
        return np.empty((0, 2))
    elif isinstance(target, Place) and target.terrain is not None:
        skirt = state.table.pieces[target.terrain].shape.buffer(touch_cm, quad_segs=4).boundary
        spots = shapely.get_coordinates(shapely.segmentize(skirt, _ALONG_TERRAIN_CM)).round(2)
    else:
        circle = target.base if isinstance(target, Figure) else marker_circle(state, target)
        # The centre too: markers and bodies block nothing, and may lie where room is short.
        centre = np.array([circle.at])
        spots = np.concatenate([circle.grown(touch_cm).rim(_SPOTS_ROUND).round(2), centre])
        spots = spots[~cuts(state.table.walls, spots, centre)]
    return np.asarray(spots[floor_of(state, figure).fits(spots)])


def _with_kit(state: State, figure: Figure) -> Iterator[cmd.Command]:
    for gun in kit.guns(state, figure):
        yield cmd.Overwatch(figure.id, gun.id)
        if gun.fault == "jammed":
            yield cmd.ClearJam(figure.id, gun.id)
        elif gun.fault == "empty":
            yield cmd.Reload(figure.id, gun.id)
    for item in figure.items:
        if item.kind in state.rules.armour and item.id != figure.worn:
            yield cmd.PutOn(figure.id, item.id)


def _against(state: State, figure: Figure, enemy: Figure) -> Iterator[cmd.Command]:
    if not enemy.standing:
        yield cmd.Finish(figure.id, enemy.id)
        return
    yield cmd.Fight(figure.id, enemy.id)
    for gun in kit.guns(state, figure):
        yield cmd.Shoot(figure.id, enemy.id, gun.id)
        yield cmd.Shoot(figure.id, enemy.id, gun.id, aim=True)


def _with_friend(state: State, figure: Figure, friend: Figure) -> Iterator[cmd.Command]:
    """The friend may be the figure itself."""
    if friend.sick:
        yield cmd.UseAntiRad(figure.id, friend.id)
    yield from (cmd.Repair(figure.id, item.id) for item in friend.items if item.fault == "broken")
    if friend.status == "down":
        yield cmd.FirstAid(figure.id, friend.id)
        yield cmd.Leave(figure.id, drag=friend.id)
    if friend.id != figure.id:
        yield from (cmd.PassItem(figure.id, item.id, friend.id) for item in figure.items)
        yield from (cmd.PassItem(figure.id, item.id, figure.id) for item in friend.items)
