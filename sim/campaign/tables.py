"""The after-battle rolls: recovery, radiation sickness, lasting injuries and repairs."""

from collections.abc import Sequence

from sim.battle.dice import Fate
from sim.battle.rules.faults import repairs
from sim.battle.rules.modifiers import named
from sim.campaign import events as ev
from sim.campaign.muster import hand_in
from sim.campaign.state import Member, State
from sim.content.campaign_rules import Result, Row
from sim.content.fields import parse_dice

_GAMES_MISSED: dict[Result, int] = {"lasting_injury": 1, "misses_one": 1, "misses_two": 2}


def recover(
    state: State, dice: Fate, member: Member, where: str, *, medic: bool, sick: bool
) -> ev.Events:
    """For a figure that was down at the end."""
    rules = state.terms.after_battle
    rolls = dice.rolls(rules.recovery_dice)
    modifiers = named(
        table=parse_dice(rules.recovery_dice).bonus,
        medic=rules.medic * medic,
        untreated=rules.untreated * sick,
        radiation_resistance=rules.resistance * _resists(member),
    )
    result = _look_up(rules.recovery, sum(rolls) + sum(modifiers.values()))
    yield ev.RecoveryRolled(member.id, rolls, modifiers, result)
    yield from _suffer(state, dice, member, result, ev.Died(member.id, "wounds", where))


def sicken(state: State, dice: Fate, member: Member, where: str) -> ev.Events:
    """For a figure that ended on its feet, with AP still lost to radiation."""
    rules, helps = state.terms.after_battle, state.rules.switches.resistance_helps_sickness_roll
    roll = dice.roll(rules.sickness_die)
    modifiers = named(radiation_resistance=rules.resistance * (helps and _resists(member)))
    result = _look_up(rules.sickness, roll + sum(modifiers.values()))
    yield ev.SicknessRolled(member.id, (roll,), modifiers, result)
    yield from _suffer(state, dice, member, result, ev.Died(member.id, "sickness", where))


def mend(state: State, dice: Fate, gang: str) -> ev.Events:
    """One try for each broken weapon, by a Tech who is fit, with the gang's best tools."""
    tech = next((m for m in state.roster(gang) if m.fit and "tech" in m.profile.roles), None)
    if tech is None:
        return
    goods, gear = state.goods(gang), state.rules.gear
    tools = max((gear[item.kind].repair for item in goods if item.kind in gear), default=0)
    for weapon in (item for item in goods if item.broken):
        roll, modifiers = dice.roll(state.rules.repair.die), named(tool_kit=tools)
        passed = repairs(state.rules, roll, modifiers)
        yield ev.MendingRolled(tech.id, weapon.id, (roll,), modifiers, passed)


def _resists(member: Member) -> bool:
    return "radiation_resistance" in member.profile.skills


def _look_up(table: Sequence[Row], total: int) -> Result:
    return next((row for row in table if total <= row.up_to), table[-1]).result


def _suffer(state: State, dice: Fate, member: Member, result: Result, death: ev.Died) -> ev.Events:
    if result == "dead":
        yield from hand_in(state, member)
        yield death
    if result == "lasting_injury":
        injuries = state.terms.after_battle.lasting_injuries
        roll = dice.roll(len(injuries))
        yield ev.InjuryRolled(member.id, (roll,), injuries[roll - 1])
    if result in _GAMES_MISSED:
        yield ev.LaidUp(member.id, _GAMES_MISSED[result])
