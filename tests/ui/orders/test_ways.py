"""The gamble and the threats, as the pointer shows them."""

import pygame
import pytest

from sim.battle import commands as cmd
from sim.battle.rules.radiation import discs_touched
from sim.battle.rules.shooting import burst_of, shot_odds
from sim.ui.orders.intent import Intent
from sim.ui.orders.previewer import Previewer
from tests.kit import blue, disc, place, position, red, wall
from tests.ui.window import Window

ME, HERE, BEYOND = "red.1", (20, 25), (40, 25)
FAR_ENEMY = blue((75, 45))


def discs(**first):
    return disc((30, 25), hot=True, **first), disc((60, 8), hot=False)


def preview(battle, at, **intent):
    return Previewer(battle.state, battle[ME]).preview(Intent(**intent), at)


def test_three_ways_are_offered_each_with_its_ap_and_its_risk():
    """Straight is 20 cm. Round is a little more, and the disc is in reach of a scan."""
    battle = position(red(HERE, "radiation_detector"), FAR_ENEMY, *discs())
    assert [(w.kind, w.ap, w.risk, w.chosen) for w in preview(battle, BEYOND).ways] == [
        ("through", 4, "50% of a dose", False),
        ("scan", battle.state.rules.ap.scan, "No dose, and then you choose", False),
        ("round", 5, "No dose", True),
    ]


@pytest.mark.parametrize(
    ("presses", "turned", "first"), [(0, False, cmd.Move), (1, True, cmd.Move), (2, True, cmd.Scan)]
)
def test_a_key_chooses_the_way_that_a_click_takes(presses, turned, first):
    window = Window(position(red(HERE, "radiation_detector"), FAR_ENEMY, *discs()))
    for _ in range(presses):
        window.preview(BEYOND)
        window.press(pygame.K_q)
    window.click(BEYOND)
    assert type(window.commands[0]) is first
    assert window.battle.state.discs["disc_1"].face_down != turned


def test_a_crate_beyond_a_hotspot_can_be_reached_through_it():
    battle = position(red(HERE), FAR_ENEMY, place((42, 25)), *discs(face_up=True))
    through, safe = (preview(battle, (42, 25), way=way) for way in ("through", None))
    assert [(way.kind, way.risk) for way in safe.ways] == [
        ("through", "A dose"),
        ("round", "No dose"),
    ]
    assert discs_touched(battle.state, battle[ME], through.path)
    assert not discs_touched(battle.state, battle[ME], safe.path)


def test_without_a_detector_the_scan_says_what_it_needs():
    scan = preview(position(red(HERE), FAR_ENEMY, *discs()), BEYOND).ways[1]
    assert (scan.ap, scan.risk) == (None, "Needs a detector")


@pytest.mark.parametrize("me", [red(HERE, kind="robot"), red(HERE, "nbc_suit")])
def test_a_figure_that_discs_cannot_harm_walks_straight_over_them_unwarned(me):
    window = Window(position(me, FAR_ENEMY, *discs()))
    shown = window.preview(BEYOND)
    assert (len(shown.path), shown.warnings, shown.ways) == (2, (), ())
    window.click(BEYOND)
    assert window.battle[ME].at == shown.path[-1]


def test_an_enemy_that_could_step_round_a_wall_and_shoot_is_a_threat():
    battle = position(red((10, 25)), blue((40, 25), "pistol"), wall(35, 22, 36, 28))
    (attack,) = preview(battle, HERE, exact=True).attacks
    assert attack.start != battle["blue.1"].at
    there = position(red(HERE), blue(attack.start, "pistol"), wall(35, 22, 36, 28))
    shot = cmd.Shoot("blue.1", ME, "pistol")
    odds = shot_odds(there.state, there["blue.1"], there[ME], burst_of(there.state, shot))
    assert attack.fell >= odds.fell > 0


@pytest.mark.parametrize(("x", "charged"), [(41, True), (48, False)])
def test_a_charge_is_a_threat_from_as_far_as_its_ap_go(x, charged):
    """Of 6 AP the fight takes 2, which leaves 20 cm between the bases."""
    attacks = preview(position(red((10, 25)), blue((x, 25), "axe")), HERE, exact=True).attacks
    assert [attack.start for attack in attacks] == [None] * charged


@pytest.mark.parametrize(("turn", "threats"), [(6, [True]), (7, [])])
def test_an_enemy_that_has_acted_is_a_threat_only_if_there_is_another_turn(turn, threats):
    battle = position(red((10, 25)), blue((35, 25), "pistol", acted=True), turn=turn)
    assert [attack.next_turn for attack in preview(battle, HERE).attacks] == threats


def test_the_looting_of_a_body_says_that_kit_may_be_ruined():
    battle = position(red(HERE), blue((25, 25), "axe", status="dead"), FAR_ENEMY)
    assert "Each item has a 1 in 6 chance of being ruined" in preview(battle, (25, 25)).notes
