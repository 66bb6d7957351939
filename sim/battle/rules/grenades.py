"""Throwing, scatter and blast."""

import math

from sim.battle.commands import Throw
from sim.battle.dice import Fate
from sim.battle.events import Events, GrenadeExploded, GrenadeScattered, GrenadeThrown, Modifiers
from sim.battle.refusals import Refusal
from sim.battle.rules import noise
from sim.battle.rules.kit import held
from sim.battle.rules.modifiers import modifiers_of
from sim.battle.rules.sight import Sight
from sim.battle.rules.wounds import wound
from sim.battle.state import Figure, State
from sim.content.fields import parse_dice
from sim.content.items import Grenade, Gun
from sim.geometry.shapes import SLACK_CM, Circle, Point, rounded, within
from sim.geometry.sight import Bases, in_sight


def throw_chance(state: State, figure: Figure) -> float:
    """Of landing where it was thrown."""
    die, modifiers = state.rules.throwing.die, modifiers_of(state, figure, "throw")
    return sum(_lands(state, roll, modifiers) for roll in range(1, die + 1)) / die


def caught_in_blast(state: State, weapon: Grenade | Gun, at: Point) -> list[Figure]:
    return [
        figure
        for figure in state.figures.values()
        if figure.alive
        and within(figure.base.gap_to(Circle(at, 0)), weapon.blast_cm)
        # Only walls stop a blast, whatever else may hinder sight.
        and in_sight(state.table, figure.bases, Bases.one(at, 0))[0]
    ]


def check_throw(state: State, figure: Figure, command: Throw) -> Refusal | None:
    if (item := figure.item(command.grenade)) is None:
        return Refusal.NO_SUCH_ITEM
    if item.kind not in state.rules.grenades:
        return Refusal.NOT_A_GRENADE
    if not state.table.contains(command.to):
        return Refusal.OFF_TABLE
    if not within(figure.base.gap_to(Circle(command.to, 0)), state.rules.throwing.range_cm):
        return Refusal.OUT_OF_RANGE
    return None if Sight.of(state).sees_point(figure, command.to) else Refusal.OUT_OF_SIGHT


def resolve_throw(state: State, fate: Fate, figure: Figure, command: Throw, ap: int) -> Events:
    item, at = held(figure, command.grenade), command.to
    grenade, modifiers = state.rules.grenades[item.kind], modifiers_of(state, figure, "throw")
    roll = fate.roll(state.rules.throwing.die)
    on_target = _lands(state, roll, modifiers)
    yield GrenadeThrown(figure.id, item.kind, item.id, ap, at, (roll,), modifiers, on_target)
    if not on_target:
        scatter = _scatter(state, fate, figure, at)
        yield scatter
        at = scatter.to
    victims = caught_in_blast(state, grenade, at)
    yield GrenadeExploded(figure.id, at, grenade.blast_cm, tuple(victim.id for victim in victims))
    for victim in victims:
        yield from wound(state, fate, victim, grenade.damage, figure, "grenade")
    yield from noise.make(state, figure, at, state.rules.noise.grenade_cm)


def _lands(state: State, roll: int, modifiers: Modifiers) -> bool:
    return roll + sum(modifiers.values()) >= state.rules.throwing.lands_on


def _scatter(state: State, fate: Fate, figure: Figure, aim: Point) -> GrenadeScattered:
    rules = state.rules.throwing
    dice, direction = fate.rolls(rules.scatter_cm), fate.roll(rules.directions)
    angle = (direction - 1) * math.tau / rules.directions

    def after(distance_cm: float) -> Point:
        return aim[0] + distance_cm * math.sin(angle), aim[1] - distance_cm * math.cos(angle)

    distance_cm = max(0.0, parse_dice(rules.scatter_cm).total(dice))
    distance_cm = min(distance_cm, state.table.open_run_cm(aim, after(distance_cm)))
    # Back off, or rounding could leave it inside the wall, where it would harm nobody.
    while distance_cm > 0 and state.table.wall_between(aim, rounded(after(distance_cm))):
        distance_cm = max(0.0, distance_cm - SLACK_CM)
    return GrenadeScattered(figure.id, dice, direction, rounded(after(distance_cm)))
