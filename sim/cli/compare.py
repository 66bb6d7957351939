"""`compare`: whether one bot, or one gang, is better than another."""

import json
from typing import Annotated

import typer

from sim.battle.warnings import pool_warnings
from sim.cli import options as opt
from sim.cli.series import SOME_FAILED, Jobs, play
from sim.content.spelling import printable
from sim.lab.comparison import ERROR_RATE, Comparison
from sim.lab.outcome import Outcome
from sim.lab.series import Series
from sim.narration.names import plural

_THE_FIELD = "the shipped gangs"


def compare(
    bots: opt.BotNames = None,
    gangs: opt.GangNames = None,
    size: Annotated[
        float,
        typer.Option(min=1, max=49, metavar="POINTS", help="A lead over 50% too small to matter."),
    ] = 5,
    battles: Annotated[
        int, typer.Option("-n", "--battles", min=2, metavar="N", help="The most to play.")
    ] = 2000,
    every: Annotated[
        bool, typer.Option("--all", help="Play them all, even once the verdict is in.")
    ] = False,
    jobs: Jobs = None,
    seed: opt.Seed = None,
    map_: opt.MapName = None,
    scenario: opt.ScenarioName = None,
    rules: opt.RulesName = None,
    wilds: opt.Wilds = "off",
    condition: opt.ConditionName = None,
    as_json: opt.Json = False,
) -> None:
    """Say whether the first of two bots, or of two gangs, is the better.

    Give --ai twice, or --gang twice; or one --gang, to play it against the shipped gangs.
    """
    bots, gangs = bots or [], gangs or []
    if max(len(bots), len(gangs)) > 2 or (len(bots) < 2 and not gangs):
        raise typer.BadParameter("give two bots with --ai, or one or two gangs with --gang")
    of_bots = len(bots) == 2
    pool, players = opt.seat(
        rules,
        scenario,
        map_,
        gangs,
        bots if of_bots else bots * 2,
        wilds=wilds,
        condition=condition,
    )
    if len(players) > 2:
        raise typer.BadParameter(f"{printable(pool.scenario.name)} is not for two gangs")
    opt.warn(pool_warnings(pool, 2))
    series = Series(pool, players, opt.seed_or_any(seed), compared="bots" if of_bots else "gangs")
    run = _Run(series, Comparison(size / 100), battles // 2, every)
    try:
        play(series, 2 * run.most_pairs, jobs, run.take)
    finally:
        if run.played:
            typer.echo(run.as_json() if as_json else run.as_text())
    if not run.finished:
        raise typer.Exit(opt.INTERRUPTED)
    if run.failures:
        raise typer.Exit(SOME_FAILED)


class _Run:
    def __init__(self, series: Series, test: Comparison, most_pairs: int, every: bool) -> None:
        self._series, self._test, self._every = series, test, every
        self.most_pairs = most_pairs
        self.played = 0
        self.failures: list[Outcome] = []
        self._pair: list[Outcome] = []
        gangs = [*(gang.id for gang in series.pool.named_gangs), _THE_FIELD]
        self._names = series.bots if series.compared == "bots" else gangs[:2]

    @property
    def finished(self) -> bool:
        decided = self._test.finding != "undecided" and not self._every
        return decided or self.played == 2 * self.most_pairs

    def take(self, outcome: Outcome) -> bool:
        self.played += 1
        self._pair.append(outcome)
        if len(self._pair) == 2:
            failures = [each for each in self._pair if each.failure]
            self.failures += failures
            if not failures:
                self._test.add(*self._pair)
            self._pair = []
        return not self.finished

    def as_json(self) -> str:
        test = self._test
        return json.dumps(
            {
                "compared": self._series.compared,
                "a": self._names[0],
                "b": self._names[1],
                "verdict": test.finding,
                "rate": round(test.share, 4),
                "interval": [round(end, 4) for end in test.interval],
                "size": test.size,
                "error_rate": ERROR_RATE,
                "battles": 2 * test.pairs,
                "wins": test.wins,
                "seed": self._series.first_seed,
                "partial": not self.finished,
                "failures": [{"seed": o.seed, "error": o.failure} for o in self.failures],
            }
        )

    def as_text(self) -> str:
        test, (a, b) = self._test, self._names
        verdict = {
            "better": f"{a} is better than {b}.",
            "worse": f"{a} is worse than {b}.",
            "no difference": f"No difference above {100 * test.size:g} points: {a} and {b}.",
            "undecided": f"Undecided between {a} and {b}: play more battles.",
        }[test.finding]
        low, high = test.interval
        lines = [
            "PARTIAL: " * (not self.finished) + verdict,
            f"With the dice's part taken out it wins {test.share:.1%} "
            f"({1 - ERROR_RATE:.0%} interval {low:.1%} to {high:.1%}).",
            f"It won {test.wins:g} of {plural(2 * test.pairs, 'battle')} "
            f"from seed {self._series.first_seed}.",
            *(f"Seed {o.seed} failed, and was left out: {o.failure}" for o in self.failures),
        ]
        return "\n".join(map(printable, lines))
