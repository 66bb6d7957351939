"""Section 7: wound rolls, reaction tests and first aid."""

import pytest

from sim.battle import events as ev
from sim.battle.commands import EndActivation, Fight, FirstAid, Move, Shoot, Throw
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import gap_cm
from tests.battle.rules.book import BYSTANDER, HERE, dice_for, east, north, south, table
from tests.kit import barricade, blue, disc, red, wall

VICTIM = east(10)
SHOOT = Shoot("red.1", "blue.1", "pistol")
AID = FirstAid("red.1", "red.2")
#: Enough distant friends that losing one or two is not half the gang.
CROWD = [blue((78, y), quality="hero") for y in (2, 6, 10, 14)]
STEADY = [6, 6]


def wounded(total, victim, *things, then=()):
    """Red.1 hits blue.1, and the wound dice show a total."""
    battle = table(red(HERE, "pistol"), victim, *things)
    return battle, battle.do(SHOOT, [6, *dice_for(total), *then])


def reactions(log):
    return [(test.figure, test.cause) for test in log.all(ev.ReactionTested)]


@pytest.mark.parametrize(
    ("over", "status"), [(-1, "standing"), (0, "down"), (2, "down"), (3, "dead")]
)
@pytest.mark.parametrize(
    ("quality", "toughness"),
    [("green", 7), ("average", 7), ("veteran", 7), ("elite", 8), ("hero", 9)],
)
def test_toughness_fells_and_three_more_kills(quality, toughness, over, status):
    battle, _ = wounded(toughness + over, blue(VICTIM, quality=quality))
    assert battle["blue.1"].status == status


def test_armour_and_heavy_cover_come_off_a_shot():
    for cover, modifiers in (("heavy", {"heavy_cover": -1}), ("light", {})):
        fence = barricade(30, 20, 31, 30, cover=cover)
        wound = wounded(9, blue(VICTIM, "combat_armour"), fence)[1].one(ev.WoundRolled)
        assert wound.modifiers == {"armour": -2} | modifiers
        assert wound.total == 7 - len(modifiers)


def test_cover_is_no_help_in_a_fight():
    battle = table(red(HERE), blue(east(0.3)), barricade(21.3, 20, 21.5, 30, cover="heavy"))
    log = battle.do(Fight("red.1", "blue.1"), [6, 6, 1, 1, 4, 3])
    assert log.one(ev.WoundRolled).total == 7


@pytest.mark.parametrize(("total", "status"), [(6, "down"), (7, "dead")])
def test_a_down_figure_that_takes_another_felling_wound_dies(total, status):
    battle = table(red(HERE, "frag_grenade"), blue(VICTIM, status="down"), BYSTANDER)
    battle.do(Throw("red.1", VICTIM, "frag_grenade"), [6, *dice_for(total - 1)])
    assert battle["blue.1"].status == status


@pytest.mark.parametrize(
    ("total", "armour", "gory"),
    [(10, [], False), (11, [], True), (11, ["nbc_suit"], False), (12, ["nbc_suit"], True)],
)
def test_more_than_ten_after_modifiers_is_gory(total, armour, gory):
    friend = blue(south(1, of=VICTIM))
    _, log = wounded(total, blue(VICTIM, *armour), friend, *CROWD, then=STEADY * gory)
    assert log.one(ev.WoundRolled).gory == gory
    assert reactions(log) == [("blue.2", "gory")] * gory


def test_friends_within_five_of_a_gory_wound_test_with_no_need_of_sight():
    near, far = blue(south(5, of=VICTIM)), blue(north(5.01, of=VICTIM))
    screen, enemy = wall(28, 28, 38, 29), red(east(1, of=VICTIM))
    _, log = wounded(11, blue(VICTIM), near, far, screen, enemy, *CROWD, then=STEADY)
    assert reactions(log) == [("blue.2", "gory")]


def test_heroes_are_immune_to_every_reaction_test():
    _, log = wounded(12, blue(VICTIM, roles=["leader"]), blue(south(1, of=VICTIM), quality="hero"))
    assert log.all(ev.GangShaken)
    assert reactions(log) == []


def test_a_death_by_radiation_is_no_gory_wound():
    reds = [red((2, y)) for y in (2, 6, 10)]
    battle = table(
        red(HERE, allowance=1), red(south(1)), *reds, BYSTANDER, disc((27, 24), hot=True)
    )
    log = battle.do(Move("red.1", [(22, 25)]))
    assert (battle["red.1"].status, reactions(log)) == ("dead", [])


@pytest.mark.parametrize(
    ("fields", "leader_gap_cm", "needed"),
    [
        ({}, 15.01, 7),
        ({}, 15, 6),
        ({"quality": "green"}, 15.01, 8),
        ({"quality": "elite"}, 15.01, 5),
    ],
)
@pytest.mark.parametrize("short", [0, 1])
def test_a_reaction_test_passes_on_seven_with_quality_and_a_leader_within_fifteen(
    fields, leader_gap_cm, needed, short
):
    at = south(1, of=VICTIM)
    others = blue(at, **fields), blue(east(leader_gap_cm, of=at), roles=["leader"]), *CROWD
    battle, _ = wounded(11, blue(VICTIM), *others, then=dice_for(needed - short))
    assert battle["blue.2"].panicked == bool(short)


