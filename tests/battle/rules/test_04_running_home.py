"""Sections 4 and 5: rallying, the run home, and withdrawing. Red's home ends at x = 10."""

import pytest

from sim.battle import events as ev
from sim.battle.commands import EndActivation, Move, Withdraw
from sim.battle.refusals import Refusal
from sim.geometry.shapes import path_length
from tests.battle.rules.book import BYSTANDER, east, table, west
from tests.kit import RED_FIRST, barricade, blue, disc, gap, platform, red, rough, wall

FAR = (50, 25)
STEADY = red((70, 3))
FAILS = 3, 3


def run(*things, at=FAR, dice=(), **fields):
    """A panicked red.1 fails to rally."""
    battle = table(red(at, panicked=True, **fields), STEADY, BYSTANDER, *things)
    return battle, battle.end_turn([*FAILS, *dice, *RED_FIRST])


def test_a_figure_that_rallies_acts_as_usual():
    battle = table(red(FAR, panicked=True), STEADY, BYSTANDER)
    log = battle.end_turn([4, 3, *RED_FIRST])
    assert log.one(ev.ReactionTested).cause == "rally"
    assert (battle["red.1"].panicked, battle["red.1"].at) == (False, FAR)
    assert battle.refusal(Move("red.1", [(20, 25)])) is None


def test_one_that_fails_runs_for_home_with_all_its_ap_and_has_acted():
    battle, log = run()
    assert (log.one(ev.Moved).how, log.one(ev.Moved).ap) == ("flee", 6)
    assert battle["red.1"].at == pytest.approx((20, 25), abs=0.2)
    assert battle["red.1"].panicked
    assert battle.refusal(EndActivation("red.1")) == Refusal.ALREADY_ACTED


def test_it_runs_under_the_usual_rules_of_rough_ground_and_runners():
    battle, _ = run(rough(40, 0, 45, 50), skills=["runner"])
    assert battle["red.1"].at[0] == pytest.approx(50 - (36 - 5), abs=0.2)


def test_it_pays_to_break_away():
    battle, _ = run(blue(east(0, of=FAR)))
    assert battle["red.1"].at[0] == pytest.approx(30, abs=0.2)


def test_it_breaks_away_even_when_the_nearest_way_home_is_still_in_contact():
    battle, _ = run(blue((10.4, 27.5)), at=(10.4, 25))
    assert battle["red.1"].at[0] <= 10


@pytest.mark.parametrize("y", [21, 22, 23, 24, 25])
def test_it_breaks_away_even_when_the_nearest_climb_starts_in_contact(y):
    fence, enemy = barricade(40, 0, 41, 50), blue((42.4, y + 2.6))
    battle, _ = run(fence, enemy, at=(42.4, y), quality="green", allowance=8)
    assert battle["red.1"].at[0] < 40


def test_it_draws_overwatch_and_runs_on_if_missed():
    battle, log = run(blue((40, 35), "pistol", overwatch="pistol", acted=True), dice=[2])
    assert log.one(ev.Shot).overwatch
    assert battle["red.1"].at[0] == pytest.approx(20, abs=0.2)


def test_it_turns_over_the_discs_that_it_does_not_know_about():
    battle, log = run(disc((40, 25), hot=True))
    assert log.one(ev.Irradiated).figure == "red.1"
    assert battle["red.1"].at[0] == pytest.approx(25, abs=0.2)


def test_it_goes_round_a_known_hotspot():
    battle, log = run(disc((38, 25), hot=True, face_up=True))
    assert not log.all(ev.Irradiated)
    assert path_length(log.one(ev.Moved).path) == pytest.approx(30, abs=0.1)
    assert battle["red.1"].at[0] < 23


def test_it_goes_through_a_known_hotspot_if_it_must():
    pass_ = wall(36, 0, 40, 22), wall(36, 28, 40, 50), disc((38, 25), hot=True, face_up=True)
    battle, log = run(*pass_)
    assert log.one(ev.Irradiated).figure == "red.1"
    assert battle["red.1"].at[0] == pytest.approx(25, abs=0.2)


@pytest.mark.parametrize("piece", [wall, gap])
def test_it_never_leaps_and_with_no_way_at_all_it_stays(piece):
    battle, log = run(piece(40, 0, 42, 50))
    assert (battle["red.1"].at, log.all(ev.Moved)) == (FAR, [])


def test_it_climbs_a_barricade():
    battle, log = run(barricade(46, 0, 47, 50))
    assert [(m.how, m.ap) for m in log.all(ev.Moved)] == [("flee", 1), ("climb", 4), ("flee", 1)]
    assert battle["red.1"].at[0] < 41


def test_it_walks_round_a_barricade_when_that_is_quicker():
    _, log = run(barricade(46, 22, 47, 28))
    assert [move.how for move in log.all(ev.Moved)] == ["flee"]


def test_it_climbs_down_from_a_platform():
    battle, _ = run(platform(46, 20, 54, 30))
    assert battle["red.1"].level is None
    assert battle["red.1"].at[0] < 30


def test_it_stops_at_home_and_is_gone_if_it_fails_there():
    battle, _ = run(at=(20, 25))
    assert battle["red.1"].standing
    assert 9 < battle["red.1"].at[0] <= 10
    battle.end_turn([*FAILS, *RED_FIRST])
    assert battle["red.1"].status == "gone"


def test_a_gang_withdraws_only_instead_of_an_activation():
    battle = table(red(FAR), BYSTANDER)
    battle.do(Move("red.1", [west(0, of=FAR)]))
    assert battle.refusal(Withdraw()) == Refusal.ANOTHER_IS_ACTIVE


def test_a_gang_that_withdraws_runs_for_home_untested_and_leaves():
    battle = table(red((20, 10)), red(FAR, quality="hero"), BYSTANDER, blue((78, 2)))
    battle.do(Withdraw())
    assert (battle["red.1"].status, battle["red.2"].at) == ("gone", FAR)
    battle.do(EndActivation("blue.1"))
    assert battle["red.2"].at[0] == pytest.approx(10, abs=0.2)
    battle.end_turn(dice=[])
    assert (battle["red.2"].status, battle.state.decider) == ("gone", "blue")
