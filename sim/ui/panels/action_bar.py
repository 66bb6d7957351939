"""A person's buttons: the bar, the chips above it, and their menus."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from sim.narration.names import sentence
from sim.ui import theme
from sim.ui.art.colours import mix
from sim.ui.canvas import Canvas, Control
from sim.ui.orders.commander import Menu
from sim.ui.orders.offers import Offer, Offers
from sim.ui.panels.layout import columns
from sim.ui.widgets import Look, button

Take = Callable[[Offer], object]

_MENU_ROW = 28
_MENU_ROWS = 20


def draw_action_bar(canvas: Canvas, box: FRect, offers: Offers, take: Take | None) -> None:
    """With no `take`, it is greyed out."""
    for offer, cell in zip(offers.bar, columns(box, len(offers.bar), 4), strict=True):
        look: Look = "primary" if offer is offers.bar[-1] else "chosen" if offer.chosen else "plain"
        allowed = offer.then is not None
        button(
            canvas,
            offer.key,
            cell,
            offer.label,
            partial(take, offer) if take and allowed else None,
            note=offer.note,
            tip=None if allowed else f"{offer.label}: {offer.note}.",
            look=look,
        )


def draw_chips(canvas: Canvas, strip: FRect, offers: Offers, take: Take) -> float:
    """From the right of the strip, as many as fit. Gives where they end on the left."""
    right = strip.right
    for offer in reversed(offers.chips):
        text = " · ".join(filter(None, [offer.label, offer.note]))
        box = FRect(0, strip.top, canvas.width(text, theme.TAG) + 20, strip.height)
        box.right = right
        if box.left < strip.left:
            break
        look: Look = "chosen" if offer.chosen else "plain"
        button(canvas, offer.key, box, text, partial(take, offer), look=look, font=theme.TAG)
        right = box.left - 4
    return right


def draw_menu(canvas: Canvas, menu: Menu, take: Take, close: Callable[[], object]) -> None:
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
        _draw_menu_row(canvas, FRect(at, (width, _MENU_ROW)), offer, take)


def _draw_menu_row(canvas: Canvas, box: FRect, offer: Offer, take: Take) -> None:
    allowed = offer.then is not None
    hovered = canvas.control(offer.key, Control(box, partial(take, offer) if allowed else None))
    if offer.chosen or (hovered and allowed):
        canvas.panel(box, mix(theme.PANEL, theme.CHOSEN, 0.28 if hovered else 0.14), corner=4)
    ink, note_ink = (theme.TEXT, theme.ACCENT) if allowed else (theme.FAINT, theme.FAINT)
    note = canvas.text(offer.note, (box.right - 10, box.centery), theme.SMALL, note_ink, "midright")
    at, room = (box.left + 10, box.centery), note.left - box.left - 16
    canvas.text(sentence(offer.label), at, theme.BODY, ink, "midleft", room=room)
