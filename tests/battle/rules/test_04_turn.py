"""Section 4: the sequence of a turn, and what actions cost."""

import pytest

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.refusals import Refusal
from tests.battle.rules.book import BYSTANDER, HERE, east, north, south, table, west
from tests.kit import RED_FIRST, barricade, blue, disc, green, place, platform, red

FAULTY = {"pistol": "jammed", "shotgun": "empty", "auto_pistol": "broken"}
KIT = *FAULTY, "heavy_pistol", "frag_grenade", "nbc_suit", "anti_rad", "radiation_detector"
FALLEN_FRIEND = red(west(0), status="down")

# The command, its AP, its dice, and what else it needs on the table.
ACTIONS = [
    (cmd.Search("red.1", "place_1"), 3, [1], [place(HERE)]),
    (cmd.LootBody("red.1", "blue.2"), 5, [2], [blue(east(0), "axe", status="dead")]),
    (cmd.PutOn("red.1", "nbc_suit"), 4, [], []),
    (cmd.PassItem("red.1", "pistol", "red.2"), 0, [], [red(east(0))]),
    (cmd.Scan("red.1", "disc_1"), 2, [], [disc((30, 25), hot=True)]),
    (cmd.UseAntiRad("red.1", "red.2"), 2, [], [red(east(0), allowance=5)]),
    (cmd.ClearJam("red.1", "pistol"), 2, [], []),
    (cmd.Reload("red.1", "shotgun"), 3, [], []),
    (cmd.Move("red.1", [(25, 25)]), 1, [], []),
    (cmd.Leap("red.1", (24, 25)), 1, [6, 6], [barricade(21.5, 20, 22.5, 30)]),
    (cmd.Climb("red.1", (24, 25)), 4, [], [barricade(21.5, 20, 22.5, 30)]),
    (cmd.Climb("red.1", (23, 25)), 2, [], [platform(21.5, 20, 28, 30)]),
    (cmd.Climb("red.1", (23, 25)), 1, [], [platform(15, 20, 21.5, 30)]),
    (cmd.Shoot("red.1", "blue.2", "heavy_pistol"), 3, [2], [blue(east(9))]),
    (cmd.Shoot("red.1", "blue.2", "heavy_pistol", aim=True), 4, [2], [blue(east(9))]),
    (cmd.Throw("red.1", (35, 25), "frag_grenade"), 3, [6], []),
    (cmd.Overwatch("red.1", "heavy_pistol"), 3, [], []),
    (cmd.Fight("red.1", "blue.2"), 2, [3, 3, 3, 3], [blue(east(0))]),
    (cmd.Finish("red.1", "blue.2"), 2, [], [blue(east(0), status="down")]),
    (cmd.Repair("red.1", "auto_pistol"), 3, [1], []),
    (cmd.FirstAid("red.1", "red.2"), 3, [1, 1], [FALLEN_FRIEND]),
]


@pytest.mark.parametrize(
    ("command", "ap", "dice", "things"), ACTIONS, ids=[type(row[0]).__name__ for row in ACTIONS]
)
def test_an_action_is_paid_in_full_when_taken(command, ap, dice, things):
    def with_ap(left):
        actor = red(HERE, *KIT, roles=["tech", "medic"], faults=FAULTY, worn=None, ap=left)
        return table(actor, BYSTANDER, *things)

    if ap:
        assert with_ap(ap - 1).refusal(command) == Refusal.NOT_ENOUGH_AP
    battle = with_ap(ap)
    log = battle.do(command, dice)
    assert sum(getattr(event, "ap", 0) for event in log) == ap
    assert battle["red.1"].ap == 0


def test_ap_do_not_carry_over():
    battle = table(red(HERE), BYSTANDER)
    battle.do(cmd.Move("red.1", [(21, 25)]))
    battle.end_turn()
    assert (battle["red.1"].ap, battle["red.1"].spare_cm, battle["blue.1"].ap) == (6, 0, 6)


def test_a_turn_runs_doses_rallies_initiative_and_ends_with_bleeding():
    battle = table(
        red(HERE),
        red((40, 10), panicked=True),
        red((40, 40), status="down"),
        BYSTANDER,
        disc(HERE, hot=True, face_up=True),
    )
    log = battle.end_turn(dice=[2, 4, 3, *RED_FIRST])
    steps = ev.BleedingRolled, ev.TurnStarted, ev.Irradiated, ev.Rallied, ev.OrderDecided
    assert tuple(type(event) for event in log.all(steps)) == steps


@pytest.mark.parametrize(
    ("leader", "dice", "order"),
    [
        ({}, [3, 4], ("blue", "red")),
        ({}, [4, 3], ("red", "blue")),
        ({}, [3, 3, 5, 5, 1, 2], ("blue", "red")),
        ({"roles": ["leader"]}, [3, 3], ("red", "blue")),
        ({"roles": ["leader"]}, [3, 4, 2, 2], ("red", "blue")),
        ({"roles": ["leader"], "status": "dead"}, [3, 4], ("blue", "red")),
    ],
)
def test_initiative_is_a_d6_with_one_for_a_standing_leader_and_ties_roll_again(leader, dice, order):
    battle = table(red(HERE), red(north(5), **leader), BYSTANDER)
    assert battle.end_turn(dice).one(ev.OrderDecided).order == order
    assert battle.state.decider == order[0]


def test_only_the_tied_gangs_roll_again():
    battle = table(red(HERE), BYSTANDER, green((40, 5)))
    assert battle.end_turn([2, 3, 2, 5, 6]).one(ev.OrderDecided).order == ("blue", "green", "red")


def test_gangs_take_turns_to_activate_one_figure_until_all_have_acted():
    greens = green((40, 5)), green((45, 5))
    battle = table(red(HERE), red(north(5)), red(south(5)), BYSTANDER, *greens)
    started = [event.figure for event in battle.end_turn([3, 2, 1]).all(ev.ActivationStarted)]
    assert started == ["red.1", "blue.1", "green.1", "red.2", "green.2", "red.3"]


def test_one_figure_acts_at_a_time_and_once_a_turn():
    battle = table(red(HERE), red(north(5)), BYSTANDER)
    assert battle.refusal(cmd.EndActivation("blue.1")) == Refusal.NOT_YOUR_FIGURE
    battle.do(cmd.Move("red.1", [(25, 25)]))
    assert battle.refusal(cmd.EndActivation("red.2")) == Refusal.ANOTHER_IS_ACTIVE
    battle.do(cmd.EndActivation("red.1"))
    battle.do(cmd.EndActivation("blue.1"))
    assert battle.refusal(cmd.EndActivation("red.1")) == Refusal.ALREADY_ACTED


@pytest.mark.parametrize("roll", range(1, 7))
def test_a_down_figure_dies_on_a_one_at_the_end_of_each_turn(roll):
    battle = table(red(HERE), FALLEN_FRIEND, BYSTANDER)
    battle.end_turn([roll, *RED_FIRST])
    assert battle["red.2"].status == ("dead" if roll == 1 else "down")
