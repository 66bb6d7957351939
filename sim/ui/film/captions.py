"""The words beside a film's table."""

from typing import NamedTuple

from sim.battle.events import BattleEnded, Event
from sim.battle.state import State
from sim.ui.story import Story

_KEPT = 5


class Caption(NamedTuple):
    gang: str | None
    text: str
    #: Why a bot did it.
    reason: str | None


class Captions:
    def __init__(self) -> None:
        self._story = Story()

    def tell(self, state: State, event: Event) -> None:
        """Add an event that has just been applied. The result has a place of its own."""
        if not isinstance(event, BattleEnded):
            self._story.tell(state, event)

    @property
    def latest(self) -> tuple[Caption, ...]:
        """The newest first. A walk is told only while it is the newest."""
        captions: list[Caption] = []
        for deed in reversed(self._story.deeds):
            line = deed.summary
            if line.gang and (not line.minor or (deed.reason and not captions)):
                text = ": ".join(filter(None, [line.headline, line.detail]))
                captions.append(Caption(line.gang, text, deed.reason))
            if len(captions) == _KEPT:
                break
        return tuple(captions)
