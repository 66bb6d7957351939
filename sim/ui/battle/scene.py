"""The battle screen."""

from collections.abc import Callable
from typing import Self

import pygame
from pygame import FRect

from sim.ai.roster import DEFAULT_BOT
from sim.battle.engine import Battle
from sim.battle.events import BattleEnded, BattleStarted, Event
from sim.battle.rules import radiation
from sim.battle.setup import HUMAN
from sim.narration.names import stand_in_notice
from sim.storage.locks import Lock
from sim.storage.log import playable_part
from sim.storage.replays import Shelf
from sim.storage.saves import Save, lock_new_autosave
from sim.ui.battle.pause import PauseScene
from sim.ui.battle.result import ResultScene, WayOn
from sim.ui.battle.save_as import SaveAsScene
from sim.ui.battle.spectator import Spectator
from sim.ui.battle.table_pane import TablePane
from sim.ui.battle.take_over import TakeOverScene
from sim.ui.board.board import Board
from sim.ui.board.brush import Brush
from sim.ui.dialogs.controls import ControlsScene
from sim.ui.dialogs.rules import RulesScene
from sim.ui.hud.ai_panel import AiPanel
from sim.ui.hud.hud import Hud
from sim.ui.hud.recap import Recap
from sim.ui.orders.hints import Hints
from sim.ui.playback.session import Session
from sim.ui.playback.take_over import dealt_afresh, taken_over
from sim.ui.shell import help_topics
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import ScreenLayout, columns
from sim.ui.toolkit.widgets import button


