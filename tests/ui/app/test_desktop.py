"""What other desktops do, through stand-ins: Retina, monitors, input methods and touchpads."""

import os

import pygame
import pytest

from sim.storage.folder import UserFolder
from sim.storage.settings import Settings, read_settings
from sim.ui.app.desktop import DesktopWindow, open_display
from sim.ui.app.window import open_window
from sim.ui.toolkit.canvas import Canvas
from tests.kit import blue, position, red
from tests.ui.map_editor.editor_window import Editor
from tests.ui.window import Window

SECOND_MONITOR = (1600, 1000)
F11 = pygame.Event(pygame.KEYDOWN, key=pygame.K_F11)


class MacWindow:
    """SDL's window on a second monitor, which has two pixels to a point for those who ask."""

    def __init__(self, title, size, *, resizable, allow_high_dpi=False):
        self.size = self._windowed = size
        self._px_per_point = 2 if allow_high_dpi else 1

    def get_surface(self):
        return pygame.Surface([side * self._px_per_point for side in self.size], depth=32)

    def set_fullscreen(self, desktop=False):
        self._windowed, self.size = self.size, SECOND_MONITOR if desktop else self.size

    def set_windowed(self):
        self.size = self._windowed

    def set_icon(self, icon): ...
    def flip(self): ...
    def destroy(self): ...


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(pygame, "Window", MacWindow)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    open_display()
    pygame.event.clear()
    return DesktopWindow(Settings(window_px=(800, 450)))


def test_sdl_is_asked_for_a_right_click_from_ctrl_click_and_for_candidate_lists(monkeypatch):
    hints = "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "SDL_IME_SHOW_UI"
    for hint in hints:
        monkeypatch.delenv(hint, raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    open_display()
    assert [os.environ[hint] for hint in hints] == ["1", "1"]


def test_a_retina_display_is_drawn_and_pointed_at_in_its_own_pixels(mac):
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(100, 50), rel=(3, -1)))
    (motion,) = mac.events()
    assert (mac.surface.size, motion.pos, motion.rel) == ((1600, 900), (200, 100), (6, -2))


def test_panels_take_the_same_room_on_a_retina_display():
    plain, retina = Canvas(pygame.Surface((1, 1))), Canvas(pygame.Surface((1, 1)))
    retina.px_per_point = 2
    plain.begin(pygame.Surface((1440, 900)))
    retina.begin(pygame.Surface((2880, 1800)))
    assert retina.box.size == pytest.approx(plain.box.size)


def test_full_screen_fills_the_monitor_that_the_window_is_on(mac):
    mac.set_full_screen(True)
    assert mac.surface.size == (3200, 2000)
    assert mac.chosen_size is None
    mac.set_full_screen(False)
    assert mac.surface.size == (1600, 900)


def test_the_size_that_the_user_chose_is_kept_though_the_game_quits_in_full_screen(monkeypatch):
    def frames():
        windows[0].size = 700, 400
        yield from ([F11], [pygame.Event(pygame.QUIT)])

    windows, real = [], pygame.Window
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(
        pygame, "Window", lambda *a, **k: windows.append(real(*a, **k)) or windows[0]
    )
    monkeypatch.setattr(pygame.event, "get", frames().__next__)
    open_window()
    settings = read_settings(UserFolder.usual().settings)
    assert (settings.window_px, settings.full_screen) == ((700, 400), True)


@pytest.fixture
def asked_of_sdl(monkeypatch):
    asked = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: asked.append("start"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: asked.append("stop"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", asked.append)
    return asked


def compose(window, text):
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text=text, start=0, length=0))
    window.events()


def test_an_input_method_works_at_the_caret_and_only_while_there_is_one(mac, asked_of_sdl):
    mac.show(pygame.Rect(200, 100, 4, 36))
    compose(mac, "に")
    assert asked_of_sdl == ["start", [100, 50, 2, 18]]
    mac.show(None)
    assert asked_of_sdl[2:] == ["stop"]


@pytest.mark.parametrize(("text", "asked"), [("s", ["stop"]), ("^", [])])
def test_an_input_method_but_no_dead_key_is_stopped_when_it_takes_a_hotkey(
    mac, asked_of_sdl, text, asked
):
    compose(mac, text)
    assert asked_of_sdl == asked


def swipe(window, across, along=0.0):
    """A touchpad's scroll, of less than a notch."""
    window.hover("table")
    window.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=0, precise_x=across, precise_y=along))


@pytest.mark.parametrize("screen", ["battle", "editor"])
def test_a_sideways_scroll_pans(screen):
    window = Editor() if screen == "editor" else Window(position(red((20, 25)), blue((60, 25))))
    camera = (window.scene.table if screen == "editor" else window.scene.board).camera
    window.wheel("table", 2)
    before = camera.table_px
    swipe(window, 0.5, 0.1)
    assert camera.table_px.left < before.left
    assert (camera.table_px.top, camera.table_px.size) == (before.top, before.size)


def test_a_scroll_that_moves_nothing_does_not_take_the_camera():
    window = Window(position(red((20, 25)), blue((60, 25))))
    swipe(window, 0.5)
    swipe(window, 0.0, 0.2)
    assert not window.scene.board.camera.moved_by_user
