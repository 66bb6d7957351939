"""The way in to the rules: `check` a command, ask its `cost_ap`, and `resolve` it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sim.battle import commands as cmd
from sim.battle.dice import Fate
from sim.battle.events import ActivationStarted, Events, GangWithdrew
from sim.battle.refusals import Refusal
from sim.battle.rules import (
    caches,
    close_combat,
    faults,
    first_aid,
    grenades,
    kit,
    leaping,
    movement,
    objectives,
    overwatch,
    radiation,
    scavenging,
    set_up,
    shooting,
    turn,
)
from sim.battle.rules.contact import engaged
from sim.battle.state import Figure, State

_Cost = Callable[[State, Figure, Any], int]


class _Rule(NamedTuple):
    check: Callable[[State, Figure, Any], Refusal | None]
    resolve: Callable[[State, Fate, Figure, Any, int], Events]
    #: The name of a fixed cost in the ruleset, or a function that works one out.
    cost: str | _Cost


_RULES: dict[type, _Rule] = {
    cmd.Move: _Rule(movement.check_move, movement.resolve_move, movement.move_cost),
    cmd.Leave: _Rule(movement.check_leave, movement.resolve_leave, movement.leave_cost),
    cmd.Leap: _Rule(leaping.check_leap, leaping.resolve_leap, leaping.leap_cost),
    cmd.Climb: _Rule(leaping.check_climb, leaping.resolve_climb, leaping.climb_cost),
    cmd.Shoot: _Rule(shooting.check_shoot, shooting.resolve_shoot, shooting.shoot_cost),
    cmd.Overwatch: _Rule(overwatch.check_overwatch, overwatch.resolve_overwatch, "overwatch"),
    cmd.Throw: _Rule(grenades.check_throw, grenades.resolve_throw, "throw"),
    cmd.ClearJam: _Rule(faults.check_clear_jam, faults.resolve_clear_jam, "clear_jam"),
    cmd.Reload: _Rule(faults.check_reload, faults.resolve_reload, "reload"),
    cmd.Repair: _Rule(faults.check_repair, faults.resolve_repair, "repair"),
    cmd.Fight: _Rule(close_combat.check_fight, close_combat.resolve_fight, "fight"),
    cmd.Finish: _Rule(close_combat.check_finish, close_combat.resolve_finish, "finish"),
    cmd.FirstAid: _Rule(first_aid.check_first_aid, first_aid.resolve_first_aid, "first_aid"),
    cmd.Search: _Rule(scavenging.check_search, scavenging.resolve_search, "search"),
    cmd.LootBody: _Rule(scavenging.check_loot_body, scavenging.resolve_loot_body, "loot"),
    cmd.PassItem: _Rule(kit.check_pass_item, kit.resolve_pass_item, "pass_item"),
    cmd.PutOn: _Rule(kit.check_put_on, kit.resolve_put_on, "put_on"),
    cmd.Scan: _Rule(radiation.check_scan, radiation.resolve_scan, "scan"),
    cmd.Dig: _Rule(caches.check_dig, caches.resolve_dig, caches.dig_cost),
    cmd.UseAntiRad: _Rule(radiation.check_anti_rad, radiation.resolve_anti_rad, "anti_rad"),
    cmd.Seize: _Rule(objectives.check_seize, objectives.resolve_seize, objectives.seize_cost),
    cmd.EndActivation: _Rule(lambda *_: None, turn.resolve_end_activation, lambda *_: 0),
}
# A figure in contact with a standing enemy can only fight or move away.
_WHILE_ENGAGED = (cmd.Fight, cmd.Move, cmd.Leap, cmd.Climb, cmd.Leave, cmd.EndActivation)
_NEED_HANDS = (cmd.Search, cmd.LootBody, cmd.Dig, cmd.Seize)


def check(state: State, command: cmd.Command) -> Refusal | None:
    """Why the gang that must decide may not give this command; None if it may. Changes nothing."""
    match command:
        case _ if not cmd.is_well_formed(command):
            return Refusal.NOT_A_COMMAND
        case cmd.AddHidingPlace():
            return set_up.check_add_hiding_place(state, command)
        case cmd.Deploy():
            return set_up.check_deploy(state, command)
        case _ if state.phase != "action":
            return Refusal.WRONG_PHASE
        case cmd.Withdraw():
            return Refusal.ANOTHER_IS_ACTIVE if state.active else None
    if refusal := turn.check_may_act(state, command.figure):
        return refusal
    figure = state.figures[command.figure]
    if not isinstance(command, _WHILE_ENGAGED) and engaged(state, figure):
        return Refusal.ENGAGED
    if isinstance(command, _NEED_HANDS) and not kit.uses_kit(state, figure):
        return Refusal.CANNOT_USE_KIT
    if refusal := _RULES[type(command)].check(state, figure, command):
        return refusal
    return Refusal.NOT_ENOUGH_AP if cost_ap(state, command) > figure.ap else None


def cost_ap(state: State, command: cmd.Command) -> int:
    """What a command costs if it runs its whole course, whether or not it is allowed."""
    if not isinstance(command, cmd.Action):
        return 0
    cost = _RULES[type(command)].cost
    if isinstance(cost, str):
        return int(getattr(state.rules.ap, cost))
    return cost(state, state.figures[command.figure], command)


def resolve(state: State, fate: Fate, command: cmd.Command) -> Events:
    """The events of a command that has passed `check`. Each must be applied before the next."""
    assert state.decider is not None
    match command:
        case cmd.AddHidingPlace():
            yield set_up.marker(state, command.at, "crate", state.decider)
        case cmd.Deploy():
            yield set_up.deployment(state, state.decider, command)
        case cmd.Withdraw():
            yield GangWithdrew(state.decider)
        case _:
            figure = state.figures[command.figure]
            if state.active is None:
                yield ActivationStarted(figure.id, figure.ap)
            rule = _RULES[type(command)]
            yield from rule.resolve(state, fate, figure, command, cost_ap(state, command))
