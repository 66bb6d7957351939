"""`battle`: bots against bots, with no window."""

from collections import deque
from pathlib import Path
from typing import Annotated

import typer

from sim.battle.engine import Battle
from sim.battle.warnings import setup_warnings
from sim.cli import options as opt
from sim.cli.terminal import finishing_unheard, narrate
from sim.match import run
from sim.storage.log import encode_log, playable_part, write_log
from sim.storage.outputs import require_outputs


def battle(
    seed: opt.Seed = None,
    map_: opt.MapName = None,
    scenario: opt.ScenarioName = None,
    rules: opt.RulesName = None,
    wilds: opt.Wilds = "off",
    condition: opt.ConditionName = None,
    gangs: opt.GangNames = None,
    bots: opt.BotNames = None,
    log: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the log here.")] = None,
    force: opt.Force = False,
    as_json: opt.Json = False,
) -> None:
    """Narrate one AI battle, with no window."""
    seed = opt.seed_or_any(seed)
    pool, players = opt.seat(rules, scenario, map_, gangs, bots, wilds=wilds, condition=condition)
    setup = pool.setup(seed, players)
    require_outputs(log, force=force)
    opt.warn(setup_warnings(setup))
    played = Battle.start(setup, seed)
    try:
        if as_json:
            deque(run(played), maxlen=0)
            typer.echo(encode_log(played.events[-1:]), nl=False)
        else:
            with finishing_unheard(run(played) if log else ()):
                narrate(played)
    finally:
        # A bot's author needs it most when the bot has failed.
        if log:
            write_log(log, playable_part(played.events))
