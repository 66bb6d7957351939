"""Drawing what a click would do."""

import math

from pygame import FRect

from sim.battle.rules.radiation import hot_chance
from sim.battle.state import State
from sim.geometry.shapes import Circle, Point
from sim.narration import names
from sim.ui import theme
from sim.ui.art.colours import INK
from sim.ui.board.brush import Brush
from sim.ui.canvas import Canvas
from sim.ui.orders import picking
from sim.ui.orders.odds import percent
from sim.ui.orders.preview import Odds, Preview

_CARD_WIDTH = 250
_ROW = 18
_TAG_ROW = 21


def draw_preview(brush: Brush, preview: Preview, pointer: Point) -> None:
    colour = theme.DANGER if preview.refusal else theme.WHITE
    brush.line(preview.path, INK, 3.5)
    brush.line(preview.path, theme.ACCENT if preview.warnings else colour)
    brush.dashes(preview.hop, colour)
    if preview.ghost:
        brush.blot(preview.ghost, colour, 0.25)
        brush.ring(preview.ghost, colour)
    if preview.stop:
        brush.blot(Circle(preview.stop, 0.7), theme.DANGER, 1)
    if preview.target:
        colour = theme.DANGER if preview.refusal else theme.ACCENT
        if preview.fired_from:
            brush.dashes((preview.fired_from, preview.target.at), colour)
        brush.ring(preview.target.grown(0.4), colour, 2)
    focus = preview.ghost or preview.target or Circle(pointer, 1)
    tags = _draw_tags(brush, preview, focus)
    if preview.odds:
        _draw_card(brush.canvas, _card_box(brush, preview, preview.odds, tags), preview)


def name_what_is_at(brush: Brush, state: State, at: Point) -> None:
    """A tag for the figure, hiding place or disc under the pointer."""
    if figure := picking.figure_at(state, at):
        text, circle = figure.name, figure.base
    elif place := picking.place_at(state, at):
        text = names.sentence(names.place_name(state, place.id)) + " · searched" * place.searched
        circle = picking.outline(state, place)
    elif disc := picking.disc_at(state, at):
        chance = f"Face down · {percent(hot_chance(state, disc))} hot"
        text, circle = chance if disc.face_down else "Hotspot" if disc.hot else "Dummy", disc.circle
    else:
        return
    brush.tag(text, (circle.at[0], circle.at[1] - circle.radius), theme.TEXT, drop=-13)


def _draw_tags(brush: Brush, preview: Preview, focus: Circle) -> list[FRect]:
    if preview.refusal:
        tags = [(": ".join(filter(None, [preview.label, preview.refusal])), theme.DANGER)]
    elif preview.label:
        cost = f" · {preview.cost_ap} AP" if preview.cost_ap or preview.path else ""
        # A card already says all that the label would, unless there is a walk first.
        tags = [] if preview.odds and not preview.path else [(preview.label + cost, theme.TEXT)]
        tags += [(warning, theme.ACCENT) for warning in preview.warnings]
    else:
        return []
    (x, y), height = focus.at, _TAG_ROW * len(tags)
    at, drop = (x, y + focus.radius), 22.0
    if brush.point(at)[1] + drop + height > brush.view.bottom:
        at, drop = (x, y - focus.radius), -height - 4
    return [
        brush.tag(names.sentence(text), at, colour, drop=drop + _TAG_ROW * row)
        for row, (text, colour) in enumerate(tags)
    ]


def _card_box(brush: Brush, preview: Preview, odds: Odds, tags: list[FRect]) -> FRect:
    """Near what the card is about, and as clear as it can be of that and of the way there."""
    box = FRect(0, 0, _CARD_WIDTH, 98 + _ROW * (len(odds.rows) + bool(odds.summary)))
    focus = preview.target or preview.ghost
    assert focus is not None
    x, y = brush.point(focus.at)
    reach = focus.radius * brush.px_per_cm / brush.canvas.scale + 12
    keep = FRect(x - reach, y - reach, 2 * reach, 2 * reach).unionall(tags).inflate(12, 12)
    start = brush.point(preview.fired_from or (*preview.path, *preview.hop, focus.at)[0])
    spots = [
        box.move_to(midleft=keep.midright),
        box.move_to(midright=keep.midleft),
        box.move_to(midbottom=keep.midtop),
        box.move_to(midtop=keep.midbottom),
    ]
    return max(
        (spot.clamp(brush.view.inflate(-8, -8)) for spot in spots),
        key=lambda spot: (
            not spot.colliderect(keep.inflate(-2, -2)),
            math.dist(spot.center, start),
        ),
    )


def _draw_card(canvas: Canvas, box: FRect, preview: Preview) -> None:
    odds, inner = preview.odds, box.inflate(-22, -18)
    assert odds is not None
    canvas.panel(box, theme.BACKGROUND, theme.DANGER if preview.refusal else theme.ACCENT)
    canvas.text(f"{preview.cost_ap} AP", inner.topright, theme.STRONG, theme.ACCENT, "topright")
    canvas.text(odds.title, inner.topleft, theme.STRONG, room=inner.width - 42)
    y = inner.top + 20
    canvas.text(odds.subtitle, (inner.left, y), theme.SMALL, theme.MUTED, room=inner.width)
    rows = [(row, theme.TEXT) for row in odds.rows]
    if odds.summary:
        rows.append((odds.summary, theme.ACCENT))
    y += 21
    for (name, value), colour in rows:
        canvas.text(name, (inner.left, y), theme.BODY, colour)
        canvas.text(value, (inner.right, y), theme.STRONG, colour, "topright")
        y += _ROW
    chance = canvas.text(odds.chance[0], (inner.left, y + 2), theme.LARGE)
    y = chance.centery + 5
    canvas.text(odds.chance[1], (chance.right + 6, y), theme.SMALL, theme.MUTED, "midleft")
    canvas.text(odds.risk, (inner.right, y), theme.SMALL, theme.MUTED, "midright")
