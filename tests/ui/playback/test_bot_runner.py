"""Bots in their own process."""

import multiprocessing
import time
from contextlib import closing

import pytest

from sim.ai.bots.registry import make_bot
from sim.battle.engine import Battle
from sim.battle.view import View
from sim.match import ask
from sim.ui.playback.bot_runner import BotFailed, SpawnedBotRunner
from tests.kit.yard import yard_setup


@pytest.fixture(scope="module")
def bot_runner():
    with closing(SpawnedBotRunner()) as bot_runner:
        yield bot_runner


def view(seed):
    return View.of(Battle.start(yard_setup(0, ("random", "random")), seed))


def awaited(bot_runner):
    deadline = time.monotonic() + 60
    while (decision := bot_runner.answer()) is None:
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return decision


def test_it_answers_once_as_the_bot_would_here(bot_runner):
    bot_runner.ask("normal", view(1))
    assert awaited(bot_runner) == ask(make_bot("normal"), view(1))
    assert bot_runner.answer() is None


def test_the_answer_to_an_earlier_question_is_dropped(bot_runner):
    stale, fresh = (ask(make_bot("random"), view(seed)) for seed in (1, 2))
    bot_runner.ask("random", view(1))
    bot_runner.ask("random", view(2))
    assert awaited(bot_runner) == fresh != stale


def test_a_bot_that_fails_is_reported(bot_runner):
    bot_runner.ask("no such bot", view(1))
    with pytest.raises(BotFailed, match="no such bot"):
        awaited(bot_runner)


def test_closing_it_in_mid_thought_leaves_no_process():
    before = multiprocessing.active_children()
    with closing(SpawnedBotRunner()) as bot_runner:
        bot_runner.ask("normal", view(1))
    assert multiprocessing.active_children() == before


def test_a_users_bot_is_loaded_from_the_current_folder_and_named_when_it_fails(
    monkeypatch, tmp_path
):
    (tmp_path / "mine.py").write_text("class Bot:\n    def decide(self, view): return 1 / 0")
    monkeypatch.chdir(tmp_path)
    with closing(SpawnedBotRunner()) as bot_runner:
        bot_runner.ask("mine:Bot", view(1))
        with pytest.raises(BotFailed, match=r"AI 'mine:Bot': .*ZeroDivision.*mine\.py, line 2"):
            awaited(bot_runner)
