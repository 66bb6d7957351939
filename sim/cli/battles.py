"""`battle` and `simulate`: bots against bots, with no window."""

import json
import os
import time
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from sim.battle.engine import Battle
from sim.cli import options as opt
from sim.cli.terminal import narrate
from sim.lab.series import Series, play_series
from sim.lab.tally import Tally
from sim.match import play_out
from sim.narration.names import plural
from sim.storage.files import make_folder, require_writable
from sim.storage.log import encode_log, write_log

# Windows can wait on no more processes than this.
_MOST_JOBS = 60


def battle(
    seed: opt.Seed = None,
    map_: opt.MapName = None,
    scenario: opt.ScenarioName = None,
    rules: opt.RulesName = None,
    gangs: opt.GangNames = None,
    bots: opt.BotNames = None,
    log: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the log here.")] = None,
    as_json: opt.Json = False,
) -> None:
    """Narrate one AI battle, with no window."""
    seed = opt.seed_or_any(seed)
    pool, players = opt.seat(rules, scenario, map_, gangs, bots)
    setup = pool.setup(seed, players)
    if log:
        require_writable(log)
    if as_json:
        played = play_out(setup, seed)
        typer.echo(encode_log(played.events[-1:]), nl=False)
    else:
        played = Battle.start(setup, seed)
        narrate(played)
    if log:
        write_log(log, played.events)


def simulate(
    battles: Annotated[
        int, typer.Option("-n", "--battles", min=1, metavar="N", help="How many to play.")
    ] = 100,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=_MOST_JOBS, metavar="J", help="One a core, unless given."),
    ] = None,
    seed: opt.Seed = None,
    map_: opt.MapName = None,
    scenario: opt.ScenarioName = None,
    rules: opt.RulesName = None,
    gangs: opt.GangNames = None,
    bots: opt.BotNames = None,
    logs: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a log of each battle here.")
    ] = None,
    as_json: opt.Json = False,
) -> None:
    """Play many AI battles, with the bots taking turns at every gang and home zone."""
    pool, players = opt.seat(rules, scenario, map_, gangs, bots)
    series = Series(pool, players, opt.seed_or_any(seed), logs)
    if logs:
        make_folder(logs)
    tally, started = Tally([0] * len(players)), time.perf_counter()
    outcomes = play_series(series, battles, jobs or min(_MOST_JOBS, os.cpu_count() or 1))
    console = Console(stderr=True)
    quiet = not console.is_terminal
    for outcome in track(
        outcomes, "Fighting", battles, console=console, transient=True, disable=quiet
    ):
        tally.add(outcome)
    seconds = round(time.perf_counter() - started, 2)
    typer.echo(_as_json(series, tally, seconds) if as_json else _as_text(series, tally, seconds))


def _as_json(series: Series, tally: Tally, seconds: float) -> str:
    return json.dumps(
        {
            "battles": tally.battles,
            "seed": series.first_seed,
            "ai": series.bots,
            "wins": tally.wins,
            "draws": tally.draws,
            "mean_turns": round(tally.mean_turns, 2),
            "seconds": seconds,
        }
    )


def _as_text(series: Series, tally: Tally, seconds: float) -> str:
    rows = [(f"{index + 1}. {bot}", tally.wins[index]) for index, bot in enumerate(series.bots)]
    heading = (
        f"{plural(tally.battles, 'battle')} from seed {series.first_seed}, "
        f"{tally.mean_turns:.1f} turns on average, in {seconds:.1f} s"
    )
    lines = (
        f"  {name:<12}{count:>6}{count / tally.battles:>7.0%}"
        for name, count in (*rows, ("drawn", tally.draws))
    )
    return "\n".join([heading, *lines])
