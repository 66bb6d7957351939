"""The battle screen."""

from functools import partial

import pygame
from pygame import FRect

from sim.battle.commands import Withdraw
from sim.battle.engine import Battle
from sim.geometry.shapes import Point
from sim.ui import theme
from sim.ui.board.board import Board
from sim.ui.board.previews import draw_preview, name_what_is_at
from sim.ui.canvas import Canvas, Control
from sim.ui.orders import picking
from sim.ui.orders.commander import Commander
from sim.ui.orders.offers import Offer, Offers
from sim.ui.orders.preview import Preview
from sim.ui.panels.action_bar import draw_action_bar, draw_chips, draw_menu
from sim.ui.panels.advice import advice
from sim.ui.panels.figure_card import draw_figure_card
from sim.ui.panels.layout import GAP, Layout
from sim.ui.panels.log import Log
from sim.ui.panels.pace_bar import draw_pace_bar
from sim.ui.panels.roster import Roster
from sim.ui.panels.top_bar import draw_top_bar
from sim.ui.scenes.confirm import ConfirmScene
from sim.ui.scenes.result import ResultScene
from sim.ui.session import Session
from sim.ui.stage import Scene, Stage


class BattleScene(Scene):
    def __init__(self, stage: Stage, battle: Battle) -> None:
        super().__init__(stage)
        self.session = Session(battle, stage.thinker)
        self.commander = Commander(self.session)
        self.board = Board(battle.state.setup)
        self._roster = Roster(self.board.colours, self.commander)
        self._log = Log(self.session.story, self.board.colours)
        self._last_active: str | None = None
        self._last_offers: Offers | None = None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._press(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.commander.cancel()
        elif event.type == pygame.MOUSEMOTION and any(event.buttons[1:]):
            self.board.camera.pan(event.rel)

    def update(self, dt_s: float) -> None:
        session = self.session
        shown = session.update(dt_s)
        self.board.update(session.state, shown, dt_s * max(1.0, session.speed) ** 0.5)
        self.commander.refresh()
        self._last_active = session.state.active or self._last_active
        self._last_offers = self.commander.offers or self._last_offers
        if result := session.result:
            self.stage.pop()
            self.stage.push(ResultScene(self.stage, session.state, result, self.board, self._again))

    def draw(self, canvas: Canvas) -> None:
        state, layout, colours = self.session.state, Layout.of(canvas.box), self.board.colours
        pointer = self._pointer(canvas) if canvas.hovered == "table" else None
        preview = self.commander.preview(pointer) if pointer else Preview()
        self._draw_table(canvas, layout.table, pointer, preview)
        draw_top_bar(canvas, layout, state, colours, self._ask_to_leave)
        self._roster.draw(canvas, layout.roster, state)
        shown = self._figure_on_card(canvas, pointer)
        spending_ap = preview.cost_ap * (preview.allowed and shown == self.commander.selected)
        card = draw_figure_card(canvas, layout.side, state, shown, colours, spending_ap)
        top = card.bottom + GAP
        self._log.draw(canvas, FRect(card.left, top, card.width, layout.side.bottom - top))
        self._draw_buttons(canvas, layout)

    def _draw_table(
        self, canvas: Canvas, box: FRect, pointer: Point | None, preview: Preview
    ) -> None:
        session, state = self.session, self.session.state

        def zoom(notches: float) -> None:
            self.board.camera.zoom(round(notches), canvas.pointer_px)

        def click() -> None:
            self.commander.click(self._pointer(canvas))

        canvas.control("table", Control(box, click, zoom))
        with self.board.framed(canvas, box) as brush:
            commander = self.commander if session.awaits_person else None
            self.board.draw(brush, state, session.beat, commander)
            if listed := state.figures.get(self._roster.hovered(canvas) or ""):
                brush.ring(listed.base.grown(1.2), self.board.colours[listed.gang], 2.5)
            if pointer:
                if not preview.target and not preview.warnings:
                    name_what_is_at(brush, state, pointer)
                draw_preview(brush, preview, pointer)

    def _draw_buttons(self, canvas: Canvas, layout: Layout) -> None:
        commander, strip = self.commander, layout.strip
        right = strip.right
        if commander.offers:
            draw_action_bar(canvas, layout.bar, commander.offers, self._take)
            right = draw_chips(canvas, strip, commander.offers, self._take)
        elif self._last_offers and self.session.state.decider in self.session.people:
            # Kept while a person's own command is shown, so that the bar does not flicker.
            draw_action_bar(canvas, layout.bar, self._last_offers, None)
        else:
            draw_pace_bar(canvas, layout.bar, self.session)
        who, what = advice(self.session, commander)
        colour = self.board.colours.get(self.session.state.decider or "", theme.TEXT)
        with canvas.clipped(FRect(strip.left, strip.top, right - strip.left, strip.height)):
            name = canvas.text(who, strip.midleft, theme.STRONG, colour, "midleft", room=200)
            at, room = (name.right + 10, strip.centery), right - name.right - 16
            canvas.text(what, at, theme.BODY, theme.MUTED, "midleft", room=room)
        if commander.menu:
            draw_menu(canvas, commander.menu, self._take, commander.cancel)

    def _figure_on_card(self, canvas: Canvas, pointer: Point | None) -> str | None:
        state = self.session.state
        pointed = picking.figure_at(state, pointer) if pointer else None
        hovered = pointed.id if pointed else self._roster.hovered(canvas)
        selected = self.commander.selected if self.commander.selectable() else None
        return hovered or selected or self._last_active

    def _pointer(self, canvas: Canvas) -> Point:
        return self.board.camera.to_cm(canvas.pointer_px)

    def _press(self, key: int) -> None:
        commander = self.commander
        if key == pygame.K_ESCAPE and not commander.cancel():
            self._ask_to_leave()
        elif key == pygame.K_TAB:
            commander.select_next()
        elif key == pygame.K_SPACE and commander.offers:
            commander.take(commander.offers.bar[-1])
        elif key == pygame.K_SPACE and not self.session.people:
            self.session.toggle_pause()

    def _take(self, offer: Offer) -> None:
        if not isinstance(offer.then, Withdraw):
            self.commander.take(offer)
            return
        self.commander.cancel()
        detail = "Every figure will run for home and leave the table. You give no more orders."
        withdraw = partial(self.commander.take, offer)
        self.stage.push(
            ConfirmScene(self.stage, "Withdraw the gang?", detail, "Withdraw", withdraw)
        )

    def _ask_to_leave(self) -> None:
        stage = self.stage
        if self.session.people:
            detail = "It is not saved, so you cannot come back to it."
            stage.push(
                ConfirmScene(stage, "Leave the battle?", detail, "Leave", stage.back_to_menu)
            )
        else:
            stage.back_to_menu()

    def _again(self) -> None:
        battle = Battle.start(self.session.state.setup, self.stage.new_seed())
        self.stage.back_to_menu()
        self.stage.push(BattleScene(self.stage, battle))
