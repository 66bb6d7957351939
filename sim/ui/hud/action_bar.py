"""A person's buttons: the bar, the chips above it, and their menus."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from sim.narration.names import sentence
from sim.ui.orders.commander import Menu
from sim.ui.orders.offers import Offer, Offers
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas, Control
from sim.ui.toolkit.keys import Key
from sim.ui.toolkit.layout import grid
from sim.ui.toolkit.widgets import button, menu_row

Take = Callable[[Offer], object]

NO_UNDO = (
    "Undo: you have given no order since the last die was rolled or disc turned over, "
    "and those can never be taken back."
)

_MENU_ROW = 28
_MENU_ROWS = 20
# The offers on the bar, and Undo.
_CELLS = 11


def bar_cells(box: FRect) -> list[FRect]:
    """Undo has the last but one, and End has all that is left of the last row."""
    cells = grid(box, _CELLS)
    return [*cells[: _CELLS - 1], cells[_CELLS - 1].union(cells[-1])]


def draw_action_bar(canvas: Canvas, box: FRect, offers: Offers, take: Take | None) -> None:
    """With no `take`, it is greyed out."""
    *cells, _, end = bar_cells(box)
    for offer, cell in zip(offers.bar, (*cells, end), strict=True):
        on_click = partial(take, offer) if take and offer.then is not None else None
        note = "nothing left" if cell is end and offers.spent else offer.note
        draw = partial(button, note=note, tip=offer.tip, chosen=offer.chosen, primary=cell is end)
        draw(canvas, offer.key, cell, offer.label, on_click)
    if take and offers.spent:
        ring, scale = canvas.px(end), canvas.scale
        pygame.draw.rect(canvas.surface, theme.WHITE, ring, round(3 * scale), round(6 * scale))


def draw_undo(canvas: Canvas, box: FRect, undo: Callback | None) -> None:
    if undo:
        note, tip = Key.UNDO.cap, f"Take back your last order. Key: {Key.UNDO.cap}."
    else:
        note, tip = "not now", NO_UNDO
    button(canvas, "undo", bar_cells(box)[-2], "Undo", undo, note=note, tip=tip)


def draw_chips(canvas: Canvas, strip: FRect, offers: Offers, take: Take) -> float:
    """From the right of the strip, as many as fit. Gives where they end on the left."""
    right = strip.right
    for offer in reversed(offers.chips):
        text = " · ".join(filter(None, [offer.label, offer.note]))
        box = FRect(0, strip.top, canvas.width(text, theme.TAG) + 20, strip.height)
        box.right = right
        if box.left < strip.left:
            break
        draw = partial(button, tip=offer.tip or None, chosen=offer.chosen, font=theme.TAG)
        draw(canvas, offer.key, box, text, partial(take, offer))
        right = box.left - 4
    return right


def draw_menu(canvas: Canvas, menu: Menu, take: Take, close: Callback) -> None:
    """Above the button that opened it, and over everything else."""
    offers, under = menu.offers, canvas.controls[menu.under].box
    canvas.control("outside_menu", Control(canvas.box, close))
    count = math.ceil(len(offers) / _MENU_ROWS)
    rows = math.ceil(len(offers) / count)
    widest = max(canvas.width(f"{offer.label}{offer.note}", theme.BODY) for offer in offers)
    width = min(widest + 44, (canvas.box.width - 20) / count)
    box = FRect(0, 0, width * count + 8, rows * _MENU_ROW + 8)
    box.bottomright = under.right, under.top - 4
    box.clamp_ip(canvas.box)
    canvas.control("inside_menu", Control(box))
    canvas.panel(box, theme.BACKGROUND, theme.EDGE)
    for number, offer in enumerate(offers):
        column, row = divmod(number, rows)
        at = box.left + 4 + column * width, box.top + 4 + row * _MENU_ROW
        on_click = partial(take, offer) if offer.then is not None else None
        control = Control(FRect(at, (width, _MENU_ROW)), on_click, tip=offer.tip or None)
        menu_row(canvas, offer.key, control, sentence(offer.label), offer.note, chosen=offer.chosen)
