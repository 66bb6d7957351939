"""Section 10: each weapon and armour in use, and the rules of buying.

What they cost is in test_core_numbers.py.
"""

import pytest

from sim.battle import events as ev
from sim.battle.commands import Fight, Search, Shoot
from sim.battle.refusals import Refusal
from sim.content.gangs import Gang, Profile, gang_problems, profile_cost
from tests.battle.rules.book import BYSTANDER, CORE_NUMBERS, HERE, east, table
from tests.kit import blue, place, red, ruleset

DETECTOR = "radiation_detector"


def problems(*kits, roles=(), rules=None):
    """Of a gang with one figure for each kit. The first is the leader."""
    figures = tuple(
        Profile(f"Hand {n}", "green", (*roles, *["leader"] * (n == 0)), kit=tuple(kit))
        for n, kit in enumerate(kits)
    )
    rules = ruleset(CORE_NUMBERS | (rules or {}))
    return list(gang_problems(Gang(name="Gang", figures=figures), rules))


@pytest.mark.parametrize(
    ("gun", "dice", "damage_dice", "bonus", "short", "long"),
    [
        ("pistol", 1, 2, 0, 15, 30),
        ("heavy_pistol", 1, 2, 2, 15, 35),
        ("auto_pistol", 2, 2, 0, 15, 30),
        ("shotgun", 1, 3, 0, 20, 25),
        ("submachine_gun", 3, 2, 0, 20, 45),
        ("assault_rifle", 2, 2, 1, 20, 60),
        ("laser_pistol", 1, 2, 1, 20, 40),
        ("laser_rifle", 1, 3, 0, 25, 70),
    ],
)
def test_the_weapon_table(gun, dice, damage_dice, bonus, short, long):
    def at(range_cm):
        return table(red((2, 25), gun), blue(east(range_cm, of=(2, 25))))

    shoot = Shoot("red.1", "blue.1", gun)
    log = at(short).do(shoot, [5, *[1] * damage_dice] * dice)
    assert [wound.total for wound in log.all(ev.WoundRolled)] == [damage_dice + bonus] * dice
    assert not at(short + 0.01).do(shoot, [5] * dice).all(ev.WoundRolled)
    assert at(long).refusal(shoot) is None
    assert at(long + 0.01).refusal(shoot) == Refusal.OUT_OF_RANGE


@pytest.mark.parametrize(
    ("attacker", "bonus", "sides", "damage"),
    [
        (red(HERE), 0, 4, 4),
        (red(HERE, "assault_rifle"), 0, 6, 3),
        (red(HERE, "pistol", faults={"pistol": "broken"}), 0, 6, 3),
        (red(HERE, "knife"), 1, 6, 4),
        (red(HERE, "axe"), 0, 6, 6),
    ],
    ids=["bare hands", "gun", "broken gun", "knife", "axe"],
)
def test_close_combat_weapons(attacker, bonus, sides, damage):
    battle = table(attacker, blue(east(0)))
    log = battle.do(Fight("red.1", "blue.1"), [5, 5, 1, 1, 2, 2])
    assert (log.all(ev.FightRolled)[0].total, log.one(ev.WoundRolled).total) == (10 + bonus, damage)
    assert battle.fate.sides == [6, 6, 6, 6, sides, sides]


@pytest.mark.parametrize(
    ("worn", "armour"),
    [("primitive_armour", 1), ("combat_armour", 2), ("hazmat_suit", 0), ("nbc_suit", 1)],
)
def test_the_armour_table_holds_for_a_second_wound_too(worn, armour):
    battle = table(red(HERE, "auto_pistol"), blue(east(10), worn))
    log = battle.do(Shoot("red.1", "blue.1", "auto_pistol"), [6, 3, 3] * 2)
    assert [wound.total for wound in log.all(ev.WoundRolled)] == [6 - armour] * 2


@pytest.mark.parametrize(("item", "cost"), [("anti_rad", 5), (DETECTOR, 10)])
def test_the_supplements_prices(item, cost):
    assert profile_cost(Profile("Hand", "green", kit=(item,)), ruleset(CORE_NUMBERS)) == 6 + cost


@pytest.mark.parametrize(
    ("item", "options", "most"),
    [
        ("anti_rad", {"roles": ["medic"]}, 3),
        ("anti_rad", {}, 2),
        ("anti_rad", {"rules": {"switches.anti_rad_bought": 1}}, 1),
        ("frag_grenade", {}, 2),
    ],
)
def test_limits_on_buying(item, options, most):
    assert not problems([item] * most, **options)
    assert problems([item] * (most + 1), **options)


def test_the_limit_on_doses_does_not_touch_finding():
    battle = table(red(HERE, "anti_rad", "anti_rad"), BYSTANDER, place(HERE))
    battle.do(Search("red.1", "place_1"), [6, 3, 4, 6])
    assert battle.kit("red.1") == ["anti_rad"] * 8


def test_if_a_gang_buys_any_detector_the_leader_carries_one():
    assert problems([], [DETECTOR])
    assert not problems([DETECTOR], [DETECTOR])


def test_the_advice_on_detectors_and_doses_is_never_enforced():
    assert not problems([], [], [])
