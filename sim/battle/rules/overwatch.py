"""Waiting for an enemy to move, and firing when one does."""

import numpy as np
from msgspec.structs import replace

from sim.battle.commands import Overwatch
from sim.battle.dice import Fate
from sim.battle.events import ActivationEnded, Events, OverwatchEnded, OverwatchSet
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import enemies_in_contact, engaged, gap_cm
from sim.battle.rules.kit import held
from sim.battle.rules.shooting import Burst, Range, burst_at, check_working_gun, fire, ranges
from sim.battle.rules.sight import Sight
from sim.battle.state import Figure, State
from sim.geometry.shapes import SLACK_CM, Flags, Floats, Point, rounded
from sim.geometry.sight import Bases, gaps
from sim.geometry.table import Level


def check_overwatch(state: State, figure: Figure, command: Overwatch) -> Refusal | None:
    return check_working_gun(state, figure, command.weapon)


def resolve_overwatch(state: State, _: Fate, figure: Figure, command: Overwatch, ap: int) -> Events:
    yield OverwatchSet(figure.id, held(figure, command.weapon).kind, command.weapon, ap)
    yield ActivationEnded(figure.id)


def watchers(state: State, mover: Figure) -> list[Figure]:
    return [enemy for enemy in state.enemies(mover) if enemy.overwatch]


def range_cm(state: State, watcher: Figure) -> float:
    assert watcher.overwatch is not None
    return state.rules.guns[held(watcher, watcher.overwatch).kind].short_cm


def watched(state: State, watcher: Figure, mover: Figure, points: Floats) -> Flags:
    """At which points of its level a mover would draw this watcher's fire."""
    assert watcher.overwatch is not None
    gun = state.rules.guns[held(watcher, watcher.overwatch).kind]
    movers = Bases.on_level(points, mover.radius, mover.level)
    drawn = ranges(state.rules, gun, gaps(watcher.bases, movers)) <= Range.SHORT
    if drawn.any():
        drawn[drawn] = Sight.of(state).sees(watcher.bases, movers.only(drawn))
    # Nobody in contact with a standing enemy can be shot at.
    for index in np.flatnonzero(drawn):
        drawn[index] = not engaged(state, replace(mover, at=rounded(points[index])))
    return drawn


def end_on_contact(state: State, figure: Figure) -> Events:
    for enemy in enemies_in_contact(state, figure):
        if enemy.overwatch:
            yield OverwatchEnded(enemy.id, "contact")


def watchers_of(state: State, mover: Figure) -> list[Figure]:
    """Those who would fire at a mover where it now is, nearest first."""
    here = np.array([mover.at])
    near = (w for w in watchers(state, mover) if gap_cm(w, mover) <= range_cm(state, w) + SLACK_CM)
    ready = [watcher for watcher in near if watched(state, watcher, mover, here)[0]]
    return sorted(ready, key=lambda watcher: gap_cm(watcher, mover))


def open_fire(state: State, fate: Fate, mover: Figure) -> Events:
    yield from _fire_in_turn(state, fate, mover, watchers_of(state, mover))


def watchers_of_take_off(state: State, mover: Figure, to: Point, level: Level) -> list[Figure]:
    """A hop cannot stop part way, so those who would have no shot where it lands fire first."""
    later = {watcher.id for watcher in watchers_of(state, replace(mover, at=to, level=level))}
    return [watcher for watcher in watchers_of(state, mover) if watcher.id not in later]


def fire_at_take_off(state: State, fate: Fate, mover: Figure, to: Point, level: Level) -> Events:
    yield from _fire_in_turn(state, fate, mover, watchers_of_take_off(state, mover, to, level))


def burst_of_watcher(state: State, watcher: Figure, mover: Figure) -> Burst:
    assert watcher.overwatch is not None
    weapon = held(watcher, watcher.overwatch)
    return burst_at(state, watcher, mover, weapon)._replace(overwatch=True)


def _fire_in_turn(state: State, fate: Fate, mover: Figure, firers: list[Figure]) -> Events:
    for watcher in firers:
        if not mover.standing:
            return
        assert watcher.overwatch is not None
        weapon, burst = held(watcher, watcher.overwatch), burst_of_watcher(state, watcher, mover)
        yield from fire(state, fate, watcher, mover, weapon, burst, ap=0)
        yield OverwatchEnded(watcher.id, "fired")
