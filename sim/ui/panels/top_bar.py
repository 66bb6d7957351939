"""The turn, and the score if the battle ended now."""

from collections.abc import Mapping

from pygame import FRect

from sim.battle.events import Score
from sim.battle.rules.scoring import score
from sim.battle.state import State
from sim.ui import theme
from sim.ui.art.colours import Rgb
from sim.ui.canvas import Canvas, Control

_PHASES = {"hiding": "Hiding places", "deployment": "Deployment"}
_GANG_GAP = 22


def score_rows(points: Score) -> dict[str, float]:
    return {
        "For loot": points.loot,
        "For scans": points.scans,
        "For enemies felled": points.felled,
        "For the last gang left": points.last_standing,
    }


def draw_top_bar(canvas: Canvas, box: FRect, state: State, colours: Mapping[str, Rgb]) -> None:
    when = _PHASES.get(state.phase, f"Turn {state.turn} of {state.setup.last_turn}")
    canvas.text(when, box.midleft, theme.HEADING, anchor="midleft")
    _draw_scores(
        canvas, FRect(box.left + 140, box.top, box.width - 140, box.height), state, colours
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
