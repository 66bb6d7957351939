"""`simulate`: many battles between bots, and what they show."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from sim.ai.bot import BotFailed
from sim.battle.warnings import pool_warnings
from sim.cli import options as opt
from sim.content.reader import ContentError
from sim.lab import report as reports
from sim.lab.keeping import keep, keep_elsewhere
from sim.lab.picture import draw_picture, require_picture
from sim.lab.series import Series, play_series
from sim.lab.sheet import Sheet
from sim.lab.tally import Tally
from sim.storage.files import make_folder
from sim.storage.outputs import require_outputs

# Windows can wait on no more processes than this.
_MOST_JOBS = 60
_SOME_FAILED = 1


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
    force: opt.Force = False,
    as_json: opt.Json = False,
) -> None:
    """Play many AI battles, for win rates and pacing. Ctrl-C gives the results so far."""
    pool, players = opt.seat(rules, scenario, map_, gangs, bots)
    if mirror and len(pool.named_gangs) == 1:
        pool = pool._replace(spare_gangs=pool.named_gangs)
    series = Series(pool, players, opt.seed_or_any(seed), logs, mirror)
    if logs:
        make_folder(logs)
    earlier = set(logs.glob("battle-*.jsonl") if logs else ())
    replaced = earlier.intersection(map(series.log, range(battles))) if earlier else ()
    require_outputs(csv, picture, *{series.log(0), *replaced}, force=force)
    if picture:
        require_picture(picture, pool)
    opt.warn(pool_warnings(pool, len(players)))
    run = _Run(series, battles, csv, picture, as_json)
    try:
        run.play(jobs or min(_MOST_JOBS, os.cpu_count() or 1))
    except (BotFailed, ContentError):
        if run.report.played:
            run.deliver()
        raise
    run.deliver()
    if run.code:
        raise typer.Exit(run.code)


class _Run:
    """A series, and where its results are to go."""

    def __init__(
        self, series: Series, battles: int, csv: Path | None, picture: Path | None, as_json: bool
    ) -> None:
        self.report = reports.Report(series, Tally(len(series.bots)), battles, 0.0)
        self._sheet = Sheet(series.bots)
        self._csv, self._picture, self._as_json = csv, picture, as_json
        self._astray = False

    @property
    def code(self) -> int:
        if self.report.partial:
            return opt.INTERRUPTED
        return opt.BAD_INPUT if self._astray else _SOME_FAILED if self.report.tally.failed else 0

    def play(self, jobs: int) -> None:
        series, tally, battles, _ = self.report
        console, started = Console(stderr=True), time.perf_counter()
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
        try:
            with bar, closing(play_series(series, battles, jobs)) as outcomes:
                task = bar.add_task("Fighting", total=battles)
                for outcome in outcomes:
                    with _uninterrupted():
                        tally.add(outcome)
                        if self._csv:
                            self._sheet.add(outcome)
                        self._tell(outcome.log_astray)
                    bar.advance(task)
        except KeyboardInterrupt:
            pass
        finally:
            self.report = self.report._replace(seconds=round(time.perf_counter() - started, 2))

    def deliver(self) -> None:
        """No part's failure costs another. Files come first, since printing can wait for ever."""
        report = self.report
        try:
            with _uninterrupted():
                if self._csv:
                    self._tell(keep(self._csv, self._sheet.encoded(partial=report.partial)))
                if self._picture:
                    self._tell(keep(self._picture, draw_picture(self._picture, report)))
        finally:
            text = reports.as_json(report) if self._as_json else reports.as_text(report)
            if fault := _print(text):
                name = f"report-{report.series.first_seed}.{'json' if self._as_json else 'txt'}"
                rescue = keep_elsewhere(name, f"{text}\n".encode())
                self._tell(f"the report could not be printed ({fault}). {rescue}")

    def _tell(self, astray: str | None) -> None:
        if astray:
            self._astray = True
            with suppress(OSError):
                typer.echo(f"glowlands: {astray}", err=True)


def _print(text: str) -> str | None:
    """Gives the cause, if it fails."""
    if sys.stdout is None:
        return "standard output is closed"
    try:
        typer.echo(text)
    except OSError as error:
        # Or Python would try again as it exits.
        with suppress(OSError):
            sys.stdout.close()
        return str(error.strerror)
    return None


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
