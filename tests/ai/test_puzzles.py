"""Tactical puzzles, which both levels that play to win must solve."""

import math

import pytest

from sim.ai.bots.registry import make_bot
from sim.battle import events as ev
from sim.battle.apply import apply
from sim.geometry.shapes import Circle
from tests.ai.puzzles import (
    FAR_AWAY,
    LOOT_AT_COST,
    SPARE_DUMMY,
    SPARE_HOTSPOT,
    activation,
    puzzle,
    turns,
)
from tests.kit import blue, disc, gap, place, red, wall


@pytest.fixture(params=["normal", "hard"])
def bot(request):
    return make_bot(request.param)


def test_out_of_a_u_shaped_wall(bot):
    u = wall(30, 10, 31, 40), wall(12, 10, 31, 11), wall(12, 39, 31, 40)
    assert turns(puzzle(red((27, 25)), *u, place((36, 25)), *FAR_AWAY), 3, bot).all(ev.Searched)


def test_past_a_friend_in_a_doorway(bot):
    door = wall(30, 0, 31, 22), wall(30, 28, 31, 50)
    friend = red((30.5, 23.6), acted=True)
    battle = puzzle(red((25, 23.6)), friend, *door, place((38, 23.6)), *FAR_AWAY)
    assert activation(battle, bot).all(ev.Searched)


def test_by_the_other_door_when_a_friend_fills_the_first(bot):
    doors = wall(30, 0, 31, 23), wall(30, 27, 31, 36), wall(30, 41, 31, 50)
    friend = red((30.5, 25), acted=True)
    battle = puzzle(red((26, 25)), friend, *doors, place((55, 25)), *FAR_AWAY)
    activation(battle, bot)
    assert battle["red.1"].at[0] > 31


def test_through_the_only_break_in_a_ring_of_discs(bot):
    *ring, _ = Circle((28, 25), 13.5).rim(7).round(2).tolist()
    hotspots = [disc(tuple(at), hot=True, face_up=True) for at in ring]
    dummies = [SPARE_DUMMY] * len(hotspots)
    battle = puzzle(red((28, 25), "pistol"), *hotspots, *dummies, place((4, 44)), *FAR_AWAY)
    log = turns(battle, 5, bot)
    assert log.all(ev.Searched) and not log.all(ev.Irradiated)


def test_scans_its_way_through_a_closed_ring_of_discs(bot):
    ring = Circle((28, 25), 11.2).rim(6).round(2).tolist()
    discs = [disc(tuple(at), hot=number % 2 == 0) for number, at in enumerate(ring)]
    battle = puzzle(red((28, 25), "radiation_detector"), *discs, place((55, 25)), *FAR_AWAY)
    log = turns(battle, 6, bot)
    assert log.all(ev.Searched) and not log.all(ev.Irradiated)


def test_over_the_trench(bot):
    jumper = red((25, 25), quality="hero")
    log = turns(puzzle(jumper, gap(30, 0, 32.5, 50), place((40, 25)), *FAR_AWAY), 5, bot)
    assert "jump" in [move.how for move in log.all(ev.Moved)]
    assert log.all(ev.Searched)


def test_a_grenade_at_a_huddle_but_not_with_a_friend_in_it(bot):
    thrower, huddle = red((20, 25), "frag_grenade", ap=3), (blue((36, 23)), blue((36, 27)))
    assert activation(puzzle(thrower, *huddle), bot).all(ev.GrenadeThrown)
    friend = red((38.5, 25), acted=True)
    assert not activation(puzzle(thrower, friend, *huddle), bot).all(ev.GrenadeThrown)


def test_a_dose_before_the_last_ap_goes(bot):
    """It is penned in, and without Anti-Rad the second dose from now would kill it."""
    hotspot = disc((30, 25), hot=True, face_up=True)
    pen = wall(26, 21, 34, 22), wall(26, 28, 34, 29), wall(26, 21, 27, 29), wall(33, 21, 34, 29)
    sick = red((30, 25), "anti_rad", allowance=2, exposed_to=("disc_1",))
    battle = puzzle(sick, hotspot, SPARE_DUMMY, *pen, *FAR_AWAY)
    log = turns(battle, 2, bot)
    assert log.all(ev.AntiRadUsed) and battle["red.1"].standing


