"""Section 5: walking, breaking away, dragging and leaving."""

import pytest

from sim.battle import events as ev
from sim.battle.commands import Leave, Move, Search
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import in_contact
from tests.battle.rules.book import BYSTANDER, HERE, east, north, table, west
from tests.kit import blue, disc, place, platform, red, wall


def walk(x, y=25, drag=None):
    return Move("red.1", [(x, y)], drag)


@pytest.mark.parametrize(
    ("skills", "cm", "ap"),
    [([], 0.01, 1), ([], 5, 1), ([], 5.01, 2), ([], 30, 6),
     (["runner"], 6, 1), (["runner"], 6.01, 2), (["runner"], 36, 6)],
)  # fmt: skip
def test_each_ap_buys_five_cm_or_six_for_a_runner(skills, cm, ap):
    battle = table(red(HERE, skills=skills), BYSTANDER)
    assert battle.do(walk(20 + cm)).one(ev.Moved).ap == ap
    assert (battle["red.1"].at, battle["red.1"].ap) == ((round(20 + cm, 2), 25), 6 - ap)


def test_a_move_is_measured_along_its_path():
    battle = table(red(HERE), BYSTANDER)
    move = battle.do(Move("red.1", [(23, 29), (26, 25)])).one(ev.Moved)
    assert (move.path, move.ap) == ((HERE, (23, 29), (26, 25)), 2)


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (walk(50.01), Refusal.NOT_ENOUGH_AP),
        (walk(20), Refusal.GOES_NOWHERE),
        (walk(20, -1), Refusal.OFF_TABLE),
        (walk(20, 1), Refusal.NO_ROOM),
    ],
)
def test_moves_that_cannot_be_made(command, refusal):
    assert table(red(HERE), BYSTANDER).refusal(command) == refusal


def test_nobody_walks_off_the_edge_of_a_platform():
    battle = table(red(HERE), BYSTANDER, platform(15, 20, 26, 30))
    assert battle.refusal(walk(24.75)) is None
    assert battle.refusal(walk(24.8)) == battle.refusal(walk(30)) == Refusal.NO_ROOM


def test_what_is_left_of_a_bought_ap_stays():
    battle = table(red(HERE, ap=1), BYSTANDER)
    battle.do(walk(22))
    assert battle.refusal(walk(25.01)) == Refusal.NOT_ENOUGH_AP
    assert battle.do(walk(25)).one(ev.Moved).ap == 0


def test_what_is_left_is_lost_when_the_figure_does_something_else():
    battle = table(red(HERE), BYSTANDER, place((22, 25)))
    battle.do(walk(22))
    battle.do(Search("red.1", "place_1"), dice=[1])
    assert battle.cost(walk(23)) == 1


@pytest.mark.parametrize(
    ("thing", "ap_left"),
    [
        (disc((35, 25), hot=False), 4),
        (disc((35, 25), hot=True), 3),
        (disc((35, 25), hot=True, face_up=True), 3),
    ],
    ids=["dummy", "hot", "known"],
)
def test_a_move_stops_at_a_disc_and_only_the_ground_covered_is_paid_for(thing, ap_left):
    battle = table(red(HERE), BYSTANDER, thing)
    move = battle.do(walk(50)).one(ev.Moved)
    assert move.path[-1] == pytest.approx((28.75, 25), abs=0.06)
    assert (move.ap, battle["red.1"].ap, battle.state.active) == (2, ap_left, "red.1")


def test_a_move_does_not_stop_where_nothing_happens():
    known = disc((27, 25), hot=False, face_up=True), disc((40, 25), hot=True, face_up=True)
    battle = table(red(HERE, "hazmat_suit"), BYSTANDER, *known)
    battle.do(walk(50))
    assert battle["red.1"].at == (50, 25)


@pytest.mark.parametrize(
    ("other", "ap"),
    [(blue(east(0.3)), 3), (blue(east(0.31)), 1), (blue(east(0), status="down"), 1),
     (red(east(0)), 1)],
)  # fmt: skip
def test_moving_out_of_contact_with_a_standing_enemy_costs_two_more(other, ap):
    assert table(red(HERE), other, BYSTANDER).do(walk(15)).one(ev.Moved).ap == ap


def test_breaking_away_from_two_enemies_costs_no_more():
    assert table(red(HERE), blue(east(0)), blue(north(0))).cost(walk(17, 29)) == 3


def test_an_engaged_figure_cannot_shuffle_round_its_enemy():
    assert table(red(HERE), blue(east(0))).refusal(walk(19.8)) == Refusal.MUST_BREAK_AWAY


def test_dragging_counts_double_and_the_friend_follows():
    battle = table(red(HERE), red(west(0), status="down"), BYSTANDER)
    assert battle.refusal(walk(35.01, drag="red.2")) == Refusal.NOT_ENOUGH_AP
    moves = battle.do(walk(35, drag="red.2")).all(ev.Moved)
    assert [(m.figure, m.how, m.ap) for m in moves] == [
        ("red.1", "walk", 6),
        ("red.2", "dragged", 0),
    ]
    assert in_contact(battle.state, battle["red.1"], battle["red.2"])


@pytest.mark.parametrize(
    ("body", "dragged", "refusal"),
    [
        (red(west(0.31), status="down"), "red.2", Refusal.NOT_IN_CONTACT),
        (red(west(0)), "red.2", Refusal.TARGET_NOT_DOWN),
        (red(west(0), status="dead"), "red.2", Refusal.TARGET_NOT_DOWN),
        (blue(west(0), status="down"), "blue.1", Refusal.NOT_A_FRIEND),
    ],
)
def test_only_a_down_friend_in_contact_is_dragged(body, dragged, refusal):
    assert table(red(HERE), body, BYSTANDER).refusal(walk(25, drag=dragged)) == refusal


@pytest.mark.parametrize(("door_cm", "refusal"), [(3, Refusal.WAY_BLOCKED), (5.2, None)])
def test_a_big_friend_is_dragged_only_where_it_fits(door_cm, refusal):
    door = wall(22, 0, 23, 25 - door_cm / 2), wall(22, 25 + door_cm / 2, 23, 50)
    battle = table(red(HERE), red((16.25, 25), status="down", base_cm=5), BYSTANDER, *door)
    assert battle.refusal(walk(34, drag="red.2")) == refusal


def test_a_move_stops_where_the_dragged_friend_takes_a_dose():
    hotspot = disc((27, 25), hot=True, face_up=True)
    battle = table(red(HERE, "hazmat_suit"), red(west(0), status="down"), BYSTANDER, hotspot)
    assert battle.do(walk(35, drag="red.2")).one(ev.Irradiated).figure == "red.2"
    assert battle["red.2"].at == pytest.approx((20.75, 25), abs=0.2)


@pytest.mark.parametrize(("x", "refusal"), [(10, None), (10.01, Refusal.OUTSIDE_HOME)])
def test_a_figure_leaves_from_its_own_home_zone(x, refusal):
    battle = table(red((x, 25)), red((75, 25)), BYSTANDER)
    assert battle.refusal(Leave("red.1")) == refusal
    assert battle.refusal(Leave("red.2")) == Refusal.OUTSIDE_HOME


def test_both_leave_together_for_one_ap():
    battle = table(red((9, 25)), red((11.5, 25), status="down"), BYSTANDER)
    assert battle.do(Leave("red.1", drag="red.2")).one(ev.LeftTable).ap == 1
    assert battle["red.1"].status == battle["red.2"].status == "gone"


def test_leaving_from_contact_is_breaking_away():
    assert table(red((9, 25)), blue((11.5, 25))).cost(Leave("red.1")) == 3
