"""The battle screen."""

import pygame

from sim.battle.engine import Battle
from sim.ui import theme
from sim.ui.board.board import Board
from sim.ui.canvas import Canvas
from sim.ui.keys import Key, key_of
from sim.ui.panels.layout import Layout, columns
from sim.ui.panels.surround import Surround
from sim.ui.scenes.confirm import ConfirmScene
from sim.ui.scenes.result import ResultScene
from sim.ui.session import Session
from sim.ui.stage import Scene, Stage
from sim.ui.table_pane import TablePane
from sim.ui.widgets import button


class BattleScene(Scene):
    def __init__(self, stage: Stage, battle: Battle) -> None:
        super().__init__(stage)
        self.session = Session(battle, stage.thinker)
        self.board = Board(battle.state.setup)
        self.pane = TablePane(stage, self.session, self.board)
        self.commander = self.pane.commander
        self._surround = Surround(stage, self.session, self.commander, self.board.colours)
        self._undone = 0

    def handle(self, event: pygame.Event) -> None:
        if self.pane.handle(event):
            return
        key = key_of(event)
        if key is Key.BACK:
            self._ask_to_leave()
        elif key is Key.END and not self.session.people:
            self.session.toggle_pause()

    def update(self, dt_s: float) -> None:
        session = self.session
        if self._undone != session.undone:
            self._undone = session.undone
            self._surround = Surround(self.stage, session, self.commander, self.board.colours)
        shown = session.update(dt_s)
        self.board.update(session.state, shown, dt_s * max(1.0, session.speed) ** 0.5)
        self.pane.update()
        if session.result:
            self.stage.pop()
            self.stage.push(ResultScene(self.stage, session, self.board, self._again))

    def draw(self, canvas: Canvas) -> None:
        layout = Layout.of(canvas.box)
        self.pane.draw_table(canvas, layout, self._surround.hovered(canvas))
        self._surround.draw(canvas, layout, self.pane.pointed, self.pane.spending_ap)
        menu, _, _ = columns(layout.corner, 3, 4)
        button(canvas, "menu", menu, "Menu", self._ask_to_leave, font=theme.BODY)
        self.pane.draw_buttons(canvas, layout)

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
