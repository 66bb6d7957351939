"""Section 8: searching, the loot table, passing items and looting the dead."""

from fractions import Fraction
from itertools import product

import pytest

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.refusals import Refusal
from tests.battle.rules.book import BYSTANDER, HERE, dice_for, east, north, table, west
from tests.kit import blue, disc, place, red, wall

SEARCH = cmd.Search("red.1", "place_1")
LOOT = dict(enumerate(
    ["primitive_armour", "tool_kit", "deluxe_tool_kit", "medical_kit", "radiation_detector",
     "anti_rad", "knife", "axe", "pistol", "heavy_pistol", "auto_pistol", "shotgun",
     "submachine_gun", "assault_rifle", "frag_grenade"], 2,
))  # fmt: skip
KNIFE = [4, 4]


def searcher(*things, kit=(), **fields):
    return table(red(HERE, *kit, **fields), place(HERE), *things, BYSTANDER)


def finding(kind, *things, **fields):
    """A battle in which red.1 has just found one of a kind, and the find's id."""
    battle = searcher(*things, ap=7, **fields)
    total = next(total for total, item in LOOT.items() if item == kind)
    count = [1] * (kind in ("anti_rad", "frag_grenade"))
    (item_id,) = (
        battle.do(SEARCH, [6, *dice_for(total, sides=8), *count]).one(ev.LootFound).item_ids
    )
    return battle, item_id


@pytest.mark.parametrize(
    ("skills", "by_face", "mean"),
    [
        ([], [0, 0, 0, 0, 0, 1, 2, 3], Fraction(3, 4)),
        (["scavenger"], [0, 0, 0, 0, 1, 2, 3, 3], Fraction(9, 8)),
    ],
)
def test_the_search_table_face_by_face(skills, by_face, mean):
    found = 0
    for roll, finds in enumerate(by_face, 1):
        battle = searcher(skills=skills)
        searched = battle.do(SEARCH, [roll, *KNIFE * finds]).one(ev.Searched)
        assert (searched.roll, searched.loot_rolls) == (roll, finds)
        assert set(battle.fate.sides) == {8}
        found += len(battle.kit("red.1"))
    assert Fraction(found, 8) == mean


@pytest.mark.parametrize(("x", "refusal"), [(23.05, None), (23.06, Refusal.NOT_IN_CONTACT)])
def test_the_searcher_is_in_base_contact(x, refusal):
    assert table(red(HERE), BYSTANDER, place((x, 25))).refusal(SEARCH) == refusal


def test_nobody_searches_through_a_wall():
    battle = table(red(HERE), BYSTANDER, place((23, 25)), wall(21.3, 20, 21.5, 30))
    assert battle.refusal(SEARCH) == Refusal.NOT_IN_CONTACT


def test_each_place_is_searched_once_a_battle():
    battle = searcher()
    battle.do(SEARCH, [1])
    battle.end_turn()
    assert battle.refusal(SEARCH) == Refusal.ALREADY_SEARCHED


def test_the_loot_table_face_by_face():
    for dice in product(range(1, 9), repeat=2):
        battle, kind = searcher(), LOOT[sum(dice)]
        battle.do(SEARCH, [6, *dice] + [1] * (sum(dice) in (7, 16)))
        assert battle.kit("red.1") == [kind]


@pytest.mark.parametrize(("dice", "sides"), [([3, 4], 6), ([8, 8], 4)])
def test_anti_rad_comes_in_d6_doses_and_grenades_in_d4(dice, sides):
    for count in range(1, sides + 1):
        battle = searcher()
        battle.do(SEARCH, [6, *dice, count])
        assert battle.fate.sides[-1] == sides
        assert battle.kit("red.1") == [LOOT[sum(dice)]] * count
        assert len({item.id for item in battle["red.1"].items}) == count


@pytest.mark.parametrize(
    ("gun", "dice"),
    [("pistol", 1), ("heavy_pistol", 1), ("auto_pistol", 2), ("shotgun", 1),
     ("submachine_gun", 3), ("assault_rifle", 2)],
)  # fmt: skip
def test_a_found_gun_fires_at_once(gun, dice):
    battle, item = finding(gun, blue(east(10)))
    assert battle.do(cmd.Shoot("red.1", "blue.1", item), [2] * dice).one(ev.Shot).weapon == gun


@pytest.mark.parametrize(("blade", "damage"), [("knife", 2), ("axe", 4)])
def test_a_found_blade_fights_at_once(blade, damage):
    battle, _ = finding(blade, blue(east(1)))
    battle.do(cmd.Move("red.1", [(21, 25)]))
    log = battle.do(cmd.Fight("red.1", "blue.1"), [6, 6, 1, 1, 1, 1])
    assert (log.all(ev.FightRolled)[0].weapon, log.one(ev.WoundRolled).total) == (blade, damage)


def test_a_found_grenade_is_thrown_at_once():
    battle, item = finding("frag_grenade", blue(east(10)))
    log = battle.do(cmd.Throw("red.1", east(10), item), [4, 1, 1])
    assert log.one(ev.WoundRolled).figure == "blue.1"


@pytest.mark.parametrize(("tools", "roll"), [("tool_kit", 4), ("deluxe_tool_kit", 3)])
def test_found_tools_help_at_once(tools, roll):
    battle, _ = finding(tools, kit=["pistol"], faults={"pistol": "broken"}, roles=["tech"])
    assert battle.do(cmd.Repair("red.1", "pistol"), [roll]).one(ev.RepairRolled).passed


def test_a_found_medical_kit_heals_at_once():
    battle, _ = finding("medical_kit", red(east(0), status="down"))
    battle.do(cmd.FirstAid("red.1", "red.2"), [4, 3])
    assert battle["red.2"].standing


