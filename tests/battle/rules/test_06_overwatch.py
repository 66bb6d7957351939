"""Section 6: overwatch. The watcher's pistol has a short range of 15."""

import pytest

from sim.battle import events as ev
from sim.battle.commands import Climb, EndActivation, Leap, Move, Overwatch, PassItem, Shoot
from tests.battle.rules.book import BYSTANDER, HERE, east, north, table, west
from tests.kit import barricade, blue, platform, red, wall

MISS, FELLS = [2], [6, 4, 3]
FENCE = barricade(21.5, 20, 22.5, 30)


def watcher(at, **fields):
    return blue(at, "pistol", overwatch="pistol", **fields)


def walk(x, y=25):
    return Move("red.1", [(x, y)])


def test_overwatch_ends_the_activation_and_lasts_until_the_next():
    battle = table(red(HERE, "pistol"), BYSTANDER)
    battle.do(Overwatch("red.1", "pistol"))
    assert battle.state.decider == "blue"
    battle.end_turn()
    assert battle["red.1"].overwatch == "pistol"
    battle.do(EndActivation("red.1"))
    assert battle["red.1"].overwatch is None


def test_the_watcher_fires_once_at_minus_one_and_the_move_stops_there():
    battle = table(red(HERE), watcher((45, 25)))
    log = battle.do(walk(40), MISS)
    assert log.one(ev.HitRolled).modifiers == {"short_range": 1, "overwatch": -1}
    assert (log.one(ev.Shot).ap, log.one(ev.Moved).ap) == (0, 2)
    assert battle["red.1"].at == pytest.approx((27.5, 25), abs=0.25)
    assert not battle.do(walk(40)).all(ev.Shot)


@pytest.mark.parametrize(("x", "dice"), [(27.5, MISS), (27.49, [])])
def test_only_within_short_range(x, dice):
    log = table(red(HERE), watcher((45, 25))).do(walk(x), dice)
    assert len(log.all(ev.Shot)) == len(dice)


def test_only_in_sight():
    battle = table(red(HERE), watcher((30, 25)), wall(24, 20, 25, 30))
    assert not battle.do(walk(20, 28)).all(ev.Shot)
    assert battle.do(walk(20, 40), MISS).all(ev.Shot)


def test_only_at_an_enemy_that_moves():
    battle = table(red(HERE, "shotgun"), red(north(3), "axe"), watcher(east(10)))
    assert len(battle.do(Shoot("red.1", "blue.1", "shotgun"), MISS).all(ev.Shot)) == 1
    friendly = table(red(HERE), red(north(3), "pistol", overwatch="pistol"), BYSTANDER)
    assert not friendly.do(walk(30)).all(ev.Shot)


@pytest.mark.parametrize(("gap_cm", "to_x"), [(14.9, 10), (0.45, 20.4)])
def test_the_first_step_draws_fire_even_if_the_second_would_be_safe(gap_cm, to_x):
    assert table(red(HERE), watcher(east(gap_cm))).do(walk(to_x), MISS).all(ev.Shot)


@pytest.mark.parametrize(("hop", "check"), [(Leap, [6, 6]), (Climb, [])])
class TestLeapsAndClimbs:
    def test_draw_fire_where_they_land(self, hop, check):
        battle = table(red(HERE), watcher((40, 25)), FENCE)
        battle.do(hop("red.1", (24, 25)), [*check, *FELLS])
        assert (battle["red.1"].status, battle["red.1"].at) == ("down", (24, 25))

    @pytest.mark.parametrize("at", [west(14), (26.5, 25)], ids=["out of range", "into contact"])
    @pytest.mark.parametrize(("dice", "ends"), [(MISS, (24, 25)), (FELLS, HERE)])
    def test_or_where_they_start_if_there_will_be_no_shot_later(self, hop, check, at, dice, ends):
        battle = table(red(HERE), watcher(at), FENCE)
        assert battle.do(hop("red.1", (24, 25)), [*check, *dice]).one(ev.Shot).overwatch
        assert battle["red.1"].at == ends


def test_a_failed_leap_is_no_move_but_a_fall_is():
    assert (
        not table(red(HERE), watcher((30, 25)), FENCE)
        .do(Leap("red.1", (24, 25)), [1, 1])
        .all(ev.Shot)
    )
    cars = platform(12, 20, 21.5, 30), platform(23.5, 20, 33, 30)
    battle = table(red((20, 22)), watcher((20, 10)), *cars)
    assert battle.do(Leap("red.1", (25, 22)), [1, 1, *MISS]).all(ev.Shot)


def test_overwatch_ends_when_an_enemy_comes_into_contact():
    battle = table(red(HERE), watcher(east(0.32)))
    assert battle.do(walk(20.03)).one(ev.OverwatchEnded).cause == "contact"
    assert battle["blue.1"].overwatch is None


def test_overwatch_ends_when_the_gun_is_taken():
    battle = table(red(HERE), red(east(0), "pistol", overwatch="pistol"), BYSTANDER)
    battle.do(PassItem("red.1", "pistol", "red.1"))
    assert battle["red.2"].overwatch is None


def test_several_watchers_fire_nearest_first_until_the_mover_falls():
    guns = [("pistol", east(12)), ("heavy_pistol", north(9)), ("laser_pistol", west(6))]
    battle = table(red(HERE), *(blue(at, gun, overwatch=gun) for gun, at in guns))
    log = battle.do(walk(20, 30), [*MISS, 6, 3, 2])
    assert [shot.figure for shot in log.all(ev.Shot)] == ["blue.3", "blue.2"]
    assert battle["blue.1"].overwatch == "pistol"
