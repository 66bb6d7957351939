"""The tracks of the figures that have moved since a person last gave an order."""

from collections.abc import Sequence

from sim.battle import events as ev
from sim.ui.battle.part import Part
from sim.ui.battle.table_pane import TablePane
from sim.ui.board.brush import Brush


class Tracks(Part):
    def __init__(self, pane: TablePane) -> None:
        self._session, self._colours = pane.session, pane.board.colours
        self.moves: list[ev.Moved] = []

    def on_jump(self) -> None:
        self.moves = []

    def update(self, dt_s: float, shown: Sequence[ev.Event], *, skipped: bool) -> None:
        session = self._session
        for event in shown:
            if isinstance(event, ev.Commanded) and event.gang in session.people:
                self.moves = []
            elif isinstance(event, ev.Moved):
                own = session.state.figures[event.figure].gang in session.people
                self.moves += [event] * (not own or event.how == "flee")

    def draw_on_table(self, brush: Brush) -> None:
        for move in self.moves if self._session.awaits_person else ():
            colour = self._colours[self._session.state.figures[move.figure].gang]
            brush.dashes(move.path, colour, 1.5)
            brush.canvas.dot(brush.point(move.path[0]), 3, colour)
