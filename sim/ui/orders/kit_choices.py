"""What the selected figure can do with an item, and why not. It draws nothing."""

from typing import NamedTuple

from sim.battle import commands as cmd
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.battle.rules import kit
from sim.battle.rules.contact import check_friend_in_contact
from sim.battle.state import Figure, Item, State
from sim.narration.commands import label
from sim.narration.names import kind_name
from sim.narration.refusals import explain
from sim.ui.orders import action_previews
from sim.ui.orders.walks import Walker


class Choice(NamedTuple):
    key: str
    label: str
    command: cmd.Command
    refusal: Refusal | None
    #: Its cost, or else why it is refused.
    note: str
    #: The walk that must come first.
    walk: tuple[cmd.Command, ...] = ()


def choices_for(state: State, actor: Figure, item_id: str) -> list[Choice]:
    """For an item of its own or of a friend's. Those that are allowed come first."""
    holder = state.holder(item_id)
    if holder is None or holder.gang != actor.gang:
        return []
    item, commands = kit.held(holder, item_id), dict[str, cmd.Command]()
    if item.fault == "broken":
        commands["repair"] = cmd.Repair(actor.id, item_id)
    if holder.id != actor.id:
        commands["take"] = cmd.PassItem(actor.id, item_id, actor.id)
    else:
        friends = [f for f in state.members(actor.gang) if f.alive and f.id != actor.id]
        commands |= _uses(state, actor, item, friends)
        commands |= {f"give:{f.id}": cmd.PassItem(actor.id, item_id, f.id) for f in friends}
    choices = [_choice(state, key, label(state, c), c) for key, c in commands.items()]
    return sorted(choices, key=lambda choice: choice.refusal is not None)


def within_reach(state: State, actor: Figure) -> list[Choice]:
    """Taking each item of every friend in contact."""
    choices: dict[tuple[str, Refusal | None], Choice] = {}
    for friend in state.members(actor.gang):
        if friend.id != actor.id and not check_friend_in_contact(state, actor, friend.id):
            for item in friend.items:
                words = f"Take {friend.name}'s {kind_name(state, item.kind)}"
                words += f" ({item.fault})" if item.fault else ""
                take = cmd.PassItem(actor.id, item.id, actor.id)
                choice = _choice(state, f"take:{item.id}", words, take)
                choices.setdefault((words, choice.refusal), choice)
    return list(choices.values())


def drop(walker: Walker, item_id: str, onto: str) -> Choice:
    """What letting go of an item over a figure would do: with a walk, if a safe one will serve."""
    state, actor = walker.state, walker.figure
    command = cmd.PassItem(actor.id, item_id, onto)
    choice = _choice(state, f"give:{onto}", label(state, command), command)
    friend = state.holder(item_id) if onto == actor.id else state.figures[onto]
    if choice.refusal == Refusal.NOT_IN_CONTACT and friend and (path := walker.path_beside(friend)):
        whole = action_previews.walk_then(walker, path, command, None)
        if whole.allowed and not whole.warnings:
            note = f"walk there, {whole.cost_ap} AP"
            return choice._replace(refusal=None, note=note, walk=whole.commands[:-1])
    return choice


def _uses(state: State, actor: Figure, item: Item, friends: list[Figure]) -> dict[str, cmd.Command]:
    if item.fault == "jammed":
        return {"clear": cmd.ClearJam(actor.id, item.id)}
    if item.fault == "empty":
        return {"reload": cmd.Reload(actor.id, item.id)}
    if item.kind in state.rules.armour:
        return {"put_on": cmd.PutOn(actor.id, item.id)}
    if item in kit.doses(state, actor):
        patients = [actor, *(friend for friend in friends if friend.sick)]
        return {f"use:{patient.id}": cmd.UseAntiRad(actor.id, patient.id) for patient in patients}
    return {}


def _choice(state: State, key: str, words: str, command: cmd.Command) -> Choice:
    refusal = check(state, command)
    if isinstance(command, cmd.UseAntiRad) and command.target != command.figure:
        # Its usual label is too like that of handing a dose over.
        words = f"Treat {state.figures[command.target].name}"
    note = explain(refusal) if refusal else f"{cost_ap(state, command)} AP"
    return Choice(key, words, command, refusal, note)
