"""The options that several commands share, and the battle that they describe."""

from collections.abc import Iterable, Sequence
from typing import Annotated, cast, get_args

import typer

from sim.ai.bots.registry import DEFAULT_BOT, bot_id
from sim.battle.draw import Pool
from sim.battle.seeds import SEEDS, any_seed
from sim.battle.setup import HUMAN
from sim.content.fields import Problem
from sim.content.library import BASIC_SCENARIO, installed, load_condition, load_scenario
from sim.content.reader import ContentError
from sim.content.scenarios import Wildness
from sim.content.spelling import as_id, printable, suggestion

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
Wilds = Annotated[
    str,
    typer.Option(
        "--wilds", metavar="off|stirring|swarming", help="Creatures, added to any scenario."
    ),
]
ConditionName = Annotated[
    str | None, typer.Option("--condition", metavar="ID", help="Such as dust, night or wind.")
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
    wilds: str = "off",
    condition: str | None = None,
) -> tuple[Pool, tuple[str, ...]]:
    """The content and the player of each side. In solo play, the first side is the person's."""
    players = [HUMAN] * solo + [bot_id(name) for name in bots or ()]
    least = load_scenario(scenario or BASIC_SCENARIO).gangs[0]
    sides = max(least, len(players), len(gangs or ()))
    players += [DEFAULT_BOT] * (sides - len(players))
    pool = Pool.load(sides, rules, scenario, map_, gangs or ())
    return with_wilds(pool, wilds, condition), tuple(players)


def with_wilds(pool: Pool, wilds: str, condition: str | None) -> Pool:
    if (level := as_id(wilds)) not in get_args(Wildness):
        raise typer.BadParameter(
            printable(f"{wilds!r} is none of off, stirring and swarming"), param_hint="--wilds"
        )
    if condition is not None and as_id(condition) not in (known := installed("condition")):
        problem = Problem("", "none is installed with that id", suggestion(condition, known))
        raise ContentError(f"condition {condition!r}", [problem])
    condition = condition and load_condition(condition).id
    return pool._replace(wilds=cast(Wildness, level), condition=condition)
