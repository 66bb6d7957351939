"""Draw the gang's figures and its points."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from sim.content.gang_edits import plain_quality, with_recruit
from sim.content.gangs import Profile, gang_budget, gang_cost, profile_cost
from sim.narration.names import plural, sentence
from sim.ui.art.looks import profile_look
from sim.ui.art.portraits import portrait
from sim.ui.gang_builder import words
from sim.ui.gang_builder.document import GangDocument, Offer
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import mix
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Scroll, button

_ROW = 60
_HEAD = 56
_BUTTON = 30
# Any large number will do, to spread the names that are offered over the alphabet.
_NAME_STRIDE = 7919


def draw_roster(canvas: Canvas, box: FRect, doc: GangDocument, scroll: Scroll) -> None:
    _draw_points(canvas, box, doc)
    view = FRect(box.left, box.top + _HEAD, box.width, box.height - _HEAD - _BUTTON - 8)
    for index, row in scroll.rows(canvas, view, range(len(doc.gang.figures)), _ROW, 4):
        _draw_figure(canvas, row, doc, index)
    cells = columns(FRect(box.left, box.bottom - _BUTTON, box.width, _BUTTON), 3)
    for (label, (offer, about)), cell in zip(_offers(doc).items(), cells, strict=True):
        button(canvas, label.lower(), cell, label, offer.on_click, tip=offer.tip(about))


def reveal_chosen(box: FRect, doc: GangDocument, scroll: Scroll) -> None:
    top = doc.selection * _ROW
    scroll.reveal(top, top + _ROW, box.height - _HEAD - _BUTTON - 8)


def draw_portrait(canvas: Canvas, box: FRect, doc: GangDocument, profile: Profile) -> None:
    box_px = canvas.px(box)
    look = profile_look(doc.rules, doc.gang, profile)
    canvas.surface.blit(portrait(look, box_px.width), box_px)


def _draw_points(canvas: Canvas, box: FRect, doc: GangDocument) -> None:
    cost, budget = gang_cost(doc.gang, doc.rules), gang_budget(doc.gang, doc.rules)
    left, y = doc.points_left, box.top + 14
    ink = theme.DANGER if left < 0 else theme.ACCENT
    total = canvas.text(str(cost), (box.left, y), theme.LARGE, ink, "midleft")
    canvas.text(f"of {budget} points", (total.right + 6, y + 5), anchor="midleft")
    rest = f"{-left} over" if left < 0 else f"{left} left"
    canvas.text(rest, (box.right, y + 5), theme.STRONG, ink, "midright")
    bar = FRect(box.left, box.top + 38, box.width, 8)
    canvas.panel(bar, theme.BACKGROUND, corner=4)
    canvas.panel(FRect(bar.topleft, (bar.width * cost / max(1, cost, budget), 8)), ink, corner=4)


def _draw_figure(canvas: Canvas, row: FRect, doc: GangDocument, index: int) -> None:
    profile, rules = doc.gang.figures[index], doc.rules
    hovered = canvas.control(f"figure:{index}", Control(row, partial(doc.select, index)))
    if index == doc.selection:
        canvas.panel(row, mix(theme.PANEL, theme.CHOSEN, 0.18), theme.CHOSEN)
    else:
        canvas.panel(row, mix(theme.RAISED, theme.WHITE, 0.12 * hovered))
    draw_portrait(canvas, FRect(row.left + 3, row.top + 3, 50, 50), doc, profile)
    x, at = row.left + 57, (row.right - 8, row.top + 3)
    cost = canvas.text(
        str(profile_cost(profile, rules)), at, theme.STRONG, theme.ACCENT, "topright"
    )
    canvas.text(profile.name, (x, row.top + 3), theme.STRONG, room=cost.left - x - 6)
    lines = words.summary(profile, rules), sentence(words.kit_listed(profile, rules) or "no kit")
    for number, line in enumerate(lines):
        at = x, row.top + 21 + number * 15
        canvas.text(line, at, theme.SMALL, theme.MUTED, room=row.right - x - 6)


def _offers(doc: GangDocument) -> dict[str, tuple[Offer, str]]:
    gang, rules, index = doc.gang, doc.rules, doc.selection
    count = len(gang.figures)

    def one_more(like: Profile, label: str) -> Offer:
        larger = with_recruit(gang, like, lambda names: count * _NAME_STRIDE % names)
        return doc.offer(larger, label, count)

    cheapest = min(rules.qualities, key=lambda id_: rules.qualities[id_].cost)
    adds = [one_more(Profile("", quality), "add") for quality in (plain_quality(rules), cheapest)]
    rest = gang.figures[:index] + gang.figures[index + 1 :]
    remove = Offer(None, "Make another figure the leader first.")
    if rest and "leader" not in doc.profile.roles:
        remove = doc.offer(replace(gang, figures=rest), "remove", min(index, count - 2))
    return {
        "Add": (
            next((add for add in adds if add.on_click), adds[-1]),
            f"Add a figure\nThe gang has {plural(count, 'figure')}.",
        ),
        "Copy": (one_more(doc.profile, "copy"), f"Add another like {doc.profile.name}"),
        "Remove": (remove, f"Remove {doc.profile.name}"),
    }
