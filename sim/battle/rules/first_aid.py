"""Getting a down friend back on its feet."""

from msgspec.structs import replace

from sim.battle.commands import FirstAid
from sim.battle.dice import Fate
from sim.battle.events import Events, Moved, StatusChanged
from sim.battle.refusals import Refusal
from sim.battle.rules import overwatch, radiation
from sim.battle.rules.ability import ability_check, ability_modifiers
from sim.battle.rules.contact import check_down_friend_in_contact, nearest_free_spot
from sim.battle.rules.kit import gear
from sim.battle.state import Figure, State
from sim.geometry.shapes import Point
from sim.geometry.table import Level


def gives_first_aid(state: State, figure: Figure) -> bool:
    return "medic" in figure.roles or any(kind.first_aid for kind in gear(state, figure))


def check_first_aid(state: State, figure: Figure, command: FirstAid) -> Refusal | None:
    if not gives_first_aid(state, figure):
        return Refusal.NOT_A_MEDIC
    if refusal := check_down_friend_in_contact(state, figure, command.target):
        return refusal
    return None if _footing(state, state.figures[command.target]) else Refusal.NO_ROOM


def resolve_first_aid(
    state: State, fate: Fate, figure: Figure, command: FirstAid, ap: int
) -> Events:
    friend = state.figures[command.target]
    check = ability_check(
        state, fate, figure, "first_aid", ability_modifiers(state, figure, "first_aid")
    )
    yield replace(check, ap=ap, target=friend.id)
    if check.passed and (footing := _footing(state, friend)):
        if footing != (friend.at, friend.level):
            yield Moved(friend.id, (friend.at, footing[0]), 0, "stand", footing[1])
        yield StatusChanged(friend.id, "standing", "first_aid", figure.id)
        discs = radiation.discs_touched(state, friend, (friend.at,))
        yield from radiation.expose(state, fate, friend, discs)
        if friend.standing:
            yield from overwatch.end_on_contact(state, friend)


def _footing(state: State, friend: Figure) -> tuple[Point, Level] | None:
    """The nearest free spot: on the ground, if its platform is full."""
    for level in (friend.level, None):
        if spot := nearest_free_spot(state, friend, level):
            return spot, level
    return None
