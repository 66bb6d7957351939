"""The game's window on the desktop: its size, its pixels and its input method."""

import os

import pygame

from sim.storage.settings import Settings
from sim.ui.art.discs import disc_sprite
from sim.ui.toolkit.canvas import SMALLEST_SIZE

_SHARE_OF_DESKTOP = 0.88
_UNSEEN_DRIVERS = ("offscreen", "dummy")
# SDL reads its hints from the environment, where the user's own come first.
_HINTS = {
    # Or Windows would draw the game small and stretch it.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    # Or Windows would hide an input method's list of candidates.
    "SDL_IME_SHOW_UI": "1",
}


_HIDES = {
    pygame.WINDOWMINIMIZED: True,
    pygame.WINDOWHIDDEN: True,
    pygame.WINDOWRESTORED: False,
    pygame.WINDOWMAXIMIZED: False,
    pygame.WINDOWSHOWN: False,
    pygame.QUIT: False,
}


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def open_display() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    # With no screen, SDL quietly falls back on a window that nobody can see.
    # Only the dummy driver, asked for by name, is somebody's wish.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not driver == "dummy" == os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open a window on")


class DesktopWindow:
    """The desktop measures in points and the game in pixels, which differ on a Retina display."""

    def __init__(self, settings: Settings) -> None:
        size = _opening_size(settings, pygame.display.get_desktop_sizes()[0])
        try:
            self._window = pygame.Window("Glowlands", size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        self._window.set_icon(disc_sprite("hotspot", 6))
        self._full_screen = False
        self._opened_size = self._windowed_size = self._window.size
        self._caret_px: pygame.Rect | None = None
        self._has_input_method = False
        #: Whether it is minimised, or otherwise cannot be seen.
        self.hidden = False
        self.set_full_screen(settings.full_screen)

    @property
    def surface(self) -> pygame.Surface:
        """Ask for it in each frame, since resizing the window replaces it."""
        return self._window.get_surface()

    @property
    def px_per_point(self) -> float:
        return self.surface.width / self._window.size[0]

    @property
    def chosen_size(self) -> tuple[int, int] | None:
        """Give its size when it does not fill the screen, if the user has changed that."""
        size = self._windowed_size if self._full_screen else self._window.size
        return None if size == self._opened_size else size

    def set_full_screen(self, wanted: bool) -> None:
        """Fill the monitor that the window is on, at that monitor's own resolution."""
        if wanted and not self._full_screen:
            self._windowed_size = self._window.size
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self._window.set_windowed()
        self._full_screen = wanted

    def events(self) -> list[pygame.Event]:
        """Take all that is waiting, with the mouse's places in pixels."""
        events = pygame.event.get()
        for event in events:
            self.hidden = _HIDES.get(event.type, self.hidden)
            for name in event.dict.keys() & {"pos", "rel"}:
                event.dict[name] = tuple(round(n * self.px_per_point) for n in event.dict[name])
            # A dead key, such as the French circumflex, is composed too, but not from letters.
            if event.type == pygame.TEXTEDITING and event.text[:1].isalnum():
                self._has_input_method = True
                self._free_the_hotkeys()
        return events

    def show(self, caret_px: pygame.Rect | None) -> None:
        """Show the frame, and put an input method's candidates by the caret, if there is one."""
        self._window.flip()
        before, self._caret_px = self._caret_px, caret_px
        if caret_px == before:
            return
        if caret_px is None:
            self._free_the_hotkeys()
            return
        if before is None:
            pygame.key.start_text_input()
        pygame.key.set_text_input_rect([round(n / self.px_per_point) for n in caret_px])

    def close(self) -> None:
        self._window.destroy()

    def _free_the_hotkeys(self) -> None:
        """An input method would swallow them. Without one, text input tells what AltGr types."""
        if self._has_input_method and self._caret_px is None:
            pygame.key.stop_text_input()


def _opening_size(settings: Settings, desktop: tuple[int, int]) -> tuple[int, int]:
    if settings.window_px:
        return min(settings.window_px[0], desktop[0]), min(settings.window_px[1], desktop[1])
    width, height = SMALLEST_SIZE
    fit = min(desktop[0] / width, desktop[1] / height)
    growth = max(min(1.0, fit), fit * _SHARE_OF_DESKTOP)
    return round(width * growth), round(height * growth)
