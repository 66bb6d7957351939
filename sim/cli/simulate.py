"""`simulate`: many battles between bots, and what they show."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from sim.battle.warnings import pool_warnings
from sim.cli import options as opt
from sim.lab import report as reports
from sim.lab.picture import require_picture, write_picture
from sim.lab.series import Series, play_series
from sim.lab.sheet import Sheet
from sim.lab.tally import Tally
from sim.storage.files import make_folder, require_writable

# Windows can wait on no more processes than this.
_MOST_JOBS = 60
_SOME_FAILED = 1
_INTERRUPTED = 128 + signal.SIGINT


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
    mirror: Annotated[
        bool, typer.Option("--mirror", help="Each gang fights itself, to judge the home zones.")
    ] = False,
    logs: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a log of each battle here.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each battle here.")
    ] = None,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw where figures fell, as a PNG.")
    ] = None,
    as_json: opt.Json = False,
) -> None:
    """Play many AI battles, for win rates and pacing. Ctrl-C gives the results so far."""
    pool, players = opt.seat(rules, scenario, map_, gangs, bots)
    if mirror and len(pool.named_gangs) == 1:
        pool = pool._replace(spare_gangs=pool.named_gangs)
    series = Series(pool, players, opt.seed_or_any(seed), logs, mirror)
    if logs:
        make_folder(logs)
    if csv:
        require_writable(csv)
    if picture:
        require_picture(picture, pool)
    opt.warn(pool_warnings(pool, len(players)))
    with closing(Sheet(players)) as sheet:
        report = _play(series, battles, jobs or min(_MOST_JOBS, os.cpu_count() or 1), sheet)
        typer.echo(reports.as_json(report) if as_json else reports.as_text(report))
        if csv:
            sheet.write(csv, partial=report.partial)
    if picture:
        write_picture(picture, report)
    if report.partial or report.tally.failed:
        raise typer.Exit(_INTERRUPTED if report.partial else _SOME_FAILED)


def _play(series: Series, battles: int, jobs: int, sheet: Sheet) -> reports.Report:
    tally, started = Tally(len(series.bots)), time.perf_counter()
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    try:
        with bar, closing(play_series(series, battles, jobs)) as outcomes:
            task = bar.add_task("Fighting", total=battles)
            for outcome in outcomes:
                with _uninterrupted():
                    tally.add(outcome)
                    sheet.add(outcome)
                bar.advance(task)
    except KeyboardInterrupt:
        pass
    return reports.Report(series, tally, battles, round(time.perf_counter() - started, 2))


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits, so that no battle is counted in some totals and not in others."""
    pressed: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt
