"""The bots on the shipped content. Hundreds of battles are for the benchmarks."""

import pytest

from sim.ai.bots.registry import make_bot
from sim.battle import events as ev
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.view import View
from sim.match import ask, play_out


@pytest.fixture(scope="module")
def battle():
    setup = Pool.load(2, map_name="motorway_nine").setup(5, ["normal", "random"])
    return play_out(setup, seed=5)


def stops(battle, every):
    """The log as it stood before some of the commands."""
    ends = [n + 1 for n, event in enumerate(battle.events) if isinstance(event, ev.Awaited)]
    return [battle.events[:end] for end in ends[::every]]


def test_normal_beats_random(battle):
    assert battle.result.winner == battle.state.setup.sides[0].id


def test_a_fresh_bot_in_a_resumed_battle_gives_the_same_commands(battle):
    for log in stops(battle, every=7):
        resumed = Battle.resume(log)
        bot = make_bot(resumed.state.setup.side(resumed.state.decider).player)
        events = resumed.play(*ask(bot, View.of(resumed)))
        assert events == battle.events[len(log) : len(log) + len(events)]


@pytest.mark.parametrize("name", ["easy", "normal", "hard", "random"])
def test_swapping_the_faces_of_face_down_discs_changes_no_choice(battle, name):
    swaps = 0
    for log in stops(battle, every=9):
        real, swapped = Battle.resume(log), Battle.resume(log)
        face_down = {disc.id for disc in real.state.discs.values() if disc.face_down}
        swapped.fate.hotspots = tuple(sorted(face_down ^ set(real.fate.hotspots)))
        swaps += swapped.fate.hotspots != real.fate.hotspots
        assert ask(make_bot(name), View.of(real)) == ask(make_bot(name), View.of(swapped))
    assert swaps >= 5


def test_four_gangs_of_bots_deploy_and_play_a_turn():
    pool = Pool.load(4, map_name="reactor_yard", gang_names=["tin_saints", "ash_dogs"] * 2)
    battle = Battle.start(pool.setup(2, ["normal"] * 4), seed=2)
    bot = make_bot("normal")
    while battle.state.turn < 2:
        battle.play(*ask(bot, View.of(battle)))
    moved = {event.figure for event in battle.events if isinstance(event, ev.Moved)}
    assert len(battle.state.figures) == 24
    assert {battle.state.figures[figure].gang for figure in moved} == set(battle.state.gangs)
