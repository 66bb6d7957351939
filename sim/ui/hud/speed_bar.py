"""The buttons for when no action is wanted: skipping, speed, and help with the set-up."""

from functools import partial

from pygame import FRect

from sim.ui.playback.event_player import SPEEDS
from sim.ui.playback.session import Session
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.keys import Key
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_DELEGATIONS = {"hiding": "Let the AI choose", "deployment": "Let the AI deploy"}


def draw_pace_bar(canvas: Canvas, box: FRect, session: Session) -> None:
    cells = columns(box, 10, 4)
    first = cells[0].union(cells[1])
    if not session.quick and (label := _DELEGATIONS.get(session.state.phase, "")):
        delegate = session.delegate if session.awaits_person else None
        button(canvas, "delegate", first, label, delegate, primary=True)
    else:
        skip = None if session.skipping else session.skip
        tip = "Jump to your next decision, and see a recap of what the AI did."
        button(canvas, "skip", first, "Skip the AI's moves", skip, note=Key.SKIP.cap, tip=tip)
    # Clear of where End was a moment ago, or a double click on that would change the speed.
    draw_speeds(canvas, cells[4].union(cells[8]), session)


def draw_speeds(canvas: Canvas, box: FRect, session: Session) -> None:
    for speed, cell in zip(SPEEDS, columns(box, len(SPEEDS), 4), strict=True):
        choose, on = partial(setattr, session, "speed", speed), speed == session.speed
        button(canvas, f"speed:{speed:g}", cell, f"{speed:g}x", choose, note="speed", chosen=on)
