import math

import pytest
from msgspec.structs import replace

import sim
from sim.ai.bots.hard import HardBot
from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.draw import Pool
from sim.content.library import shipped
from sim.narration.account import account
from sim.narration.story import Storyteller
from sim.storage.log import decode_battle, encode_log
from tests.ai.puzzles import FAR_AWAY, activation, puzzle, turns
from tests.kit import blue, place, red


def with_prize(scenario, at, *things, locked=True, **options):
    battle = puzzle(*things, scenario=sim.load_scenario(scenario), **options)
    apply(battle.state, ev.PrizePlaced("prize_1", at, locked))
    return battle


@pytest.mark.parametrize("bot", [None, HardBot()])
def test_it_passes_the_loot_by_to_fetch_the_prize_and_take_it_home(bot):
    things = red((15, 25), quality="hero"), red((5, 45)), place((15, 5)), *FAR_AWAY
    battle = with_prize("hot_prize", (35, 25), *things)
    log = turns(battle, 6, bot)
    assert log.all(ev.PrizeSecured)
    assert battle.result.winner == "red"


def test_a_carrier_does_not_end_a_battle_that_it_would_lose():
    battle = with_prize("hot_prize", (8, 25), red((5, 25)), red((20, 45)), *FAR_AWAY)
    apply(battle.state, ev.PrizeTaken("red.1", "prize_1", 0, 0))
    for number in range(30):
        apply(battle.state, ev.CachePlaced(f"cache_{number}", "disc_1", (70, 40)))
        apply(battle.state, ev.CacheTaken("blue.1", f"cache_{number}", 0))
    assert not turns(battle, 1).all(ev.PrizeSecured)


def test_it_shoots_the_carrier_rather_than_a_nearer_enemy():
    things = red((20, 25), "pistol"), blue((32, 20)), blue((34, 30))
    battle = with_prize("hot_prize", (34, 30), *things)
    apply(battle.state, ev.PrizeTaken("blue.2", "prize_1", 0, 0))
    assert activation(battle).all(ev.Shot)[0].target == "blue.2"


def test_a_defender_goes_to_its_stash_and_stays():
    battle = with_prize("raid", (30, 10), red((5, 45), "pistol"), *FAR_AWAY)
    turns(battle, 3)
    assert math.dist(battle["red.1"].at, (30, 10)) < 16


def test_the_gang_spreads_over_the_grounds():
    things = red((8, 23)), red((8, 27)), *FAR_AWAY
    battle = puzzle(*things, scenario=sim.load_scenario("hold_ground"))
    for number, at in enumerate([(30, 12), (30, 40)], 1):
        apply(battle.state, ev.GroundMarked(f"ground_{number}", at, 6))
    turns(battle, 2)
    assert {held.ground for held in turns(battle, 1).all(ev.GroundHeld)} == set(
        battle.state.grounds
    )


@pytest.mark.parametrize("name", [name for name in shipped("scenario") if name != "scavenge"])
def test_a_battle_of_each_scenario_is_told_and_reopens(name, small_gang):
    sides = sim.load_scenario(name).gangs[0]
    pool = Pool.load(sides, None, name, "reactor_yard")._replace(spare_gangs=(small_gang,))
    battle = sim.play_out(pool.setup(1, ["normal"] * sides), 1)
    assert any(score.objectives for score in battle.result.breakdown.values())
    assert list(Storyteller(battle.state.setup).tell(battle.events))
    assert account(sim.State.of(battle.state.setup), battle.events)
    assert decode_battle(encode_log(battle.events).decode(), name).state == battle.state


@pytest.fixture
def small_gang():
    gang = sim.load_gang("tin_saints")
    return replace(gang, figures=gang.figures[:2])
