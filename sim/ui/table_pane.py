"""The table and the buttons under it: where a person points, and gives orders."""

from functools import partial

import pygame
from pygame import FRect

from sim.battle.commands import Withdraw
from sim.geometry.shapes import Point
from sim.ui import theme
from sim.ui.board.board import Board
from sim.ui.board.previews import draw_preview, name_what_is_at
from sim.ui.canvas import Canvas, Control
from sim.ui.keys import Key, key_of
from sim.ui.orders import picking
from sim.ui.orders.commander import Commander
from sim.ui.orders.offers import Offer, Offers
from sim.ui.orders.preview import Preview
from sim.ui.panels.action_bar import draw_action_bar, draw_chips, draw_menu
from sim.ui.panels.advice import advice
from sim.ui.panels.layout import Layout
from sim.ui.panels.pace_bar import draw_pace_bar
from sim.ui.scenes.confirm import ConfirmScene
from sim.ui.session import Session
from sim.ui.stage import Stage


class TablePane:
    def __init__(self, stage: Stage, session: Session, board: Board) -> None:
        self._stage = stage
        self._session = session
        self._board = board
        self.commander = Commander(session)
        #: As last drawn: the id of the figure under the pointer, and what a click would cost.
        self.pointed: str | None = None
        self.spending_ap = 0
        self._last_offers: Offers | None = None

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was used."""
        commander, key = self.commander, key_of(event)
        if key is Key.BACK:
            return commander.cancel()
        if key is Key.NEXT:
            commander.select_next()
        elif key is Key.END and commander.offers:
            commander.take(commander.offers.bar[-1])
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            commander.cancel()
        elif event.type == pygame.MOUSEMOTION and any(event.buttons[1:]):
            self._board.camera.pan(event.rel)
        else:
            return False
        return True

    def update(self) -> None:
        self.commander.refresh()
        self._last_offers = self.commander.offers or self._last_offers

    def draw_table(self, canvas: Canvas, layout: Layout, listed: str | None) -> None:
        """`listed` is the id of a figure that is pointed at elsewhere, such as in the roster."""
        session, state, board = self._session, self._session.state, self._board
        pointer = self._pointer(canvas) if canvas.hovered == "table" else None
        preview = self.commander.preview(pointer) if pointer else Preview()
        pointed = picking.figure_at(state, pointer) if pointer else None
        self.pointed = pointed.id if pointed else None
        self.spending_ap = preview.cost_ap * preview.allowed

        def zoom(notches: float) -> None:
            board.camera.zoom(round(notches), canvas.pointer_px)

        def click() -> None:
            self.commander.click(self._pointer(canvas))

        canvas.control("table", Control(layout.table, click, zoom))
        with board.framed(canvas, layout.table) as brush:
            board.draw(
                brush, state, session.beat, self.commander if session.awaits_person else None
            )
            if figure := state.figures.get(listed or ""):
                brush.ring(figure.base.grown(1.2), board.colours[figure.gang], 2.5)
            if pointer:
                if not preview.target and not preview.warnings:
                    name_what_is_at(brush, state, pointer)
                draw_preview(brush, preview, pointer)

    def draw_buttons(self, canvas: Canvas, layout: Layout) -> None:
        """Last of all, since their menus lie over everything else."""
        commander, session, strip = self.commander, self._session, layout.strip
        right = strip.right
        if commander.offers:
            draw_action_bar(canvas, layout.bar, commander.offers, self._take)
            right = draw_chips(canvas, strip, commander.offers, self._take)
        elif self._last_offers and session.state.decider in session.people:
            # Kept while a person's own command is shown, so that the bar does not flicker.
            draw_action_bar(canvas, layout.bar, self._last_offers, None)
        else:
            draw_pace_bar(canvas, layout.bar, session)
        who, what = advice(session, commander)
        colour = self._board.colours.get(session.state.decider or "", theme.TEXT)
        with canvas.clipped(FRect(strip.left, strip.top, right - strip.left, strip.height)):
            name = canvas.text(who, strip.midleft, theme.STRONG, colour, "midleft", room=200)
            at, room = (name.right + 10, strip.centery), right - name.right - 16
            canvas.text(what, at, theme.BODY, theme.MUTED, "midleft", room=room)
        if commander.menu:
            draw_menu(canvas, commander.menu, self._take, commander.cancel)

    def _pointer(self, canvas: Canvas) -> Point:
        return self._board.camera.to_cm(canvas.pointer_px)

    def _take(self, offer: Offer) -> None:
        if not isinstance(offer.then, Withdraw):
            self.commander.take(offer)
            return
        self.commander.cancel()
        detail = "Every figure will run for home and leave the table. You give no more orders."
        withdraw = partial(self.commander.take, offer)
        self._stage.push(
            ConfirmScene(self._stage, "Withdraw the gang?", detail, "Withdraw", withdraw)
        )
