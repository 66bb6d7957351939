"""What `simulate` prints and writes."""

import csv
import errno
import io
import json
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from PIL import Image

from sim.ai.bot import BotFailed
from sim.lab import series
from sim.storage.log import read_battle

RUSHERS = "--seed", 10, "--jobs", 1, "--ai", "rusher", "--ai", "rusher"


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


@pytest.fixture
def raise_at(monkeypatch):
    def arrange(seed, error, run=series.run):
        def faulty(battle, bots):
            if battle.fate.seed == seed:
                raise error
            return run(battle, bots)

        monkeypatch.setattr(series, "run", faulty)

    return arrange


def test_ctrl_c_gives_the_battles_so_far_marked_as_partial(glowlands, skirmish, raise_at, tmp_path):
    raise_at(12, KeyboardInterrupt)
    code, out, _ = glowlands("simulate", *RUSHERS, *skirmish, "--json", "--csv", tmp_path / "c")
    assert (code, json.loads(out)["battles"], json.loads(out)["partial"]) == (130, 2, True)
    marks = [(row["seed"], row["series"]) for row in rows_of(tmp_path / "c")]
    assert marks == [("10", "partial"), ("11", "partial")]


def test_ctrl_c_before_any_battle_ends_is_no_error(glowlands, skirmish, raise_at, tmp_path):
    raise_at(10, KeyboardInterrupt)
    run = glowlands("simulate", *RUSHERS, *skirmish, "--picture", tmp_path / "fell.png")
    assert run.out.startswith("PARTIAL: stopped after 0 of 100")
    with Image.open(tmp_path / "fell.png") as picture:
        assert picture.format == "PNG"


def test_a_battle_that_fails_is_named_and_the_rest_go_on(glowlands, skirmish, raise_at):
    raise_at(11, ValueError("oh"))
    code, out, _ = glowlands("simulate", "-n", 3, *RUSHERS, *skirmish)
    assert (code, out[:9]) == (1, "2 battles")
    assert "seed 11, motorway_nine, rats (rusher) v crows (rusher): ValueError: oh" in out


def test_mirror_matches_judge_zones_and_not_gangs(glowlands, skirmish, tmp_path):
    options = "-n", 4, "--mirror", "--json", "--csv", tmp_path / "c"
    result = json.loads(glowlands("simulate", *options, *RUSHERS, *skirmish).out)
    gangs = [(row["gang_1"], row["gang_2"]) for row in rows_of(tmp_path / "c")]
    assert gangs == [("rats", "rats")] * 2 + [("crows", "crows")] * 2
    assert result["by_gang"] == []
    assert [(zone["battles"], zone["holds"], zone["verdict"]) for zone in result["by_zone"]] == [
        (4, False, "undecided")
    ] * 2


def test_a_bots_failure_costs_no_earlier_battle(glowlands, skirmish, raise_at, tmp_path):
    raise_at(11, BotFailed("mine:Bot", "it fell over"))
    code, out, err = glowlands("simulate", *RUSHERS, *skirmish, "--csv", tmp_path / "c")
    assert (code, out[:7], err) == (2, "PARTIAL", "glowlands: AI 'mine:Bot': it fell over\n")
    assert [row["series"] for row in rows_of(tmp_path / "c")] == ["partial"]


def test_a_failure_reaches_the_terminal_as_text(glowlands, skirmish, raise_at):
    raise_at(10, ValueError("\x1b]0;oh\x07"))
    assert "ValueError: ?]0;oh?" in glowlands("simulate", "-n", 1, *RUSHERS, *skirmish).out


def saved_instead(err):
    return [Path(path) for path in re.findall(r"saved as (.*) instead", err)]


@pytest.mark.parametrize("whole_folder", [False, True])
def test_results_that_cannot_be_written_at_the_end_are_saved_elsewhere(
    glowlands, skirmish, monkeypatch, tmp_path, whole_folder
):
    (out := tmp_path / "out").mkdir()
    held = [out / name for name in ("battle-10.jsonl", "r.csv", "r.png")]
    held[1].write_text("An earlier run")

    def replace(draft, path, usual=Path.replace):
        """As Windows does, while another program has the file open."""
        if path in held or (whole_folder and path.parent == out):
            raise PermissionError(errno.EACCES, "Access is denied")
        return usual(draft, path)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr("sim.storage.files.time", SimpleNamespace(sleep=lambda seconds: None))
    files = "--logs", out, "--csv", held[1], "--picture", held[2]
    code, report, err = glowlands("simulate", "-n", 1, *RUSHERS, *skirmish, *files)
    log, sheet, picture = saved_instead(err)
    assert (code, report[:8]) == (2, "1 battle")
    assert sheet == (tmp_path / "home" / "lab" / "r.csv" if whole_folder else out / "r-2.csv")
    assert (len(rows_of(sheet)), picture.read_bytes()[1:4]) == (1, b"PNG")
    assert read_battle(log).result


class FullDisk(io.StringIO):
    def write(self, text):
        if text:
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(text)


@pytest.mark.parametrize("stdout", [lambda: None, FullDisk])
def test_a_report_that_cannot_be_printed_is_saved(glowlands, skirmish, monkeypatch, stdout):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stdout())
        code, _, err = glowlands("simulate", "-n", 1, "--json", *RUSHERS, *skirmish)
    (report,) = saved_instead(err)
    assert (code, json.loads(report.read_text())["battles"]) == (2, 1)


def test_killing_it_ends_its_workers_and_their_bots(skirmish, tmp_path):
    stuck = "class Bot:\n    def decide(self, _):\n        print('thinking')\n        while 1: pass"
    (tmp_path / "mine.py").write_text(stuck)
    command = [
        sys.executable,
        "-m",
        "sim",
        "simulate",
        "--jobs",
        "2",
        "--ai",
        "mine:Bot",
        *skirmish,
    ]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE) as game:
        assert b"thinking" in game.stderr.readline()
        family = psutil.Process(game.pid).children(recursive=True)
        game.kill()
        try:
            # Each of them holds this pipe open for as long as it lives.
            game.communicate(timeout=40)
        finally:
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
    assert len(family) > 3


def test_a_lone_gang_wins_only_the_missions_in_which_it_beats_the_table(
    glowlands, skirmish, tmp_path
):
    options = (
        "--scenario",
        "hunt",
        "--gang",
        skirmish[3],
        "--ai",
        "turtle",
        "--logs",
        tmp_path / "l",
    )
    result = json.loads(glowlands("simulate", "-n", 2, "--jobs", 1, "--json", *options).out)
    winners = [read_battle(log).result.winner for log in (tmp_path / "l").iterdir()]
    assert (winners, result["wins"], result["failed"]) == (["the_wilds"] * 2, [0], 0)


def test_a_mission_for_one_refuses_two(glowlands):
    ran = glowlands("simulate", "--scenario", "hunt", "--ai", "easy", "--ai", "hard")
    assert "Hunt the Beast: is not for 2 gangs" in ran.err
