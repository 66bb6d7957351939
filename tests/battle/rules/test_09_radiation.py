"""Section 9: discs, scans, doses, Anti-Rad and protection. A base meets a disc at 6.25."""

import pytest

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.refusals import Refusal
from sim.battle.rules.radiation import ping
from tests.battle.rules.book import BYSTANDER, HERE, east, north, south, table
from tests.kit import RED_FIRST, barricade, blue, disc, place, platform, red, wall

SCAN = cmd.Scan("red.1", "disc_1")
UNDERFOOT = disc(HERE, hot=True, face_up=True)
ROW = [disc((x, 25), hot=True) for x in (27, 37.5, 48)]


def walk(x, y=25):
    return cmd.Move("red.1", [(x, y)])


def protections(battle, turns):
    """What shields red.1 at the start of each of the next turns; None for a dose."""
    doses = (battle.end_turn().one((ev.Irradiated, ev.RadiationResisted)) for _ in range(turns))
    return [getattr(dose, "by", None) for dose in doses]


def shot_harmlessly(*kit, rules=None, **fields):
    things = red(HERE, *kit, **fields), blue(east(20), "pistol"), UNDERFOOT
    battle = table(*things, first="blue", rules=rules)
    battle.do(cmd.Shoot("blue.1", "red.1", "pistol"), [6, 1, 1])
    return battle


@pytest.mark.parametrize(
    ("rules", "removed"), [({}, True), ({"switches.remove_dummies": False}, False)]
)
def test_a_dummy_does_nothing_and_is_removed_unless_the_switch_is_off(rules, removed):
    battle = table(red(HERE), BYSTANDER, disc((30, 25), hot=False), rules=rules)
    assert not battle.do(walk(30)).one(ev.DiscTurned).hot
    assert battle.state.discs["disc_1"].removed == removed
    battle.do(walk(30))
    battle.end_turn()
    assert (battle["red.1"].at, battle["red.1"].allowance) == ((30, 25), 6)


def test_a_hotspot_stays():
    battle = table(red(HERE), BYSTANDER, disc((30, 25), hot=True))
    battle.do(walk(30))
    assert (battle.state.discs["disc_1"].hot, battle.state.discs["disc_1"].removed) == (True, False)


@pytest.mark.parametrize(("y", "turned"), [(31.24, 1), (31.25, 0)])
def test_any_overlap_of_the_base_counts_anywhere_along_a_move(y, turned):
    log = table(red(HERE), BYSTANDER, disc((35, y), hot=True)).do(walk(50))
    assert len(log.all(ev.DiscTurned)) == len(log.all(ev.Irradiated)) == turned


@pytest.mark.parametrize(
    ("terrain", "command", "dice"),
    [
        (barricade(21.5, 20, 22.5, 30), cmd.Leap("red.1", (24, 25)), [6, 6]),
        (platform(22, 20, 30, 30), cmd.Climb("red.1", (24, 25)), []),
        (platform(15, 20, 30, 30), walk(24), []),
    ],
)
def test_or_where_a_leap_lands_and_on_any_level(terrain, command, dice):
    battle = table(red(HERE), BYSTANDER, terrain, disc((30, 25), hot=True))
    assert battle.do(command, dice).one(ev.Irradiated).figure == "red.1"


@pytest.mark.parametrize(
    ("kit", "x", "face_up", "refusal"),
    [
        ("radiation_detector", 31.25, False, None),
        ("radiation_detector", 31.26, False, Refusal.OUT_OF_RANGE),
        ("radiation_detector", 30, True, Refusal.ALREADY_TURNED),
        ("tool_kit", 30, False, Refusal.NO_DETECTOR),
    ],
)
def test_a_scan_needs_a_detector_within_five(kit, x, face_up, refusal):
    battle = table(red(HERE, kit), BYSTANDER, disc((x, 25), hot=True, face_up=face_up))
    assert battle.refusal(SCAN) == refusal


@pytest.mark.parametrize("hot", [True, False])
def test_a_scan_turns_one_disc_without_fail_and_everyone_sees_it(hot):
    discs = disc((30, 25), hot=hot), disc((20, 35), hot=not hot)
    battle = table(red(HERE, "radiation_detector"), BYSTANDER, *discs, wall(22, 20, 23, 30))
    battle.do(SCAN)
    assert [d.hot for d in battle.state.discs.values()] == [hot, None]
    assert ev.DiscTurned("disc_1", hot) in battle.history
    assert battle["red.1"].allowance == 6


