"""The turn, and the score if the battle ended now."""

from collections.abc import Callable, Mapping

from pygame import FRect

from sim.battle.events import Score
from sim.battle.rules.scoring import score
from sim.battle.state import State
from sim.ui import theme
from sim.ui.art.colours import Rgb
from sim.ui.canvas import Canvas, Control
from sim.ui.panels.layout import Layout
from sim.ui.widgets import button

_PHASES = {"hiding": "Hiding places", "deployment": "Deployment"}
_GANG_GAP = 22


def score_rows(points: Score) -> dict[str, float]:
    return {
        "For loot": points.loot,
        "For scans": points.scans,
        "For enemies felled": points.felled,
        "For the last gang left": points.last_standing,
    }


def draw_top_bar(
    canvas: Canvas,
    layout: Layout,
    state: State,
    colours: Mapping[str, Rgb],
    on_menu: Callable[[], object],
) -> None:
    box, setup = layout.top_bar, state.setup
    y = box.centery
    canvas.text("GLOWLANDS", (box.left + 2, y), theme.HEADING, theme.RADIATION, "midleft")
    when = _PHASES.get(state.phase, f"Turn {state.turn} of {setup.last_turn}")
    canvas.text(when, (layout.table.left, y), theme.HEADING, anchor="midleft")
    menu = FRect(box.right - 62, y - 14, 62, 28)
    button(canvas, "menu", menu, "Menu", on_menu, font=theme.BODY)
    where, room = f"{setup.scenario.name} · {setup.map.name}", menu.left - layout.side.left - 24
    canvas.text(where, (menu.left - 10, y), theme.SMALL, theme.MUTED, "midright", room=room)
    left = layout.table.left + 140
    _draw_scores(
        canvas, FRect(left, box.top, layout.table.right - left, box.height), state, colours
    )


def _draw_scores(canvas: Canvas, box: FRect, state: State, colours: Mapping[str, Rgb]) -> None:
    """From the right, so that they end at the edge of the table however many there are."""
    right, room = box.right, box.width / len(state.gangs) - _GANG_GAP - 40
    for side in reversed(state.setup.sides):
        points, colour = score(state, side.id), colours[side.id]
        at = right, box.centery
        total = canvas.text(str(points.total), at, theme.HEADING, theme.TEXT, "midright")
        at = total.left - 8, box.centery + 1
        name = canvas.text(side.gang.name, at, theme.STRONG, colour, "midright", room=room)
        parts = ", ".join(f"{n:g} {what.lower()}" for what, n in score_rows(points).items())
        tip = f"The score if the battle ended now: {parts}."
        canvas.control(f"score:{side.id}", Control(name.union(total), tip=tip))
        right = name.left - _GANG_GAP
