"""`simulate`: many battles between bots, and what they show."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from sim.ai.bot import BotFailed
from sim.battle.warnings import pool_warnings
from sim.cli import options as opt
from sim.cli.series import SOME_FAILED, Jobs, play, uninterrupted
from sim.content.reader import ContentError
from sim.lab import report as reports
from sim.lab.keeping import keep, keep_elsewhere
from sim.lab.outcome import Outcome
from sim.lab.picture import draw_picture, require_picture
from sim.lab.series import Series
from sim.lab.sheet import Sheet
from sim.lab.tally import Tally
from sim.storage.files import make_folder
from sim.storage.outputs import require_outputs


def simulate(
    battles: Annotated[
        int, typer.Option("-n", "--battles", min=1, metavar="N", help="How many to play.")
    ] = 100,
    jobs: Jobs = None,
    seed: opt.Seed = None,
    map_: opt.MapName = None,
    scenario: opt.ScenarioName = None,
    rules: opt.RulesName = None,
    wilds: opt.Wilds = "off",
    condition: opt.ConditionName = None,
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
    pool, players = opt.seat(rules, scenario, map_, gangs, bots, wilds=wilds, condition=condition)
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
        run.play(jobs)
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
        return opt.BAD_INPUT if self._astray else SOME_FAILED if self.report.tally.failed else 0

    def play(self, jobs: int | None) -> None:
        started = time.perf_counter()
        try:
            play(self.report.series, self.report.asked_for, jobs, self._take)
        finally:
            self.report = self.report._replace(seconds=round(time.perf_counter() - started, 2))

    def _take(self, outcome: Outcome) -> bool:
        self.report.tally.add(outcome)
        if self._csv:
            self._sheet.add(outcome)
        self._tell(outcome.log_astray)
        return True

    def deliver(self) -> None:
        """No part's failure costs another. Files come first, since printing can wait for ever."""
        report = self.report
        try:
            with uninterrupted():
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
