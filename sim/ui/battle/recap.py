"""What the AI did while a person was not looking: in words, and as tracks on the table."""

from collections.abc import Sequence

from pygame import FRect

from sim.battle import events as ev
from sim.narration.lines import Line
from sim.narration.names import plural
from sim.ui.battle.part import Part
from sim.ui.battle.table_pane import TablePane
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control

_WIDTH = 330
_MOST_DEEDS = 7
# From this speed up, the eye cannot follow.
_HURRIED_SPEED = 4


class Recap(Part):
    def __init__(self, pane: TablePane) -> None:
        self._session, self._board, self._overlays = pane.session, pane.board, pane.overlays
        self._moves: list[ev.Moved] = []
        self._deeds: list[Line] | None = None
        self._hurried = False
        self._waited = self._own = False

    @property
    def deeds(self) -> list[Line]:
        """Nothing, unless a person is wanted and the moves since their last were hurried."""
        if self._deeds is None and self._hurried and self._session.awaits_person:
            self._deeds = self._session.story.summaries(self._session.entries_before_reply)
        return self._deeds or []

    def on_jump(self) -> None:
        self._reset()

    def update(self, dt_s: float, shown: Sequence[ev.Event], *, skipped: bool) -> None:
        session = self._session
        if self._waited and (shown or not session.awaits_person):
            self._reset()
        self._waited = session.awaits_person
        for event in shown:
            if isinstance(event, ev.Commanded):
                self._own = session.given_by_person(event)
                self._hurried |= session.speed >= _HURRIED_SPEED
                if self._own:
                    self._reset()
            elif isinstance(event, ev.Moved) and not (
                self._own and session.state.figures[event.figure].gang in session.people
            ):
                self._moves.append(event)
        self._hurried |= skipped
        if not session.state.turn:
            self._reset()

    def draw_over_table(self, canvas: Canvas, table: FRect) -> None:
        # An overlay's legend needs the corner, and its hatching would hide the tracks.
        if self._overlays.shown or not (deeds := self.deeds):
            return
        state, colours = self._session.state, self._board.colours
        with self._board.framed(canvas, table) as brush:
            for move in self._moves:
                brush.dashes(move.path, colours[state.figures[move.figure].gang], 2)
        rows = [
            (deed, canvas.wrap(deed.headline, theme.SMALL, _WIDTH - 32))
            for deed in deeds[-_MOST_DEEDS:]
        ]
        height = sum(len(lines) * theme.SMALL.line + 4 for _, lines in rows) + 36
        box = self._clear_corner(canvas, table, FRect(0, 0, _WIDTH, height))
        canvas.control("recap", Control(box, self._reset))
        canvas.panel(box, theme.BACKGROUND, theme.EDGE)
        earlier = len(deeds) - len(rows)
        title = "MEANWHILE" + f" · {plural(earlier, 'more line')} in the log" * bool(earlier)
        canvas.text(title, (box.left + 12, box.top + 8), theme.CAPTION, theme.ACCENT)
        at = box.right - 12, box.top + 8
        canvas.text("click to close", at, theme.CAPTION, theme.MUTED, "topright")
        y = box.top + 28
        for deed, lines in rows:
            bottom = canvas.lines(lines, (box.left + 20, y), theme.SMALL, theme.TEXT)
            colour = colours[deed.gang] if deed.gang else theme.EDGE
            canvas.panel(FRect(box.left + 12, y + 1, 3, bottom - y - 2), colour, corner=1)
            y = bottom + 4

    def _clear_corner(self, canvas: Canvas, table: FRect, box: FRect) -> FRect:
        """The corner of the table where it hides the fewest figures and tracks."""
        points = [figure.at for figure in self._session.state.figures.values()]
        points += [at for move in self._moves for at in move.path]
        spots = [canvas.point(self._board.camera.to_px(at)) for at in points]
        inner = table.inflate(-16, -16)
        corners = (
            box.move_to(**{corner: getattr(inner, corner)})
            for corner in ("topleft", "topright", "bottomright", "bottomleft")
        )
        return min(corners, key=lambda c: sum(c.inflate(24, 24).collidepoint(at) for at in spots))

    def _reset(self) -> None:
        self._moves, self._deeds, self._hurried = [], None, False
