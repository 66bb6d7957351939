"""What a command may write over, and how it ends when the terminal fails it."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from sim.storage.log import read_battle
from tests.samples import RELEASE_1

GAME = sys.executable, "-m", "sim"
RUSHERS = "--ai", "rusher", "--ai", "rusher"
WRITERS = [("battle", "--log"), ("simulate", "--csv"), ("campaign", "--auto", 1, "--log")]


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("campaigns/campaign-9-1.jsonl", "a saved campaign"),
        ("saves/auto-11-1.jsonl", "a saved battle"),
        ("maps/generated.toml", "a gang, a map"),
    ],
)
def test_no_command_writes_over_someones_work(glowlands, tmp_path, writer, name, what):
    target = shutil.copy(RELEASE_1 / name, tmp_path / "copy")
    code, _, err = glowlands(*writer, target)
    assert (code, f"is {what}" in err, "--force" in err) == (2, True, True)
    assert target.read_bytes() == (RELEASE_1 / name).read_bytes()


@pytest.mark.parametrize("writer", WRITERS)
def test_no_command_writes_over_its_own_input(glowlands, tmp_path, writer):
    (rules := tmp_path / "rules").write_text('name = "Mine"')
    code, _, err = glowlands(*writer, rules, "--rules", rules)
    assert (code, rules.read_text()) == (2, 'name = "Mine"')
    assert "own inputs" in err


def test_a_log_replaces_an_earlier_log_and_force_replaces_anything(glowlands, skirmish, tmp_path):
    log = tmp_path / "log.jsonl"
    for seed in (1, 2):
        assert glowlands("battle", "--seed", seed, "--log", log, *RUSHERS, *skirmish).code == 0
    assert read_battle(log).fate.seed == 2
    assert glowlands("battle", "--log", skirmish[3], "--force", *RUSHERS, *skirmish).code == 0
    assert read_battle(Path(skirmish[3])).result


def test_the_log_is_whole_though_the_reader_of_the_story_leaves(skirmish, tmp_path):
    command = [*GAME, "battle", "--log", tmp_path / "log", *RUSHERS, *skirmish]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
        game.stdout.close()
        assert b"Traceback" not in game.stderr.read()
    assert read_battle(tmp_path / "log").result


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_output_to_a_full_disk_gets_one_message():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*GAME, "list"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "No space left" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_ctrl_c_while_the_game_loads_ends_it_quietly():
    code = (
        "import os, signal, sys\n"
        "sys.addaudithook(lambda event, args: event == 'import' and args[0] == 'shapely'"
        " and os.kill(os.getpid(), signal.SIGINT))\n"
        "from sim.cli import main; main()"
    )
    done = subprocess.run([sys.executable, "-c", code, "list"], capture_output=True)
    assert (done.returncode, done.stderr) == (-signal.SIGINT, b"")
