"""Section 6: shots, weapon problems and repairs."""

from itertools import product

import pytest

from sim.battle import events as ev
from sim.battle.commands import ClearJam, Fight, Overwatch, PassItem, Reload, Repair, Shoot, Throw
from sim.battle.refusals import Refusal
from tests.battle.rules.book import BYSTANDER, HERE, east, south, table, west
from tests.kit import barricade, blue, green, red, wall

HARMLESS = [1, 1]


def shoot(weapon="pistol", **options):
    return Shoot("red.1", "blue.1", weapon, **options)


def duel(weapon="pistol", *things, range_cm=10, rules=None, **fields):
    return table(red(HERE, weapon, **fields), blue(east(range_cm)), *things, rules=rules)


def test_the_target_must_be_an_enemy_in_sight():
    assert duel("pistol", wall(25, 20, 26, 30)).refusal(shoot()) == Refusal.OUT_OF_SIGHT
    at_friend = Shoot("red.1", "red.2", "pistol")
    assert duel("pistol", red(west(5))).refusal(at_friend) == Refusal.NOT_AN_ENEMY


def test_neither_figure_may_be_in_contact_with_a_standing_enemy():
    beside_target = south(0, of=east(10))
    assert duel("pistol", blue(west(0))).refusal(shoot()) == Refusal.ENGAGED
    assert duel("pistol", red(beside_target)).refusal(shoot()) == Refusal.TARGET_ENGAGED
    assert duel("pistol", green(beside_target)).refusal(shoot()) == Refusal.TARGET_ENGAGED
    assert duel("pistol", red(beside_target, status="down")).refusal(shoot()) is None


@pytest.mark.parametrize(("range_cm", "needed"), [(5, 4), (5.01, 5), (15, 5), (15.01, 6), (30, 6)])
def test_six_or_more_hits_with_two_for_point_blank_and_one_for_short_range(range_cm, needed):
    assert duel(range_cm=range_cm).do(shoot(), [needed, *HARMLESS]).one(ev.HitRolled).hit
    assert not duel(range_cm=range_cm).do(shoot(), [needed - 1]).one(ev.HitRolled).hit


@pytest.mark.parametrize(
    ("battle", "aim", "modifiers"),
    [
        (lambda: duel(range_cm=20), True, {"aimed": 1}),
        (lambda: duel(range_cm=20, quality="green"), False, {"fight": -1}),
        (lambda: duel(range_cm=20, quality="elite"), False, {"fight": 1}),
        (lambda: duel(range_cm=20, quality="hero"), False, {"fight": 2}),
        (
            lambda: duel("pistol", barricade(40, 20, 41, 30), range_cm=20),
            False,
            {"light_cover": -1},
        ),
    ],
)
def test_modifiers_to_hit(battle, aim, modifiers):
    assert battle().do(shoot(aim=aim), [2]).one(ev.HitRolled).modifiers == modifiers


def test_a_natural_six_always_hits():
    battle = duel("pistol", barricade(40, 20, 41, 30, cover="heavy"), range_cm=20, quality="green")
    assert battle.do(shoot(), [6, *HARMLESS]).one(ev.HitRolled).hit


def test_a_natural_one_always_misses():
    battle = duel(range_cm=2, quality="hero")
    roll = battle.do(shoot(aim=True), [1, 6]).one(ev.HitRolled)
    assert (sum(roll.modifiers.values()), roll.hit) == (5, False)


def test_dice_are_rolled_one_at_a_time_and_each_hit_wounds_at_once():
    log = duel("submachine_gun").do(shoot("submachine_gun"), [5, *HARMLESS, 2, 6, *HARMLESS])
    rolls = [type(event) for event in log.all((ev.HitRolled, ev.WoundRolled))]
    assert rolls == [ev.HitRolled, ev.WoundRolled, ev.HitRolled, ev.HitRolled, ev.WoundRolled]


def test_the_burst_ends_when_the_target_falls():
    assert len(duel("submachine_gun").do(shoot("submachine_gun"), [5, 4, 3]).all(ev.HitRolled)) == 1


def test_the_shooter_may_fire_fewer_dice():
    battle = duel("submachine_gun")
    for dice in (-1, 0, 4):
        assert battle.refusal(shoot("submachine_gun", dice=dice)) == Refusal.WRONG_DICE
    assert len(battle.do(shoot("submachine_gun", dice=2), [2, 2]).all(ev.HitRolled)) == 2


@pytest.mark.parametrize("weapon", ["pistol", "laser_pistol"])
@pytest.mark.parametrize(
    ("roll", "result"), list(enumerate(["broken", "empty", "jammed", "jammed", "fine", "fine"], 1))
)
def test_a_natural_one_rolls_on_the_problem_table(weapon, roll, result):
    battle = duel(weapon)
    assert battle.do(shoot(weapon), [1, roll]).one(ev.WeaponProblem).result == result
    expected = None if result == "fine" else Refusal(result)
    assert battle.refusal(shoot(weapon)) == battle.refusal(Overwatch("red.1", weapon)) == expected


