"""Clearing jams, reloading, and a Tech's repairs."""

from sim.battle.commands import ClearJam, Reload, Repair
from sim.battle.dice import Fate
from sim.battle.events import Events, JamCleared, Modifiers, Reloaded, RepairRolled
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import check_friend_in_contact
from sim.battle.rules.kit import held
from sim.battle.rules.modifiers import modifiers_of
from sim.battle.state import Figure, State
from sim.content.ruleset import Ruleset


def check_clear_jam(_: State, figure: Figure, command: ClearJam) -> Refusal | None:
    if (weapon := figure.item(command.weapon)) is None:
        return Refusal.NO_SUCH_ITEM
    return None if weapon.fault == "jammed" else Refusal.NOT_JAMMED


def resolve_clear_jam(state: State, _: Fate, figure: Figure, command: ClearJam, ap: int) -> Events:
    yield JamCleared(figure.id, held(figure, command.weapon).kind, command.weapon, ap)


def check_reload(_: State, figure: Figure, command: Reload) -> Refusal | None:
    if (weapon := figure.item(command.weapon)) is None:
        return Refusal.NO_SUCH_ITEM
    return None if weapon.fault == "empty" else Refusal.NOT_EMPTY


def resolve_reload(state: State, _: Fate, figure: Figure, command: Reload, ap: int) -> Events:
    yield Reloaded(figure.id, held(figure, command.weapon).kind, command.weapon, ap)


def repair_chance(state: State, tech: Figure) -> float:
    die, modifiers = state.rules.repair.die, modifiers_of(state, tech, "repair")
    return sum(repairs(state.rules, roll, modifiers) for roll in range(1, die + 1)) / die


def least_repairing_roll(state: State, tech: Figure) -> int | None:
    faces, modifiers = range(1, state.rules.repair.die + 1), modifiers_of(state, tech, "repair")
    return next((roll for roll in faces if repairs(state.rules, roll, modifiers)), None)


def check_repair(state: State, figure: Figure, command: Repair) -> Refusal | None:
    if "tech" not in figure.roles:
        return Refusal.NOT_A_TECH
    if (owner := state.holder(command.weapon)) is None:
        return Refusal.NO_SUCH_ITEM
    if held(owner, command.weapon).fault != "broken":
        return Refusal.NOT_BROKEN
    return None if owner.id == figure.id else check_friend_in_contact(state, figure, owner.id)


def resolve_repair(state: State, fate: Fate, figure: Figure, command: Repair, ap: int) -> Events:
    owner = state.holder(command.weapon)
    assert owner is not None
    weapon, modifiers = held(owner, command.weapon), modifiers_of(state, figure, "repair")
    roll = fate.roll(state.rules.repair.die)
    passed = repairs(state.rules, roll, modifiers)
    yield RepairRolled(figure.id, weapon.kind, weapon.id, ap, (roll,), modifiers, passed)


def repairs(rules: Ruleset, roll: int, modifiers: Modifiers) -> bool:
    return roll != 1 and roll + sum(modifiers.values()) >= rules.repair.passes_on
