"""The game's own board, drawn into pictures rather than a window."""

import pygame
from PIL import Image
from pygame import FRect

from sim.battle.apply import apply
from sim.battle.events import BattleEnded, Event
from sim.battle.setup import Setup
from sim.battle.state import State
from sim.ui.board.board import Board
from sim.ui.film import cards
from sim.ui.film.captions import Captions
from sim.ui.film.column import draw_column
from sim.ui.playback.event_timing import EventTiming
from sim.ui.toolkit import theme
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Canvas

# Fewer units than the window has, so that type can be read in a film that is shown small.
_UNITS = (960, 540)
_COLUMN = 240
_LONGER_THAN_RESULTS_S = 10


class FilmRenderer:
    def __init__(self, setup: Setup, size_px: tuple[int, int], zoom: int) -> None:
        self.state = State.of(setup)
        self.board = Board(setup)
        self._captions = Captions(self.state)
        self._result: BattleEnded | None = None
        self._told = 0
        self._canvas = canvas = Canvas(pygame.Surface(size_px, depth=32))
        canvas.scale = min(px / units for px, units in zip(size_px, _UNITS, strict=True))
        self._table = FRect(0, 0, canvas.box.width - _COLUMN, canvas.box.height)
        self._beside = FRect(self._table.topright, (_COLUMN, self._table.height))
        self._column = CachedPanel()
        camera = self.board.camera
        camera.frame(canvas.px(self._table))
        camera.zoom(zoom, camera.viewport.center)
        self.board.finish_painting()

    def add_event(self, event: Event, *, shown: bool) -> None:
        """An event that is not shown still turns figures and leaves scorches, but no dice."""
        apply(self.state, event)
        self._captions.add_event(self.state, event)
        self.board.update(self.state, [event], 0)
        if not shown:
            self._clear_results()
        if isinstance(event, BattleEnded):
            self._result = event
        self._told += 1

    def picture(self, timing: EventTiming | None = None) -> Image.Image:
        self._draw(timing)
        return self._image()

    def title(self) -> Image.Image:
        self._draw(None)
        cards.draw_title(self._canvas, self._table, self.state, self.board.colours)
        return self._image()

    def ending(self) -> Image.Image:
        self._clear_results()
        self._draw(None)
        cards.draw_ending(self._canvas, self._table, self.state, self.board.colours, self._result)
        return self._image()

    def _clear_results(self) -> None:
        self.board.update(self.state, [], _LONGER_THAN_RESULTS_S)

    def _draw(self, timing: EventTiming | None) -> None:
        canvas = self._canvas
        canvas.surface.fill(theme.BACKGROUND)
        with self.board.framed(canvas, self._table) as brush:
            self.board.draw(brush, self.state, timing)
        self._column.show(canvas, self._beside, self._told, self._draw_column)

    def _draw_column(self) -> None:
        verdict = cards.verdict(self.state, self._result) if self._result else None
        colours = self.board.colours
        draw_column(self._canvas, self._beside, self.state, colours, self._captions, verdict)

    def _image(self) -> Image.Image:
        surface = self._canvas.surface
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
