"""The options that several commands share, and the battle that they describe."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from sim.ai.bots.registry import DEFAULT_BOT, bot_id
from sim.battle.draw import Pool
from sim.battle.seeds import SEEDS, any_seed
from sim.battle.setup import HUMAN
from sim.content.library import BASIC_SCENARIO, load_scenario
from sim.content.spelling import printable

#: The exit code for a bad file or option.
BAD_INPUT = 2
#: The exit code after Ctrl-C.
INTERRUPTED = 130

_ID_OR_PATH = "ID|FILE"
MOST_SEED = SEEDS - 1

Seed = Annotated[
    int | None,
    typer.Option(min=0, max=MOST_SEED, metavar="N", help="The same seed gives the same dice."),
]
MapName = Annotated[
    str | None,
    typer.Option(
        "--map", metavar=_ID_OR_PATH, help="Or generated[:THEME]. Drawn by lot, unless given."
    ),
]
ScenarioName = Annotated[
    str | None, typer.Option("--scenario", metavar=_ID_OR_PATH, help="scavenge, unless given.")
]
RulesName = Annotated[
    str | None, typer.Option("--rules", metavar=_ID_OR_PATH, help="standard, unless given.")
]
GangNames = Annotated[
    list[str] | None,
    typer.Option("--gang", metavar=_ID_OR_PATH, help="Once a side. The rest are drawn by lot."),
]
BotNames = Annotated[
    list[str] | None,
    typer.Option(
        "--ai",
        metavar="BOT",
        help=f"NAME, LEVEL:PERSONALITY or package.module:Class. Once an AI side; or {DEFAULT_BOT}.",
    ),
]
Force = Annotated[
    bool, typer.Option("--force", help="Write even over an input, a save, a gang or a map.")
]
Json = Annotated[bool, typer.Option("--json", help="Print only the result, as JSON.")]


def seed_or_any(seed: int | None) -> int:
    return any_seed() if seed is None else seed


def warn(warnings: Iterable[str]) -> None:
    """Standard output is left to the results, which programs read."""
    for warning in warnings:
        typer.echo(printable(f"glowlands: warning: {warning}"), err=True)


def seat(
    rules: str | None,
    scenario: str | None,
    map_: str | None,
    gangs: Sequence[str] | None,
    bots: Sequence[str] | None,
    *,
    solo: bool = False,
) -> tuple[Pool, tuple[str, ...]]:
    """The content and the player of each side. In solo play, the first side is the person's."""
    players = [HUMAN] * solo + [bot_id(name) for name in bots or ()]
    least = load_scenario(scenario or BASIC_SCENARIO).gangs[0]
    sides = max(least, len(players), len(gangs or ()))
    players += [DEFAULT_BOT] * (sides - len(players))
    return Pool.load(sides, rules, scenario, map_, gangs or ()), tuple(players)
