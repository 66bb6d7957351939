"""The score so far, as a line for each gang."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

import pygame
from pygame import FRect

from sim.battle.apply import apply
from sim.battle.events import Awaited, BattleEnded, Event, TurnStarted
from sim.battle.state import State
from sim.narration.names import gang_name
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import Rgb

HEIGHT = 96
_LEAST_TOP = 10
_NAMES = 72


class ScoreGraph:
    """Time is in turns, each shared out among the figures that act in it."""

    def __init__(self) -> None:
        #: When each was taken, from 0, and every gang's score then.
        self.samples: list[tuple[float, dict[str, int]]] = []
        # How many samples there were after each event.
        self._counts: list[int] = []

    @classmethod
    def of(cls, start: State, events: Iterable[Event]) -> "ScoreGraph":
        graph, state = cls(), start.copy()
        for event in events:
            apply(state, event)
            graph.on_event(state, event)
            graph._counts.append(len(graph.samples))
        return graph

    def after(self, events: int) -> "ScoreGraph":
        """As it stood after so many of the events that it was made `of`."""
        earlier = ScoreGraph()
        earlier.samples = self.samples[: self._counts[events - 1] if events else 0]
        return earlier

    def on_event(self, state: State, event: Event) -> None:
        if not state.turn or not isinstance(event, TurnStarted | Awaited | BattleEnded):
            return
        acted = sum(figure.acted for figure in state.figures.values())
        ready = sum(figure.ready for figure in state.figures.values())
        share = 1 if isinstance(event, BattleEnded) else acted / max(1, acted + ready)
        when = max([state.turn - 1 + share, *(when for when, _ in self.samples[-1:])])
        sample = when, state.totals
        if sample not in self.samples[-1:]:
            self.samples.append(sample)

    def draw(self, canvas: Canvas, box: FRect, state: State, colours: Mapping[str, Rgb]) -> None:
        canvas.panel(box)
        canvas.control("graph", Control(box, tip="Each gang's score after every command."))
        plot = FRect(box.left + 10, box.top + 22, box.width - _NAMES - 16, box.height - 38)
        top = max([_LEAST_TOP, *(max(scores.values()) for _, scores in self.samples)])
        turns = state.setup.last_turn
        canvas.text("SCORE BY TURN", (box.left + 10, box.top + 4), theme.CAPTION, theme.MUTED)
        canvas.text(
            f"0 to {top}", (plot.right, box.top + 4), theme.CAPTION, theme.FAINT, "topright"
        )
        for turn in range(0, turns, 1 + turns // 13):
            x, width = plot.left + plot.width * turn / turns, plot.width / turns
            canvas.panel(FRect(x, plot.top, 1, plot.height), theme.RAISED, corner=0)
            at = x + width / 2, plot.bottom + 1
            canvas.text(str(turn + 1), at, theme.CAPTION, theme.FAINT, "midtop")
        if not self.samples:
            return
        ends = {}
        for gang in state.totals:
            points = [
                (plot.left + plot.w * when / turns, plot.bottom - plot.h * scores[gang] / top)
                for when, scores in self.samples
            ]
            for ends_px in pairwise(pygame.Vector2(point) * canvas.scale for point in points):
                pygame.draw.line(canvas.surface, colours[gang], *ends_px, round(2 * canvas.scale))
            canvas.dot(points[-1], 3, colours[gang])
            ends[gang] = points[-1][1]
        # Each name is level with the end of its line, as far as the others leave room.
        y, line = box.top, theme.CAPTION.line
        for below, gang in zip(
            range(len(ends), 0, -1), sorted(ends, key=ends.__getitem__), strict=True
        ):
            y = min(max(y + line, ends[gang]), box.bottom + 4 - below * line)
            name, at = gang_name(state, gang), (plot.right + 5, y)
            canvas.text(name, at, theme.CAPTION, colours[gang], "midleft", fit=_NAMES)
