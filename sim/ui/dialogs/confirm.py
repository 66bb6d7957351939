"""Ask before something that cannot be undone, or tell what went wrong."""

from functools import partial

import pygame
from pygame import FRect

from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_WIDTH = 460
_MOST_LINES = 24


def close_then(stage: Stage, then: Callback) -> None:
    stage.pop()
    then()


class MessageScene(Dialog):
    def __init__(
        self, stage: Stage, title: str, detail: str, then: Callback = lambda: None
    ) -> None:
        """`then` is called when the message has been closed."""
        super().__init__(stage)
        self._close = partial(close_then, stage, then)
        self.title = title
        self.detail = detail

    def handle(self, event: pygame.Event) -> None:
        if key_of(event) is Key.BACK:
            self._close()

    def draw(self, canvas: Canvas) -> None:
        lines = _wrapped(canvas, self.detail)[:_MOST_LINES]
        box = sheet(canvas, self.title, (_WIDTH, len(lines) * theme.BODY.line + 60))
        canvas.lines(lines, box.topleft, theme.BODY, theme.MUTED)
        self._draw_buttons(canvas, foot(box))

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        button(canvas, "close", columns(box, 2, 10)[1], "Close", self._close, primary=True)


class ConfirmScene(MessageScene):
    def __init__(
        self, stage: Stage, question: str, detail: str, yes: str, on_yes: Callback
    ) -> None:
        super().__init__(stage, question, detail)
        self._yes = yes
        self._confirm = partial(close_then, stage, on_yes)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        no, yes = columns(box, 2, 10)
        button(canvas, "no", no, "Go back", self.stage.pop)
        button(canvas, "yes", yes, self._yes, self._confirm, primary=True)


def _wrapped(canvas: Canvas, text: str) -> tuple[str, ...]:
    parts = text.split("\n")
    return tuple(line for part in parts for line in canvas.wrap(part, theme.BODY, _WIDTH) or [""])
