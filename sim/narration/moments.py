"""The key moments of a battle, for a timeline."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeGuard

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.rules.scoring import kind_points
from sim.battle.state import State
from sim.narration.lines import describe
from sim.narration.names import gang_name

Kind = Literal["felling", "find", "dose", "cache", "prize", "lead"]

# A find worth less than this is no news, unless it is the battle's best.
_GOOD_FIND = 10


class Moment(NamedTuple):
    #: The length of the log just before the command that led to it.
    position: int
    kind: Kind
    #: The gang that it happened to.
    gang: str
    text: str
    #: Whether it is first blood or the best find, of which a battle has one at most.
    foremost: bool = False


def key_moments(events: Sequence[ev.Event]) -> list[Moment]:
    """Of a whole log, in order."""
    assert isinstance(events[0], ev.BattleStarted)
    return list(_moments(State.of(events[0].setup), events))


def _moments(state: State, events: Sequence[ev.Event]) -> Iterator[Moment]:
    position, leader, titles = 0, None, _titles(state, events)
    for index, event in enumerate(events):
        apply(state, event)
        if isinstance(event, ev.Commanded):
            position = index
        elif kind := _kind(state, event, foremost=index in titles):
            if (line := describe(state, event)) and line.gang:
                text = f"{titles[index]}. {line.headline}" if index in titles else line.headline
                yield Moment(position, kind, line.gang, text, index in titles)
        elif isinstance(event, ev.Awaited | ev.BattleEnded) and state.turn:
            totals = state.totals
            first, second, *_ = sorted(totals, key=lambda gang: -totals[gang])
            if totals[first] > totals[second] and first != leader:
                leader, by = first, f"{totals[first]} to {totals[second]}"
                yield Moment(position, "lead", first, f"{gang_name(state, first)} lead, {by}")


def _titles(state: State, events: Sequence[ev.Event]) -> dict[int, str]:
    """By index in the log. Radiation draws no blood, and of equal finds the first is the best."""
    blows = [n for n, event in enumerate(events) if fells(event) and event.by]
    finds = {n: worth_of(state, e) for n, e in enumerate(events) if isinstance(e, ev.LootFound)}
    best = [n for n, worth in finds.items() if worth and worth == max(finds.values())]
    return dict.fromkeys(blows[:1], "First blood") | dict.fromkeys(best[:1], "Best find")


def fells(event: ev.Event) -> TypeGuard[ev.StatusChanged]:
    return isinstance(event, ev.StatusChanged) and event.status in ("down", "dead")


def worth_of(state: State, find: ev.LootFound) -> int:
    return kind_points(state, find.item) * find.count


def _kind(state: State, event: ev.Event, *, foremost: bool) -> Kind | None:
    match event:
        case ev.StatusChanged() if fells(event):
            return "felling"
        case ev.LootFound() if foremost or worth_of(state, event) >= _GOOD_FIND:
            return "find"
        case ev.Irradiated():
            return "dose"
        case ev.CacheTaken() | ev.CacheDropped() if state.active:
            return "cache"
        case ev.PrizeTaken() | ev.PrizeDropped() | ev.PrizeSecured():
            return "prize"
    return None
