"""Section 5: leaps, jumps and climbs."""

import math

import pytest

from sim.battle import events as ev
from sim.battle.commands import Climb, Leap
from sim.battle.refusals import Refusal
from tests.battle.rules.book import BYSTANDER, HERE, table, west
from tests.kit import barricade, blue, gap, platform, red, wall

PASSES, FAILS = [5, 4], [4, 4]
FENCE = barricade(21.5, 20, 22.5, 30)
BEYOND = (24, 25)
CARS = platform(12, 20, 21.5, 30), platform(23.5, 20, 33, 30)
NEXT_CAR = (25, 25)


@pytest.mark.parametrize(
    ("terrain", "to", "how", "level"),
    [
        ([FENCE], BEYOND, "leap", None),
        ([gap(21.5, 20, 22.5, 30)], BEYOND, "jump", None),
        (CARS, NEXT_CAR, "leap", "platform_2"),
    ],
)
def test_a_leap_or_jump_takes_an_ability_check(terrain, to, how, level):
    battle = table(red(HERE), BYSTANDER, *terrain)
    log = battle.do(Leap("red.1", to), PASSES)
    assert (log.one(ev.AbilityChecked).purpose, log.one(ev.Moved).how) == (how, how)
    assert (battle["red.1"].at, battle["red.1"].level, battle["red.1"].ap) == (to, level, 5)


@pytest.mark.parametrize("over", [barricade, gap, platform])
@pytest.mark.parametrize(
    ("skills", "width", "refusal"),
    [([], 3, None), ([], 3.01, Refusal.TOO_WIDE),
     (["long_jumper"], 6, None), (["long_jumper"], 6.01, Refusal.TOO_WIDE)],
)  # fmt: skip
def test_the_width_may_be_three_or_six_for_a_long_jumper(over, skills, width, refusal):
    far = 21.5 + width
    terrain = [CARS[0], over(far, 20, 40, 30)] if over is platform else [over(21.5, 20, far, 30)]
    battle = table(red(HERE, skills=skills), BYSTANDER, *terrain)
    assert battle.refusal(Leap("red.1", (far + 1.5, 25))) == refusal


@pytest.mark.parametrize("hop", [Leap, Climb])
@pytest.mark.parametrize(
    ("thing", "refusal"),
    [
        (red((25, 25)), Refusal.NO_ROOM),
        (wall(25, 20, 26, 30), Refusal.NO_ROOM),
        (wall(21.8, 20, 22.2, 30), Refusal.WAY_BLOCKED),
        (blue((25, 25), status="down"), None),
    ],
)
def test_there_must_be_room_to_land_and_no_wall_in_the_way(hop, thing, refusal):
    assert table(red(HERE), BYSTANDER, FENCE, thing).refusal(hop("red.1", BEYOND)) == refusal


def test_a_hop_is_no_way_to_cross_open_ground():
    battle = table(red(HERE), BYSTANDER, FENCE)
    assert battle.refusal(Leap("red.1", (17, 25))) == Refusal.NOTHING_TO_LEAP
    assert battle.refusal(Climb("red.1", (17, 25))) == Refusal.NOTHING_TO_CLIMB
    assert battle.refusal(Leap("red.1", (28, 25))) == Refusal.OUT_OF_RANGE
    assert battle.refusal(Climb("red.1", (28, 25))) == Refusal.OUT_OF_RANGE


def test_a_failure_spends_the_ap_and_ends_leaping_for_the_activation():
    battle = table(red(HERE), BYSTANDER, FENCE)
    assert battle.do(Leap("red.1", BEYOND), FAILS).one(ev.AbilityChecked).ap == 1
    assert (battle["red.1"].at, battle["red.1"].ap) == (HERE, 5)
    assert battle.refusal(Leap("red.1", BEYOND)) == Refusal.STUMBLED
    assert battle.refusal(Climb("red.1", BEYOND)) is None
    battle.end_turn()
    assert battle.refusal(Leap("red.1", BEYOND)) is None


def test_a_failure_from_a_platform_falls_to_the_nearest_free_ground():
    battle = table(red((20, 22)), BYSTANDER, *CARS)
    fall = battle.do(Leap("red.1", (25, 22)), FAILS).one(ev.Moved)
    assert (fall.how, fall.ap, battle["red.1"].level, battle["red.1"].ap) == ("fall", 0, None, 5)
    # The slot between the cars is too narrow, so it lands off their northern side.
    assert battle["red.1"].at[1] < 20
    assert math.dist((20, 22), battle["red.1"].at) == pytest.approx(3.25, abs=0.1)


def test_a_climb_needs_no_roll():
    battle = table(red(HERE), BYSTANDER, platform(21.5, 20, 28, 30))
    battle.do(Climb("red.1", (23, 25)))
    assert (battle["red.1"].level, battle["red.1"].ap) == ("platform_1", 4)
    battle.do(Climb("red.1", HERE))
    assert (battle["red.1"].level, battle["red.1"].ap) == (None, 3)


@pytest.mark.parametrize(("terrain", "to"), [([gap(21.5, 20, 22.5, 30)], BEYOND), (CARS, NEXT_CAR)])
def test_gaps_cannot_be_climbed(terrain, to):
    battle = table(red(HERE), BYSTANDER, *terrain)
    assert battle.refusal(Climb("red.1", to)) == Refusal.NOTHING_TO_CLIMB


def test_hopping_out_of_contact_is_breaking_away():
    battle = table(red(HERE), blue(west(0)), FENCE)
    assert (battle.cost(Leap("red.1", BEYOND)), battle.cost(Climb("red.1", BEYOND))) == (3, 6)
