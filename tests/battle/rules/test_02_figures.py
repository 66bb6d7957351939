"""Section 2: qualities, roles, the four states, and the ability check.

Each skill is tested in the chapter whose rule it changes.
"""

from itertools import product

import pytest

from sim.battle.commands import EndActivation, Leap, Move, Shoot
from sim.battle.events import AbilityChecked
from sim.battle.refusals import Refusal
from sim.content.gangs import Gang, Profile, gang_cost, gang_problems
from tests.battle.rules.book import BYSTANDER, CORE_NUMBERS, HERE, dice_for, east, table
from tests.kit import barricade, blue, red, ruleset

RULES = ruleset(CORE_NUMBERS)
LEADER = Profile("Boss", "green", roles=("leader",))


def leap_check(quality, dice):
    battle = table(red(HERE, quality=quality), BYSTANDER, barricade(21.5, 20, 22.5, 30))
    return battle.do(Leap("red.1", (24, 25)), dice).one(AbilityChecked)


def problems(*profiles):
    return list(gang_problems(Gang(name="Gang", figures=profiles), RULES))


@pytest.mark.parametrize(
    ("quality", "modifier"),
    [("green", -1), ("average", 0), ("veteran", 1), ("elite", 2), ("hero", 3)],
)
def test_an_ability_check_passes_on_nine_with_the_quality_modifier(quality, modifier):
    check = leap_check(quality, dice_for(9 - modifier))
    assert check.passed
    assert check.modifiers == {"quality": modifier}
    assert not leap_check(quality, dice_for(8 - modifier)).passed


def test_an_average_figure_passes_five_ability_checks_in_eighteen():
    assert sum(leap_check("average", d).passed for d in product(range(1, 7), repeat=2)) == 10


@pytest.mark.parametrize(
    ("quality", "ap"), [("green", 5), ("average", 6), ("veteran", 6), ("elite", 7), ("hero", 8)]
)
def test_quality_sets_the_allowance(quality, ap):
    assert table(red(HERE, quality=quality), BYSTANDER)["red.1"].ap == ap


@pytest.mark.parametrize("status", ["down", "dead", "gone"])
def test_only_standing_figures_act_block_or_can_be_shot(status):
    battle = table(red(HERE, "pistol"), red((20, 10), status=status), blue(east(2), status=status))
    assert battle.refusal(EndActivation("red.2")) == Refusal.NOT_STANDING
    assert battle.refusal(Move("red.1", [(30, 25)])) is None
    assert battle.refusal(Shoot("red.1", "blue.1", "pistol")) == Refusal.TARGET_NOT_STANDING


@pytest.mark.parametrize("other", [red, blue])
def test_standing_figures_block(other):
    battle = table(red(HERE), other(east(2)), BYSTANDER)
    assert battle.refusal(Move("red.1", [(30, 25)])) == Refusal.WAY_BLOCKED
    assert battle.refusal(Move("red.1", [(22.1, 25)])) == Refusal.NO_ROOM
    assert battle.refusal(Move("red.1", [(22, 25)])) is None


def test_a_figure_costs_its_quality_roles_skills_and_kit():
    skills = ("scavenger", "radiation_resistance", "runner", "long_jumper")
    figure = Profile("All", "veteran", ("leader", "medic", "tech"), skills, ("shotgun", "knife"))
    assert gang_cost(Gang(name="Gang", figures=(figure,)), RULES) == 16 + 8 + 12 + 9


def test_a_gang_has_one_leader():
    assert not problems(LEADER)
    assert problems(Profile("Hand", "green"))
    assert problems(LEADER, Profile("Rival", "green", roles=("leader",)))


def test_a_gang_has_twelve_figures_at_most():
    hands = [Profile(f"Hand {n}", "green") for n in range(12)]
    assert not problems(LEADER, *hands[:11])
    assert problems(LEADER, *hands)


def test_a_standard_gang_costs_150_at_most():
    costing_126 = LEADER, *(Profile(f"Hero {n}", "hero") for n in range(3))
    assert not problems(*costing_126, Profile("At 24", "green", kit=("assault_rifle",)))
    assert problems(*costing_126, Profile("At 25", "green", kit=("laser_rifle", "axe")))