def test_the_ping_grows_louder_with_nearness_and_gives_nothing_away():
    def loudness(x, kit="radiation_detector", **face):
        battle = table(red(HERE, kit), BYSTANDER, disc((x, 25), **face))
        return ping(battle.state, battle["red.1"])

    assert 0 < loudness(45, hot=True) < loudness(35, hot=True) < loudness(28, hot=True)
    assert loudness(35, hot=True) == loudness(35, hot=False) == loudness(35, hot=True, face_up=True)
    assert loudness(35, hot=False, face_up=True) == loudness(35, "axe", hot=True) == 0


def test_a_dose_comes_off_the_allowance_and_at_once_off_the_unspent_ap():
    battle = table(red(HERE), BYSTANDER, ROW[0])
    battle.do(walk(21))
    assert (battle["red.1"].allowance, battle["red.1"].ap) == (5, 4)
    battle.do(walk(15))
    battle.end_turn()
    assert (battle["red.1"].allowance, battle["red.1"].ap) == (5, 5)


def test_three_hotspots_take_three_ap():
    battle = table(red(HERE, quality="hero"), BYSTANDER, *ROW)
    for _ in ROW:
        battle.do(walk(42))
    assert battle["red.1"].allowance == 8 - 3


def test_one_dose_per_hotspot_per_turn():
    battle = table(red(HERE), BYSTANDER, ROW[0])
    for x in (21, 19, 22):
        battle.do(walk(x))
    assert (battle["red.1"].at, battle["red.1"].allowance) == ((22, 25), 5)


def test_a_turn_that_begins_in_a_hotspot_is_partly_spent_there():
    battle = table(red(HERE), BYSTANDER, UNDERFOOT)
    battle.end_turn()
    battle.do(walk(30))
    assert (battle["red.1"].allowance, battle["red.1"].ap) == (5, 3)


@pytest.mark.parametrize(
    ("status", "bleeding", "allowance"), [("down", [6], 5), ("dead", [], 6), ("gone", [], 6)]
)
def test_the_down_are_dosed_too(status, bleeding, allowance):
    battle = table(red(HERE, status=status), red((5, 5)), BYSTANDER, UNDERFOOT)
    battle.end_turn([*bleeding, *RED_FIRST])
    assert battle["red.1"].allowance == allowance


def test_only_the_allowance_reaching_nothing_kills():
    spent = table(red(HERE, ap=1), BYSTANDER, ROW[0])
    spent.do(walk(25))
    assert (spent["red.1"].status, spent["red.1"].ap) == ("standing", 0)
    dying = table(red(HERE, allowance=1), BYSTANDER, ROW[0])
    change = dying.do(walk(25)).one(ev.StatusChanged)
    assert (change.status, change.cause) == ("dead", "radiation")


BROKEN = {"shotgun": "broken"}
ROLLS = [
    (cmd.Shoot("red.1", "blue.1", "pistol"), [2], [blue(east(20))], ev.HitRolled, -1),
    (cmd.Fight("red.1", "blue.1"), [4, 3, 3, 3], [blue(east(0))], ev.FightRolled, -1),
    (cmd.Leap("red.1", (24, 25)), [1, 1], [barricade(21.5, 20, 22.5, 30)], ev.AbilityChecked, -1),
    (cmd.FirstAid("red.1", "red.2"), [1, 1], [red(east(0), status="down")], ev.AbilityChecked, -1),
    (cmd.Throw("red.1", (35, 25), "frag_grenade"), [5], [], ev.GrenadeThrown, -1),
    (cmd.Shoot("red.1", "blue.1", "pistol"), [6, 1, 1], [blue(east(20))], ev.WoundRolled, None),
    (cmd.Search("red.1", "place_1"), [1], [place(HERE)], ev.Searched, None),
    (cmd.Repair("red.1", "shotgun"), [1], [], ev.RepairRolled, None),
]


@pytest.mark.parametrize("allowance", [5, 3])
@pytest.mark.parametrize(("command", "dice", "things", "roll", "penalty"), ROLLS)
def test_the_penalty_is_one_on_shots_fights_ability_checks_and_throws_alone(
    allowance, command, dice, things, roll, penalty
):
    kit, roles = ("pistol", "shotgun", "frag_grenade"), ["medic", "tech"]
    sick = red(HERE, *kit, roles=roles, faults=BROKEN, allowance=allowance)
    log = table(sick, *things, BYSTANDER).do(command, dice)
    assert log.all(roll)[0].modifiers.get("radiation") == penalty


def test_the_penalty_does_not_touch_reaction_tests():
    battle = table(red(HERE, allowance=4, panicked=True), red(north(9)), BYSTANDER)
    assert battle.end_turn([4, 3, *RED_FIRST]).one(ev.ReactionTested).passed


