"""`tune`: what it writes, how it resumes, and what it refuses."""

import json
import math
import shlex
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from sim.content.library import load_personality
from sim.lab.fortune import TERMS
from sim.lab.outcome import Outcome, Seat

QUICK = "--jobs", 1, "--map", "motorway_nine"
TUNE = "tune", "start.toml", *QUICK, "--only", "attack,search"


class MadeUpGame:
    """Stands in for battles. More `attack` wins, and nothing else matters."""

    def __init__(self):
        self.played, self.stops_at, self.fails_at = 0, None, None

    def __call__(self, series, number):
        if number == self.stops_at:
            self.stops_at = None
            raise KeyboardInterrupt
        self.played += 1
        dice, seats = Random(f"{series.first_seed}/{number}"), []
        for bot, personality in enumerate(series.personalities):
            luck = tuple(dice.gauss() for _ in range(TERMS))
            score = 50 * math.log(personality.weights.attack) + 20 * luck[0]
            seats.append(Seat(bot, "gang", "zone", round(score), luck))
        failure = "Oops" if number == self.fails_at else None
        return Outcome(series.seed(number), "map", tuple(seats), None, (), (), failure)


@pytest.fixture(autouse=True)
def start(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    usual = load_personality("balanced").weights.loot
    path = Path("start.toml")
    path.write_text(f'name = "Start"\n[weights]\nattack = 1\nleap = 0\nLoot = {usual}\n')
    return path


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setattr("sim.lab.series._play", made_up := MadeUpGame())
    return made_up


def test_it_writes_a_personality_and_says_what_changed(glowlands, game):
    run = glowlands(*TUNE, "-o", "my own.toml", "-n", 200, "--seed", 7)
    weights = tomllib.loads(Path("my own.toml").read_text())["weights"]
    assert (run.code, game.played, set(weights)) == (0, 200, {"attack", "search", "leap", "loot"})
    assert weights["attack"] == float(f"{weights['attack']:.3g}") > 1.3
    assert glowlands("check", "my own.toml").code == 0
    name, before, after, _, verdict = run.out.splitlines()[3].split()
    assert (name, before, float(after), verdict) == ("attack", "1", weights["attack"], "clear")
    judge = "glowlands compare --ai 'normal:my own.toml' --ai normal:start.toml --seed 107"
    assert judge in run.out


def test_a_resumed_run_is_as_if_it_had_never_stopped(glowlands, game):
    game.stops_at = 91
    stopped = glowlands(*TUNE, "-o", "a.toml", "-n", 160)
    assert (stopped.code, Path("a.toml").exists()) == (130, False)
    assert stopped.out.startswith("PARTIAL: stopped after 90 of 160")
    resumed = json.loads(glowlands(*TUNE, "-o", "a.toml", "-n", 160, "--json").out)
    assert game.played == 161
    glowlands(*TUNE, "-o", "b.toml", "-n", 160, "--seed", resumed["seed"])
    assert Path("a.toml").read_text() == Path("b.toml").read_text()


def test_the_result_is_the_same_however_many_jobs_there_are(glowlands, game, monkeypatch):
    monkeypatch.setattr("sim.lab.series._workers", ThreadPoolExecutor)
    for jobs in (1, 3, 60):
        glowlands(*TUNE, "-o", f"{jobs}.toml", "-n", 100, "--seed", 1, "--jobs", jobs)
    assert len({Path(f"{jobs}.toml.tuning").read_text() for jobs in (1, 3, 60)}) == 1


def test_another_number_of_battles_plays_only_those_that_are_new(glowlands, game):
    texts = []
    for battles in (20, 40, 20, 40):
        assert glowlands(*TUNE, "-o", "a.toml", "-n", battles).code == 0
        texts.append(Path("a.toml").read_text())
    assert (game.played, texts[:2]) == (40, texts[2:])


def test_a_failed_battle_is_left_out_and_told(glowlands, game):
    game.fails_at = 5
    run = glowlands(*TUNE, "-o", "a.toml", "-n", 8, "--seed", 1, "--json")
    assert (run.code, json.loads(run.out)["failures"]) == (1, [{"seed": 3, "error": "Oops"}])


@pytest.mark.parametrize(
    "other", [("--seed", 2), ("--step", 0.3), ("--only", "loot"), ("--level", "easy")]
)
def test_other_settings_are_refused_by_name_unless_forced(glowlands, game, other):
    command = *TUNE, "-o", "a.toml", "-n", 4, "--seed", 1
    glowlands(*command)
    run = glowlands(*command, *other)
    assert (run.code, game.played) == (2, 4)
    assert f"begun with a different {other[0]}" in run.err
    assert (glowlands(*command, *other, "--force").code, game.played) == (0, 8)


@pytest.mark.parametrize(
    ("edited", "told"),
    [
        ("a.toml", "--force to replace it"),
        ("start.toml", "a different personality"),
        ("a.toml.tuning", "is damaged"),
    ],
)
def test_a_file_that_was_edited_since_is_noticed_and_kept(glowlands, game, edited, told):
    glowlands(*TUNE, "-o", "a.toml", "-n", 4)
    Path(edited).write_text(text := 'name = "Mine"\n[weights]\nattack = 3\n')
    run = glowlands(*TUNE, "-o", "a.toml", "-n", 8)
    assert (run.code, game.played, Path(edited).read_text()) == (2, 4, text)
    assert told in run.err


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (("--only", "atack"), "nearest valid word is 'attack'"),
        (("--only", "leap"), "leap is 0"),
        (("--only", "steps_on_discs"), "is a switch"),
        (("--only", ","), "names no weight"),
        (("--level", "rusher"), "no level 'rusher'"),
        (("--step", "nan"), "out of range"),
        (("-o", "nowhere/a.toml"), "cannot be written"),
        (("-o", "mine"), "such as mine.toml"),
        (("-o", "start.toml"), "own inputs"),
    ],
)
def test_bad_input_is_refused_before_any_battle(glowlands, game, options, told):
    run = glowlands("tune", "start.toml", *QUICK, "-o", "a.toml", *options)
    assert (run.code, game.played, run.err.count("\n")) == (2, 0, 1)
    assert told in run.err
    assert not [*Path().glob("*.tuning")]


def test_real_battles_in_workers_give_a_file_that_plays(glowlands, skirmish):
    run = glowlands("tune", "-o", "a.toml", "-n", 2, "--jobs", 2, "--seed", 1, *skirmish, "--json")
    found = json.loads(run.out)
    assert (run.code, found["battles"], found["failures"]) == (0, 2, [])
    judged = glowlands(*shlex.split(found["compare"])[1:], "-n", 2, "--jobs", 1, "--json")
    assert json.loads(judged.out)["a"] == "normal:a.toml"
