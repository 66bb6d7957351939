"""The key moments of a battle, for a timeline."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.rules.scoring import kind_points, score
from sim.battle.state import State
from sim.narration.lines import describe
from sim.narration.names import gang_name

Kind = Literal["felling", "find", "dose", "prize", "lead"]

# A find worth less than this is no news.
_GOOD_FIND = 10


class Moment(NamedTuple):
    #: The length of the log just before the command that led to it.
    position: int
    kind: Kind
    #: The gang that it happened to.
    gang: str
    text: str


def key_moments(events: Sequence[ev.Event]) -> list[Moment]:
    """Of a whole log, in order."""
    assert isinstance(events[0], ev.BattleStarted)
    return list(_moments(State.of(events[0].setup), events))


def _moments(state: State, events: Sequence[ev.Event]) -> Iterator[Moment]:
    position, leader = 0, None
    for index, event in enumerate(events):
        apply(state, event)
        if isinstance(event, ev.Commanded):
            position = index
        elif (kind := _kind(state, event)) and (line := describe(state, event)) and line.gang:
            yield Moment(position, kind, line.gang, line.headline)
        elif isinstance(event, ev.Awaited | ev.BattleEnded) and state.turn:
            totals = {gang: score(state, gang).total for gang in state.gangs}
            first, second, *_ = sorted(totals, key=lambda gang: -totals[gang])
            if totals[first] > totals[second] and first != leader:
                leader, by = first, f"{totals[first]} to {totals[second]}"
                yield Moment(position, "lead", first, f"{gang_name(state, first)} lead, {by}")


def _kind(state: State, event: ev.Event) -> Kind | None:
    match event:
        case ev.StatusChanged(status="down" | "dead"):
            return "felling"
        case ev.LootFound() if kind_points(state, event.item) * event.count >= _GOOD_FIND:
            return "find"
        case ev.Irradiated():
            return "dose"
        case ev.PrizeTaken() | ev.PrizeDropped() | ev.PrizeSecured():
            return "prize"
    return None
