"""Where a figure has been since it last did anything but move."""

import math
from collections.abc import Sequence

from sim.battle import events as ev
from sim.battle.state import Figure
from sim.geometry.shapes import Point

#: Nearer than this to where it stood before, a figure has gone back there.
BACK_CM = 6.0


def footsteps(history: Sequence[ev.Event], figure: Figure) -> list[Point]:
    """Where each of those moves began, the latest first."""
    starts = []
    for event in reversed(history):
        if getattr(event, "figure", None) != figure.id:
            continue
        if isinstance(event, ev.Moved):
            starts.append(event.path[0])
        elif hasattr(event, "ap") and not isinstance(event, ev.OverwatchSet):
            break
    return starts


def would_pace(history: Sequence[ev.Event], figure: Figure, to: Point) -> bool:
    """Whether it has already come back to where it is, and would now go back again."""
    starts = footsteps(history, figure)
    return any(
        math.dist(there, to) < BACK_CM <= math.dist(there, figure.at)
        and any(math.dist(here, figure.at) < BACK_CM for here in starts[number + 1 :])
        for number, there in enumerate(starts)
    )
