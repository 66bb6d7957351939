"""Reaction tests, panic and rallying."""

import math

from sim.battle.dice import Fate
from sim.battle.events import Events, Fright, GangShaken, Panicked, Rallied, ReactionTested
from sim.battle.rules.contact import gap_cm
from sim.battle.rules.modifiers import modifiers_of
from sim.battle.state import Figure, State
from sim.geometry.shapes import within


def reactions(state: State, fate: Fate, victim: Figure, *, gory: bool, fell: bool) -> Events:
    """The tests that one wound or death causes: one at most for each of the victim's friends."""
    rules = state.rules.nerve
    shaken = fell and _newly_shaken(state, victim.gang)
    if shaken:
        yield GangShaken(victim.gang)
    for friend in state.friends(victim):
        distance_cm = gap_cm(friend, victim)
        frights: dict[Fright, bool] = {
            "gory": gory and within(distance_cm, rules.gory_cm),
            "leader_fell": fell
            and "leader" in victim.roles
            and within(distance_cm, rules.leader_cm),
            "losses": shaken,
        }
        cause = next((fright for fright, applies in frights.items() if applies), None)
        if cause and not state.quality(friend).fearless:
            test = _reaction_test(state, fate, friend, cause)
            yield test
            if not test.passed:
                yield Panicked(friend.id)


def rally(state: State, fate: Fate, figure: Figure) -> Events:
    test = _reaction_test(state, fate, figure, "rally")
    yield test
    if test.passed:
        yield Rallied(figure.id)


def _newly_shaken(state: State, gang: str) -> bool:
    members = state.members(gang)
    lost = sum(figure.status in ("down", "dead") for figure in members)
    breaking_point = math.ceil(len(members) * state.rules.nerve.breaking_share)
    return lost >= breaking_point and not state.gangs[gang].shaken


def _reaction_test(state: State, fate: Fate, figure: Figure, cause: Fright) -> ReactionTested:
    rules = state.rules.nerve
    led = any(
        "leader" in friend.roles and within(gap_cm(figure, friend), rules.leader_cm)
        for friend in state.friends(figure)
    )
    modifiers = modifiers_of(state, figure, "nerve", leader=led)
    dice = fate.rolls(rules.dice)
    passed = sum(dice) + sum(modifiers.values()) >= rules.passes_on
    return ReactionTested(figure.id, cause, dice, modifiers, passed)
