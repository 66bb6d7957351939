"""A hit that does not wound pins, and each gun has a trait."""

import pytest

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.rules.shooting import burst_of, shot_odds
from tests.battle.rules.book import HERE, east, table
from tests.kit import barricade, blue, red

PINS, TRAITS = {"shooting.pin_ap": 2}, {"shooting.trait": 1}
SHOOT = cmd.Shoot("red.1", "blue.1", "pistol")
HIT_FOR_NOTHING, MISS = [6, 1, 1], [2]


def facing(**fields):
    return table(red(HERE, "pistol"), blue(east(10), "pistol", **fields), rules=PINS)


def test_a_hit_that_does_not_wound_takes_2_ap_from_the_activation_to_come():
    battle = facing()
    battle.do(SHOOT, MISS)
    assert battle["blue.1"].ap == 6
    battle.do(SHOOT, HIT_FOR_NOTHING)
    assert battle["blue.1"].ap == 4
    battle.end_turn()
    assert battle["blue.1"].ap == 6


def test_one_that_has_acted_loses_them_in_the_next_turn_and_only_then():
    battle = facing(acted=True, ap=0)
    battle.do(SHOOT, HIT_FOR_NOTHING)
    assert [battle.end_turn() and battle["blue.1"].ap for _ in range(2)] == [4, 6]


def test_pins_do_not_add_up_and_are_no_sickness():
    battle = facing()
    battle.do(SHOOT, HIT_FOR_NOTHING)
    battle.do(SHOOT, HIT_FOR_NOTHING)
    pinned = battle["blue.1"]
    assert (pinned.ap, pinned.allowance, pinned.sick, pinned.irradiated) == (4, 6, False, False)


def test_a_pin_ends_overwatch():
    battle = facing(overwatch="pistol#2", acted=True, ap=0)
    battle.do(SHOOT, HIT_FOR_NOTHING)
    assert battle["blue.1"].overwatch is None


def test_overwatch_pins_the_figure_that_is_moving():
    battle = facing(overwatch="pistol#2", acted=True, ap=0)
    log = battle.do(cmd.Move("red.1", [(20, 20)]), HIT_FOR_NOTHING)
    assert battle["red.1"].ap == 6 - log.one(ev.Moved).ap - 2


def test_the_chance_to_pin_is_that_of_a_hit_less_that_of_a_wound():
    battle = facing()
    odds = shot_odds(battle.state, battle["red.1"], battle["blue.1"], burst_of(battle.state, SHOOT))
    assert odds.unwounded == pytest.approx(2 / 6 * 15 / 36)


def modifiers(gun, gap_cm, *terrain, aim=False):
    battle = table(red(HERE, gun), blue(east(gap_cm)), *terrain, rules=TRAITS)
    log = battle.do(cmd.Shoot("red.1", "blue.1", gun, aim, dice=1), MISS)
    return log.one(ev.HitRolled).modifiers


def test_each_trait_adds_1_where_it_applies_and_nowhere_else():
    cover = barricade(29, 15, 30, 35)
    assert modifiers("pistol", 5)["handy"] == 1
    assert modifiers("shotgun", 10, cover)["spread"] == 1
    assert modifiers("assault_rifle", 21)["long_shot"] == 1
    assert modifiers("laser_rifle", 10, aim=True)["scoped"] == 1
    for gun in ("pistol", "shotgun", "submachine_gun", "assault_rifle", "laser_rifle"):
        assert modifiers(gun, 10) == {"short_range": 1}


def test_a_steady_gun_loses_nothing_on_overwatch():
    watcher = blue(east(10), "submachine_gun", overwatch="submachine_gun", acted=True, ap=0)
    log = table(red(HERE), watcher, rules=TRAITS).do(cmd.Move("red.1", [(20, 20)]), MISS * 3)
    assert log.all(ev.HitRolled)[0].modifiers == {"short_range": 1, "overwatch": -1, "steady": 1}
