"""Buttons, tags, tips and scrolling, drawn straight on to the canvas."""

from collections.abc import Callable
from typing import Literal

from pygame import FRect

from sim.geometry.shapes import Point
from sim.ui import theme
from sim.ui.art.colours import Rgb, mix
from sim.ui.canvas import Canvas, Control
from sim.ui.theme import Font

Look = Literal["plain", "chosen", "primary"]

_TIP_WIDTH = 260
_NOTCH = 48


def button(
    canvas: Canvas,
    key: str,
    box: FRect,
    label: str,
    on_click: Callable[[], object] | None,
    *,
    note: str = "",
    tip: str | None = None,
    look: Look = "plain",
    font: Font = theme.STRONG,
) -> None:
    """Greyed out if there is no `on_click`; its tip should then say why."""
    hovered = canvas.control(key, Control(box, on_click, tip=tip))
    fill, edge, ink, note_ink = theme.RAISED, None, theme.TEXT, theme.MUTED
    if on_click is None:
        fill, ink, note_ink = theme.PANEL, theme.FAINT, theme.FAINT
    elif look == "primary":
        fill, ink, note_ink = theme.ACCENT, theme.BACKGROUND, theme.PANEL
    elif look == "chosen":
        fill, edge = mix(theme.PANEL, theme.CHOSEN, 0.18), theme.CHOSEN
    canvas.panel(box, mix(fill, theme.WHITE, 0.12) if hovered and on_click else fill, edge)
    rise, room = (font.size * 0.62 if note else 0), box.width - 4
    canvas.text(label, (box.centerx, box.centery - rise), font, ink, "center", room=room)
    if note:
        below = box.centerx, box.centery + rise + 2
        canvas.text(note, below, theme.SMALL, note_ink, "center", room=room)


def tag(
    canvas: Canvas, text: str, at: Point, colour: Rgb, within: FRect, font: Font = theme.TAG
) -> FRect:
    """A few words on a dark pill, which can be read over any ground."""
    box = FRect(0, 0, canvas.width(text, font) + font.size * 1.2, font.line + 3)
    box.center = at
    box.clamp_ip(within)
    canvas.panel(box, theme.BACKGROUND, corner=box.height / 2)
    canvas.text(text, box.center, font, colour, "center")
    return box


def hovered_tip(canvas: Canvas) -> None:
    """The tip of the control under the pointer, beside it rather than over it."""
    control = canvas.controls.get(canvas.hovered or "")
    if control is None or not control.tip:
        return
    lines = canvas.wrap(control.tip, theme.BODY, _TIP_WIDTH)
    width = max(canvas.width(line, theme.BODY) for line in lines)
    box = FRect(0, 0, width + 20, len(lines) * theme.BODY.line + 14)
    box.midbottom = control.box.centerx, control.box.top - 6
    if box.top < 0:
        box.top = control.box.bottom + 6
    box.clamp_ip(canvas.box.inflate(-8, -8))
    canvas.panel(box, theme.BACKGROUND, theme.EDGE)
    canvas.lines(lines, (box.left + 10, box.top + 7), theme.BODY, theme.TEXT)


class Scroll:
    """How far a list is scrolled. One that `follows` keeps to its end until it is moved away."""

    def __init__(self, key: str, *, follows: bool = False) -> None:
        self._key = key
        self._follows = follows
        self._most = 0.0
        self.offset = 0.0

    def place(self, canvas: Canvas, box: FRect, height: float) -> float:
        """Take the wheel over a box, draw a bar beside it, and give the top of the list."""
        following = self._follows and self.offset >= self._most
        self._most = max(0.0, height - box.height)
        self.offset = self._most if following else min(self.offset, self._most)
        canvas.control(self._key, Control(box, on_wheel=self._turn))
        if self._most:
            length = max(24.0, box.height**2 / height)
            top = box.top + (box.height - length) * self.offset / self._most
            canvas.panel(FRect(box.right + 2, top, 4, length), theme.EDGE, corner=2)
        return box.top - self.offset

    def _turn(self, notches: float) -> None:
        self.offset = min(max(0.0, self.offset - notches * _NOTCH), self._most)
