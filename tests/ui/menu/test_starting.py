"""Quick Battle, the set-up screen, sharing the screen, and hurrying the AI."""

import pygame
import pytest

from sim.battle import events as ev
from sim.content.gangs import gang_cost
from sim.storage.log import read_battle
from sim.ui.battle.tracks import Tracks
from sim.ui.dialogs.controls import ControlsScene
from sim.ui.new_battle.choices import Choices
from sim.ui.new_battle.remembering import remembered
from tests.samples import SAMPLE
from tests.ui.window import Window, part


def test_quick_battle_needs_no_choice_before_the_first_turn():
    window = Window()
    window.click("quick")
    window.settle()
    (gang,) = window.scene.session.people
    assert (window.state.turn, window.state.decider, window.state.reserves(gang)) == (1, gang, [])
    assert not window.scene.session.can_undo


def test_the_set_up_screen_gives_the_battle_that_was_chosen():
    window = Window()
    window.click("play")
    while len(window.scene.choices.map.home_zones) < 3:
        window.click("map:on")
    chosen_map = window.scene.choices.map
    window.click("gangs:3", "handicap:0:on", "handicap:1:back", "player:2:back")
    window.click("radiation:False", "burst_faults:first_die", "start")
    setup = window.state.setup
    assert setup.map == chosen_map
    assert [side.player for side in setup.sides] == ["human", "normal", "human"]
    larger, smaller, usual = (gang_cost(side.gang, setup.rules) for side in setup.sides)
    assert smaller <= 125 < usual <= 150 < larger <= 175
    switches = setup.rules.switches
    assert (switches.radiation, switches.burst_faults) == (False, "first_die")


def test_a_smaller_map_unseats_the_gangs_that_it_has_no_room_for():
    window = Window()
    window.click("play")
    for _ in range(2 * len(window.scene.choices.maps)):
        window.click(f"gangs:{window.scene.choices.gang_counts[-1]}", "map:on")
        assert window.enabled("start")


def test_two_people_share_the_screen():
    window = Window()
    window.click("play", "player:1:back", "start", "briefing")
    while window.state.turn == 0:
        window.click("delegate")
        window.settle()
    deciders = []
    for _ in range(2):
        deciders.append(window.state.decider)
        window.click("end")
        window.settle()
    assert sorted(deciders) == sorted(window.state.gangs)


def test_the_ais_moves_can_be_skipped_and_leave_their_tracks():
    window = Window(read_battle(SAMPLE))
    window.app.stage.change_settings(warn_of_unspent_shot=False)
    tracks, before = part(window.scene, Tracks), len(window.battle.events)
    window.click("end")
    window.press(pygame.K_RETURN)
    for _ in range(12):
        window.frame(dt_s=0)
    assert window.scene.session.awaits_person
    assert (
        tracks.moves == [e for e in window.battle.events[before:] if isinstance(e, ev.Moved)] != []
    )
    window.click("end")
    assert tracks.moves == []


def test_a_battle_opens_with_a_briefing_that_takes_no_order_and_can_be_read_again():
    window = Window()
    window.click("play", "start")
    window.press(pygame.K_z)
    assert "briefing" in window.controls
    window.press(pygame.K_RETURN)
    assert "briefing" not in window.controls and window.scene.session.story.events
    window.press(pygame.K_b)
    assert "briefing" in window.controls


def test_the_set_up_screen_is_as_it_was_left_when_the_game_is_opened_again(tmp_path):
    window = Window(folder=tmp_path)
    window.click("play", "map:on", "handicap:0:on", "player:1:on", "radiation:False")
    chosen = repr(window.scene.choices)
    window.click("start")
    window.close()
    window = Window(folder=tmp_path)
    window.click("play")
    assert repr(window.scene.choices) == chosen != repr(Choices())


@pytest.mark.parametrize(
    "stored",
    [
        "{",
        '{"switches": {"radiation": 3}}',
        '{"recipe": {"size": "vast"}}',
        '{"seats": [{"gang": "glowborn", "by_person": false, "bot": "os:system"}]}',
    ],
)
def test_choices_that_cannot_be_used_give_way_to_the_usual_ones(stored, tmp_path):
    (path := tmp_path / "choices.json").write_text(stored, "utf-8")
    assert remembered(path) == Choices()


def test_the_controls_are_one_key_away_on_every_screen():
    window = Window()
    for way_in in (None, "play", "start"):
        if way_in:
            window.click(way_in)
        scene = window.scene
        window.press(pygame.K_F1)
        assert isinstance(window.scene, ControlsScene)
        window.press(pygame.K_F1)
        assert window.scene is scene


def test_the_window_idles_only_while_nothing_happens():
    window = Window(read_battle(SAMPLE))
    window.scene.board.finish_painting()
    for _ in range(200):
        if not window.app.idle:
            window.frame(dt_s=1)
    assert window.app.idle
    window.hover((60, 45))
    assert not window.app.idle
