"""Section 7: fights. The attacker's dice come first."""

import pytest

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.refusals import Refusal
from tests.battle.rules.book import HERE, east, north, south, table, west
from tests.kit import blue, place, platform, red

FIGHT = cmd.Fight("red.1", "blue.1")
FOE = east(0)


def tied(battle, lead, command=FIGHT):
    """Both rolls of a fight that ties, if the attacker's modifiers are ahead by the lead."""
    log = battle.do(command, [3, 3 - max(lead, 0), 3, 3 + min(lead, 0)])
    return log.all(ev.FightRolled)


@pytest.mark.parametrize(
    ("dice", "wounded"),
    [([4, 3, 3, 3, 1, 1], ["blue.1"]), ([3, 3, 4, 3, 1, 1], ["red.1"]), ([3, 3, 4, 2], [])],
)
def test_the_higher_makes_a_wound_roll_and_a_tie_does_nothing(dice, wounded):
    log = table(red(HERE), blue(FOE)).do(FIGHT, dice)
    assert [wound.figure for wound in log.all(ev.WoundRolled)] == wounded


def test_a_fight_needs_contact():
    assert table(red(HERE), blue(east(0.3))).refusal(FIGHT) is None
    assert table(red(HERE), blue(east(0.31))).refusal(FIGHT) == Refusal.NOT_IN_CONTACT


def test_both_add_fight_and_their_weapon():
    battle = table(red(HERE, quality="hero"), blue(FOE, "knife", quality="green"))
    attack, defence = tied(battle, 2)
    assert (attack.modifiers, defence.modifiers) == ({"fight": 2}, {"fight": -1, "weapon": 1})


@pytest.mark.parametrize(
    ("kit", "best"),
    [
        # Chances to win and then fell: gun 0.44 x 15/36, knife 0.56 x 21/36, axe 0.44 x 30/36.
        (["pistol"], "pistol"),
        (["pistol", "knife"], "knife"),
        (["knife", "axe", "pistol"], "axe"),
        (["medical_kit", "frag_grenade"], None),
    ],
)
def test_each_uses_the_weapon_with_the_best_odds(kit, best):
    rolls = tied(table(red(HERE, *kit), blue(FOE, *kit)), 0)
    assert [roll.weapon for roll in rolls] == [best, best]


def test_unless_the_attacker_picks():
    battle = table(red(HERE, "axe", "knife", "tool_kit"), blue(FOE))
    assert battle.refusal(cmd.Fight("red.1", "blue.1", "tool_kit")) == Refusal.NOT_A_WEAPON
    assert tied(battle, 1, cmd.Fight("red.1", "blue.1", "knife"))[0].weapon == "knife"
    assert tied(battle, 0, cmd.Fight("red.1", "blue.1", cmd.BARE_HANDS))[0].weapon is None


@pytest.mark.parametrize(("friends", "bonus"), [(1, 1), (2, 2), (3, 2)])
def test_each_other_friend_in_contact_with_the_opponent_adds_one_up_to_two(friends, bonus):
    helpers = [red(side(0, of=FOE)) for side in (north, south, east)][:friends]
    attack, defence = tied(table(red(HERE), blue(FOE), *helpers), bonus)
    assert (attack.modifiers, defence.modifiers) == ({"friends": bonus}, {})


def test_the_defenders_friends_count_too_but_not_the_down_or_the_distant():
    others = blue(west(0)), blue(north(0), status="down"), red(east(0.31, of=FOE))
    attack, defence = tied(table(red(HERE), blue(FOE), *others), -1)
    assert (attack.modifiers, defence.modifiers) == ({}, {"friends": 1})


def test_a_charge_adds_one_to_the_first_fight_only():
    battle = table(red(west(2)), blue(FOE))
    battle.do(cmd.Move("red.1", [HERE]))
    assert tied(battle, 1)[0].modifiers == {"charge": 1}
    assert tied(battle, 0)[0].modifiers == {}


def test_a_charge_is_forgotten_when_the_activation_ends():
    battle = table(red(west(2)), blue(FOE))
    battle.do(cmd.Move("red.1", [HERE]))
    battle.end_turn()
    assert tied(battle, 0)[0].modifiers == {}


@pytest.mark.parametrize(
    "command",
    [
        cmd.Search("red.1", "place_1"),
        cmd.Overwatch("red.1", "pistol"),
        cmd.Throw("red.1", (30, 25), "frag_grenade"),
        cmd.PassItem("red.1", "pistol", "red.2"),
        cmd.Finish("red.1", "blue.2"),
    ],
)
def test_in_contact_a_figure_can_only_fight_or_move_away(command):
    things = red(HERE, "pistol", "frag_grenade"), red(west(0)), place(HERE)
    fallen = blue(north(0), status="down")
    assert table(*things, blue(east(0.3)), fallen).refusal(command) == Refusal.ENGAGED
    assert table(*things, blue(east(0.31)), fallen).refusal(command) is None


def test_finishing_a_down_enemy_needs_no_roll():
    battle = table(red(HERE), blue(FOE, status="down"), red(west(0), status="down"), blue(north(1)))
    assert battle.refusal(cmd.Finish("red.1", "red.2")) == Refusal.NOT_AN_ENEMY
    assert battle.refusal(cmd.Finish("red.1", "blue.2")) == Refusal.TARGET_NOT_DOWN
    battle.do(cmd.Finish("red.1", "blue.1"))
    assert battle["blue.1"].status == "dead"


def test_a_figure_touching_a_platform_fights_one_at_its_edge_at_minus_one():
    battle = table(red(HERE), blue(east(0.1)), platform(21.3, 20, 30, 30))
    attack, defence = tied(battle, -1)
    assert (attack.modifiers, defence.modifiers) == ({"from_below": -1}, {})


def test_neither_is_held_by_a_fight_at_the_edge_of_a_platform():
    things = red(HERE, "pistol"), blue(east(0.1), "shotgun"), platform(21.3, 20, 30, 30)
    assert table(*things).cost(cmd.Move("red.1", [(15, 25)])) == 1
    assert table(*things, first="blue").refusal(cmd.Shoot("blue.1", "red.1", "shotgun")) is None


@pytest.mark.parametrize(("low", "high"), [((19.7, 25), (22.6, 25)), (HERE, (25, 25))])
def test_but_not_from_off_the_platform_or_at_one_well_back_from_its_edge(low, high):
    battle = table(red(low), blue(high), platform(21.3, 20, 30, 30))
    assert battle.refusal(FIGHT) == Refusal.NOT_IN_CONTACT
