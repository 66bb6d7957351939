"""Draw every item that the rules sell, and how many of each the chosen figure has."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from sim.content.gang_edits import with_changes, without
from sim.content.gangs import ITEM_TABLES
from sim.content.items import ItemKind
from sim.narration.names import sentence
from sim.narration.rulebook.equipment import effect
from sim.ui.gang_builder import words
from sim.ui.gang_builder.designer import OpenDesign
from sim.ui.gang_builder.document import GangDocument
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import mix
from sim.ui.toolkit.forms import caption, foot
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Scroll, button

_CAPTION = 22
_ROWS = 25, 32
_BUTTON = 26
_BAR = 30
_EDIT = 34
_NEW = {"guns": "gun", "blades": "blade", "armour": "armour"}


def draw_shop(
    canvas: Canvas, box: FRect, doc: GangDocument, scroll: Scroll, design: OpenDesign
) -> None:
    rules, bar = doc.rules, foot(box, _BAR)
    for (table, sort), cell in zip(_NEW.items(), columns(bar, len(_NEW), 4), strict=True):
        tip = "One of your own design. It is kept in the gang's file."
        button(canvas, f"new:{table}", cell, f"New {sort}", partial(design, table, None), tip=tip)
    box = box.move_to(height=box.height - _BAR - 6)
    shelves: dict[str, Mapping[str, ItemKind]] = {
        "Guns and grenades": {**rules.guns, **rules.grenades},
        "Close combat": rules.blades,
        "Armour and suits": rules.armour,
        "Gear": rules.gear,
    }
    captions, items = len(shelves) * _CAPTION, len(rules.items)
    step = min(max(_ROWS[0], (box.height - captions - 1) / items), _ROWS[1])
    top = scroll.place(canvas, box, captions + items * step)
    with canvas.clipped(box):
        for heading, kinds in shelves.items():
            caption(canvas, heading, box.left - 2, top + 2)
            top += _CAPTION
            for id_, kind in kinds.items():
                row = FRect(box.left, top, box.width, step - 2)
                for table in (table for table in ITEM_TABLES if id_ in getattr(doc.gang, table)):
                    edit, cell = partial(design, table, id_), row.move_to(width=_EDIT)
                    button(canvas, f"edit:{id_}", cell, "Edit", edit, font=theme.TAG)
                    row = FRect(cell.right, top, row.width - _EDIT, row.height)
                _draw_item(canvas, row, doc, id_, kind)
                top += step


def _draw_item(canvas: Canvas, row: FRect, doc: GangDocument, id_: str, kind: ItemKind) -> None:
    kit, name, y = doc.profile.kit, sentence(kind.name), row.centery
    count, about = kit.count(id_), f"{name}\t{kind.cost} points\n{effect(doc.rules, kind)}"
    buy = doc.offer(with_changes(doc.gang, doc.selection, kit=(*kit, id_)), f"buy {kind.name}")
    if count:
        canvas.panel(
            row.move_to(width=row.width - _BUTTON - 2), mix(theme.PANEL, theme.CHOSEN, 0.18)
        )
    more = FRect(row.right - _BUTTON, row.top, _BUTTON, row.height)
    fewer = more.move(-_BUTTON - 24, 0)
    ink = theme.TEXT if count or buy.on_click else theme.FAINT
    font, middle = theme.STRONG if count else theme.BODY, row.left + row.width * 0.35
    canvas.text(name, (row.left + 5, y), font, ink, "midleft", fit=middle - row.left - 8)
    cost = canvas.text(str(kind.cost), (fewer.left - 7, y), theme.TAG, theme.ACCENT, "midright")
    brief, room = words.brief(kind), cost.left - middle - 4
    canvas.text(brief, (middle, y), theme.SMALL, theme.MUTED, "midleft", fit=room)
    button(canvas, f"buy:{id_}", more, "+", buy.on_click)
    canvas.hint(row, buy.tip(about))
    if count:
        canvas.text(str(count), (fewer.right + 11, y), theme.STRONG, anchor="center")
        lighter = with_changes(doc.gang, doc.selection, kit=without(kit, id_))
        sell = doc.offer(lighter, f"sell {kind.name}")
        button(
            canvas, f"sell:{id_}", fewer, "\N{EN DASH}", sell.on_click, tip=sell.tip("Put one back")
        )
