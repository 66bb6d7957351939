"""Opening the window, and the battle screen at each size."""

import itertools
import math
import subprocess
import sys

import pygame
import pytest

from sim.battle.engine import Battle
from sim.match import run
from sim.ui.app.desktop import DesktopWindow, NoDisplay
from sim.ui.app.window import open_window
from sim.ui.art.looks import gang_colours
from sim.ui.toolkit.colours import from_hex
from sim.ui.toolkit.theme import distinct_colours
from tests.kit import blue, gold, green, position, red
from tests.kit.yard import yard_setup
from tests.ui.window import Window


def crowd():
    gangs = enumerate((red, blue, green, gold))
    return position(
        *(gang((15 + 4 * n, 15 + 6 * row), "pistol") for row, gang in gangs for n in range(12))
    )


def test_the_window_opens_and_closes(monkeypatch, tmp_path):
    monkeypatch.setenv("GLOWLANDS_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    frames = iter([[], [], [pygame.Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", lambda: next(frames))
    open_window(position(red((20, 25)), blue((60, 25))))
    assert not pygame.display.get_init()


def test_a_window_that_nobody_could_see_is_refused(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(NoDisplay):
        open_window()


def test_importing_the_window_prints_nothing(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    command = [sys.executable, "-c", "import sim.ui.app.window"]
    assert subprocess.run(command, capture_output=True, check=True).stdout == b""


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (900, 1000), (320, 200)])
def test_controls_stay_in_the_window_and_clear_of_each_other(size):
    window = Window(crowd())
    window.resize(size)
    canvas = window.app.canvas
    clickable = [canvas.px(c.box) for c in window.controls.values() if c.on_click and c.box]
    assert all(map(window.surface.get_rect().contains, clickable))
    assert not any(a.colliderect(b) for a, b in itertools.combinations(clickable, 2))


def test_the_roster_scrolls_to_the_last_of_four_full_gangs():
    window = Window(crowd())
    assert not window.controls["roster:gold.12"].box
    window.wheel("roster", -50)
    assert window.controls["roster:gold.12"].box


def test_gangs_of_one_colour_are_given_different_ones():
    colours = gang_colours(crowd().state.setup).values()
    assert min(math.dist(a, b) for a, b in itertools.combinations(colours, 2)) > 80


def test_the_log_of_a_battle_under_way_scrolls_back_and_forth():
    battle = Battle.start(yard_setup(0, ("random", "random")), 0)
    list(itertools.islice(run(battle), 30))
    window = Window(battle)
    window.click("pause")

    def log_pixels():
        # The line under the pointer is lit, so the pointer must be in the same place each time.
        window.hover("log")
        area = window.app.canvas.px(window.controls["log"].box)
        return pygame.image.tobytes(window.surface.subsurface(area), "RGB")

    latest = log_pixels()
    window.wheel("log", 3)
    assert log_pixels() != latest
    window.wheel("log", -3)
    assert log_pixels() == latest


def test_zooming_keeps_the_spot_under_the_pointer_and_clicks_still_land():
    window = Window(position(red((30, 25)), blue((70, 45))))
    camera = window.scene.board.camera
    before_px, scale = camera.to_px((40, 25)), camera.px_per_cm
    window.wheel((40, 25), 2)
    assert camera.px_per_cm == pytest.approx(2 * scale)
    assert camera.to_px((40, 25)) == pytest.approx(before_px, abs=1)
    window.drag((50, 0))
    assert camera.to_px((40, 25))[0] == pytest.approx(before_px[0] + 50, abs=1)
    window.click((40, 25))
    assert window.commands[-1].path[-1] == pytest.approx((40, 25), abs=0.1)


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
@pytest.mark.parametrize("table", [(120, 90), (112, 82), (104, 104)])
def test_the_table_fills_most_of_the_window_and_more_with_the_panels_folded(size, table):
    window = Window(position(red((30, 25)), blue((70, 45)), size=table), size=size)
    camera = window.scene.board.camera
    window.frame()
    seen, view = camera.table_px.clip(camera.viewport), camera.viewport.copy()
    assert seen.width * seen.height >= 0.6 * size[0] * size[1]
    window.press(pygame.K_4)
    assert camera.viewport.width > view.width and window.enabled("end")
    assert "card" not in window.controls


def test_no_label_covers_another_wherever_the_pointer_is():
    window = Window(crowd())
    window.press(pygame.K_2)
    for at in [(8, 15), (8, 22), (15, 21), (3, 47), (19, 27), (10, 8)]:
        window.hover(at)
        while window.scene.pane._frame_budget._behind:
            window.frame()
        labels = window.scene.board.labels
        assert len(labels) > 2
        assert not any(a.colliderect(b) for a, b in itertools.combinations(labels, 2))


def test_a_click_on_a_models_head_is_a_click_on_the_figure():
    window = Window(position(red((20, 25), "pistol"), blue((32, 25)), seed=1))
    window.click((32, 21.3))
    assert window.commands[0].target == "blue.1"


def test_nothing_is_played_or_drawn_while_the_window_is_hidden(monkeypatch, tmp_path):
    monkeypatch.setenv("GLOWLANDS_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    frames, drawn = (
        [[pygame.Event(pygame.WINDOWMINIMIZED)], [], [], [pygame.Event(pygame.QUIT)]],
        [],
    )
    monkeypatch.setattr(pygame.event, "get", lambda: frames.pop(0))
    monkeypatch.setattr(DesktopWindow, "show", lambda *_: drawn.append(len(frames)))
    open_window(position(red((20, 25)), blue((60, 25))))
    assert drawn == [3, 0]


def test_gangs_that_only_full_colour_sight_tells_apart_are_given_other_colours():
    red_and_green = {"a": "#d08030", "b": "#70a030"}
    assert math.dist(*map(from_hex, red_and_green.values())) > 100
    assert distinct_colours(red_and_green)["b"] != from_hex(red_and_green["b"])