def test_the_winning_exit(bot):
    """Its find is worth 18, and the enemy gets 10 for the table. Staying is a gamble."""
    rich = red((18, 25), "assault_rifle", found=("assault_rifle",))
    enemies = blue((50, 20), "assault_rifle"), blue((50, 30), "assault_rifle")
    battle = puzzle(rich, *enemies, rules=LOOT_AT_COST)
    turns(battle, 1, bot)
    assert (battle["red.1"].status, battle.result.winner) == ("gone", "red")


def test_no_exit_that_would_lose(bot):
    """With three places still to search, the enemy would make up the difference."""
    rich = red((18, 25), "assault_rifle", found=("assault_rifle",))
    battle = puzzle(rich, *(place((40, y)) for y in (5, 25, 45)), *FAR_AWAY)
    turns(battle, 1, bot)
    assert battle["red.1"].standing and math.dist(battle["red.1"].at, (18, 25)) > 5


def _rich_body_in_a_hotspot(quality, *more):
    body = blue((36, 25), "assault_rifle", "laser_rifle", "combat_armour", status="dead")
    hotspot = disc((36, 25), hot=True, face_up=True)
    things = red((20, 25), quality=quality), body, hotspot, SPARE_DUMMY, *FAR_AWAY, *more
    return puzzle(*things, rules=LOOT_AT_COST)


def test_a_dose_for_a_rich_body(bot):
    """Of an elite figure's 7 AP, the step in takes 1, the dose 1 and looting 5."""
    assert turns(_rich_body_in_a_hotspot("elite"), 3, bot).all(ev.BodyLooted)


@pytest.mark.parametrize("quality", ["green", "average"])
def test_no_dose_and_no_waiting_for_a_body_that_it_has_too_few_ap_to_loot(bot, quality):
    log = turns(_rich_body_in_a_hotspot(quality, place((20, 47))), 5, bot)
    assert log.all(ev.Searched) and not log.all(ev.Irradiated)


@pytest.mark.parametrize(
    ("quality", "gun", "status"),
    [("green", "pistol", "gone"), ("hero", "assault_rifle", "standing")],
)
def test_the_frail_take_their_caches_home_early_and_the_tough_stay(bot, quality, gun, status):
    caches = [disc((60, 8), hot=False, face_up=True, cache=True), SPARE_HOTSPOT] * 7
    bearer = red((6, 25), gun, quality=quality)
    battle = puzzle(bearer, red((5, 5), "pistol", acted=True), *caches, *FAR_AWAY, turn=3)
    for number, figure in zip(range(1, 14, 2), ["red.1"] * 3 + ["blue.1"] * 4, strict=True):
        apply(battle.state, ev.CacheTaken(figure, f"cache_{number}", 0))
    activation(battle, bot)
    assert battle["red.1"].status == status


def _a_cache_nearby(figure, *, hot, face_up=False):
    discs = disc((30, 25), hot=hot, face_up=face_up, cache=True), disc((60, 8), hot=not hot)
    return puzzle(figure, *discs, *FAR_AWAY)


def test_with_a_detector_it_scans_before_it_digs(bot):
    log = activation(_a_cache_nearby(red((20, 25), "radiation_detector"), hot=False), bot)
    assert log.all(ev.Scanned) and log.one(ev.CacheTaken).ap == 0


def test_without_one_it_gambles(bot):
    assert activation(_a_cache_nearby(red((22, 25)), hot=False), bot).all(ev.CacheTaken)


def test_it_fetches_a_cache_from_a_hotspot_for_one_dose_and_gets_out(bot):
    battle = _a_cache_nearby(red((23, 25)), hot=True, face_up=True)
    log = turns(battle, 3, bot)
    assert log.all(ev.CacheTaken) and len(log.all(ev.Irradiated)) == 1


def test_it_shoots_the_enemy_who_carries_the_cache(bot):
    things = red((20, 25), "shotgun"), blue((32, 20)), blue((32, 30))
    battle = puzzle(*things, disc((60, 8), hot=False, face_up=True, cache=True), SPARE_HOTSPOT)
    apply(battle.state, ev.CacheTaken("blue.2", "cache_1", 0))
    assert activation(battle, bot).all(ev.Shot)[0].target == "blue.2"
