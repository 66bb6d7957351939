"""The bar along which a replay is scrubbed, with its turns and key moments."""

from bisect import bisect_left
from functools import partial
from itertools import pairwise

from pygame import FRect

from sim.battle.events import TurnStarted
from sim.narration.moments import Kind, Moment, key_moments
from sim.ui import theme
from sim.ui.art import marks
from sim.ui.art.colours import Rgb
from sim.ui.art.prizes import prize
from sim.ui.canvas import Canvas, Control
from sim.ui.keys import Key
from sim.ui.show.rerun import Rerun
from sim.ui.widgets import button

HEIGHT = 46
_KEY = "timeline"
_BUTTON = 30
_MARK = 13
_SIGNS: dict[Kind, marks.Sign] = {"felling": "down", "find": "search", "dose": "sick"}


class Timeline:
    """Each command from the first turn on takes the same room. The set-up is its left end."""

    def __init__(self, rerun: Rerun, colours: dict[str, Rgb]) -> None:
        self._rerun = rerun
        self._colours = colours
        self.moments = key_moments(rerun.events)
        turns = [n for n, event in enumerate(rerun.events) if isinstance(event, TurnStarted)]
        self._stops = rerun.stops[bisect_left(rerun.stops, turns[0]) if turns else 0 :]
        self._turns = [self._share(position) for position in turns]

    def jump(self, way: int) -> None:
        """To just before the next key moment, or the last. With none left, to that end."""
        here = self._rerun.position
        beyond = [m.position for m in self.moments[::way] if (m.position - here) * way > 0]
        self._rerun.seek(beyond[0] if beyond else self._stops[-1 if way > 0 else 0])

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box)
        for way, label, key, left in (
            (-1, "<", Key.LAST_MOMENT, box.left + 6),
            (1, ">", Key.NEXT_MOMENT, box.right - 6 - _BUTTON),
        ):
            cell, tip = (
                FRect(left, box.top + 6, _BUTTON, box.height - 12),
                f"{key.does} ({key.cap}).",
            )
            button(canvas, key.name.lower(), cell, label, partial(self.jump, way), tip=tip)
        track = FRect(box.left + _BUTTON + 20, box.bottom - 21, box.width - 2 * _BUTTON - 40, 15)
        follow = partial(self._follow, canvas, track)
        if canvas.held == _KEY:
            follow()
        grip = FRect(track.left - 8, box.top, track.width + 16, box.height)
        canvas.control(_KEY, Control(grip, follow, on_drop=lambda _: None))
        self._draw_track(canvas, track)
        for number, moment in enumerate(self.moments):
            self._draw_moment(canvas, track, number, moment)

    def _draw_track(self, canvas: Canvas, track: FRect) -> None:
        done = track.width * self._share(self._rerun.position)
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
        box = FRect(0, track.top - _MARK - 7, _MARK, _MARK)
        box.centerx = track.left + track.width * self._share(moment.position)
        canvas.panel(FRect(box.centerx - 1, box.bottom, 2, 7), self._colours[moment.gang], corner=0)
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
            f"moment:{number}", Control(box, partial(self._rerun.seek, moment.position), tip=tip)
        )

    def _follow(self, canvas: Canvas, track: FRect) -> None:
        share = (canvas.point(canvas.pointer_px)[0] - track.left) / track.width
        stop = self._stops[round(min(max(0.0, share), 1.0) * (len(self._stops) - 1))]
        if stop != self._rerun.position:
            self._rerun.seek(stop)

    def _share(self, position: int) -> float:
        return min(1.0, bisect_left(self._stops, position) / max(1, len(self._stops) - 1))
