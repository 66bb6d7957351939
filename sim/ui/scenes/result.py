"""Who won, how the scores were made, and what lay under the discs."""

import math
from collections.abc import Callable

from pygame import FRect

from sim.battle.apply import apply
from sim.battle.events import DiscTurned
from sim.battle.setup import HUMAN, Side
from sim.narration.names import gang_name, plural
from sim.ui import theme
from sim.ui.beats import Beat
from sim.ui.board.board import Board
from sim.ui.canvas import Canvas
from sim.ui.panels.layout import columns
from sim.ui.panels.top_bar import score_rows
from sim.ui.session import Session
from sim.ui.stage import Scene, Stage
from sim.ui.widgets import button

_MARGIN = 20
_PANEL = 420
_TITLE = theme.Font(44, bold=True)


class ResultScene(Scene):
    def __init__(
        self,
        stage: Stage,
        session: Session,
        board: Board,
        play_again: Callable[[], object],
    ) -> None:
        super().__init__(stage)
        assert session.result is not None
        self.state = session.state.copy()
        self.result = session.result
        self._board = board
        self._play_again = play_again
        self._flip: Beat | None = None
        board.camera.show_all()

    def update(self, dt_s: float) -> None:
        """Turn over the discs that nobody dared to, one by one."""
        shown = []
        if self._flip and self._flip.progress < 1:
            self._flip.elapsed_s += dt_s
        elif disc := next((d for d in self.state.discs.values() if d.face_down), None):
            shown.append(turned := DiscTurned(disc.id, disc.id in self.result.hotspots))
            apply(self.state, turned)
            self._flip = Beat.of(turned)
        self._board.update(self.state, shown, dt_s)

    def draw(self, canvas: Canvas) -> None:
        page = canvas.box.inflate(-2 * _MARGIN, -2 * _MARGIN)
        panel = FRect(page.right - _PANEL, page.top, _PANEL, page.height)
        table = FRect(page.topleft, (panel.left - page.left - _MARGIN, page.height))
        with self._board.framed(canvas, table) as brush:
            self._board.draw(brush, self.state, self._flip)
        top = self._draw_verdict(canvas, panel)
        buttons = FRect(panel.left, panel.bottom - 50, panel.width, 50)
        sides = sorted(self.state.setup.sides, key=lambda side: -self.result.scores[side.id])
        height = min(200.0, (buttons.top - 6 - top) / len(sides))
        for rank, side in enumerate(sides):
            self._draw_score(
                canvas, FRect(panel.left, top + rank * height, _PANEL, height - 8), side
            )
        again, menu = columns(buttons, 2, 10)
        label = "Play again" if self._people() else "Watch again"
        button(canvas, "again", again, label, self._play_again, look="primary")
        button(canvas, "menu", menu, "Back to the menu", self.stage.back_to_menu)

    def _people(self) -> list[str]:
        return [side.id for side in self.state.setup.sides if side.player == HUMAN]

    def _draw_verdict(self, canvas: Canvas, box: FRect) -> float:
        state, winner, people = self.state, self.result.winner, self._people()
        if winner is None:
            title, colour = "A draw", theme.TEXT
        elif len(people) == 1:
            title, colour = (
                ("Victory", theme.RADIATION) if [winner] == people else ("Defeat", theme.DANGER)
            )
        else:
            title, colour = gang_name(state, winner), self._board.colours[winner]
        canvas.text(title, box.topleft, _TITLE, colour, room=box.width)
        verdict = f"A win for {gang_name(state, winner)}" if winner else "Level on points"
        verdict += f" after {plural(self.result.turns, 'turn')} at {state.setup.map.name}."
        if state.discs:
            verdict += f" Hot discs: {len(self.result.hotspots)} of {len(state.discs)}."
        lines = canvas.wrap(verdict, theme.BODY, box.width)
        return canvas.lines(lines, (box.left, box.top + 64), theme.BODY, theme.MUTED) + 16

    def _draw_score(self, canvas: Canvas, box: FRect, side: Side) -> None:
        colour, points = self._board.colours[side.id], self.result.breakdown[side.id]
        canvas.panel(box, edge=colour if side.id == self.result.winner else None, corner=8)
        inner, y = box.inflate(-32, -16), box.top + 26
        canvas.text(str(points.total), (inner.right, y), theme.LARGE, theme.TEXT, "midright")
        room = inner.width - 70
        canvas.text(side.gang.name, (inner.left, y), theme.HEADING, colour, "midleft", room=room)
        members = self.state.members(side.id)
        rows = {name: f"{value:g}" for name, value in score_rows(points).items()}
        rows["Still standing"] = f"{sum(f.standing for f in members)} of {len(members)}"
        # With three or four gangs there is no room for one long column.
        across = 1 if box.height > 170 else 2
        down = math.ceil(len(rows) / across)
        cells, step = columns(inner, across, 24), (inner.bottom - y - 20) / down
        for number, (name, value) in enumerate(rows.items()):
            cell, middle = cells[number // down], y + 20 + (number % down + 0.5) * step
            canvas.text(name, (cell.left, middle), theme.BODY, theme.MUTED, "midleft")
            canvas.text(value, (cell.right, middle), theme.STRONG, theme.TEXT, "midright")
