"""Drawing what a click would do."""

import math

from pygame import FRect

from sim.geometry.shapes import Circle, Point
from sim.narration import names
from sim.ui.board.brush import Brush
from sim.ui.orders.odds import percent
from sim.ui.orders.picking import NameTag
from sim.ui.orders.preview import FireLine, Odds, Preview
from sim.ui.orders.ruler import Measurement
from sim.ui.orders.wording import in_words
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import INK, Rgb

_CARD_WIDTH = 272
_ROW = 18
_TAG_ROW = 21
_FOLLOW_UP_ROW = 16
_FOLLOW_UP_GAP = 12


def draw_preview(brush: Brush, preview: Preview, pointer: Point, labels: list[FRect]) -> None:
    """Its tags keep off the `labels` that are already on the table."""
    colour = theme.DANGER if preview.refusal else theme.WHITE
    for shot in preview.shots:
        _draw_fire_line(brush, shot, theme.ACCENT if shot.affordable else theme.MUTED)
    for shot in preview.drawn_fire:
        _draw_fire_line(brush, shot, theme.DANGER)
    brush.line(preview.path, INK, 3.5)
    brush.line(preview.path, theme.ACCENT if preview.warnings else colour)
    brush.dashes(preview.hop, colour)
    if preview.ghost:
        brush.fill_circle(preview.ghost, colour, 0.25)
        brush.ring(preview.ghost, colour)
    if preview.stop:
        brush.fill_circle(Circle(preview.stop, 0.7), theme.DANGER, 1)
    if preview.target:
        colour = theme.DANGER if preview.refusal else theme.ACCENT
        if preview.fired_from:
            brush.dashes((preview.fired_from, preview.target.at), colour)
        brush.ring(preview.target.grown(0.4), colour, 2)
    focus = preview.ghost or preview.target or Circle(pointer, 1)
    _draw_chances(brush, preview)
    tags = _draw_tags(brush, preview, focus, labels)
    if preview.odds:
        _draw_card(brush.canvas, _card_box(brush, preview, preview.odds, tags), preview)


def draw_measurement(brush: Brush, measurement: Measurement) -> None:
    start, end, length_cm = measurement
    brush.line((start, end), INK, 4.5)
    brush.line((start, end), theme.ACCENT, 2.5)
    for at in (start, end):
        brush.canvas.dot(brush.point(at), 4.5, INK)
        brush.canvas.dot(brush.point(at), 3, theme.ACCENT)
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    brush.tag(f"{length_cm:.1f} cm", middle, theme.ACCENT, drop=-16, font=theme.STRONG)


def draw_name_tag(brush: Brush, tag: NameTag) -> None:
    (x, y), radius = tag.subject
    brush.tag(tag.text, (x, y - radius), theme.TEXT, drop=-13)


def _draw_fire_line(brush: Brush, shot: FireLine, colour: Rgb) -> None:
    brush.dashes((shot.at, shot.base.at), colour, 1.5 if shot.affordable else 1)
    brush.ring(shot.base.grown(0.4), colour)


def _draw_chances(brush: Brush, preview: Preview) -> None:
    """Over each enemy at the end of a line of fire; higher, where another's is in the way."""
    labels = []
    for shot in preview.drawn_fire:
        text = f"Overwatch: {percent(shot.hit)} to hit, {percent(shot.fell)} to fell you"
        labels.append((shot, text, theme.DANGER))
    for shot in preview.shots:
        text = percent(shot.fell) + " to fell" + ", but no AP" * (not shot.affordable)
        labels.append((shot, text, theme.ACCENT if shot.affordable else theme.MUTED))
    boxes: list[FRect] = []
    if preview.ghost:
        boxes.append(brush.box(preview.ghost))
    for shot, text, colour in sorted(labels, key=lambda label: -label[0].base.at[1]):
        (x, y), radius = shot.base
        box = FRect(0, 0, brush.canvas.width(text, theme.TAG) + 14, _TAG_ROW - 2)
        box.center, drop = brush.point((x, y - radius)), -15
        while box.move(0, drop).collidelist(boxes) >= 0:
            drop -= _TAG_ROW // 3
        boxes.append(brush.tag(text, (x, y - radius), colour, drop=drop))


