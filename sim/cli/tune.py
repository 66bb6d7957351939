"""`tune`: a personality's weights, improved by self-play."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from sim.ai.bots.levels import LEVELS
from sim.battle.draw import Pool
from sim.battle.warnings import pool_warnings
from sim.cli import options as opt
from sim.cli.series import SOME_FAILED, Jobs, follow, jobs_or_all
from sim.content.fields import Problem
from sim.content.library import load_personality
from sim.content.personalities import Personality
from sim.content.personality_writer import personality_text, weights_named_by
from sim.content.reader import ContentError
from sim.content.spelling import as_id, printable, suggestion
from sim.lab.dials import Dial, dials_of
from sim.lab.keeping import keep
from sim.lab.outcome import Outcome
from sim.lab.series import Series
from sim.lab.tuning import Tuning, trial_of
from sim.lab.tuning_report import TuningReport
from sim.storage.tunings import Record, fingerprint, open_record, save_record

_LEAST_STEP, _MOST_STEP = 0.01, 3
_TRIALS_A_SAVE = 4
_MOST_NAME_LENGTH = 60


def tune(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE", show_default=False, help="The personality to write."
        ),
    ],
    personality: Annotated[
        str, typer.Argument(metavar="[PERSONALITY]", help="The one to start from, by id or path.")
    ] = "balanced",
    battles: Annotated[
        int, typer.Option("-n", "--battles", min=2, metavar="N", help="How many to play in all.")
    ] = 2000,
    level: Annotated[str, typer.Option(metavar="|".join(LEVELS), help="Who plays.")] = "normal",
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME,NAME...", help="The weights to tune. All, unless given."),
    ] = None,
    step: Annotated[
        float, typer.Option(metavar="SIZE", help="0.5 tries each weight times and over 1.5.")
    ] = 0.5,
    jobs: Jobs = None,
    seed: opt.Seed = None,
    map_: opt.MapName = None,
    gangs: opt.GangNames = None,
    scenario: opt.ScenarioName = None,
    rules: opt.RulesName = None,
    wilds: opt.Wilds = "off",
    condition: opt.ConditionName = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the file, or a tuning with other settings.")
    ] = False,
    as_json: opt.Json = False,
) -> None:
    """Improve a personality's weights by playing it against itself.

    If it is stopped, the same command goes on from where it was.
    """
    level, battles = as_id(level), battles - battles % 2
    _require_level_and_step(level, step)
    start, named = load_personality(personality), weights_named_by(personality)
    dials = _dials(start, only or ())
    pool, players = opt.seat(
        rules, scenario, map_, gangs, [level] * 2, wilds=wilds, condition=condition
    )
    if len(players) > 2:
        raise typer.BadParameter("tuning needs a scenario for two gangs, and at most two --gang")
    fresh = Record(opt.seed_or_any(seed), _settings(start, level, dials, step, pool))
    record = open_record(output, fresh, any_seed=seed is None, force=force)
    opt.warn(pool_warnings(pool, 2))

    tuning = Tuning(Series(pool, players, record.seed, compared="bots"), start, dials, step)
    for trial in record.trials[: battles // 2]:
        tuning.add(trial)
    if tuning.battles < battles:
        _play(tuning, battles, jobs_or_all(jobs), record, output)

    # A tuning has used the seeds before this one, and so has fitted itself to them.
    options = [("--ai", f"{level}:{output}"), ("--ai", f"{level}:{personality}")]
    options += [("--seed", str(tuning.series.seed(battles))), *(("--gang", g) for g in gangs or ())]
    table = ("--map", map_), ("--scenario", scenario), ("--rules", rules)
    options += [(flag, name) for flag, name in table if name]
    judge = shlex.join(["glowlands", "compare", *(word for pair in options for word in pair)])
    report = TuningReport(tuning, battles, output, judge)
    if not report.partial:
        _write(output, personality_text(_described(tuning), named).encode(), record)
    typer.echo(report.as_json() if as_json else report.as_text())
    if report.partial:
        raise typer.Exit(opt.INTERRUPTED)
    if report.failures:
        raise typer.Exit(SOME_FAILED)


def _require_level_and_step(level: str, step: float) -> None:
    if level not in LEVELS:
        problem = Problem("", f"there is no level {level!r}", suggestion(level, LEVELS))
        raise ContentError("--level", [problem])
    if not _LEAST_STEP <= step <= _MOST_STEP:
        mend = f"Give {_LEAST_STEP} to {_MOST_STEP}, such as 0.5 for 50%"
        raise ContentError("--step", [Problem("", f"{step:g} is out of range", mend)])


def _dials(start: Personality, only: Sequence[str]) -> list[Dial]:
    names = [name for listed in only for name in listed.split(",") if name.strip()]
    if only and not names:
        raise ContentError("--only", [Problem("", "names no weight", "Name one, or leave it out")])
    if dials := dials_of(start.weights, names):
        return dials
    raise ContentError(start.name, [Problem("", "all its weights are 0", "Start from another")])


def _settings(
    start: Personality, level: str, dials: Sequence[Dial], step: float, pool: Pool
) -> dict[str, str]:
    """By what the files hold, since one may have been edited under the same name."""
    settings = {
        "personality": start.weights,
        "--level": level,
        "--only": [dial.name for dial in dials],
        "--step": step,
        "--map": (pool.maps, pool.themes),
        "--gang": (pool.named_gangs, pool.spare_gangs),
        "--scenario": pool.scenario,
        "--rules": pool.rules,
    }
    return {name: fingerprint(value) for name, value in settings.items()}


def _play(tuning: Tuning, battles: int, jobs: int, record: Record, output: Path) -> None:
    pair: list[Outcome] = []

    def take(outcome: Outcome) -> bool:
        pair.append(outcome)
        if len(pair) == 2:
            record.trials.append(trial_of(pair))
            tuning.add(record.trials[-1])
            pair.clear()
            if len(record.trials) % _TRIALS_A_SAVE == 0:
                save_record(output, record)
        return True

    if done := tuning.battles:
        typer.echo(f"Resuming after {done} of {battles} battles.", err=True)
    try:
        follow(tuning.outcomes(battles, jobs), battles, take, done)
    finally:
        if record.trials:
            save_record(output, record)


def _described(tuning: Tuning) -> Personality:
    start, series = tuning.start, tuning.series
    name = f"Tuned {start.name.removeprefix('Tuned ')}"[:_MOST_NAME_LENGTH].strip()
    how = f"{tuning.battles} battles at level {series.bots[0]} from seed {series.first_seed}"
    return replace(tuning.best, name=name, description=f"{start.name}, tuned by {how}.")


def _write(output: Path, data: bytes, record: Record) -> None:
    # The record first: a kill between the two must not leave a file that seems to be another's.
    record.written.add(fingerprint(data))
    save_record(output, record)
    if astray := keep(output, data):
        typer.echo(printable(f"glowlands: {astray}"), err=True)
        raise typer.Exit(opt.BAD_INPUT)
