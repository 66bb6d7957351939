"""Puzzles with a known best move, which `hard` finds and would miss with no look-ahead."""

import pytest

from sim.ai.bots.hard import HardBot
from sim.ai.bots.leanings import leaned
from sim.ai.bots.normal import NormalBot
from sim.battle import events as ev
from sim.battle.apply import apply
from tests.ai.puzzles import SPARE_DUMMY, SPARE_HOTSPOT, decision, puzzle
from tests.kit import blue, disc, red, wall

PUZZLES = {}


class Shortsighted(NormalBot):
    """All that is left of `hard` without the look-ahead is its weights."""

    def weights(self, view):
        return leaned(super().weights(view), "hard")


def best_move(figure, aim=None, about=None):
    def add(make):
        PUZZLES[make.__name__] = make, (figure, aim, about)
        return make

    return add


def cache(at):
    return disc(at, hot=False, face_up=True, cache=True)


def bearing(battle, figure, *numbers):
    for number in numbers:
        apply(battle.state, ev.CacheTaken(figure, f"cache_{number}", 0))
    return battle


def position(*things, caches=(), **options):
    hotspots = [SPARE_HOTSPOT] * len(caches)
    return puzzle(*map(cache, caches), *things, *hotspots, size=(120, 70), **options)


@best_move("red.1", "shoot", "blue.2")
def screen_the_bearer_from_a_gun():
    """Blue 1 is in the open and Blue 2 is not, but only Blue 2 can get a shot at the bearer."""
    bearer = red((75, 60), acted=True)
    enemies = blue((30, 8), "shotgun"), blue((55, 50), "shotgun")
    things = red((30, 35), "assault_rifle", ap=3), bearer, *enemies
    return bearing(position(*things, caches=[(5, 65)] * 2, turn=6), "red.2", 1, 2)


@best_move("red.1", "shoot", "blue.2")
def screen_the_bearer_from_an_axe():
    bearer = red((70, 55), acted=True)
    enemies = blue((30, 8), "axe", quality="elite"), blue((55, 50), "axe", quality="veteran")
    things = red((30, 35), "assault_rifle", ap=3), bearer, *enemies
    return bearing(position(*things, caches=[(5, 65)], turn=6), "red.2", 1)


@best_move("red.1", "shoot", "blue.2")
def shoot_the_runner_before_it_digs():
    """Blue 1 has the better gun, but Blue 2 is about to score 25."""
    enemies = blue((30, 8), "heavy_pistol"), blue((55, 50), "pistol")
    return position(red((30, 35), "assault_rifle", ap=3), *enemies, caches=[(65, 55)], turn=6)


@best_move("red.1", "shoot", "blue.2")
def pin_what_it_can_hardly_hurt():
    """A hit will seldom fell Blue 2, but leaves it too few AP for the cache."""
    enemies = blue((30, 8), "pistol"), blue((55, 50), "pistol", "combat_armour")
    return position(red((30, 35), "assault_rifle", ap=3), *enemies, caches=[(71, 50)], turn=7)


@best_move("red.1", "dig", "cache_2")
def the_contested_cache_first():
    """The nearer one will still be there in the next turn."""
    return position(red((40, 35)), blue((68, 35)), caches=[(33, 35), (54, 35)], turn=5)


@best_move("red.1", "dig", "cache_1")
def deny_the_cache_rather_than_charge():
    """The enemy that it could charge will be there in the next turn. The cache will not."""
    axe = red((40, 35), "axe", quality="veteran")
    things = axe, blue((68, 35)), blue((25, 35), "assault_rifle", "shotgun", acted=True)
    return position(*things, caches=[(54, 35)], turn=5)


@best_move("red.2", "dig", "cache_2")
def the_figure_in_a_race_goes_first():
    things = red((90, 10)), red((40, 50)), blue((68, 50))
    return position(*things, caches=[(100, 10), (54, 50)], turn=5)


@best_move("red.2")
def spend_a_cheap_activation_before_the_digger_shows_itself():
    """The rifle covers the cache. Once it has acted, the digger is safe."""
    things = red((42, 22)), red((4, 4)), blue((85, 45), "assault_rifle"), wall(44, 0, 45, 28)
    return position(*things, caches=[(48, 36)], turn=7)


@best_move("red.2")
def the_bearer_waits_until_its_target_cannot_answer():
    """It can get a shot, but not get back."""
    rifles = red((42, 16), "assault_rifle"), blue((85, 45), "assault_rifle", quality="hero")
    battle = position(*rifles, red((4, 4)), wall(44, 0, 45, 28), caches=[(5, 65)] * 4, turn=7)
    return bearing(bearing(battle, "red.1", 1, 2, 3), "blue.1", 4)


@best_move("red.2", "shoot", "blue.1")
def shoot_first_and_let_the_others_use_the_result():
    """No enemy has yet to act, so the digger does best to see whether its foe is still standing."""
    things = red((50, 35)), red((20, 60), "assault_rifle"), blue((65, 50), "shotgun", acted=True)
    return position(*things, caches=[(58, 35)], turn=3)


@best_move("red.1", "shoot", "blue.1")
def stand_and_shoot_since_the_felled_cannot_answer():
    hero = red((40, 35), "submachine_gun", quality="hero", ap=3)
    things = hero, blue((52, 35), "submachine_gun"), wall(30, 38, 46, 39)
    return bearing(position(*things, caches=[(5, 65)] * 2, turn=7), "red.1", 1, 2)


@best_move("red.1", "dig", "cache_1")
def dig_while_the_enemy_has_a_better_target():
    """Blue has one activation, and will spend it on the bearer whatever Red 1 does."""
    hero = red((40, 24), "knife", quality="hero", ap=5)
    things = hero, red((75, 50), acted=True), blue((70, 36), "assault_rifle", quality="hero")
    battle = position(*things, wall(44, 0, 45, 28), caches=[(46, 33), *[(5, 65)] * 3], turn=3)
    return bearing(battle, "red.2", 2, 3, 4)


@best_move("red.1", "loot", "blue.2")
def a_sure_thing_rather_than_a_last_gamble_at_one_in_four():
    """A hotspot would take the AP for the digging, and there is no turn to come back in."""
    discs = [disc((110, y), hot=True) for y in (8, 28, 48)] + [SPARE_DUMMY] * 2
    body = blue((36, 35), "pistol", "shotgun", "anti_rad", status="dead")
    things = red((40, 35)), blue((110, 65), acted=True), body, disc((48, 35), hot=False, cache=True)
    return puzzle(*things, *discs, size=(120, 70), turn=7)


def plays(battle, bot, best):
    command, reason, _ = decision(battle, bot)
    chosen = command.figure, reason.aim, reason.about
    return all(wanted in (None, each) for wanted, each in zip(best, chosen, strict=True))


@pytest.mark.parametrize("name", PUZZLES)
def test_hard_finds_the_best_move_by_looking_ahead(name):
    make, best = PUZZLES[name]
    assert (plays(make(), HardBot(), best), plays(make(), Shortsighted(), best)) == (True, False)
