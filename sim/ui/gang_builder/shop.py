"""Draw every item that the rules sell, and how many of each the chosen figure has."""

from collections.abc import Mapping

from pygame import FRect

from sim.content.gang_edits import with_changes, without
from sim.content.items import ItemKind
from sim.narration.names import sentence
from sim.narration.rulebook.equipment import effect
from sim.ui.gang_builder import words
from sim.ui.gang_builder.document import GangDocument
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import mix
from sim.ui.toolkit.forms import caption
from sim.ui.toolkit.widgets import Scroll, button

_CAPTION = 22
_ROWS = 25, 32
_BUTTON = 26


def draw_shop(canvas: Canvas, box: FRect, doc: GangDocument, scroll: Scroll) -> None:
    rules = doc.rules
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
                _draw_item(canvas, FRect(box.left, top, box.width, step - 2), doc, id_, kind)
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