def test_neither_the_leader_itself_nor_a_fallen_one_gives_the_bonus():
    at = south(1, of=VICTIM)
    for others in (
        [blue(at, roles=["leader"])],
        [blue(at), blue(south(9, of=at), roles=["leader"], status="down")],
    ):
        _, log = wounded(11, blue(VICTIM), *others, *CROWD, then=STEADY)
        assert log.one(ev.ReactionTested).modifiers == {}


def test_a_figure_that_panics_loses_overwatch_and_does_nothing_more_this_turn():
    friend = blue(south(1, of=VICTIM), "shotgun", overwatch="shotgun")
    battle, _ = wounded(11, blue(VICTIM), friend, *CROWD, then=[1, 1])
    battle.do(EndActivation("red.1"))
    assert battle["blue.2"].overwatch is None
    assert battle.refusal(EndActivation("blue.2")) == Refusal.ALREADY_ACTED


def test_an_active_figure_that_panics_ends_its_activation():
    reds = red(HERE, "frag_grenade"), red(east(4)), red((2, 2), quality="hero")
    battle = table(*reds, BYSTANDER)
    battle.do(Throw("red.1", east(4), "frag_grenade"), [6, 6, 6, 1, 1])
    assert (battle["red.1"].panicked, battle.state.decider) == (True, "blue")


def test_figures_test_when_their_leader_falls_within_fifteen():
    near, far = blue(south(15, of=VICTIM)), blue(north(15.01, of=VICTIM))
    leader = blue(VICTIM, roles=["leader"])
    assert reactions(wounded(6, leader, near, far, *CROWD)[1]) == []
    assert reactions(wounded(7, leader, near, far, *CROWD, then=STEADY)[1]) == [
        ("blue.2", "leader_fell")
    ]


@pytest.mark.parametrize(
    ("fallen", "standing", "tests"),
    [([], 1, 1), ([], 2, 0), (["down"], 2, 2), (["dead"], 3, 0), (["dead", "down"], 2, 2),
     (["gone"], 2, 0)],
)  # fmt: skip
def test_all_test_when_half_the_gang_rounded_up_is_down_or_dead(fallen, standing, tests):
    others = [
        blue((70, 5 + 5 * n), status=s) for n, s in enumerate(fallen + ["standing"] * standing)
    ]
    _, log = wounded(7, blue(VICTIM), *others, then=STEADY * tests)
    assert [cause for _, cause in reactions(log)] == ["losses"] * tests


def test_the_test_for_losses_is_taken_once():
    others = blue(north(10)), blue((70, 5)), blue((70, 10), status="dead")
    battle, _ = wounded(7, blue(VICTIM), *others, then=STEADY * 2)
    assert reactions(battle.do(Shoot("red.1", "blue.2", "pistol"), [6, 4, 3])) == []


def test_one_wound_causes_at_most_one_test_a_figure():
    _, log = wounded(12, blue(VICTIM, roles=["leader"]), blue(south(1, of=VICTIM)), then=STEADY)
    assert len(reactions(log)) == 1


@pytest.mark.parametrize("short", [0, 1])
@pytest.mark.parametrize(
    ("roles", "kit", "needed"),
    [(["medic"], [], 7), ([], ["medical_kit"], 7), (["medic"], ["medical_kit"] * 2, 5)],
)
def test_first_aid_is_an_ability_check_with_two_for_a_medic_and_two_for_a_kit(
    roles, kit, needed, short
):
    battle = table(red(HERE, *kit, roles=roles), red(east(0.3), status="down"), BYSTANDER)
    battle.do(AID, dice_for(needed - short))
    assert (battle["red.2"].status, battle["red.2"].at) == (
        "down" if short else "standing",
        east(0.3),
    )


@pytest.mark.parametrize(
    ("roles", "patient", "refusal"),
    [
        (["tech"], red(east(0), status="down"), Refusal.NOT_A_MEDIC),
        (["medic"], red(east(0.31), status="down"), Refusal.NOT_IN_CONTACT),
        (["medic"], red(east(0), status="dead"), Refusal.TARGET_NOT_DOWN),
    ],
)
def test_first_aid_needs_a_medic_or_a_kit_and_a_down_friend_in_contact(roles, patient, refusal):
    assert table(red(HERE, roles=roles), patient, BYSTANDER).refusal(AID) == refusal


def test_the_friend_stands_at_the_nearest_free_spot_and_acts_from_the_next_turn():
    battle = table(red(HERE, roles=["medic"]), red((21, 25), status="down"), BYSTANDER)
    assert battle.do(AID, STEADY).one(ev.Moved).how == "stand"
    assert gap_cm(battle["red.1"], battle["red.2"]) == pytest.approx(0, abs=0.1)
    assert battle["red.2"].at == pytest.approx((22.5, 25), abs=0.1)
    assert not battle["red.2"].ready
    battle.end_turn()
    assert battle.refusal(Move("red.2", [(52, 25)])) is None
