"""Watching two bots: pause, step and speed."""

import pygame
import pytest

from sim.battle.engine import Battle
from sim.match import play_out
from sim.ui.battle.result import ResultScene
from sim.ui.menu.scene import MenuScene
from tests.kit.yard import yard_setup
from tests.ui.window import Window

SEED = 3


def demo():
    return Window(Battle.start(yard_setup(SEED, ("random", "random")), SEED))


def run(window, frames):
    for _ in range(frames):
        window.frame(dt_s=0.1)


def test_watch_on_the_menu_starts_a_battle_that_plays_itself():
    window = Window()
    window.click("watch")
    phases = (run(window, 1) or window.state.phase for _ in range(100))
    assert "deployment" in phases
    window.click("menu", "leave")
    assert isinstance(window.scene, MenuScene)


def test_pause_stops_everything_until_it_is_pressed_again():
    window = demo()
    window.click("pause")
    before = window.scene.session.revision, len(window.commands)
    run(window, 10)
    assert (window.scene.session.revision, len(window.commands)) == before
    window.press(pygame.K_SPACE)
    run(window, 10)
    assert len(window.commands) > before[1]


def test_each_step_shows_one_command():
    window = demo()
    counts = []
    for _ in range(3):
        window.click("step")
        run(window, 20)
        counts.append(len(window.commands))
    assert counts == [1, 2, 3]


@pytest.mark.parametrize("speed", [0.5, 2])
def test_speed_scales_the_time_that_animations_take(speed):
    window = demo()
    while window.scene.session.speed != speed:
        window.click("faster" if window.scene.session.speed < speed else "slower")
    timing = window.scene.session.timing
    before_s = timing.elapsed_s
    window.frame(dt_s=0.02)
    assert timing.elapsed_s - before_s == pytest.approx(0.02 * speed)


def test_a_watched_battle_is_the_one_that_is_played_with_no_window():
    window = demo()
    session = window.scene.session
    while session.result is None:
        window.scene.update(600)
    assert isinstance(window.scene, ResultScene)
    assert window.battle.events == play_out(window.battle.state.setup, SEED).events
    assert session.state == window.battle.state
