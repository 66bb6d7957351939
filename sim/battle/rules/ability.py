"""Ability checks, and the modifiers that several kinds of roll share."""

from typing import Literal

from sim.battle.dice import Fate, chance_of
from sim.battle.events import AbilityChecked, Modifiers
from sim.battle.state import Figure, State
from sim.content.ruleset import Ruleset


def named(**modifiers: int) -> Modifiers:
    """The modifiers that make a difference."""
    return {name: value for name, value in modifiers.items() if value}


def radiation_penalty(state: State, figure: Figure) -> int:
    """On shooting, close combat and ability rolls, from the first AP lost. It never adds up."""
    return state.rules.radiation.penalty if figure.irradiated else 0


def ability_modifiers(state: State, figure: Figure, **extra: int) -> Modifiers:
    quality = state.quality(figure).modifier
    return {"quality": quality} | named(**extra, radiation=radiation_penalty(state, figure))


def dice_needed(rules: Ruleset, modifiers: Modifiers) -> int:
    """What the dice of an ability check must come to."""
    return rules.ability.passes_on - sum(modifiers.values())


def ability_chance(state: State, modifiers: Modifiers) -> float:
    return chance_of(state.rules.ability.dice, dice_needed(state.rules, modifiers))


def ability_check(
    state: State,
    fate: Fate,
    figure: Figure,
    purpose: Literal["leap", "jump", "first_aid", "force"],
    modifiers: Modifiers,
) -> AbilityChecked:
    """The roll, as yet unpaid for."""
    dice = fate.rolls(state.rules.ability.dice)
    passed = sum(dice) >= dice_needed(state.rules, modifiers)
    return AbilityChecked(figure.id, purpose, dice, modifiers, passed, ap=0)
