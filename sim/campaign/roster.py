"""Looking after a gang's members: their kit, their training, and who leads, rests or goes."""

from typing import Literal, NamedTuple

from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign.commands import Refusal
from sim.campaign.muster import depart, share
from sim.campaign.state import Camp, Member, State
from sim.content.gangs import NEEDS_KIT


class Lesson(NamedTuple):
    sort: Literal["skill", "role", "quality"]
    experience: int


def lessons(state: State, member: Member) -> dict[str, Lesson]:
    """All that it could spend experience on, by the id of what it would become or learn."""
    rules, profile = state.terms.experience, member.profile
    step = rules.promotions.get(profile.quality)
    found = {step.to: Lesson("quality", step.experience)} if step else {}
    found |= {skill: Lesson("skill", rules.skill) for skill in state.rules.skill_costs}
    found |= {role: Lesson("role", rules.role) for role in state.rules.role_costs}
    barred: set[str] = {"leader", *profile.skills, *profile.roles}
    barred.update(() if state.uses_kit(member) else NEEDS_KIT)
    if state.kind(member).resists_radiation:
        barred.add("radiation_resistance")
    return {key: lesson for key, lesson in found.items() if key not in barred}


def check_member(state: State, camp: Camp, figure: str) -> Refusal | None:
    serving = any(member.id == figure for member in state.roster(camp.id))
    return None if serving else Refusal.NO_SUCH_THING


def check_give(state: State, camp: Camp, command: cmd.Give) -> Refusal | None:
    item = state.items.get(command.item)
    if item is None or item.gang != camp.id:
        return Refusal.NO_SUCH_THING
    if item.holder == command.to:
        return Refusal.ALREADY_THERE
    if command.to is None:
        return None
    if refusal := check_member(state, camp, command.to):
        return refusal
    return None if state.uses_kit(state.members[command.to]) else Refusal.CANNOT_USE_KIT


def give(state: State, _: Camp, command: cmd.Give) -> ev.Events:
    yield share(state.items[command.item], command.to)


def check_train(state: State, camp: Camp, command: cmd.Train) -> Refusal | None:
    if refusal := check_member(state, camp, command.figure):
        return refusal
    member = state.members[command.figure]
    if (lesson := lessons(state, member).get(command.lesson)) is None:
        return Refusal.CANNOT_LEARN
    return None if lesson.experience <= member.experience else Refusal.NOT_ENOUGH_EXPERIENCE


def train(state: State, _: Camp, command: cmd.Train) -> ev.Events:
    lesson = lessons(state, state.members[command.figure])[command.lesson]
    yield ev.Trained(command.figure, command.lesson, *lesson)


def check_dismiss(state: State, camp: Camp, command: cmd.Dismiss) -> Refusal | None:
    """Not so many that drifters would come, or each could be robbed and sent away in turn."""
    if refusal := check_member(state, camp, command.figure):
        return refusal
    rest = [m for m in state.roster(camp.id) if m.fit and m.id != command.figure]
    enough = len(rest) >= state.terms.way_back.least_fit and any(map(state.uses_kit, rest))
    return None if enough and not state.members[command.figure].leads else Refusal.CANNOT_BE_SPARED


def dismiss(state: State, _: Camp, command: cmd.Dismiss) -> ev.Events:
    return depart(state, state.members[command.figure], "dismissed")


def check_appoint(state: State, camp: Camp, command: cmd.Appoint) -> Refusal | None:
    if refusal := check_member(state, camp, command.figure):
        return refusal
    if not camp.succession or state.members[command.figure].leads:
        return Refusal.HAS_A_LEADER
    return None if state.uses_kit(state.members[command.figure]) else Refusal.CANNOT_USE_KIT


def appoint(_: State, __: Camp, command: cmd.Appoint) -> ev.Events:
    yield ev.Appointed(command.figure)


def check_rest(state: State, camp: Camp, command: cmd.Rest) -> Refusal | None:
    if refusal := check_member(state, camp, command.figure):
        return refusal
    others = (m for m in state.roster(camp.id) if m.id != command.figure)
    spared = not command.resting or any(member.fit and not member.resting for member in others)
    return None if spared else Refusal.CANNOT_BE_SPARED


def rest(_: State, __: Camp, command: cmd.Rest) -> ev.Events:
    yield ev.Rested(command.figure, command.resting)