def test_a_die_faults_one_time_in_nine():
    faults = 0
    for first, second in product(range(1, 7), repeat=2):
        battle = duel(range_cm=20)
        battle.do(shoot(), {1: [1, second], 6: [6, *HARMLESS]}.get(first, [first]))
        faults += battle["red.1"].items[0].fault is not None
    assert faults == 36 / 9


@pytest.mark.parametrize("fault", ["jammed", "empty", "broken"])
def test_each_fault_has_its_own_cure(fault):
    cures = {
        "jammed": ClearJam("red.1", "pistol"),
        "empty": Reload("red.1", "pistol"),
        "broken": Repair("red.1", "pistol"),
    }
    battle = duel(faults={"pistol": fault}, roles=["tech"])
    assert [name for name, cure in cures.items() if not battle.refusal(cure)] == [fault]
    battle.do(cures[fault], [6] if fault == "broken" else [])
    assert battle.refusal(shoot()) is None


def test_by_default_every_die_can_fault_and_a_fault_ends_the_burst():
    log = duel("submachine_gun").do(shoot("submachine_gun"), [1, 5, 1, 3])
    assert [problem.result for problem in log.all(ev.WeaponProblem)] == ["fine", "jammed"]


@pytest.mark.parametrize(("dice", "problems"), [([2, 1, 1], 0), ([1, 3], 1), ([1, 6, 1, 1], 1)])
def test_or_only_the_first_die(dice, problems):
    battle = duel("submachine_gun", rules={"switches.burst_faults": "first_die"})
    assert len(battle.do(shoot("submachine_gun"), dice).all(ev.WeaponProblem)) == problems


def test_grenades_and_close_combat_weapons_have_no_problems():
    thrown = duel("frag_grenade").do(Throw("red.1", (20, 10), "frag_grenade"), [1, 1, 1, 1])
    fought = duel(range_cm=0).do(Fight("red.1", "blue.1"), [1, 1, 1, 1])
    assert not thrown.all(ev.WeaponProblem) + fought.all(ev.WeaponProblem)


def test_reloads_never_run_out():
    battle = duel()
    for _ in range(7):
        battle.do(shoot(), [1, 2])
        battle.do(Reload("red.1", "pistol"))
        battle.end_turn()
    assert battle.refusal(shoot()) is None


def test_a_fault_stays_with_the_weapon_when_it_changes_hands():
    battle = table(red(HERE), red(west(0), "pistol", faults={"pistol": "empty"}), blue(east(9)))
    battle.do(PassItem("red.1", "pistol", "red.1"))
    assert battle.refusal(shoot()) == Refusal.EMPTY


@pytest.mark.parametrize("roll", range(1, 7))
@pytest.mark.parametrize(
    ("tools", "needed"),
    [([], 5), (["tool_kit"], 4), (["deluxe_tool_kit"], 3), (["tool_kit", "deluxe_tool_kit"], 3)],
)
def test_a_tech_repairs_on_four_at_minus_one_in_battle(tools, needed, roll):
    tech = red(HERE, "pistol", *tools, roles=["tech"], faults={"pistol": "broken"})
    battle = table(tech, BYSTANDER)
    assert battle.do(Repair("red.1", "pistol"), [roll]).one(ev.RepairRolled).passed == (
        roll >= needed
    )
    assert battle["red.1"].items[0].fault == (None if roll >= needed else "broken")


def test_a_natural_one_never_repairs():
    battle = duel(faults={"pistol": "broken"}, roles=["tech"], rules={"repair.in_battle": 5})
    assert not battle.do(Repair("red.1", "pistol"), [1]).one(ev.RepairRolled).passed


@pytest.mark.parametrize(
    ("roles", "owner", "gap_cm", "status", "refusal"),
    [
        (["tech"], red, 0.3, "standing", None),
        (["tech"], red, 0.31, "standing", Refusal.NOT_IN_CONTACT),
        (["tech"], blue, 0, "down", Refusal.NOT_A_FRIEND),
        (["medic"], red, 0, "standing", Refusal.NOT_A_TECH),
    ],
)
def test_only_a_tech_repairs_and_for_a_friend_in_contact(roles, owner, gap_cm, status, refusal):
    other = owner(east(gap_cm), "pistol", faults={"pistol": "broken"}, status=status)
    battle = table(red(HERE, "tool_kit", roles=roles), other, BYSTANDER)
    assert battle.refusal(Repair("red.1", "pistol")) == refusal
