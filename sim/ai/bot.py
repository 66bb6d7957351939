"""What a bot is."""

from typing import Any, NamedTuple, Protocol

from sim.battle.commands import Command
from sim.battle.reasons import Reason
from sim.battle.view import View


class Decision(NamedTuple):
    command: Command
    reason: Reason | str | None = None
    #: Anything that JSON can hold. It comes back as `memory` in the gang's next view.
    memory: Any = None


class Bot(Protocol):
    def decide(self, view: View) -> Command | Decision:
        """The next command of the view's gang."""
        ...
