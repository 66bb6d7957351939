"""A bot's plan and its runners-up, drawn on the table from where the figure stood."""

import math
from functools import partial

from pygame import FRect

from sim.geometry.shapes import Circle, Path, Point
from sim.ui.board.brush import Brush
from sim.ui.playback.explanations import Explanation, Option
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import INK, Rgb

_BADGE = 18
# A shorter step than this is not worth a line of its own.
_STEP_CM = 1.0


def draw_badge(canvas: Canvas, at: Point, number: int, colour: Rgb) -> None:
    """An option's number, the same in the list as on the table. The chosen one's is solid."""
    radius = _BADGE / 2 - 1
    canvas.dot(at, radius + 1, theme.BACKGROUND)
    canvas.dot(at, radius, colour, hollow=number > 1)
    canvas.text(str(number), at, theme.TAG, colour if number > 1 else theme.BACKGROUND, "center")


def draw_options(
    brush: Brush,
    explanation: Explanation,
    gang: Rgb,
    count: int,
    pointed: int | None,
) -> None:
    """The chosen plan; and, numbered, the first `count` options."""
    options = dict(enumerate(explanation.options[:count] or (explanation.chosen,), 1))
    spots = {n: at for n, option in options.items() if (at := _spot(explanation, option))}
    for number in sorted(spots, key=lambda number: (number == pointed, -number)):
        option, colour = options[number], option_colour(gang, number, pointed)
        if number == 1:
            _draw_walk(brush, explanation.path, colour)
        # Only the chosen plan's first step is known exactly: the rest is as the crow flies.
        for start in explanation.path[-1:] if number == 1 else explanation.path[:1]:
            _draw_dashes(brush, start, spots[number], colour)
        brush.ring(Circle(spots[number], explanation.radius), colour, 2.5 if number == 1 else 1.5)
        if number == (pointed or 1):
            _draw_action_and_retreat(brush, explanation, option, spots[number], colour)
    bases = {number: brush.box(Circle(at, explanation.radius)) for number, at in spots.items()}
    for number, base in bases.items() if count else ():
        if brush.view.colliderect(base):
            draw = partial(_draw_badge, brush.canvas, number, option_colour(gang, number, pointed))
            brush.labels.add(brush.labels.near(base, (_BADGE, _BADGE)), draw)
    if (number := pointed or 1) in spots:
        option, colour = options[number], option_colour(gang, number, pointed)
        ends = _ends(explanation, option, spots[number])
        for circle, text in ((option.target, "Target"), (ends, "Ends here")):
            if circle and brush.view.colliderect(box := brush.box(circle.grown(0.5))):
                brush.tag_beside(text, box, colour)


def _draw_badge(canvas: Canvas, number: int, colour: Rgb, box: FRect) -> None:
    draw_badge(canvas, box.center, number, colour)


def option_colour(gang: Rgb, number: int, pointed: int | None) -> Rgb:
    return theme.ACCENT if number == pointed else gang if number == 1 else theme.TEXT


def _spot(explanation: Explanation, option: Option) -> Point | None:
    return option.at or next(iter(explanation.path), None)


def _ends(explanation: Explanation, option: Option, at: Point) -> Circle | None:
    if option.ends_at and math.dist(option.ends_at, at) > _STEP_CM:
        return Circle(option.ends_at, explanation.radius)
    return None


def _draw_walk(brush: Brush, path: Path, colour: Rgb) -> None:
    brush.line(path, INK, 5.5)
    brush.line(path, colour, 3.5)
    for start in path[:1] if len(path) > 1 else ():
        brush.canvas.dot(brush.point(start), 5.5, INK)
        brush.canvas.dot(brush.point(start), 4, colour)


def _draw_dashes(brush: Brush, start: Point, end: Point, colour: Rgb) -> None:
    if math.dist(start, end) > _STEP_CM:
        brush.dashes((start, end), INK, 3.5)
        brush.dashes((start, end), colour, 2)


def _draw_action_and_retreat(
    brush: Brush, explanation: Explanation, option: Option, at: Point, colour: Rgb
) -> None:
    """What it would do there, and where it would duck back to. For all at once it is a tangle."""
    if option.target:
        brush.line((at, option.target.at), colour, 1)
        brush.ring(option.target.grown(0.6), INK, 4)
        brush.ring(option.target.grown(0.5), colour, 2)
    if ends := _ends(explanation, option, at):
        _draw_dashes(brush, at, ends.at, colour)
        brush.fill_circle(ends, colour, 0.35)
        brush.ring(ends, colour)
