"""Dust, night and wind; the hunt, the break-out and the rolling road."""

import pytest

from sim.battle import events as ev
from sim.battle.commands import EndActivation, Leap, Leave, Shoot
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.rules.scoring import cache_points, digging_points, locating_points, score
from sim.battle.setup import WILDS
from sim.battle.state import Cache
from sim.content.scenarios import Mission, Scenario
from tests.battle.rules.book import BYSTANDER, HERE, dice_for, east
from tests.kit import blue, disc, gap, position, red
from tests.kit.wilds import BEAST, haunted


def under(condition, *things):
    return position(*things, scenario=Scenario(name="Test", condition=condition))


@pytest.mark.parametrize(("gap_cm", "seen"), [(21.9, True), (22.1, False)])
def test_in_dust_nothing_beyond_22_cm_can_be_shot(gap_cm, seen):
    battle = under("dust", red(HERE, "assault_rifle"), blue(east(gap_cm)))
    assert (battle.refusal(Shoot("red.1", "blue.1", "assault_rifle")) is None) == seen


def test_at_night_a_shot_is_at_minus_two_unless_its_target_has_fired():
    battle = under("night", red(HERE, "pistol"), blue(east(12), "heavy_pistol"))
    first = battle.do(Shoot("red.1", "blue.1", "pistol"), [2]).one(ev.HitRolled)
    battle.do(EndActivation("red.1"))
    reply = battle.do(Shoot("blue.1", "red.1", "heavy_pistol"), [2]).one(ev.HitRolled)
    assert (first.modifiers["darkness"], reply.modifiers.get("darkness")) == (-2, None)


def test_the_wind_moves_a_disc_4_cm_across_the_table_and_leaves_its_cache():
    battle = under("wind", red(HERE), BYSTANDER, disc((40, 20), hot=True, cache=True))
    battle.end_turn()
    state = battle.state
    assert (state.discs["disc_1"].at, state.caches["cache_1"].at) == ((40, 24), (40, 20))


def test_a_hotspot_that_drifts_on_to_a_figure_doses_it():
    battle = under("wind", red((40, 29)), BYSTANDER, disc((40, 20), hot=True, face_up=True))
    assert battle.end_turn().one(ev.Irradiated).figure == "red.1"


def alone(*things, mission, **options):
    return haunted(*things, scenario={"gangs": (1, 1), "mission": mission}, **options)


@pytest.mark.parametrize(("bounty", "winner"), [(50, "red"), (5, WILDS)])
def test_a_hunt_ends_when_the_prey_falls_and_is_won_by_beating_par(bounty, winner):
    prey = {"creature": "wasp", "at": east(12), "wave": {"bounty": bounty}}
    battle = alone(red(HERE, "pistol"), mission=Mission(par=40), **prey)
    battle.do(Shoot("red.1", BEAST, "pistol"), [6, 6, 6])
    ended = battle.end_turn(()).one(ev.BattleEnded)
    assert (ended.winner, ended.scores[WILDS]) == (winner, 40)


def test_a_gang_breaks_out_by_the_far_side_and_each_figure_scores_its_share():
    things = red((78.7, 25)), red((1.3, 25)), red((1.3, 35))
    battle = alone(*things, mission=Mission(par=40, escape=90))
    assert battle.refusal(Leave("red.2"))
    battle.do(Leave("red.1"))
    assert score(battle.state, "red").total == 30


@pytest.mark.parametrize(
    ("rolling", "total", "status"),
    [(True, 2, "gone"), (True, 3, "standing"), (False, 2, "standing")],
)
def test_whoever_jumps_5_or_less_with_the_handrails_3_is_left_behind(rolling, total, status):
    things = red(HERE), red((5, 5)), BYSTANDER, gap(21.5, 0, 24, 50)
    battle = position(*things, rolling=rolling)
    battle.do(Leap("red.1", (25.5, 25)), dice_for(total))
    assert battle["red.1"].status == status


def test_the_convoys_crates_lie_on_their_points_only_on_its_own_map():
    def crates(map_name):
        setup = Pool.load(2, None, "convoy", map_name).setup(1, ["human"] * 2)
        return {prize.at for prize in Battle.start(setup, 1).state.prizes.values()}

    points = {(56, 25), (60, 10), (60, 40)}
    assert crates(None) == points
    assert len(crates("reactor_yard") - points) == 3


def test_a_scenario_that_scales_loot_scales_digging_and_locating_too():
    state = Battle.start(Pool.load(1, None, "hunt").setup(1, ["human"]), 1).state
    # A fifth of 25, of 10 and of 5.
    dug = Cache(id="cache_1", at=HERE, disc=None, look="crate")
    assert (cache_points(state), digging_points(state, dug), locating_points(state)) == (5, 2, 1)
