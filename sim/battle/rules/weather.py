"""What a battle's condition does. `sight` and `modifiers` ask here."""

import math

import numpy as np
from msgspec.structs import replace

from sim.battle.events import DiscDrifted, Events
from sim.battle.state import Disc, State
from sim.content.layout import home_zone
from sim.geometry.shapes import Point, rounded


def sight_cm(state: State) -> float:
    return (state.setup.condition and state.setup.condition.sight_cm) or math.inf


def darkness(state: State) -> int:
    return state.setup.condition.darkness if state.setup.condition else 0


def wind(state: State) -> Point | None:
    """Return a turn's drift. It is across the line between the first two homes, to be fair."""
    setup = state.setup
    if not (setup.condition and setup.condition.drift_cm):
        return None
    a, b = (home_zone(setup.map, zone).centroid for zone in setup.zones[:2])
    angle, drift_cm = math.atan2(b.y - a.y, b.x - a.x) + math.pi / 2, setup.condition.drift_cm
    return rounded((drift_cm * math.cos(angle), drift_cm * math.sin(angle)))


def drifted(state: State, disc: Disc) -> Disc:
    """Return a disc as it will lie in the next turn. It stops at the edge of the table."""
    if not (step := wind(state)) or disc.hot is False:
        return disc
    far_corner = np.array([state.table.width_cm, state.table.height_cm]) - disc.radius
    return replace(disc, at=rounded(np.clip(np.add(disc.at, step), disc.radius, far_corner)))


def blow(state: State) -> Events:
    """The caches stay where they are buried."""
    for disc in list(state.discs.values()):
        if (at := drifted(state, disc).at) != disc.at:
            yield DiscDrifted(disc.id, at)
