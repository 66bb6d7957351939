"""What hovering shows is what then happens."""

import pytest

from sim.battle.events import Moved
from sim.battle.rules.contact import in_contact, touches_place
from sim.battle.rules.radiation import discs_touched
from sim.ui.orders.intent import Intent
from sim.ui.orders.planner import Planner
from tests.kit import barricade, blue, disc, place, position, red, rough, wall

ME = "red.1"
FAR_ENEMY = blue((75, 45))


def preview(battle, at, **intent):
    return Planner(battle.state, battle[ME]).preview(Intent(**intent), at)


def test_the_path_and_its_cost_are_those_of_the_move():
    battle = position(red((20, 25)), FAR_ENEMY, wall(24, 20, 26, 30), rough(28, 10, 32, 40))
    shown = preview(battle, (34, 25))
    moved = battle.do(*shown.commands).one(Moved)
    assert len(shown.path) > 2
    assert (moved.path, moved.ap) == (shown.path, shown.cost_ap)


def test_a_walk_too_long_to_pay_for_goes_as_far_as_it_can():
    shown = preview(position(red((20, 25)), FAR_ENEMY), (70, 25))
    assert (shown.path[-1], shown.cost_ap, shown.label) == ((50, 25), 6, "30.0 cm")


def with_discs(*, first_hot):
    discs = disc((30, 25), hot=first_hot), disc((60, 10), hot=not first_hot)
    return position(red((20, 25)), FAR_ENEMY, *discs)


def test_a_path_goes_round_a_disc():
    battle = with_discs(first_hot=True)
    shown = preview(battle, (40, 25))
    assert (shown.path[-1], shown.warnings) == ((40, 25), ())
    assert not discs_touched(battle.state, battle[ME], shown.path)


def test_a_path_on_to_a_disc_warns_and_shows_where_it_will_stop():
    battle = with_discs(first_hot=True)
    shown = preview(battle, (30, 25))
    assert shown.warnings == ("Touches a disc: 50% hot",)
    assert battle.do(*shown.commands).one(Moved).path[-1] == shown.stop


@pytest.mark.parametrize("at", [(30, 25), (40, 25), (60, 10)])
def test_swapping_the_faces_of_discs_changes_no_preview(at):
    assert preview(with_discs(first_hot=True), at) == preview(with_discs(first_hot=False), at)


def test_a_path_warns_of_overwatch():
    battle = position(red((20, 25)), blue((50, 25), "pistol", overwatch="pistol"))
    assert preview(battle, (40, 25)).warnings == ("Draws fire from Blue 1",)


@pytest.mark.parametrize("status", ["standing", "dead"])
def test_a_walk_that_ends_near_a_figure_snaps_into_contact(status):
    battle = position(red((20, 25)), blue((30, 25), status=status), FAR_ENEMY)
    battle.do(*preview(battle, (30, 28.2)).commands)
    assert in_contact(battle.state, battle[ME], battle["blue.1"])


def test_a_walk_that_ends_near_a_crate_snaps_into_contact():
    battle = position(red((20, 25)), place((30, 25)), FAR_ENEMY)
    battle.do(*preview(battle, (26.5, 25)).commands)
    assert touches_place(battle.state, battle[ME], battle.state.places["place_1"])


def test_a_target_shows_its_odds_with_each_modifier_named():
    shooter = red((20, 25), "pistol", quality="veteran")
    battle = position(shooter, blue((32, 25)), barricade(29, 20, 30, 30))
    odds = preview(battle, (32, 25), tool="shoot", aim=True).odds
    assert dict(odds.rows) == {"Fight": "+1", "Short range": "+1", "Aim": "+1", "Light cover": "-1"}
    # 4 or more hits, and 2D6 make 7 or more 21 times in 36.
    assert (odds.summary[1], odds.chance[0], odds.risk) == ("50%", "29%", "11% fault")


def test_the_odds_of_a_fight_count_the_charge_that_is_yet_to_be_made():
    shown = preview(position(red((20, 25)), blue((30, 25))), (30, 25))
    assert (shown.cost_ap, shown.odds.rows) == (4, (("Charge", "+1"),))


def test_a_throw_warns_of_friends_in_the_blast():
    battle = position(red((20, 25), "frag_grenade"), red((32, 25)), FAR_ENEMY)
    shown = preview(battle, (34, 25), tool="throw", subject="frag_grenade")
    assert shown.warnings == ("Red 2 is in the blast",)


def test_a_walk_warns_that_it_ends_in_contact_with_an_enemy():
    shown = preview(position(red((20, 25)), blue((30, 25))), (27, 25))
    assert shown.warnings == ("Ends in contact with Blue 1",)


def test_pointing_at_a_down_friend_in_contact_says_why_nothing_can_be_done():
    battle = position(red((20, 25)), red((22.6, 25), status="down"), FAR_ENEMY)
    assert preview(battle, (22.6, 25)).refusal == "needs a Medic or a kit"
