"""All that stands round the table: the turn and scores, the roster, a figure's card and the log."""

from collections.abc import Mapping

from pygame import FRect

from sim.ui.art.colours import Rgb
from sim.ui.canvas import Canvas
from sim.ui.orders.commander import Commander
from sim.ui.panels.figure_card import draw_figure_card
from sim.ui.panels.layout import GAP, Layout
from sim.ui.panels.log import Log
from sim.ui.panels.roster import Roster
from sim.ui.panels.top_bar import draw_top_bar
from sim.ui.session import Session
from sim.ui.stage import Stage


class Surround:
    """Make a new one after an undo, which replaces the story."""

    def __init__(
        self, stage: Stage, session: Session, commander: Commander, colours: Mapping[str, Rgb]
    ) -> None:
        self._stage = stage
        self._session = session
        self._commander = commander
        self._colours = colours
        self._roster = Roster(colours, commander)
        self._log = Log(session.story, colours)
        self._last_active: str | None = None

    def hovered(self, canvas: Canvas) -> str | None:
        """The id of the figure whose name the pointer is on."""
        return self._roster.hovered(canvas)

    def draw(self, canvas: Canvas, layout: Layout, pointed: str | None, spending_ap: int) -> None:
        """Given the figure under the pointer on the table, and what a click there would cost."""
        state, commander = self._session.state, self._commander
        self._last_active = state.active or self._last_active
        selected = commander.selected if commander.selectable() else None
        shown = pointed or self.hovered(canvas) or selected or self._last_active
        draw_top_bar(canvas, layout.top_bar, state, self._colours)
        self._roster.draw(canvas, layout.roster, state)
        spending_ap *= shown == selected
        card = draw_figure_card(canvas, layout.side, state, shown, self._colours, spending_ap)
        top = card.bottom + GAP
        self._log.draw(canvas, FRect(card.left, top, card.width, layout.side.bottom - top))
