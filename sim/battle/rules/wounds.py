"""Wound rolls, and their odds."""

from typing import NamedTuple

from sim.battle.dice import Fate, chance_of
from sim.battle.events import (
    Cause,
    Events,
    Modifiers,
    StatusChanged,
    SuitDamaged,
    Wounded,
    WoundRolled,
)
from sim.battle.rules import nerve
from sim.battle.rules.modifiers import Modifier, applying, modifiers_of, named, possible_modifiers
from sim.battle.state import Figure, State
from sim.content.fields import parse_dice
from sim.content.ruleset import Ruleset


class WoundOdds(NamedTuple):
    #: Down or dead.
    fell: float
    kill: float
    #: That it takes a wound, its last or not; and that as a share of those that it has left.
    wound: float
    harm: float


class Defence(NamedTuple):
    """All that the odds of a wound take from the rules and the victim. It can be a cache's key."""

    toughness: int
    dead_margin: int
    possible: tuple[Modifier, ...]
    wounds: int
    #: Whether its base makes it easier to hit.
    large: bool
    given_away: bool

    @classmethod
    def of(cls, state: State, victim: Figure) -> "Defence":
        rules, possible = state.rules, possible_modifiers(state, victim, "wound")
        toughness, large = state.quality(victim).toughness, is_large(rules, victim.base_cm)
        margin = rules.wounds.dead_margin
        return cls(toughness, margin, possible, victim.wounds, large, victim.given_away)

    def modifiers(self, heavy_cover: bool = False) -> Modifiers:
        return applying(self.possible, heavy_cover=heavy_cover)

    def damage_to_wound(self, heavy_cover: bool = False) -> int:
        return self.toughness - sum(self.modifiers(heavy_cover).values())

    def odds(self, damage: str, heavy_cover: bool = False) -> WoundOdds:
        needed = self.damage_to_wound(heavy_cover)
        wound, last = chance_of(damage, needed), self.wounds == 1
        kill = chance_of(damage, needed + self.dead_margin)
        return WoundOdds(wound * last, kill * last, wound, wound / self.wounds)


def is_large(rules: Ruleset, base_cm: float) -> bool:
    return bool(rules.shooting.large_target) and base_cm >= rules.shooting.large_base_cm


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

    fell = total >= toughness and victim.standing and victim.wounds == 1
    if total >= toughness and victim.standing and not fell:
        yield Wounded(victim.id, victim.wounds - 1)
    elif total >= toughness:
        dies = total >= toughness + rules.dead_margin or not victim.standing
        yield StatusChanged(victim.id, "dead" if dies else "down", cause, by.id)
    yield from nerve.reactions(state, fate, victim, gory=gory, fell=fell)
