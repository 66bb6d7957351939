"""What a bot is."""

from typing import Any, NamedTuple, Protocol

from sim.battle.commands import Command
from sim.battle.reasons import Reason
from sim.battle.view import View
from sim.content.spelling import printable


class Decision(NamedTuple):
    command: Command
    reason: Reason | str | None = None
    #: Anything that JSON can hold. It comes back as `memory` in the gang's next view.
    memory: Any = None


class Bot(Protocol):
    def decide(self, view: View) -> Command | Decision:
        """The next command of the view's gang."""
        ...


class BotFailed(Exception):
    """A bot could not be loaded, or gave no usable answer. Its text is meant for the user."""

    def __init__(self, bot: str, cause: str, place: str = "") -> None:
        super().__init__(bot, cause, place)
        self.bot = bot
        self.cause = cause
        #: A file and line of the bot's own code.
        self.place = place
        #: Filled in by whoever holds the battle, since no view has it.
        self.seed: int | None = None

    def __str__(self) -> str:
        seed = "" if self.seed is None else f", seed {self.seed}"
        place = f" ({self.place})" if self.place else ""
        return printable(f"AI {self.bot!r}{seed}: {self.cause}{place}")
