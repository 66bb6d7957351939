"""Hiding places, discs and deployment."""

from collections.abc import Generator

import numpy as np
import shapely

from sim.battle.commands import AddHidingPlace, Deploy
from sim.battle.dice import Fate
from sim.battle.events import (
    DiscPlaced,
    Event,
    Events,
    FigureDeployed,
    HidingPlaceAdded,
    HotspotsRolled,
)
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import blockers, marker_circle
from sim.battle.rules.kit import new_item_ids
from sim.battle.state import Phase, State
from sim.content.gangs import worn_kind
from sim.content.layout import Layout, packed, scatter
from sim.geometry.shapes import Circle, Floats, Point, holds, inside, rounded

_SCATTER_TRIES = 10
_WIDENINGS = (1, 1.25, 1.5)


def map_hiding_places(state: State) -> Events:
    for place in state.setup.map.hiding_places:
        yield marker(state, place.at, place.look)
    for piece_id, terrain in state.setup.map.pieces.items():
        if terrain.hiding_place:
            at = rounded(state.table.pieces[piece_id].shape.point_on_surface().coords[0])
            yield HidingPlaceAdded(_place_id(state), at, terrain.appearance, terrain=piece_id)


def marker(state: State, at: Point, look: str, gang: str | None = None) -> HidingPlaceAdded:
    level = state.table.level_at(at)
    return HidingPlaceAdded(_place_id(state), rounded(at), look, level, gang=gang)


def next_decision(state: State, fate: Fate) -> Generator[Event, None, tuple[str, Phase] | None]:
    """Go on with the set-up until a gang must decide something. None once it is complete."""
    if state.phase == "hiding":
        done = [place.added_by for place in state.places.values()]
        waiting = [gang for gang in state.setup.rivals if gang not in done]
        if waiting and len(marker_spots(state)):
            return waiting[0], "hiding"
        if state.rules.switches.radiation:
            yield from _lay_discs(state, fate)
    # One figure each in turn, so that no gang deploys against a whole enemy line.
    waiting = [gang for gang in state.gangs if _can_deploy(state, gang)]
    if waiting:
        return min(waiting, key=lambda gang: len(state.members(gang))), "deployment"
    return None


def marker_spots(state: State) -> Floats:
    """A grid of the places where a gang may now add a hiding place."""
    spots = state.setup.layout.marker_spots()
    return np.asarray(spots[~inside(_markers_in_the_way(state), spots).any(axis=1)])


def check_add_hiding_place(state: State, command: AddHidingPlace) -> Refusal | None:
    layout, at = state.setup.layout, np.array([command.at])
    if state.phase != "hiding":
        return Refusal.WRONG_PHASE
    if not state.table.contains(command.at):
        return Refusal.OFF_TABLE
    if not layout.far_enough_for_marker(at)[0]:
        return Refusal.TOO_NEAR_HOME
    if not holds(layout.walkable, at)[0]:
        return Refusal.UNREACHABLE
    return Refusal.NO_ROOM if inside(_markers_in_the_way(state), at).any() else None


def deployment_spots(state: State, gang: str, figure_id: str) -> Floats:
    """A grid of the places where a figure may now deploy."""
    side = state.setup.side(gang)
    radius = state.setup.base_cm(side.profiles[figure_id]) / 2
    spots = state.setup.layout.deployment_spots(side.zone, radius)
    return np.asarray(spots[~inside(blockers(state, radius, None), spots).any(axis=1)])


def check_deploy(state: State, command: Deploy) -> Refusal | None:
    if state.phase != "deployment" or state.decider is None:
        return Refusal.WRONG_PHASE
    side = state.setup.side(state.decider)
    if command.figure not in side.profiles:
        return Refusal.NOT_YOUR_FIGURE
    if command.figure in state.figures:
        return Refusal.ALREADY_DEPLOYED
    radius = state.setup.base_cm(side.profiles[command.figure]) / 2
    if not state.table.contains(command.at):
        return Refusal.OFF_TABLE
    if not state.table.floor(radius).fits_at(command.at, blockers(state, radius, None)):
        return Refusal.NO_ROOM
    area = state.setup.layout.deployment_area(side.zone, radius)
    return None if shapely.contains_xy(area, *command.at) else Refusal.OUTSIDE_HOME


