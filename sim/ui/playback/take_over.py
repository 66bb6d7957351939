"""A new battle from part of an old one: taking over a demo, and playing on from a replay."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from sim.battle.dice import Fate
from sim.battle.engine import Battle
from sim.battle.events import BattleStarted, Commanded, Event
from sim.battle.rules.set_up import shuffle_discs
from sim.battle.state import State

# Twelve discs need 924 tries on average at the very worst. Only house rules lay many more.
_MOST_DEALS = 20_000


def taken_over(events: Sequence[Event], players: Mapping[str, str], seed: int) -> Battle:
    """The battle at the end of a log, with other players for the gangs named.

    Whoever watched may know the faces of the discs and the dice to come. Both follow from the
    seed, so it gets a new one: the first from `seed` up that agrees with the discs turned so far.
    If none is found, it keeps its own; `was_reshuffled` tells which.
    """
    first = events[0]
    assert isinstance(first, BattleStarted)
    sides = tuple(
        replace(side, player=players[side.id], stand_in=None) if side.id in players else side
        for side in first.setup.sides
    )
    changed = {new.id for new, old in zip(sides, first.setup.sides, strict=True) if new != old}
    state = Battle.resume(events).state
    fitting = (each for each in range(seed, seed + _MOST_DEALS) if _agrees(state, each))
    opening = replace(
        first,
        seed=next((each for each in fitting if each != first.seed), first.seed),
        setup=replace(first.setup, sides=sides),
    )
    # One bot's memory would mean nothing to another.
    rest = (
        replace(e, memory=None) if isinstance(e, Commanded) and e.gang in changed else e
        for e in events[1:]
    )
    return Battle.resume([opening, *rest])


def was_reshuffled(events: Sequence[Event], battle: Battle) -> bool:
    """Whether a battle that was taken over from a log has secrets of its own."""
    return isinstance(events[0], BattleStarted) and events[0].seed != battle.fate.seed


def _agrees(state: State, seed: int) -> bool:
    shuffle_discs(state, fate := Fate(seed))
    return all(d.face_down or d.hot == (d.id in fate.hotspots) for d in state.discs.values())
