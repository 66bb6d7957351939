"""Wound rolls, and their odds."""

from typing import NamedTuple

from sim.battle.dice import Fate, chance_of
from sim.battle.events import Cause, Events, Modifiers, StatusChanged, SuitDamaged, WoundRolled
from sim.battle.rules import nerve
from sim.battle.rules.modifiers import Modifier, applying, modifiers_of, named, possible_modifiers
from sim.battle.state import Figure, State
from sim.content.fields import parse_dice


class WoundOdds(NamedTuple):
    #: Down or dead.
    fell: float
    kill: float


class Defence(NamedTuple):
    """All that the odds of a wound take from the rules and the victim. It can be a cache's key."""

    toughness: int
    dead_margin: int
    possible: tuple[Modifier, ...]

    @classmethod
    def of(cls, state: State, victim: Figure) -> "Defence":
        possible = possible_modifiers(state, victim, "wound")
        return cls(state.quality(victim).toughness, state.rules.wounds.dead_margin, possible)

    def modifiers(self, heavy_cover: bool = False) -> Modifiers:
        return applying(self.possible, heavy_cover=heavy_cover)

    def damage_to_fell(self, heavy_cover: bool = False) -> int:
        return self.toughness - sum(self.modifiers(heavy_cover).values())

    def odds(self, damage: str, heavy_cover: bool = False) -> WoundOdds:
        needed = self.damage_to_fell(heavy_cover)
        return WoundOdds(chance_of(damage, needed), chance_of(damage, needed + self.dead_margin))


def wound_odds(state: State, victim: Figure, damage: str, heavy_cover: bool = False) -> WoundOdds:
    """Return the odds of one wound roll against a standing figure."""
    return Defence.of(state, victim).odds(damage, heavy_cover)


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
    defences = modifiers_of(state, victim, "wound", heavy_cover=heavy_cover)
    modifiers = named(weapon=parse_dice(damage).bonus) | defences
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
