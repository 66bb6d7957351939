"""The words beside a film's table: the commentary, kept for long enough to be read."""

from collections import deque

from sim.battle import events as ev
from sim.battle.state import State
from sim.narration.commentary import Commentator, Remark, Weight

_KEPT = 6


class Captions:
    def __init__(self, state: State) -> None:
        self._commentator = Commentator(state)
        #: The newest first.
        self.remarks: deque[Remark] = deque(maxlen=_KEPT)
        #: Why the figure that is acting does so, if a bot plays it.
        self.reason: Remark | None = None

    def add_event(self, state: State, event: ev.Event) -> None:
        """Add an event that has just been applied."""
        if isinstance(event, ev.ActivationEnded | ev.TurnStarted | ev.BattleEnded):
            self.reason = None
        remark = self._commentator.tell(state, event)
        if remark and remark.weight is Weight.REASON:
            self.reason = remark
        # The result has a place of its own.
        elif remark and not isinstance(event, ev.BattleEnded):
            if remark.extends and self.remarks:
                self.remarks.popleft()
            self.remarks.appendleft(remark)
