"""The bar along which a replay is scrubbed, with its turns and key moments."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from sim.battle.events import TurnStarted
from sim.narration.moments import Kind, Moment, key_moments
from sim.ui.art import marks
from sim.ui.art.prizes import prize
from sim.ui.battle.part import Part
from sim.ui.playback.replay_session import ReplaySession
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas, Control
from sim.ui.toolkit.colours import Rgb
from sim.ui.toolkit.keyboard import shifted
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import GAP, ScreenLayout
from sim.ui.toolkit.widgets import button

_HEIGHT = 46
_SHARE_BUTTON = 70
_JUMPS = {Key.LAST_MOMENT: -1, Key.NEXT_MOMENT: 1}
_KEY = "timeline"
_BUTTON = 30
_MARK = 13
_FOREMOST_MARK = 18
_SIGNS: dict[Kind, marks.Sign] = {
    "felling": "down",
    "find": "search",
    "dose": "sick",
    "cache": "cache",
}


class Timeline(Part):
    """Each command from the first turn on takes the same room. The set-up is its left end."""

    def __init__(self, session: ReplaySession, colours: dict[str, Rgb], on_share: Callback) -> None:
        self._on_share = on_share
        self._session = session
        self._colours = colours
        self.moments = key_moments(session.events)
        turns = [n for n, event in enumerate(session.events) if isinstance(event, TurnStarted)]
        self._stops = session.stops[bisect_left(session.stops, turns[0]) if turns else 0 :]
        self._turns = [self._fraction(position) for position in turns]
        self._turn_stops = [session.stops[bisect_left(session.stops, n + 1)] for n in turns]

    def handle(self, event: pygame.Event) -> bool:
        key = key_of(event)
        if key is Key.COMMAND_BACK:
            self.nudge(-1)
        elif key in _JUMPS and shifted(event):
            self._seek_next(self._turn_stops, _JUMPS[key])
        elif key in _JUMPS:
            self.jump(_JUMPS[key])
        return key is Key.COMMAND_BACK or key in _JUMPS

    def jump(self, direction: int) -> None:
        """To just before the next key moment, or the last. With none left, to that end."""
        self._seek_next([moment.position for moment in self.moments], direction)

    def nudge(self, direction: int) -> None:
        """By one command, and pause there."""
        self._session.paused = True
        stops = self._session.stops
        self._session.seek(
            stops[min(max(0, stops.index(self._session.position) + direction), len(stops) - 1)]
        )

    def adjust_layout(self, layout: ScreenLayout) -> ScreenLayout:
        return layout._replace(table=layout.table.move_to(height=layout.table.height - _HEIGHT - 5))

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        row = layout.table.move_to(top=layout.table.bottom + 5, height=_HEIGHT)
        share = row.move_to(width=_SHARE_BUTTON).move_to(right=row.right)
        tip = "Copy the file's path, or make a film of it."
        button(canvas, "share", share, "Share", self._on_share, note="or film", tip=tip)
        box = row.move_to(width=row.width - _SHARE_BUTTON - GAP)
        canvas.panel(box)
        for direction, label, key, left in (
            (-1, "<", Key.LAST_MOMENT, box.left + 6),
            (1, ">", Key.NEXT_MOMENT, box.right - 6 - _BUTTON),
        ):
            cell = FRect(left, box.top + 6, _BUTTON, box.height - 12)
            tip = f"{key.does} ({key.cap}). Shift+{key.cap} goes by turns."
            button(canvas, key.name.lower(), cell, label, partial(self.jump, direction), tip=tip)
        track = FRect(box.left + _BUTTON + 20, box.bottom - 21, box.width - 2 * _BUTTON - 40, 15)
        follow = partial(self._follow, canvas, track)
        if canvas.held == _KEY:
            follow()
        grip = FRect(track.left - 8, box.top, track.width + 16, box.height)
        canvas.control(_KEY, Control(grip, follow, on_drop=lambda _: None, on_wheel=self._wheel))
        self._draw_track(canvas, track)
        # Where marks crowd, first blood and the best find lie on top.
        for number, moment in sorted(enumerate(self.moments), key=lambda each: each[1].foremost):
            self._draw_moment(canvas, track, number, moment)

    def _seek_next(self, positions: Sequence[int], direction: int) -> None:
        here = self._session.position
        beyond = [
            position for position in positions[::direction] if (position - here) * direction > 0
        ]
        # From the set-up, the timeline's left end lies ahead.
        end = self._stops[-1] if direction > 0 else min(here, self._stops[0])
        self._session.seek(beyond[0] if beyond else end)

    def _wheel(self, notches: float) -> None:
        if notches:
            self.nudge(-1 if notches > 0 else 1)

    def _draw_track(self, canvas: Canvas, track: FRect) -> None:
        done = track.width * self._fraction(self._session.position)
        canvas.panel(track, theme.BACKGROUND, corner=3)
        canvas.panel(track.move_to(width=done), theme.EDGE, corner=3)
        for turn, (start, end) in enumerate(pairwise([*self._turns, 1.0]), 1):
            left, room = track.left + track.width * start, track.width * (end - start)
            canvas.panel(FRect(left, track.top, 1, track.height), theme.MUTED, corner=0)
            label = f"Turn {turn}" if room > 50 else str(turn)
            canvas.text(label, (left + 4, track.centery), theme.CAPTION, theme.TEXT, "midleft")
        canvas.panel(
            FRect(track.left + done - 2, track.top - 3, 4, track.h + 6), theme.ACCENT, corner=2
        )

    def _draw_moment(self, canvas: Canvas, track: FRect, number: int, moment: Moment) -> None:
        size = _FOREMOST_MARK if moment.foremost else _MARK
        box = FRect(0, track.top - size - 6, size, size)
        box.centerx = track.left + track.width * self._fraction(moment.position)
        canvas.panel(FRect(box.centerx - 1, box.bottom, 2, 6), self._colours[moment.gang], corner=0)
        box_px = canvas.px(box)
        if moment.kind == "lead":
            canvas.dot(box.center, _MARK / 2 - 1, self._colours[moment.gang], hollow=True)
        elif moment.kind == "prize":
            canvas.surface.blit(prize(box_px.width, locked=False), box_px)
        else:
            canvas.surface.blit(marks.icon(_SIGNS[moment.kind], box_px.width), box_px)
        # Those of one command lie on each other, so each tells them all.
        tip = "\n".join(m.text for m in self.moments if m.position == moment.position)
        canvas.control(
            f"moment:{number}", Control(box, partial(self._session.seek, moment.position), tip=tip)
        )

    def _follow(self, canvas: Canvas, track: FRect) -> None:
        share = (canvas.point(canvas.pointer_px)[0] - track.left) / track.width
        stop = self._stops[round(min(max(0.0, share), 1.0) * (len(self._stops) - 1))]
        if stop != self._session.position:
            self._session.seek(stop)

    def _fraction(self, position: int) -> float:
        return min(1.0, bisect_left(self._stops, position) / max(1, len(self._stops) - 1))
