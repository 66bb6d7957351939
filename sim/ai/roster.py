"""Bots by name."""

from collections.abc import Callable

from sim.ai.bot import Bot
from sim.ai.normal import NormalBot
from sim.ai.random_bot import RandomBot
from sim.content.fields import Problem
from sim.content.reader import ContentError
from sim.content.spelling import as_id, suggestion

DEFAULT_BOT = "normal"

#: Each bot, with a line about it.
BOTS: dict[str, tuple[Callable[[], Bot], str]] = {
    "normal": (NormalBot, "Plays the whole game to win."),
    "random": (RandomBot, "Gives any legal command."),
}


def bot_id(name: str) -> str:
    """The id of a bot, however its name was spelt."""
    if as_id(name) not in BOTS:
        problem = Problem("", "there is none of that name", suggestion(name, BOTS))
        raise ContentError(f"AI {name!r}", [problem])
    return as_id(name)


def make_bot(name: str) -> Bot:
    return BOTS[bot_id(name)][0]()
