"""A figure's AP, as a row of dots."""

from sim.battle.state import Figure
from sim.geometry.shapes import Point
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas


def draw_ap_dots(
    canvas: Canvas, figure: Figure, at: Point, radius: float, room: float, spending: int = 0
) -> None:
    """Amber if unspent; hollow if about to be spent; a green ring for each lost to radiation."""
    step = min(2.7 * radius, room / figure.normal_allowance)
    # Of very many, those that would fall on the same spot are left out.
    for dot in range(0, figure.normal_allowance, max(1, int(1 / step))):
        centre = at[0] + radius + dot * step, at[1]
        if dot >= figure.allowance:
            canvas.dot(centre, radius, theme.RADIATION, hollow=True)
        elif dot >= figure.ap:
            canvas.dot(centre, radius * 0.7, theme.EDGE)
        else:
            canvas.dot(centre, radius, theme.ACCENT, hollow=dot >= figure.ap - spending)
