"""Wound rolls, and their odds."""

from typing import NamedTuple

from sim.battle.dice import Fate, chance_of
from sim.battle.events import Cause, Events, Modifiers, StatusChanged, SuitDamaged, WoundRolled
from sim.battle.rules import nerve
from sim.battle.rules.ability import named
from sim.battle.rules.kit import armour
from sim.battle.state import Figure, State
from sim.content.fields import parse_dice


class WoundOdds(NamedTuple):
    #: Down or dead.
    fell: float
    kill: float


def damage_to_fell(state: State, victim: Figure, heavy_cover: bool = False) -> int:
    return state.quality(victim).toughness - sum(defences(state, victim, heavy_cover).values())


def wound_odds(state: State, victim: Figure, damage: str, heavy_cover: bool = False) -> WoundOdds:
    """Of one wound roll against a standing figure."""
    needed = damage_to_fell(state, victim, heavy_cover)
    return WoundOdds(
        chance_of(damage, needed), chance_of(damage, needed + state.rules.wounds.dead_margin)
    )


def is_wound(roll: WoundRolled) -> bool:
    return roll.total >= roll.toughness


def wound(
    state: State,
    fate: Fate,
    victim: Figure,
    damage: str,
    by: Figure,
    cause: Cause,
    heavy_cover: bool = False,
) -> Events:
    rules, toughness = state.rules.wounds, state.quality(victim).toughness
    dice = fate.rolls(damage)
    modifiers = named(weapon=parse_dice(damage).bonus) | defences(state, victim, heavy_cover)
    total = sum(dice) + sum(modifiers.values())
    gory = total > rules.gory_above
    yield WoundRolled(victim.id, dice, modifiers, total, toughness, gory)

    worn = victim.item(victim.worn)
    if worn and state.rules.armour[worn.kind].suit and not worn.damaged:
        yield SuitDamaged(victim.id, worn.kind, worn.id)

    fell = total >= toughness and victim.standing
    if total >= toughness:
        dies = total >= toughness + rules.dead_margin or not victim.standing
        yield StatusChanged(victim.id, "dead" if dies else "down", cause, by.id)
    yield from nerve.reactions(state, fate, victim, gory=gory, fell=fell)


def defences(state: State, victim: Figure, heavy_cover: bool) -> Modifiers:
    return named(
        armour=-armour(state, victim),
        heavy_cover=state.rules.wounds.heavy_cover * heavy_cover,
    )
