"""`--ai package.module:Class`, and the guide to it."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import sim
from sim.ai.bots import user_bot
from sim.ai.bots.registry import make_bot
from sim.storage.log import MOST_LOG_BYTES, read_battle
from tests.cli.running import in_own_process
from tests.kit import blue, position, red
from tests.kit.yard import yard_setup

GUIDE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1]
BOT = """\
import os, re, sim, sys
class Bot:
    def decide(self, view):
        if choices := sim.set_up_choices(view):
            return choices[0]
        figure = sim.ready_figures(view)[0]
        end, (x, y) = sim.commands.EndActivation(figure.id), figure.at
        {}
"""


@pytest.fixture
def write(monkeypatch, tmp_path):
    """Writes the module `mine` in the current folder."""
    monkeypatch.chdir(tmp_path)
    yield (tmp_path / "mine.py").write_text
    assert "mine" not in sys.modules


def test_the_guides_bot_is_short_uses_only_the_public_api_and_wins(glowlands, write, skirmish):
    assert len(EXAMPLE.splitlines()) <= 30
    assert not re.search(r"(import|from) sim\.", EXAMPLE)
    assert set(re.findall(r"\bsim\.(\w+)", EXAMPLE)) <= set(sim.__all__)
    write(EXAMPLE)
    options = "-n", 4, "--seed", 1, "--jobs", 2, "--json", "--ai", "mine:Magpie", "--ai", "random"
    result = json.loads(glowlands("simulate", *options, *skirmish).out)
    assert (result["battles"], result["failed"]) == (4, 0)
    assert result["wins"][0] > result["wins"][1]


def test_the_guides_script_plays_that_bot_against_one_of_ours(tmp_path):
    (tmp_path / "magpie.py").write_text(EXAMPLE)
    script = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1]
    ran = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert re.fullmatch(rb"\{'ash_dogs': -?\d+, 'tin_saints': -?\d+\}\s+", ran.stdout), ran.stderr


def test_the_guide_documents_every_public_name():
    assert [name for name in sim.__all__ if not re.search(rf"`{name}\b", GUIDE)] == []


FAILURES = [
    ("return 1 / 0", "ZeroDivisionError: division by zero"),
    ("return sim.chance_to_fell(view, end)", "mine.py, line 16"),
    ("sys.exit(0)", "SystemExit"),
    ("return 'shoot'", "'shoot', which is not a well-formed command"),
    ("pass", "None, which is not a well-formed command"),
    ("return sim.commands.Search(figure.id, 'place_1')", "refused: not in contact"),
    ("figure.gang = 'x'; return sim.commands.Scan('x', 'y')", "refused: no such figure"),
    ("return sim.Decision(end, 7)", "its reason, 7, is not text"),
    ("return sim.Decision(end, None, {1, 2})", "JSON cannot hold its memory"),
    ("return sim.Decision(end, None, float('nan'))", "JSON cannot hold its memory"),
    ("return sim.commands.Move(figure.id, [(x, y + 0.01)])", "not ended an activation"),
    ("os._exit(0)", "the process that it ran in has ended, with code 0"),
    ("raise ValueError('\\x1b[2J\\ud800')", "ValueError: ?[2J?"),
    ("return sim.Decision(end, 'x' * 10_000)", "reason has 10,002 bytes, and the limit is"),
    ("return sim.Decision(end, None, 'x' * 2_000_000)", "and the limit is 250,000"),
    ("return sim.commands.Move(figure.id, [(x, y + 1)] * 1001)", "path has 1,001 points"),
]


@pytest.fixture(scope="module")
def failures(tmp_path_factory):
    """A folder where `mine` has a class for each failure, so that they can share a process."""
    folder = tmp_path_factory.mktemp("failures")
    classes = (BOT.replace("Bot", f"Bot{n}").format(line) for n, (line, _) in enumerate(FAILURES))
    (folder / "mine.py").write_text("".join(classes))
    return folder


@pytest.mark.parametrize("number", range(len(FAILURES)))
def test_a_failure_names_the_bot_the_seed_the_cause_and_the_place(
    glowlands, failures, monkeypatch, skirmish, number
):
    monkeypatch.chdir(failures)
    options = "--json", "--seed", 5, "--ai", f"mine:Bot{number}", "--ai", "rusher"
    code, out, err = glowlands("battle", *options, *skirmish)
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert err.startswith(f"glowlands: AI 'mine:Bot{number}', seed 5: ")
    assert FAILURES[number][1] in err
    assert "mine.py, line" in err


def test_a_failure_in_a_worker_is_reported_in_the_same_way(glowlands, write, skirmish):
    write(BOT.format("return 1 / 0"))
    options = "--jobs", 2, "--seed", 5, "--ai", "mine:Bot", "--ai", "rusher"
    code, out, err = glowlands("simulate", *options, *skirmish)
    assert (code, out) == (2, "")
    assert re.fullmatch(r"glowlands: AI 'mine:Bot', seed 5: .*Zero.*mine\.py, line 8\)\n", err)


@pytest.mark.parametrize("line", ["while True: pass", "re.match('(a*)*b', 'a' * 99)"])
def test_a_bot_that_never_answers_is_given_up_on(write, monkeypatch, line):
    write(BOT.format(line))
    bot = make_bot("mine:Bot")
    monkeypatch.setattr(user_bot, "MOST_THOUGHT_S", 0.2)
    with pytest.raises(sim.BotFailed, match=r"no answer in 0.2 s \(.*mine\.py, line 8\)"):
        bot.decide(sim.View.of(position(red((20, 20)), blue((60, 20)))))


def test_a_bot_may_change_folder_and_start_a_program_that_prints(write, skirmish, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    noise = "os.chdir('elsewhere'); os.write(1, b'raw'); os.system('echo noise')"
    write(BOT.format("return end") + noise)
    options = "--json", "--log", "log", "--ai", "mine:Bot", "--ai", "rusher"
    code, out, err = in_own_process("battle", *options, *skirmish)
    assert (code, json.loads(out)["type"], err.strip()) == (0, "battle_ended", "rawnoise")
    assert read_battle(tmp_path / "log").result


def test_a_reason_reaches_the_terminal_as_text(glowlands, write, skirmish):
    write(BOT.format(r"return sim.Decision(end, 'a\x1b]0;b\x07\x9bc')"))
    assert "> a?]0;b??c" in glowlands("battle", "--ai", "mine:Bot", "--ai", "rusher", *skirmish).out


def test_no_bot_can_make_a_log_too_large_to_open(write):
    assert 2 * user_bot.MOST_ANSWERS_BYTES < MOST_LOG_BYTES
    write(BOT.format("return sim.Decision(end, None, 'x' * 249_000)"))
    bot, battle = make_bot("mine:Bot"), position(red((20, 20)), red((30, 20)), blue((60, 20)))
    battle.logged_bytes["red"] = 10_000_000 - 300_000
    battle.play(*bot.decide(sim.View.of(battle)))
    battle.play(sim.commands.EndActivation("blue.1"))
    with pytest.raises(sim.BotFailed, match="limit of 10,000,000 bytes a battle"):
        bot.decide(sim.View.of(battle))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import absent", "No module named 'absent'"),
        ("class Bot(:", "SyntaxError"),
        ("class Other: ...", "no class Bot"),
        ("class Bot: ...", "no method decide"),
        (
            "class Bot:\n    def __init__(self, a): ...\n    def decide(self, v): ...",
            "Bot() raised",
        ),
    ],
)
def test_a_class_that_cannot_be_used_is_refused_before_any_battle(glowlands, write, source, words):
    write(source)
    code, out, err = glowlands("watch", "--ai", "mine:Bot")
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert err.startswith("glowlands: AI 'mine:Bot': ")
    assert words in err


def test_a_log_opens_without_loading_the_code_that_it_names(glowlands, write, skirmish, tmp_path):
    write(BOT.format("print('hm'); return end"))
    options = "--json", "--log", "log", "--ai", "mine:Bot", "--ai", "Easy:Raider"
    assert json.loads(glowlands("battle", *options, *skirmish).out)["type"] == "battle_ended"
    sides = read_battle(tmp_path / "log").state.setup.sides
    assert [side.player for side in sides] == ["mine:Bot", "easy:raider"]
    assert [side.played_by for side in sides] == ["normal", "easy:raider"]
    assert "mine" not in sys.modules


def test_the_log_is_kept_when_a_bot_fails(glowlands, write, skirmish, tmp_path):
    write(BOT.format("return 1 / 0"))
    log = tmp_path / "failed.jsonl"
    assert glowlands("battle", "--ai", "mine:Bot", "--ai", "random", "--log", log, *skirmish).code
    assert read_battle(log).state.phase == "action"


def test_play_out_fills_in_the_bots_that_it_is_not_given():
    setup = yard_setup(1, ("human", "random"))
    ours = setup.sides[0].id
    assert sim.play_out(setup, 1, {ours: make_bot("random")}).result
    with pytest.raises(ValueError, match=f"a person plays '{ours}'"):
        sim.play_out(setup, 1)
    with pytest.raises(ValueError, match="no gang 'nobody'"):
        sim.play_out(setup, 1, {"nobody": make_bot("random")})
