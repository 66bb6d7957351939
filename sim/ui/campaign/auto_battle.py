"""Let the AI fight a battle off the table, a few commands a frame."""

import pygame
from pygame import FRect

from sim.battle.engine import Battle
from sim.battle.view import View
from sim.campaign.auto import bot_of
from sim.ui.campaign.column import Column
from sim.ui.campaign.session import CampaignSession
from sim.ui.campaign.sites_tab import draw_plan, matchup
from sim.ui.shell.stage import Scene
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import foot, sheet
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

# Each poll finds an answer, or waits a millisecond for one.
_POLLS_PER_FRAME = 14
_SIZE = 560, 470


class AutoBattleScene(Scene):
    """This scene hides the camp, which would give away what the aftermath is still to tell."""

    def __init__(self, session: CampaignSession, battle: Battle, go_on: Callback) -> None:
        super().__init__(session.stage)
        self.battle = battle
        self._session = session
        self._site = session.state.engagements[0].site
        self._title = "The battle is being fought" if session.in_battle else "Meanwhile, elsewhere"
        self._go_on = go_on
        self._ask()

    @property
    def animating(self) -> bool:
        return True

    def update(self, dt_s: float) -> None:
        before = len(self.battle.events)
        for _ in range(_POLLS_PER_FRAME):
            if self.battle.result:
                break
            if decision := self.stage.bot_runner.answer():
                self.battle.play(*decision)
                self._ask()
            else:
                pygame.time.wait(1)
        # All that is shown is saved, or stopping would let the player take a bad roll back.
        if len(self.battle.events) > before:
            self._session.autosave_battle(self.battle)
        if self.battle.result:
            self._session.settle(self.battle)
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        state, site, box = self.battle.state, self._site, sheet(canvas, self._title, _SIZE)
        column = Column(canvas, box)
        self._draw_table(canvas, column.row(320, 12))
        text = f"{site.map.name}: {matchup(self._session.state, site)}"
        canvas.text(text, column.row(22).topleft, theme.STRONG, room=box.width)
        bar = column.row(10, 8)
        canvas.panel(bar, theme.BACKGROUND, corner=5)
        bar.width *= min(1, (state.turn + 0.5) / (state.setup.last_turn + 1))
        canvas.panel(bar, theme.ACCENT, corner=5)
        column.note(f"Turn {state.turn} of {state.setup.last_turn}" if state.turn else "Setting up")
        tip = "Back to the camp. The battle will wait."
        button(canvas, "close", columns(foot(box), 4)[-1], "Stop", self.stage.pop, tip=tip)

    def _draw_table(self, canvas: Canvas, box: FRect) -> None:
        map_ = self._site.map
        draw_plan(canvas, box, self._session, self._site)
        per_cm = min(box.width / map_.width_cm, box.height / map_.height_cm)
        table = FRect(0, 0, map_.width_cm * per_cm, map_.height_cm * per_cm)
        table.center = box.center
        for figure in self.battle.state.figures.values():
            if figure.status != "gone":
                at = table.left + figure.at[0] * per_cm, table.top + figure.at[1] * per_cm
                canvas.dot(at, 7, theme.BACKGROUND)
                fallen = figure.status != "standing"
                canvas.dot(
                    at, 5, self._session.colours.get(figure.gang, theme.WHITE), hollow=fallen
                )

    def _ask(self) -> None:
        state = self.battle.state
        if state.decider is not None:
            bot = bot_of(state.setup.side(state.decider), self._session.state.level)
            bot = self._session.campaign.playing_for(bot)
            self.stage.bot_runner.ask(bot, View.shared(self.battle))
