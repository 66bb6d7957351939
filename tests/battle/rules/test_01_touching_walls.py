"""Walls that touch at one point stop whatever a wall stops."""

import shapely

from sim.battle.commands import Shoot, Throw
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import touches
from sim.battle.rules.grenades import caught_in_blast
from sim.geometry.shapes import Circle
from sim.ui.orders.overlay_samples import OverlaySampler
from tests.kit import blue, position, red, wall

BLOCKS = wall(40, 35, 50, 45), wall(50, 25, 60, 35)


def across_the_corner(red_at=(46, 31)):
    return position(red(red_at, "pistol", "frag_grenade"), blue((54, 39)), *BLOCKS)


def test_there_is_no_shot_or_throw_between_them():
    battle = across_the_corner()
    assert battle.refusal(Shoot("red.1", "blue.1", "pistol")) == Refusal.OUT_OF_SIGHT
    assert battle.refusal(Throw("red.1", (54, 39), "frag_grenade")) == Refusal.OUT_OF_SIGHT


def test_a_blast_stays_on_its_own_side():
    battle = across_the_corner((48, 33))
    state = battle.state
    assert caught_in_blast(state, state.rules.grenades["frag_grenade"], (51, 36)) == [
        battle["blue.1"]
    ]


def test_a_marker_beyond_them_is_not_in_contact():
    battle = across_the_corner((48.75, 33.75))
    assert not touches(battle.state, battle["red.1"], Circle((50.5, 35.5), 1.5), None)


def test_the_overlay_shows_the_far_side_as_unseen():
    battle = across_the_corner()
    slices = OverlaySampler(battle.state).sight(battle.state, battle["red.1"])
    while True:
        try:
            next(slices)
        except StopIteration as done:
            unseen = done.value["unseen"]
            break
    assert unseen.contains(shapely.LineString([(53, 38), (62, 47)]))
