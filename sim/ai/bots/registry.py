"""Bots by name: `rusher`, `hard`, `hard:raider`, `hard:my.toml` or `package.module:Class`."""

from collections.abc import Callable
from functools import partial

from sim.ai.bot import Bot
from sim.ai.bots.baselines.looter import Looter
from sim.ai.bots.baselines.rusher import Rusher
from sim.ai.bots.baselines.turtle import Turtle
from sim.ai.bots.levels import LEVELS
from sim.ai.bots.random_bot import RandomBot
from sim.ai.bots.user_bot import UserBot, names_a_class
from sim.content.fields import Problem
from sim.content.library import installed, load_personality, usable_personality
from sim.content.reader import ContentError
from sim.content.spelling import as_id, nearest, suggestion

DEFAULT_BOT = "normal"

#: Each bot, with a line about it.
BOTS: dict[str, tuple[Callable[[], Bot], str]] = {
    **{level: (partial(make, None), about) for level, (make, about) in LEVELS.items()},
    "rusher": (Rusher, "Closes and attacks."),
    "turtle": (Turtle, "Holds cover on overwatch."),
    "looter": (Looter, "Searches, then leaves."),
    "random": (RandomBot, "Gives any legal command."),
}


def bot_id(name: str) -> str:
    """The id of a bot, however its name was spelt. Whatever it names is loaded, to be sure."""
    make_bot(name)
    if is_user_bot(name):
        return name
    base, personality = _parts(name)
    if personality is None:
        return base
    known = as_id(personality) in installed("personality")
    return f"{base}:{as_id(personality) if known else personality}"


def make_bot(name: str) -> Bot:
    """This runs whatever class is named, so a name from a file must go through `stand_in`."""
    if is_user_bot(name):
        return UserBot(name)
    base, personality = _parts(name)
    if base not in BOTS:
        mend = f"{suggestion(base, BOTS)}, or name a class of your own as package.module:Class"
        raise ContentError(f"AI {name!r}", [Problem("", "there is none of that name", mend)])
    if personality is None:
        return BOTS[base][0]()
    if base not in LEVELS:
        problem = Problem("", f"{base} has no personality", f"Only these do: {', '.join(LEVELS)}")
        raise ContentError(f"AI {name!r}", [problem])
    return LEVELS[base][0](load_personality(personality))


def is_user_bot(name: str) -> bool:
    """Whether it names a user's own class, and is not just a misspelt level."""
    base, personality = _parts(name)
    misspelt = nearest(base, LEVELS) and personality in installed("personality")
    return base not in BOTS and names_a_class(name) and not misspelt


def is_ours(bot: Bot) -> bool:
    """Whether it is known to leave its view alone. A `UserBot` only ever sends on a copy."""
    return type(bot).__module__.startswith("sim.ai.")


def stand_in(name: str) -> str | None:
    """The nearest bot that needs no code or file but the game's own. None if it names no bot."""
    if is_user_bot(name):
        return DEFAULT_BOT
    base, personality = _parts(name)
    if base in LEVELS and personality and usable_personality(personality):
        return f"{base}:{personality}"
    return base if base in BOTS else None


def _parts(name: str) -> tuple[str, str | None]:
    # At the first colon only: a path may have another after its drive letter.
    base, colon, personality = name.partition(":")
    return as_id(base), personality if colon else None