def deployment(state: State, gang: str, command: Deploy) -> FigureDeployed:
    profile = state.setup.side(gang).profiles[command.figure]
    return FigureDeployed(
        figure=command.figure,
        gang=gang,
        name=profile.name,
        at=command.at,
        base_cm=state.setup.base_cm(profile),
        quality=profile.quality,
        allowance=state.rules.quality(profile.quality, profile.kind, profile.injuries).ap,
        roles=profile.roles,
        skills=profile.skills,
        kind=profile.kind,
        injuries=profile.injuries,
        items=profile.kit,
        item_ids=new_item_ids(state, profile.kit),
        worn=worn_kind(profile, state.rules),
    )


def shuffle_discs(state: State, fate: Fate) -> None:
    fate.shuffle(state.discs, hot=len(state.discs) // 2)


def _place_id(state: State) -> str:
    return f"place_{len(state.places) + 1}"


def _markers_in_the_way(state: State) -> list[Circle]:
    radius = state.rules.set_up.marker_cm / 2
    places = [*state.places.values(), *state.prizes.values()]
    markers = (place for place in places if place.terrain is None)
    return [marker_circle(state, place).grown(radius) for place in markers]


def _can_deploy(state: State, gang: str) -> bool:
    """A figure for which its friends have left no room stays out of the battle."""
    return any(len(deployment_spots(state, gang, figure)) for figure in state.reserves(gang))


def _lay_discs(state: State, fate: Fate) -> Events:
    rules = state.rules.set_up
    roll = fate.roll(rules.hotspot_die)
    centres = _disc_centres(state, fate, roll)
    hotspots = len(centres) // 2
    yield HotspotsRolled(roll, extra=hotspots - roll)
    for number, at in enumerate(centres, 1):
        yield DiscPlaced(f"disc_{number}", at, rules.disc_cm)
    shuffle_discs(state, fate)
    for _ in range(hotspots):
        yield marker(state, centres.pop(fate.pick(len(centres))), "stash")


def _disc_centres(state: State, fate: Fate, roll: int) -> list[Point]:
    """Two for each hotspot, with as many of a scenario's extra ones as will fit."""
    disc_cm, areas = state.rules.set_up.disc_cm, _disc_areas(state)
    for extra in range(state.setup.scenario.fallout.extra_hotspots, -1, -1):
        count = 2 * (roll + extra)
        for spots in areas:
            for _ in range(_SCATTER_TRIES):
                if len(centres := scatter(spots, count, disc_cm, fate.pick)) == count:
                    return centres
    # Chance has failed on a cramped table. The map check made sure that this packing fits.
    every_zone = Layout(state.setup.map, state.rules, range(len(state.setup.map.home_zones)))
    return packed(every_zone.disc_spots(in_fallout=False), 2 * roll, disc_cm)


def _disc_areas(state: State) -> list[Floats]:
    """Where to try in turn: round the objectives, in the fallout areas, and anywhere."""
    areas = [state.setup.layout.disc_spots(in_fallout=each) for each in (True, False)]
    if within_cm := state.setup.scenario.fallout.within_cm:
        sites = [o.at for o in state.prizes.values()] + [o.at for o in state.grounds.values()]
        rings = ([Circle(at, within_cm * wider) for at in sites] for wider in _WIDENINGS)
        areas = [areas[-1][inside(ring, areas[-1]).any(axis=1)] for ring in rings] + areas
    # A disc may get a stash at its centre, which must not hide a prize.
    prizes = [Circle(prize.at, state.rules.set_up.marker_cm) for prize in state.prizes.values()]
    return [spots[~inside(prizes, spots).any(axis=1)] for spots in areas]
