"""Battles with creatures, a lone gang or a rolling road are shown and told to their end."""

import pytest
from msgspec.structs import replace

from sim.battle import events as ev
from sim.battle.commands import Leap
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.narration.account import account
from sim.ui.battle.result import ResultScene
from tests.battle.rules.book import BYSTANDER, HERE, east
from tests.kit import RED_FIRST, gap, position, red
from tests.kit.wilds import haunted
from tests.ui.window import Window


def test_a_creatures_kill_is_first_blood_but_it_is_not_the_figure_of_the_match():
    battle = haunted(red(HERE), red((5, 5)), BYSTANDER, at=east(10))
    start = battle.state.copy()
    log = battle.end_turn([6, 6, 1, 1, 4, 3, 6, 6, 6, *RED_FIRST])
    first, *_ = account(start, log)
    assert "Feral dog 1 struck Red 1 down" in first.text


def test_a_fall_to_the_road_is_no_first_blood():
    battle = position(red(HERE), red((5, 5)), BYSTANDER, gap(21.5, 0, 24, 50), rolling=True)
    start = battle.state.copy()
    log = battle.do(Leap("red.1", (25.5, 25)), [1, 1])
    assert log.one(ev.StatusChanged).cause == "left_behind"
    assert "There was none" in account(start, log)[0].text


@pytest.mark.parametrize(("scenario", "sides"), [("scavenge", 2), ("hunt", 1)])
def test_the_creatures_phase_and_the_result_are_shown(skirmish, scenario, sides):
    pool = Pool.load(sides, None, scenario, skirmish[1], [skirmish[3], skirmish[5]][:sides])
    pool = pool._replace(wilds="swarming", scenario=replace(pool.scenario, turns=2))
    setup = pool.setup(1, ["rusher"] * sides)
    window = Window(Battle.start(setup, 1))
    window.click("briefing")
    active = set()
    while not isinstance(window.scene, ResultScene):
        active.add(window.state.active)
        window.frame(dt_s=0.5)
    assert active & set(setup.waves)
    window.click("tab:luck", "tab:log")