def test_a_found_detector_scans_at_once():
    battle, _ = finding("radiation_detector", disc((30, 25), hot=True))
    assert battle.do(cmd.Scan("red.1", "disc_1")).one(ev.DiscTurned).hot


def test_a_found_dose_works_at_once():
    battle, _ = finding("anti_rad", allowance=5)
    battle.do(cmd.UseAntiRad("red.1", "red.1"))
    assert battle["red.1"].allowance == 6


@pytest.mark.parametrize(("put_on", "total"), [(False, 6), (True, 5)])
def test_found_armour_must_first_be_put_on(put_on, total):
    battle, item = finding("primitive_armour", blue(east(10), "pistol"))
    if put_on:
        battle.do(cmd.PutOn("red.1", item))
    battle.do(cmd.EndActivation("red.1"))
    log = battle.do(cmd.Shoot("blue.1", "red.1", "pistol"), [6, 3, 3])
    assert log.one(ev.WoundRolled).total == total


def test_one_armour_is_worn_at_a_time_and_worn_armour_is_not_passed():
    battle = table(red(HERE, "nbc_suit", "combat_armour"), red(east(0)), BYSTANDER)

    def refusals():
        worn = ("nbc_suit", "combat_armour")
        return [battle.refusal(cmd.PassItem("red.1", item, "red.2")) for item in worn]

    assert refusals() == [Refusal.WORN, None]
    battle.do(cmd.PutOn("red.1", "combat_armour"))
    assert refusals() == [None, Refusal.WORN]


@pytest.mark.parametrize("status", ["standing", "down"])
def test_the_active_figure_gives_or_takes_for_nothing(status):
    battle = table(red(HERE, "axe"), red(east(0.3), "knife", status=status), BYSTANDER)
    battle.do(cmd.PassItem("red.1", "axe", "red.2"))
    taken = battle.do(cmd.PassItem("red.1", "knife", "red.1")).one(ev.ItemPassed)
    assert (taken.figure, taken.to) == ("red.2", "red.1")
    assert (battle.kit("red.1"), battle.kit("red.2"), battle["red.1"].ap) == (["knife"], ["axe"], 6)


@pytest.mark.parametrize(
    ("other", "name", "refusal"),
    [
        (red(east(0.31), "knife"), "red.2", Refusal.NOT_IN_CONTACT),
        (red(east(0), "knife", status="dead"), "red.2", Refusal.NO_SUCH_TARGET),
        (blue(east(0), "knife", status="down"), "blue.1", Refusal.NOT_A_FRIEND),
    ],
)
def test_items_pass_only_between_living_friends_in_contact(other, name, refusal):
    battle = table(red(HERE, "axe"), other, BYSTANDER)
    assert battle.refusal(cmd.PassItem("red.1", "axe", name)) == refusal
    assert battle.refusal(cmd.PassItem("red.1", "knife", "red.1")) == refusal


def test_a_figure_cannot_pass_items_between_two_others():
    battle = table(red(HERE), red(east(0), "axe"), red(west(0)), BYSTANDER)
    assert battle.refusal(cmd.PassItem("red.1", "axe", "red.3")) == Refusal.NO_SUCH_ITEM


@pytest.mark.parametrize(("rules", "passes"), [({}, 1), ({"switches.passes_per_turn": 2}, 2)])
def test_an_item_is_passed_once_a_turn_unless_the_switch_says_more(rules, passes):
    battle = table(red(HERE, "axe"), red(east(0)), BYSTANDER, rules=rules)
    there_and_back = [cmd.PassItem("red.1", "axe", to) for to in ("red.2", "red.1", "red.2")]
    for command in there_and_back[:passes]:
        battle.do(command)
    assert battle.refusal(there_and_back[passes]) == Refusal.ALREADY_PASSED
    battle.end_turn()
    assert battle.refusal(there_and_back[passes]) is None


def test_there_is_no_carrying_limit_and_any_carried_weapon_is_ready():
    battle = searcher(blue(north(10)), kit=["pistol"] * 40, ap=9)
    battle.do(SEARCH, [6, *KNIFE])
    for gun in ("pistol#40", "pistol#7"):
        assert battle.do(cmd.Shoot("red.1", "blue.1", gun), [2]).one(ev.Shot).item_id == gun
    assert len(battle.kit("red.1")) == 41


@pytest.mark.parametrize(("gang", "body"), [(red, "red.2"), (blue, "blue.1")])
def test_looting_takes_everything_and_each_item_is_ruined_on_a_one(gang, body):
    kit = "nbc_suit", "anti_rad", "anti_rad", "frag_grenade", "frag_grenade", "pistol", "axe"
    dead = gang(east(0.3), *kit, status="dead", faults={"pistol": "jammed"})
    battle = table(red(HERE), dead, BYSTANDER)
    battle.do(cmd.LootBody("red.1", body), [2, 1, 3, 4, 1, 5, 6])
    assert battle.fate.sides == [6] * 7
    assert battle.kit("red.1") == ["nbc_suit", "anti_rad", "frag_grenade", "pistol", "axe"]
    assert (battle.kit(body), battle["red.1"].worn) == ([], None)
    assert battle["red.1"].item("pistol").fault == "jammed"


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        (blue(east(0), "axe", status="down"), Refusal.TARGET_NOT_DEAD),
        (blue(east(0.31), "axe", status="dead"), Refusal.NOT_IN_CONTACT),
        (blue(east(0), status="dead"), Refusal.NOTHING_TO_LOOT),
    ],
)
def test_only_the_dead_are_looted_and_in_contact(body, refusal):
    assert table(red(HERE), body, BYSTANDER).refusal(cmd.LootBody("red.1", "blue.1")) == refusal
