"""Bots in their own process."""

import multiprocessing
import time
from contextlib import closing

import pytest

from sim.ai.roster import make_bot
from sim.battle.engine import Battle
from sim.battle.view import View
from sim.match import ask
from sim.ui.playback.bot_runner import BotFailed, SpawnedThinker
from tests.kit.yard import yard_setup


@pytest.fixture(scope="module")
def thinker():
    with closing(SpawnedThinker()) as thinker:
        yield thinker


def view(seed):
    return View.of(Battle.start(yard_setup(0, ("random", "random")), seed))


def awaited(thinker):
    deadline = time.monotonic() + 60
    while (decision := thinker.answer()) is None:
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return decision


def test_it_answers_once_as_the_bot_would_here(thinker):
    thinker.ask("normal", view(1))
    assert awaited(thinker) == ask(make_bot("normal"), view(1))
    assert thinker.answer() is None


def test_the_answer_to_an_earlier_question_is_dropped(thinker):
    stale, fresh = (ask(make_bot("random"), view(seed)) for seed in (1, 2))
    thinker.ask("random", view(1))
    thinker.ask("random", view(2))
    assert awaited(thinker) == fresh != stale


def test_a_bot_that_fails_is_reported(thinker):
    thinker.ask("no such bot", view(1))
    with pytest.raises(BotFailed, match="no such bot"):
        awaited(thinker)


def test_closing_it_in_mid_thought_leaves_no_process():
    before = multiprocessing.active_children()
    with closing(SpawnedThinker()) as thinker:
        thinker.ask("normal", view(1))
    assert multiprocessing.active_children() == before


def test_a_users_bot_is_loaded_from_the_current_folder_and_named_when_it_fails(
    monkeypatch, tmp_path
):
    (tmp_path / "mine.py").write_text("class Bot:\n    def decide(self, view): return 1 / 0")
    monkeypatch.chdir(tmp_path)
    with closing(SpawnedThinker()) as thinker:
        thinker.ask("mine:Bot", view(1))
        with pytest.raises(BotFailed, match=r"AI 'mine:Bot': .*ZeroDivision.*mine\.py, line 2"):
            awaited(thinker)
