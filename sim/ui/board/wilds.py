"""Burrows, the marks of creatures that are coming, whom each hunts, and the alarm."""

from pygame import FRect

from sim.battle.rules import arrivals
from sim.battle.state import State
from sim.geometry.shapes import Circle
from sim.narration import wilds
from sim.ui.board.brush import Brush
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Control
from sim.ui.toolkit.colours import INK, Rgb

NOISE: Rgb = (255, 214, 150)
_EARTH: Rgb = (96, 72, 50)
_BURROW_CM = 2.2
_TRACK = 190, 36
_ABOUT = (
    "Each noise and each turn raises it. A wave that it reaches is marked, and comes a turn later."
)


def draw_lairs(brush: Brush, state: State) -> None:
    for at in state.burrows:
        brush.fill_circle(Circle(at, _BURROW_CM + 0.8), _EARTH, 0.9)
        brush.fill_circle(Circle(at, _BURROW_CM), INK, 1)
    for _, at in state.arrivals:
        brush.ring(Circle(at, _BURROW_CM + 1.4), theme.DANGER, 3)
    for creature in (f for f in state.figures.values() if f.wild and f.standing):
        quarry = state.figures.get(creature.quarry or "")
        if quarry and quarry.standing:
            brush.dashes((creature.at, quarry.at), theme.DANGER, 1.5)
        elif creature.lure:
            brush.dashes((creature.at, creature.lure), NOISE, 1)
            brush.ring(Circle(creature.lure, 0.8), NOISE)


def name_lairs(brush: Brush, state: State) -> None:
    for at, name in {at: state.setup.creature(id_).name for id_, at in state.arrivals}.items():
        brush.tag(f"Coming: {name}", at, theme.DANGER, drop=30)
    if (mission := state.setup.scenario.mission) and mission.escape:
        way_out = state.setup.way_out(state.setup.sides[0].id).centroid
        brush.tag("The way out", (way_out.x, way_out.y), theme.RADIATION)


def draw_alarm(brush: Brush, state: State) -> None:
    """A track in the corner of the table, with a notch for each wave."""
    if not (waves := state.setup.scenario.waves) or state.phase == "over":
        return
    canvas, waiting = brush.canvas, [wave.alarm for wave, _ in arrivals.waiting(state)]
    most = max(1, *(wave.alarm for wave in waves))
    ahead = min((alarm for alarm in waiting if alarm > state.alarm), default=None)
    note = f"next wave at {ahead}" if ahead else "a wave is due" if waiting else "no more waves"

    def draw(box: FRect) -> None:
        tip = "\n".join(["The alarm", _ABOUT, *wilds.to_come(state)])
        canvas.control("alarm", Control(box, tip=tip))
        canvas.panel(box, theme.BACKGROUND, theme.EDGE)
        inner = box.inflate(-16, -6)
        canvas.text(f"Alarm {state.alarm}", inner.topleft, theme.TAG, NOISE)
        canvas.text(note, inner.topright, theme.SMALL, theme.MUTED, "topright")
        bar = FRect(inner.left, inner.bottom - 9, inner.width, 5)
        canvas.panel(bar, theme.RAISED, corner=0)
        canvas.panel(bar.move_to(width=bar.width * min(1, state.alarm / most)), NOISE, corner=0)
        for wave in waves:
            notch = FRect(bar.left + (bar.width - 3) * wave.alarm / most, bar.top - 2, 3, 9)
            canvas.panel(notch, theme.DANGER if wave.alarm in waiting else theme.FAINT, corner=0)

    brush.labels.add(FRect((brush.view.left + 8, brush.view.top + 8), _TRACK), draw)
