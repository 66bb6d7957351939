"""The noise that shots, grenades and searches make, and which creatures hear it."""

import numpy as np

from sim.battle.events import Events, NoiseMade
from sim.battle.state import Figure, State
from sim.content.items import Gun
from sim.geometry.shapes import Flags, Floats, Point, lengths


def shot_cm(state: State, gun: Gun) -> float:
    return 0.0 if gun.quiet else state.rules.noise.shot_cm


def listeners(state: State) -> list[Figure]:
    """Return the creatures that a noise could draw. One that has a quarry heeds none."""
    return [f for f in state.figures.values() if f.wild and f.standing and not f.quarry]


def hears(state: State, creature: Figure, points: Floats, carries_cm: float) -> Flags:
    """Return at which points a noise would draw it. One beyond its leash would not."""
    card = state.setup.creature(creature.id)
    heard = lengths(points - creature.at) < carries_cm * card.ears
    if card.leash_cm is not None and creature.lair:
        heard &= lengths(points - creature.lair) <= card.leash_cm
    return heard


def hearers(state: State, at: Point, carries_cm: float) -> list[Figure]:
    return [each for each in listeners(state) if hears(state, each, np.array([at]), carries_cm)[0]]


def make(state: State, figure: Figure, at: Point, carries_cm: float) -> Events:
    """The searches that end a battle come after the last activation, and are heard by nobody."""
    if state.setup.waves and carries_cm and state.active and not figure.wild:
        heard_by = tuple(each.id for each in hearers(state, at, carries_cm))
        alarm = state.alarm + state.rules.noise.alarm_a_noise
        yield NoiseMade(figure.id, at, carries_cm, heard_by, alarm)
