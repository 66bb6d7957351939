"""The battle so far, in words."""

from collections.abc import Iterable
from typing import NamedTuple

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.state import State
from sim.content.fields import parse_dice
from sim.narration.lines import Line, describe
from sim.narration.reasons import explain_reason


class Entry(NamedTuple):
    line: Line
    #: Of the line's dice.
    sides: int


class Motive(NamedTuple):
    gang: str
    text: str


class Story:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        #: Why a bot did the last thing that it gave a reason for.
        self.motive: Motive | None = None

    @classmethod
    def of(cls, events: Iterable[ev.Event]) -> "Story":
        """The story of a log. A battle begun from a bare position has none."""
        story, state = cls(), None
        for event in events:
            if isinstance(event, ev.BattleStarted):
                state = State.of(event.setup)
            if state is not None:
                apply(state, event)
                story.tell(state, event)
        return story

    def tell(self, state: State, event: ev.Event) -> None:
        """Add an event that has just been applied."""
        if isinstance(event, ev.Commanded) and (text := explain_reason(state, event)):
            self.motive = Motive(event.gang, text)
        if line := describe(state, event):
            self.entries.append(Entry(line, _sides(state, event)))


def _sides(state: State, event: ev.Event) -> int:
    """Only so that the dice have the right shape: a face shows its number either way."""
    match event:
        case ev.HotspotsRolled():
            return state.rules.set_up.hotspot_die
        case ev.Searched():
            return len(state.rules.scavenging.search)
        case ev.LootFound():
            return parse_dice(state.rules.scavenging.loot_dice)[1]
    return 6
