"""Asking before something that cannot be undone."""

from collections.abc import Callable

import pygame
from pygame import FRect

from sim.ui import theme
from sim.ui.canvas import Canvas
from sim.ui.panels.layout import columns
from sim.ui.stage import Scene, Stage
from sim.ui.widgets import button

_WIDTH = 420


class ConfirmScene(Scene):
    overlay = True

    def __init__(
        self, stage: Stage, question: str, detail: str, yes: str, on_yes: Callable[[], object]
    ) -> None:
        super().__init__(stage)
        self._question = question
        self._detail = detail
        self._yes = yes
        self._on_yes = on_yes

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_MULT)
        lines = canvas.wrap(self._detail, theme.BODY, _WIDTH - 48)
        box = FRect(0, 0, _WIDTH, 136 + len(lines) * theme.BODY.line)
        box.center = canvas.box.center
        inner = box.inflate(-48, -44)
        canvas.panel(box, edge=theme.EDGE, corner=10)
        canvas.text(self._question, inner.topleft, theme.HEADING)
        canvas.lines(lines, (inner.left, inner.top + 34), theme.BODY, theme.MUTED)
        no, yes = columns(FRect(inner.left, inner.bottom - 40, inner.width, 40), 2, 10)
        button(canvas, "no", no, "Play on", self.stage.pop)
        button(canvas, "yes", yes, self._yes, self._confirm, look="primary")

    def _confirm(self) -> None:
        self.stage.pop()
        self._on_yes()
