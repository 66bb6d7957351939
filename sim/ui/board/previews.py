"""Drawing what a click would do: its lines on the ground, and the chances over the enemies."""

import math
from functools import partial
from itertools import pairwise

from pygame import FRect

from sim.geometry.shapes import Circle, Path, Point, between
from sim.ui.board.brush import Brush
from sim.ui.board.preview_card import card_of
from sim.ui.board.wilds import NOISE
from sim.ui.orders.odds import percent
from sim.ui.orders.picking import NameTag
from sim.ui.orders.preview import Preview
from sim.ui.orders.ruler import Measurement
from sim.ui.orders.threats import Attack
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import INK, Rgb, mix

_MOST_ATTACKS = 4
# A card keeps off a path by keeping off a point on it every so often.
_ALONG_CM = 6.0


def draw_preview(brush: Brush, preview: Preview, pointer: Point) -> None:
    colour = theme.DANGER if preview.refusal else theme.WHITE
    focus = preview.ghost or preview.target or Circle(pointer, 1)
    attacks = (preview.attacks or ())[:_MOST_ATTACKS]
    for attack in attacks:
        _draw_attack(brush, attack, focus.at)
    if sound := preview.noise:
        brush.ring(sound, NOISE, 1)
        for creature in preview.drawn:
            brush.dashes((creature, sound.at), NOISE, 2)
    for shot in preview.shots:
        if shot.affordable:
            brush.dashes((shot.at, shot.base.at), theme.ACCENT, 1.5)
    for shot in preview.drawn_fire:
        brush.line((shot.at, shot.base.at), theme.DANGER, 2)
    _draw_walk(brush, preview, colour)
    if preview.target:
        colour = theme.DANGER if preview.refusal else theme.ACCENT
        if preview.fired_from:
            brush.dashes((preview.fired_from, preview.target.at), colour)
        brush.ring(preview.target, colour, 2.5)
    brush.labels.precious += [brush.box(focus), *_along(brush, preview.whole_path)]
    _label_enemies(brush, preview, attacks)
    if card := card_of(brush.canvas, preview):
        subject = brush.box(focus).inflate(28, 28)
        brush.labels.add(
            brush.labels.clearest(subject, card.size), partial(card.draw, brush.canvas)
        )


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
    box = brush.figure_box(tag.subject) if tag.standing else brush.box(tag.subject)
    brush.tag_beside(tag.text, box, theme.TEXT)


def _draw_walk(brush: Brush, preview: Preview, colour: Rgb) -> None:
    for way in preview.ways:
        if not way.chosen:
            brush.dashes(way.path, theme.RADIATION if way.kind == "through" else theme.CHOSEN, 2)
    if preview.whole_path != preview.path:
        brush.dashes(preview.whole_path, theme.MUTED, 1.5)
    brush.line(preview.path, INK, 4.5)
    brush.line(preview.path, theme.ACCENT if preview.warnings else colour, 2.5)
    brush.dashes(preview.hop, colour)
    if preview.ghost:
        brush.fill_circle(preview.ghost, colour, 0.35)
        brush.ring(preview.ghost, colour, 2)
    if preview.stop:
        brush.fill_circle(Circle(preview.stop, 0.7), theme.DANGER, 1)


def _draw_attack(brush: Brush, attack: Attack, target: Point) -> None:
    """Its walk is dashed, and its shot or its charge is solid."""
    colour = mix(theme.DANGER, INK, 0.35 * attack.next_turn)
    start = attack.start or attack.base.at
    if start != attack.base.at:
        brush.dashes((attack.base.at, start), colour, 1.5)
        brush.canvas.dot(brush.point(start), 3, colour)
    brush.line((start, target), colour, 1)


def _label_enemies(brush: Brush, preview: Preview, attacks: tuple[Attack, ...]) -> None:
    """The threats are in red. Each shot that could be paid for is in amber."""
    labels = [
        (shot.base, f"Overwatch {percent(shot.fell)}", theme.DANGER) for shot in preview.drawn_fire
    ]
    labels += [
        (s.base, f"Shot {percent(s.fell)}", theme.ACCENT) for s in preview.shots if s.affordable
    ]
    labels += [(attack.base, f"Threat {percent(attack.fell)}", theme.DANGER) for attack in attacks]
    for base, text, colour in labels:
        brush.tag_beside(text, brush.figure_box(base), colour)


def _along(brush: Brush, path: Path) -> list[FRect]:
    boxes = []
    for start, end in pairwise(path):
        count = math.ceil(math.dist(start, end) / _ALONG_CM)
        boxes += [brush.box(Circle(between(start, end, n / count), 0.5)) for n in range(count)]
    return boxes
