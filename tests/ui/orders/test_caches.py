"""Clicking on caches, and what is said before a hotspot costs points."""

import pytest

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.apply import apply
from sim.ui.orders import cautions
from sim.ui.orders.intent import Intent
from sim.ui.orders.previewer import Previewer
from tests.kit import blue, disc, position, red
from tests.ui.window import Window

MIDDLE, ENEMY = (30, 25), blue((78, 48))


def discs(*, hot, face_up=False):
    return disc(MIDDLE, hot=hot, face_up=face_up, cache=True), disc((60, 10), hot=not hot)


def pointing_at_the_cache(battle):
    return Previewer(battle.state, battle["red.1"]).preview(Intent(), MIDDLE)


@pytest.mark.parametrize(
    ("hot", "face_up", "taken"), [(False, False, True), (True, True, True), (True, False, False)]
)
def test_one_click_fetches_a_cache_unless_the_disc_proves_hot(hot, face_up, taken):
    window = Window(position(red((23, 25)), ENEMY, *discs(hot=hot, face_up=face_up), seed=1))
    window.click(MIDDLE)
    window.settle()
    assert (window.state.caches["cache_1"].carrier == "red.1") == taken


def test_with_a_detector_the_click_scans():
    battle = position(red((20, 25), "radiation_detector"), ENEMY, *discs(hot=True))
    assert pointing_at_the_cache(battle).commands == (cmd.Scan("red.1", "disc_1"),)


@pytest.mark.parametrize(("x", "warned"), [(23, False), (19, True)])
def test_a_dig_that_leaves_no_ap_to_get_out_says_what_that_will_cost(x, warned):
    """The dose takes 1 AP and the dig 3, and the walk 1 or 2."""
    battle = position(red((x, 25)), ENEMY, *discs(hot=True, face_up=True))
    warnings = pointing_at_the_cache(battle).warnings
    assert ("No AP left to get out: another dose next turn, -30 points" in warnings) == warned


@pytest.mark.parametrize(("turn", "asked"), [(1, True), (7, False)])
def test_ending_in_a_hotspot_asks_first_if_the_next_dose_costs_points(turn, asked):
    battle = position(red(MIDDLE, allowance=5), ENEMY, *discs(hot=True, face_up=True), turn=turn)
    caution = cautions.of_command(battle.state, cmd.EndActivation("red.1"), unspent_shot=False)
    assert bool(caution) == asked


def test_a_cache_is_picked_up_from_under_a_friend_who_has_panicked():
    battle = position(
        red((20, 25)), red(MIDDLE, panicked=True), ENEMY, *discs(hot=False, face_up=True)
    )
    apply(battle.state, ev.CacheTaken("red.2", "cache_1", 0))
    apply(battle.state, ev.CacheDropped("red.2", "cache_1", MIDDLE, None))
    preview = pointing_at_the_cache(battle)
    assert preview.allowed and preview.commands[-1] == cmd.Dig("red.1", "cache_1")
