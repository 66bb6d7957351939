"""The levels of the gang AI. All play by the same rules, with the same dice and view."""

from collections.abc import Callable

from sim.ai.bot import Bot
from sim.ai.bots.easy import EasyBot
from sim.ai.bots.hard import HardBot
from sim.ai.bots.normal import NormalBot
from sim.content.personalities import Personality

#: Each with a line about it. With no personality, a bot takes that of its gang.
LEVELS: dict[str, tuple[Callable[[Personality | None], Bot], str]] = {
    "easy": (EasyBot, "Knows what it wants, but makes human mistakes."),
    "normal": (NormalBot, "Plans each activation with exact odds, and plays to win."),
    "hard": (HardBot, "Also looks ahead at the enemy's replies."),
}