def _draw_tags(brush: Brush, preview: Preview, focus: Circle, labels: list[FRect]) -> list[FRect]:
    if preview.refusal:
        tags = [(": ".join(filter(None, [preview.label, in_words(preview.refusal)])), theme.DANGER)]
    elif preview.label:
        cost = f" · {preview.cost_ap} AP" if preview.cost_ap or preview.path else ""
        # A card already says all that the label would, unless there is a walk first.
        tags = [] if preview.odds and not preview.path else [(preview.label + cost, theme.TEXT)]
        tags += [(warning, theme.ACCENT) for warning in preview.warnings]
        if preview.stop:
            tags.append((f"Stops at the dot, for {preview.stop_ap} AP", theme.ACCENT))
        if preview.caution:
            tags.append((preview.caution.question, theme.DANGER))
        tags += [(note, theme.MUTED) for note in preview.notes]
    else:
        return []
    (x, y), height = focus.at, _TAG_ROW * len(tags)
    at, drop = (x, y + focus.radius), 22.0
    # They go on the side that the walk does not come from, unless there is no room there.
    way = (*preview.path, *preview.hop)
    from_below = len(way) > 1 and way[-2][1] - y > abs(way[-2][0] - x) / 2
    no_room = brush.point(at)[1] + drop + height > brush.view.bottom
    if no_room or (from_below and brush.point(at)[1] - 2 * drop - height > brush.view.top):
        at, drop = (x, y - focus.radius), -height - 4
    width = max((brush.canvas.width(text, theme.TAG) for text, _ in tags), default=0)
    block = FRect(0, 0, width, height).move_to(midtop=brush.point(at))
    if block.move(0, drop - _TAG_ROW / 2).collidelist(labels) >= 0:
        drop += math.copysign(_TAG_ROW, drop)
    return [
        brush.tag(names.sentence(text), at, colour, drop=drop + _TAG_ROW * row)
        for row, (text, colour) in enumerate(tags)
    ]


def _card_box(brush: Brush, preview: Preview, odds: Odds, tags: list[FRect]) -> FRect:
    """Near what the card is about, and as clear as it can be of that and of the way there."""
    box = FRect(0, 0, _CARD_WIDTH, 98 + _ROW * (len(odds.rows) + bool(odds.summary)))
    box.height += _FOLLOW_UP_ROW * len(odds.follow_up) + _FOLLOW_UP_GAP * bool(odds.follow_up)
    focus = preview.target or preview.ghost
    assert focus is not None
    keep = brush.box(focus).inflate(24, 24).unionall(tags).inflate(12, 12)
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
    cost = f"{preview.cost_ap} AP" + " in all" * (len(preview.commands) > 1)
    right = canvas.text(cost, inner.topright, theme.STRONG, theme.ACCENT, "topright")
    canvas.text(odds.title, inner.topleft, theme.STRONG, room=inner.width - right.width - 8)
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
    if odds.follow_up:
        canvas.panel(FRect(inner.left, y + 4, inner.width, 1), theme.EDGE, corner=0)
        y += _FOLLOW_UP_GAP - 2
    for name, value in odds.follow_up:
        canvas.text(name, (inner.left, y), theme.SMALL, theme.MUTED)
        canvas.text(value, (inner.right, y), theme.TAG, theme.TEXT, "topright")
        y += _FOLLOW_UP_ROW
    chance = canvas.text(odds.chance[0], (inner.left, y + 2), theme.LARGE)
    y = chance.centery + 5
    canvas.text(odds.chance[1], (chance.right + 6, y), theme.SMALL, theme.MUTED, "midleft")
    canvas.text(odds.risk, (inner.right, y), theme.SMALL, theme.MUTED, "midright")