def test_the_penalty_begins_with_the_first_ap_lost_and_no_drug_lifts_it():
    battle = table(red(HERE, "pistol", "anti_rad", ap=8), blue(south(20)), ROW[0])
    battle.do(walk(21))
    battle.do(cmd.UseAntiRad("red.1", "red.1"))
    assert not battle["red.1"].sick
    log = battle.do(cmd.Shoot("red.1", "blue.1", "pistol"), [2])
    assert log.one(ev.HitRolled).modifiers == {"radiation": -1}


def test_anti_rad_restores_one_ap_from_the_next_turn_and_never_above_normal():
    battle = table(red(HERE, *["anti_rad"] * 3, allowance=4), BYSTANDER)
    dose = cmd.UseAntiRad("red.1", "red.1")
    battle.do(dose)
    assert (battle["red.1"].allowance, battle["red.1"].ap, battle["red.1"].sick) == (5, 2, True)
    battle.do(dose)
    battle.end_turn()
    assert (battle["red.1"].ap, battle.kit("red.1")) == (6, ["anti_rad"])
    assert battle.refusal(dose) == Refusal.NOT_SICK


def test_a_friend_who_has_yet_to_act_also_waits_for_the_next_turn():
    battle = table(red(HERE, "anti_rad"), red(east(0.3), allowance=4), BYSTANDER)
    battle.do(cmd.UseAntiRad("red.1", "red.2"))
    assert (battle["red.2"].allowance, battle["red.2"].ap) == (5, 4)


@pytest.mark.parametrize(
    ("kit", "patient", "name", "refusal"),
    [
        ("anti_rad", red(east(0), allowance=4, status="down"), "red.2", None),
        ("anti_rad", red(east(0.31), allowance=4), "red.2", Refusal.NOT_IN_CONTACT),
        ("anti_rad", red(east(0), allowance=0, status="dead"), "red.2", Refusal.NO_SUCH_TARGET),
        ("anti_rad", blue(east(0), allowance=4, status="down"), "blue.1", Refusal.NOT_A_FRIEND),
        ("medical_kit", red(east(0), allowance=4), "red.2", Refusal.NO_ANTI_RAD),
    ],
)
def test_anti_rad_is_for_a_living_friend_in_contact(kit, patient, name, refusal):
    battle = table(red(HERE, kit), patient, BYSTANDER)
    assert battle.refusal(cmd.UseAntiRad("red.1", name)) == refusal


@pytest.mark.parametrize("suit", ["hazmat_suit", "nbc_suit"])
class TestSuits:
    def test_an_undamaged_one_gives_immunity(self, suit):
        battle = table(red(HERE, suit), BYSTANDER, UNDERFOOT)
        assert protections(battle, 5) == ["suit"] * 5
        assert not battle["red.1"].irradiated

    def test_any_wound_roll_damages_it_and_then_it_lasts_two_turns(self, suit):
        assert protections(shot_harmlessly(suit), 3) == ["damaged_suit", "damaged_suit", None]

    def test_it_must_be_worn(self, suit):
        battle = table(red(HERE, "combat_armour", suit), BYSTANDER, UNDERFOOT)
        assert protections(battle, 1) == [None]


def test_a_damaged_suit_has_two_turns_in_all_however_far_apart():
    battle, doses = shot_harmlessly("hazmat_suit"), []
    battle.do(cmd.EndActivation("blue.1"))
    # Out of the hotspot after a moment in it, a whole turn outside, then in and out twice.
    for path in ([(13, 25)], [(12, 25)], [(14, 25), (12, 25)], [(14, 25), (12, 25)]):
        log = battle.do(cmd.Move("red.1", path))
        doses += [type(event) for event in log.all((ev.Irradiated, ev.RadiationResisted))]
        battle.end_turn()
    assert doses == [ev.RadiationResisted, ev.RadiationResisted, ev.Irradiated]


@pytest.mark.parametrize(
    ("rules", "turns"),
    [({}, 1), ({"switches.resistance_turns": 2}, 2), ({"switches.resistance_turns": 0}, 0)],
)
def test_radiation_resistance_gives_one_turn_a_battle_unless_switched(rules, turns):
    battle = table(red(HERE, skills=["radiation_resistance"]), BYSTANDER, UNDERFOOT, rules=rules)
    assert protections(battle, turns + 1) == ["radiation_resistance"] * turns + [None]


def test_resistance_is_used_after_the_suit():
    battle = shot_harmlessly("nbc_suit", skills=["radiation_resistance"])
    assert protections(battle, 4) == ["damaged_suit", "damaged_suit", "radiation_resistance", None]


def test_a_protected_turn_covers_every_hotspot_and_still_turns_discs_over():
    battle = table(red(HERE, skills=["radiation_resistance"]), BYSTANDER, *ROW)
    for _ in ROW:
        battle.do(walk(42))
    assert [d.hot for d in battle.state.discs.values()] == [True] * 3
    assert battle["red.1"].allowance == 6
