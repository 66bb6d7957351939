"""Hiding places, discs and deployment."""

from collections.abc import Generator

import numpy as np
import shapely

from sim.battle.commands import AddHidingPlace, Deploy
from sim.battle.dice import Fate
from sim.battle.events import (
    CachePlaced,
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
from sim.battle.rules.scattering import disc_centres
from sim.battle.rules.scoring import cache_points
from sim.battle.state import Phase, State
from sim.content.gangs import worn_kind
from sim.content.kinds import natural_gun_id
from sim.geometry.shapes import Circle, Floats, Point, holds, inside, rounded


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


def next_decision(
    state: State, fate: Fate, before_deploying: Events
) -> Generator[Event, None, tuple[str, Phase] | None]:
    """Go on with the set-up until a gang must decide something. None once it is complete."""
    gangs = [side.id for side in state.setup.sides]
    if state.phase == "hiding":
        done = [place.added_by for place in state.places.values()]
        waiting = [gang for gang in gangs if gang not in done]
        if waiting and len(marker_spots(state)):
            return waiting[0], "hiding"
        if state.rules.switches.radiation:
            yield from _lay_discs(state, fate)
        yield from before_deploying
    # One figure each in turn, so that no gang deploys against a whole enemy line.
    waiting = [gang for gang in gangs if _can_deploy(state, gang)]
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
    return np.asarray(spots[~inside(in_the_way_of_deploying(state, radius), spots).any(axis=1)])


def in_the_way_of_deploying(state: State, radius: float) -> list[Circle]:
    """Return where the centre of a base may not go, for the figures and discs that are there."""
    return blockers(state, radius, None) + [d.circle.grown(radius) for d in state.discs.values()]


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
    if not state.table.floor(radius).fits_at(command.at, in_the_way_of_deploying(state, radius)):
        return Refusal.NO_ROOM
    area = state.setup.layout.deployment_area(side.zone, radius)
    return None if shapely.contains_xy(area, *command.at) else Refusal.OUTSIDE_HOME


def deployment(state: State, gang: str, command: Deploy) -> FigureDeployed:
    profile = state.setup.side(gang).profiles[command.figure]
    kind = state.rules.kind(profile.kind)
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
        wounds=kind.wounds,
        own_gun=natural_gun_id(profile.kind) if profile.kind and kind.gun else None,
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
    centres = disc_centres(state, fate, roll)
    yield HotspotsRolled(roll, extra=len(centres) // 2 - roll)
    for number, at in enumerate(centres, 1):
        yield DiscPlaced(f"disc_{number}", at, rules.disc_cm)
    shuffle_discs(state, fate)
    for number, disc in enumerate(state.discs.values(), 1) if cache_points(state) else ():
        yield CachePlaced(f"cache_{number}", disc.id, disc.at)
    for _ in range(int(len(centres) * rules.stashes)):
        yield marker(state, centres.pop(fate.pick(len(centres))), "stash")
