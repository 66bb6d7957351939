"""The buttons for when no action is wanted: skipping, speed, and help with the set-up."""

from functools import partial

from pygame import FRect

from sim.ui.playback.event_player import SPEEDS
from sim.ui.playback.session import Session
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.keys import Key
from sim.ui.toolkit.widgets import button

_DELEGATIONS = {"hiding": "Let the AI choose", "deployment": "Let the AI deploy"}


def draw_pace_bar(canvas: Canvas, cells: list[FRect], session: Session) -> None:
    """It keeps clear of where End was a moment ago, which may be clicked twice."""
    first = cells[0].union(cells[2])
    if not session.quick and (label := _DELEGATIONS.get(session.state.phase, "")):
        delegate = session.delegate if session.awaits_person else None
        button(canvas, "delegate", first, label, delegate, primary=True)
    else:
        skip, tip = None if session.skipping else session.skip, "Jump to your next decision."
        button(canvas, "skip", first, "Skip", skip, note=Key.SKIP.cap, tip=tip)
    draw_speeds(canvas, cells[3], cells[4], session)


def draw_speeds(canvas: Canvas, slower: FRect, faster: FRect, session: Session) -> None:
    speed = session.speed
    for key, cell, step, end in (Key.SLOWER, slower, -1, min), (Key.FASTER, faster, 1, max):
        change = None if speed == end(SPEEDS) else partial(session.change_speed, step)
        label, tip = key.name.title(), f"{key.does}. Key: {key.cap}."
        button(canvas, key.name.lower(), cell, label, change, note=f"now {speed:g}x", tip=tip)