class BattleScene(Scene):
    #: Whether it can be saved under a name, to be played apart from where it began.
    stands_alone = True
    if_left = "This battle is not kept if you leave."

    def __init__(self, stage: Stage, session: Session, autosave: Save | None = None) -> None:
        super().__init__(stage)
        self.session = session
        self.board = Board(session.state.setup)
        self.pane = TablePane(stage, session, self.board)
        self.commander = self.pane.commander
        self.recap = Recap(session, self.board)
        self.hints = Hints(session, self.commander, stage.bot_runner)
        self.ai_panel = AiPanel(session, self.commander, self.hints, self.board)
        self.show = None if session.people else Spectator(session, self.board)
        self.keeps_awake = self.show is not None
        self.guide = help_topics.SHOW if self.show else help_topics.BATTLE
        self.autosave = autosave
        self._hud = self._new_hud()
        self._undone = 0
        self._speed = session.speed = stage.settings.animation_speed
        session.on_change = self.save
        self.pane.update(0)
        for side in session.state.setup.sides if session.people else ():
            if side.stand_in:
                stage.notice.say(stand_in_notice(side.stand_in, side.player))

    @classmethod
    def of(
        cls, stage: Stage, battle: Battle, *, quick: bool = False, lock: Lock | None = None
    ) -> Self:
        """A quick battle is set up by the AI.

        One that a person plays gets an autosave: the file that is locked, or else a new one.
        """
        session = Session(battle, stage.bot_runner, quick=quick)
        if lock is None and session.people and isinstance(battle.events[0], BattleStarted):
            lock = lock_new_autosave(stage.folder.saves, battle.fate.seed)
        scene = cls(stage, session, Save(lock.path) if lock else None)
        if lock:
            stage.hold(scene, lock)
        return scene

    @property
    def animating(self) -> bool:
        session = self.session
        waiting = session.awaits_person or session.standing_still
        return not waiting or self.board.animating or self.pane.busy or self.hints.thinking

    @property
    def can_be_saved(self) -> bool:
        return isinstance(self.session.events[0], BattleStarted)

    def save(self) -> None:
        if self.autosave:
            self.stage.autosaver.save(self.autosave, playable_part(self.session.events))

    def handle(self, event: pygame.Event) -> None:
        key = key_of(event)
        if key and key is not Key.BACK:
            self._hud.close_menu()
        if self.ai_panel.press(key) or (self.show and self.show.press(key)):
            return
        own_move = self.session.state.decider in self.session.people
        if key is Key.END and own_move and not self.session.handed_over:
            # Pressed during the person's own move, it hurries that along.
            self.session.skip()
        right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        if ((key is Key.BACK or right_click) and self._hud.cancel()) or self.pane.handle(event):
            return
        if key is Key.BACK:
            self._open_menu()
        elif key is Key.TAKE_OVER and self.show and callable(offer := self._taking_over()):
            offer()
        elif key is Key.SKIP:
            self.session.skip()
        elif key is Key.RULES:
            self._open_rules()
        elif key is Key.SAVE and self.can_be_saved and self.stands_alone:
            self._save_as()

    def update(self, dt_s: float) -> None:
        session, board, settings = self.session, self.board, self.stage.settings
        self._catch_up()
        if self._speed != settings.animation_speed:
            self._speed = session.speed = settings.animation_speed
        session.own_speed, board.reduced_motion = self._speed, settings.reduced_motion
        held = self.show and self.show.holds_battle
        skipped, shown = session.skipping, session.update(0 if held else dt_s)
        if self.show:
            self.show.update(dt_s)
        board.update(session.state, shown, dt_s * max(1.0, session.speed) ** 0.5)
        self.recap.update(shown, hurried=skipped)
        self.pane.update(dt_s)
        self.hints.update()
        if skipped:
            board.reset()
            # A skip may have stopped at a shot, which is to be seen and heard.
            shown = shown[-1:] if session.beat else []
            board.update(session.state, shown, 0)
        if shown or not skipped:
            self._sound(shown, dt_s)
            if not self.show:
                self._follow(shown)
        if session.result:
            self._finish()

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout(canvas)
        self.pane.draw_table(canvas, layout, self._hud.hovered(canvas), self._draw_on_table)
        self._draw_over_table(canvas, layout)
        self._hud.draw(
            canvas, layout, self.pane.pointed, self.pane.spending_ap, self._draw_under_log
        )
        buttons = (
            ("Menu", Key.BACK, "Save, settings and leaving", self._open_menu),
            ("Rules", Key.RULES, "The rules of this battle", self._open_rules),
            ("Keys", Key.HELP, "What the mouse and the keys do", self._open_controls),
        )
        for (label, key, does, on_click), box in zip(
            buttons, columns(layout.corner, 3), strict=True
        ):
            tip = f"{does} ({key.cap})."
            button(canvas, label.lower(), box, label, on_click, tip=tip, font=theme.BODY)
        self.pane.draw_buttons(canvas, layout)
        if self.show:
            self.show.draw(canvas, layout, self._taking_over())

    def _layout(self, canvas: Canvas) -> ScreenLayout:
        return ScreenLayout.of(canvas.box)

    def _catch_up(self) -> None:
        """With an undo or a seek, if there has been one."""
        if self._undone != self.session.undone:
            self._undone = self.session.undone
            self._hud = self._new_hud()
            if self.show:
                self.board.jump()
                self.show.rejoin()
            else:
                self.board.reset()

    def _draw_on_table(self, brush: Brush) -> None:
        if self.show:
            self.show.draw_on_table(brush)
        self.ai_panel.draw_on_table(brush)

    def _draw_under_log(self, canvas: Canvas, room: FRect) -> FRect:
        return self.ai_panel.draw(canvas, self.show.draw_graph(canvas, room) if self.show else room)

    def _taking_over(self) -> Callable[[], object] | str:
        """What offers the watcher a gang; or why there is none to be had."""
        stage, state = self.stage, self.session.state
        if not (self.stands_alone and self.can_be_saved):
            return "This battle must be played out as it began."
        if state.phase != "action" or isinstance(self.session.so_far[-1], BattleEnded):
            return "A gang can be taken over from the first turn to the last."
        return lambda: stage.push(TakeOverScene(stage, state, self._take_over))

    def _take_over(self, gang: str) -> None:
        stage, events = self.stage, self.session.so_far
        people = (side.id for side in self.session.state.setup.sides if side.player == HUMAN)
        players = dict.fromkeys(people, DEFAULT_BOT) | {gang: HUMAN}
        battle = taken_over(events, players, stage.new_seed())
        stage.go_to(scene := BattleScene.of(stage, battle))
        scene.save()
        if not dealt_afresh(events, battle):
            stage.notice.warn("There were too many discs to deal afresh: they lie as they did.")

    def _new_hud(self) -> Hud:
        return Hud(self.session, self.commander, self.board.colours, self.board.camera)

    def _draw_over_table(self, canvas: Canvas, layout: ScreenLayout) -> None:
        # An overlay's legend needs the corner, and its hatching would hide the tracks.
        if not self.pane.overlays.shown:
            self.recap.draw(canvas, layout.table)

    def _sound(self, shown: list[Event], dt_s: float) -> None:
        state, speaker = self.session.state, self.stage.speaker
        speaker.hear(state, shown)
        selected = self.commander.selected if self.session.awaits_person else None
        figure = state.figures.get(state.active or selected or "")
        speaker.ping(radiation.ping(state, figure) if figure and state.turn else 0.0, dt_s)

    def _follow(self, shown: list[Event]) -> None:
        """A camera that is zoomed in would otherwise miss what the AI does."""
        state = self.session.state
        figure = state.figures.get(state.active or "")
        if (
            shown
            and figure
            and (self.session.handed_over or figure.gang not in self.session.people)
        ):
            self.board.keep_in_view(figure.at)

    def _finish(self) -> None:
        if self.can_be_saved and self.stands_alone:
            shelf: Shelf = "played" if self.session.people else "watched"
            self.stage.autosaver.keep_replay(self.stage.folder.replays, shelf, self.session.events)
        self._end()

    def _end(self) -> None:
        if self.autosave:
            self.stage.autosaver.discard(self.autosave)
        people = self.session.people
        again = WayOn("again", self._again_label, self._again)
        home = WayOn("menu", f"Back to {self.stage.home}", self.stage.go_home)
        self._show_result(people, [again, home])

    def _show_result(self, ours: list[str], ways_on: list[WayOn]) -> None:
        stage, result = self.stage, self.session.result
        assert result is not None
        stage.speaker.play("defeat" if ours and result.winner not in ours else "victory")
        stage.go_to(ResultScene(stage, self.session, self.board, ours, ways_on))

    @property
    def _again_label(self) -> str:
        return "Play again" if self.session.people else "Watch again"

    def _again(self) -> None:
        battle = Battle.start(self.session.state.setup, self.stage.new_seed())
        stage, quick = self.stage, self.session.quick
        if self.autosave:
            stage.go_to(BattleScene.of(stage, battle, quick=quick))
        else:
            stage.go_to(BattleScene(stage, Session(battle, stage.bot_runner, quick=quick)))

    def _open_menu(self) -> None:
        kept = (
            "The battle is saved after every command. Continue, on the main menu, brings it back."
        )
        on_leaving = kept if self.autosave else self.if_left
        save = self._save_as if self.can_be_saved and self.stands_alone else None
        self.stage.push(PauseScene(self.stage, self.session.state.setup, save, on_leaving))

    def _open_rules(self) -> None:
        setup = self.session.state.setup
        self.stage.push(RulesScene(self.stage, setup.rules, setup.scenario))

    def _open_controls(self) -> None:
        self.stage.push(ControlsScene(self.stage))

    def _save_as(self) -> None:
        state = self.session.state
        suggestion = f"Turn {state.turn} at {state.setup.map.name}"
        self.stage.push(SaveAsScene(self.stage, self.session.so_far, suggestion))
