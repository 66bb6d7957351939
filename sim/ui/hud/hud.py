"""All that stands round the table: the turn and scores, the roster, a figure's card and the log."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from sim.ui.board.board import Board
from sim.ui.board.brush import Brush
from sim.ui.hud.figure_card import FigureCard
from sim.ui.hud.kit_input import KitInput
from sim.ui.hud.log import Log
from sim.ui.hud.roster import MarkedRows, Roster, listed_figure
from sim.ui.hud.terms import glossary_of
from sim.ui.hud.top_bar import draw_top_bar, playing
from sim.ui.orders.commander import Commander
from sim.ui.playback.session import Session
from sim.ui.toolkit import theme
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import GAP, ScreenLayout
from sim.ui.toolkit.widgets import Scroll, button

_EMPTY_CARD = 150
_FRAME = 3


class Hud:
    """Make a new one after an undo, which replaces the story."""

    def __init__(self, session: Session, commander: Commander, board: Board) -> None:
        self._session = session
        self._commander = commander
        self._colours = colours = board.colours
        self._camera = board.camera
        self._glossary = glossary_of(session.state.setup)
        self._roster = Roster(colours, self._glossary, self._click_row)
        self._log = Log(session.story, colours, self._glossary)
        self._kit_input = KitInput(session, commander)
        self._kit_scroll = Scroll("kit")
        self._panels: defaultdict[str, CachedPanel] = defaultdict(CachedPanel)
        self._card: tuple[object, FigureCard] | None = None
        self._last_active: str | None = None
        self._selected: str | None = None
        self._pointed: str | None = None
        self._pinned: str | None = None
        #: The id of the figure whose card is on show.
        self.shown: str | None = None

    def close_menu(self) -> None:
        self._kit_input.close()

    def cancel(self) -> bool:
        """Close an item's menu, or else let go of a pinned card. False if there was neither."""
        if self._kit_input.close():
            return True
        pinned, self._pinned = self._pinned, None
        return pinned is not None

    def update(self, canvas: Canvas, pointed: str | None) -> None:
        """Work out the card and the kit's choices, given the figure pointed at on the table."""
        self._kit_input.refresh(canvas)
        self._pointed = pointed
        self._choose_card(pointed or listed_figure(canvas.hovered))
        key = self._session.revision, self.shown, self._selected
        if self.shown is None:
            self._card = None
        elif self._card is None or self._card[0] != key:
            parts = self._colours, self._glossary, self._kit_input
            self._card = key, FigureCard(self._session.state, self.shown, *parts)

    def draw(
        self,
        canvas: Canvas,
        layout: ScreenLayout,
        spending_ap: int,
        draw_foot: Callable[[Canvas, FRect], FRect] = lambda _, room: room,
    ) -> None:
        """`draw_foot` takes what it needs of the log's room, and returns the rest."""
        state, revision, kit_input = self._session.state, self._session.revision, self._kit_input
        bar = partial(draw_top_bar, canvas, layout.top_bar, state, self._colours, self._glossary)
        self._panels["bar"].show(canvas, layout.top_bar, revision, bar)

        recipients = tuple(key for key, choice in kit_input.drops.items() if not choice.refusal)
        marks = MarkedRows(state.active or self._selected, self._pinned, recipients)
        roster = partial(self._roster.draw, canvas, layout.roster, state, marks)
        with_bar = FRect(layout.roster.topleft, (layout.roster.width + GAP, layout.roster.height))
        key = revision, marks, self._roster.scroll.offset
        self._panels["roster"].show(canvas, with_bar, key, roster)

        if gang := playing(state):
            edge_px = round(_FRAME * canvas.scale)
            pygame.draw.rect(canvas.surface, self._colours[gang], canvas.px(layout.table), edge_px)
        if not layout.side:
            return
        card = self._draw_card(canvas, layout.side, spending_ap * (self.shown == self._selected))
        top = card.bottom + GAP
        room = FRect(card.left, top, card.width, layout.side.bottom - top)
        self._log.draw(canvas, draw_foot(canvas, room))
        self._ring_recipients(canvas, layout.table, recipients)
        kit_input.draw(canvas, card, self._pointed or listed_figure(canvas.hovered))

    def _choose_card(self, pointed: str | None) -> None:
        session, commander = self._session, self._commander
        selected = commander.selected if session.awaits_person else None
        if selected and selected != self._selected:
            # A person who has a new figure to play, or has just played one, wants its card.
            self._pinned = None
        self._selected = selected if session.state.phase != "hiding" else None
        self._last_active = session.state.active or self._last_active
        if self._kit_input.drops or self._kit_input.choices:
            return
        shown = self._pinned or pointed or self._selected or self._last_active
        if shown != self.shown:
            self.shown, self._kit_scroll = shown, Scroll("kit")

    def _click_row(self, figure_id: str) -> None:
        if figure := self._session.state.figures.get(figure_id):
            self._camera.keep_in_view(figure.at)
        if figure_id in self._commander.selectable():
            self._commander.select(figure_id)
            self._pinned = None
        else:
            self._pinned = None if figure_id == self._pinned else figure_id

    def _drop(self, item_id: str, onto: str) -> None:
        self._kit_input.drop(item_id, self._pointed if onto == "table" else listed_figure(onto))

    def _draw_card(self, canvas: Canvas, side: FRect, spending_ap: int) -> FRect:
        if self._card is None:
            box = FRect(side.topleft, (side.width, _EMPTY_CARD))
            canvas.panel(box)
            words = "Point at a figure to see its card"
            canvas.text(words, box.center, theme.BODY, theme.FAINT, "center")
            return box
        (moment, card), scroll = self._card, self._kit_scroll
        box = card.box(canvas, side)
        draw = partial(card.draw, canvas, box, scroll, spending_ap, self._drop)
        self._panels["card"].show(canvas, box, (moment, spending_ap, scroll.offset), draw)
        if self._pinned:
            cell = FRect(box.right - 54, box.top + 52, 46, 17)
            tip = "Stop keeping this card on show."
            button(canvas, "unpin", cell, "Close", self.cancel, tip=tip, font=theme.CAPTION)
        return box

    def _ring_recipients(self, canvas: Canvas, table: FRect, recipients: tuple[str, ...]) -> None:
        if recipients:
            with canvas.clipped(table):
                for figure in map(self._session.state.figures.__getitem__, recipients):
                    Brush(canvas, self._camera).ring(figure.base, theme.RADIATION, 3)
