"""Ability checks, and their odds."""

from typing import Literal

from sim.battle.dice import Fate, chance_of
from sim.battle.events import AbilityChecked, Modifiers
from sim.battle.rules.modifiers import modifiers_of
from sim.battle.state import Figure, State
from sim.content.ruleset import Ruleset


def ability_modifiers(
    state: State, figure: Figure, roll: Literal["leap", "first_aid", "force"]
) -> Modifiers:
    # The log gives the quality's modifier even when it is 0.
    return {"quality": 0} | modifiers_of(state, figure, roll)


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
