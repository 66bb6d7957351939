"""Draw the parts of dialogs: a sheet over a dimmed scene, and rows of choices."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas, Control
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_Value = TypeVar("_Value")

ON_OFF = {True: "On", False: "Off"}

_MARGIN = 24
_TITLE = 40


def sheet(canvas: Canvas, title: str, size: tuple[float, float]) -> FRect:
    """Draw a titled panel in the middle of the window, and return the box inside it."""
    canvas.surface.fill((100, 100, 100), special_flags=pygame.BLEND_RGB_MULT)
    box = FRect(0, 0, size[0] + 2 * _MARGIN, size[1] + _TITLE + 2 * _MARGIN - 4)
    box.center = canvas.box.center
    canvas.panel(box, edge=theme.EDGE, corner=10)
    canvas.stripes(FRect(box.left + 12, box.top + 4, box.width - 16, 5))
    at = box.left + _MARGIN, box.top + _MARGIN - 4
    canvas.text(title, at, theme.HEADING, theme.ACCENT, fit=size[0])
    return FRect((box.left + _MARGIN, box.bottom - _MARGIN - size[1]), size)


def foot(box: FRect, height: float = 40) -> FRect:
    return FRect(box.left, box.bottom - height, box.width, height)


def caption(canvas: Canvas, text: str, left: float, top: float) -> None:
    canvas.text(text.upper(), (left + 2, top + 2), theme.CAPTION, theme.MUTED)


def labelled(canvas: Canvas, row: FRect, label: str, tip: str, width: float) -> FRect:
    """Write a label at the left of a row, and give the box of that width at its right."""
    room = row.width - width - 8
    taken = canvas.text(label, row.midleft, theme.BODY, anchor="midleft", room=room)
    canvas.control(f"about:{label}", Control(taken, tip=tip))
    return FRect(row.right - width, row.top, width, row.height)


def segments(
    canvas: Canvas,
    key: str,
    box: FRect,
    options: Mapping[_Value, str],
    current: _Value,
    choose: Callable[[_Value], object],
) -> None:
    for (value, label), cell in zip(options.items(), columns(box, len(options), 3), strict=True):
        on = value == current
        font = theme.STRONG if on else theme.BODY
        button(canvas, f"{key}:{value}", cell, label, partial(choose, value), chosen=on, font=font)


def stepper(
    canvas: Canvas,
    key: str,
    box: FRect,
    options: Mapping[_Value, str],
    current: _Value,
    choose: Callable[[_Value], object],
    tip: str | None = None,
) -> None:
    """Draw the current option between buttons for the one before and the one after."""
    values = list(options)
    canvas.panel(box, theme.BACKGROUND)
    canvas.control(key, Control(box, tip=tip))
    room = box.width - 2 * box.height - 8
    canvas.text(options[current], box.center, theme.STRONG, anchor="center", room=room)
    for name, sign, step, left in (("back", "<", -1, box.left), ("on", ">", 1, box.right - box.h)):
        to = values[(values.index(current) + step) % len(values)]
        on_click = None if to == current else partial(choose, to)
        button(canvas, f"{key}:{name}", FRect(left, box.top, box.h, box.h), sign, on_click)


def close_button(canvas: Canvas, box: FRect, close: Callback, note: str) -> None:
    """Draw Close at the foot of a sheet, with a note beside it."""
    cell = columns(foot(box), 4, 10)[-1]
    at, room = (box.left, cell.centery), cell.left - box.left - 10
    canvas.text(note, at, theme.BODY, theme.MUTED, "midleft", fit=room)
    button(canvas, "close", cell, "Close", close)
