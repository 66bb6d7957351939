"""The battle screen: the table and the panels that every mode has, and the mode's own parts."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from sim.battle.events import Event
from sim.battle.rules import radiation
from sim.storage.log import playable_part
from sim.storage.saves import Save
from sim.ui.battle.part import Part
from sim.ui.battle.pause import PauseScene
from sim.ui.battle.table_pane import TablePane
from sim.ui.board.brush import Brush
from sim.ui.dialogs.controls import ControlsScene
from sim.ui.dialogs.rules import RulesScene
from sim.ui.hud.ai_panel import AiPanel
from sim.ui.hud.hud import Hud
from sim.ui.orders.hints import Hints
from sim.ui.shell.stage import Scene
from sim.ui.toolkit import theme
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import ScreenLayout, columns
from sim.ui.toolkit.widgets import button

_GLOW_FRAME_MS = 200
_AUTOSAVED = "The battle is saved after every command. Continue, on the main menu, brings it back."


class BattleScene(Scene):
    """A mode is a function that composes one of these. `modes.py` lists them."""

    def __init__(
        self,
        pane: TablePane,
        parts: Sequence[Part],
        *,
        on_end: Callback | None = None,
        autosave: Save | None = None,
        save_as: Callback | None = None,
        unsaved_note: str = "This battle is not kept if you leave.",
    ) -> None:
        super().__init__(pane.stage)
        self.pane, self.parts, self.autosave = pane, parts, autosave
        self.session, self.board, self.commander = pane.session, pane.board, pane.commander
        self.hints = Hints(self.session, self.commander, self.stage.bot_runner)
        self.ai_panel = AiPanel(self.session, self.commander, self.hints, self.board)
        self.keeps_awake = any(part.keeps_awake for part in parts)
        self.help_page = next((part.help_page for part in parts if part.help_page), self.help_page)
        self._on_end, self._save_as = on_end, save_as
        self._leaving_note = _AUTOSAVED if autosave else unsaved_note
        self._hud = Hud(self.session, self.commander, self.board)
        self._buttons = CachedPanel()
        self._speed = self.session.speed = self.stage.settings.animation_speed
        self.session.on_change, self.session.on_jump = self.save, self._on_jump
        self.session.on_glide = self.board.glide
        self._update_previews(0)

    @property
    def animating(self) -> bool:
        session = self.session
        waiting = session.awaits_person or session.halted
        return not waiting or self.board.animating or self.pane.busy or self.hints.thinking

    @property
    def idle_frame_ms(self) -> int:
        glows = any(disc.hot for disc in self.session.state.discs.values())
        return _GLOW_FRAME_MS if glows and not self.board.reduced_motion else super().idle_frame_ms

    def save(self) -> None:
        if self.autosave:
            self.stage.autosaver.save(self.autosave, playable_part(self.session.events))

    def handle(self, event: pygame.Event) -> None:
        key = key_of(event)
        if key and key is not Key.BACK:
            self._hud.close_menu()
        if self.ai_panel.press(key) or any(part.handle(event) for part in self.parts):
            return
        right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        if ((key is Key.BACK or right_click) and self._hud.cancel()) or self.pane.handle(event):
            return
        if key is Key.BACK:
            self._open_menu()
        elif key is Key.SKIP:
            self.session.skip()
        elif key is Key.RULES:
            self._open_rules()
        elif key is Key.SAVE and self._save_as:
            self._save_as()

    def on_covered(self) -> None:
        self.pane.release_keys()
        self._update_previews(0)

    def update(self, dt_s: float) -> None:
        session, board, settings = self.session, self.board, self.stage.settings
        if self._speed != settings.animation_speed:
            self._speed = session.speed = settings.animation_speed
        session.own_speed, board.reduced_motion = self._speed, settings.reduced_motion
        held = any(part.holds_battle for part in self.parts)
        skipped, shown = session.skipping, [] if held else session.update(dt_s)
        for part in self.parts:
            part.update(dt_s, shown, skipped=skipped)
        board.update(session.state, shown, dt_s * max(1.0, session.speed) ** 0.5)
        self.hints.update()
        self._update_previews(dt_s)
        if skipped:
            board.reset()
            # A skip may have stopped at a shot, which is to be seen and heard.
            shown = shown[-1:] if session.timing else []
            board.update(session.state, shown, 0)
        if shown or not skipped:
            self._play_sounds(shown, dt_s)
        if session.result and self._on_end:
            self._on_end()

    def draw(self, canvas: Canvas) -> None:
        layout = ScreenLayout.of(canvas.box, folded=self.pane.folded and not self.hints.shown)
        for part in self.parts:
            layout = part.adjust_layout(layout)
        self.pane.draw(canvas, layout, self._draw_on_table)
        for part in self.parts:
            part.draw_over_table(canvas, layout.table)
        self._hud.draw(canvas, layout, self.pane.spending_ap, self._draw_under_log)
        draw = partial(self._draw_buttons, canvas, layout.corner)
        self._buttons.show(canvas, layout.corner, None, draw)
        self.pane.draw_buttons(canvas, layout.tools)
        for part in self.parts:
            part.draw(canvas, layout)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        buttons = (
            ("Menu", Key.BACK, "Save, settings and leaving", self._open_menu),
            ("Rules", Key.RULES, "The rules of this battle", self._open_rules),
            ("Keys", Key.HELP, "What the mouse and the keys do", self._open_controls),
        )
        for (label, key, does, on_click), cell in zip(buttons, columns(box, 3), strict=True):
            tip = f"{does} ({key.cap})."
            button(canvas, label.lower(), cell, label, on_click, tip=tip, font=theme.SMALL)

    def _update_previews(self, dt_s: float) -> None:
        self.pane.update(dt_s)
        self._hud.update(self.stage.canvas, self.pane.pointed)

    def _on_jump(self) -> None:
        self._hud = Hud(self.session, self.commander, self.board)
        self.board.reset()
        for part in self.parts:
            part.on_jump()

    def _draw_on_table(self, brush: Brush) -> None:
        for part in self.parts:
            part.draw_on_table(brush)
        self.ai_panel.draw_on_table(brush)

    def _draw_under_log(self, canvas: Canvas, room: FRect) -> FRect:
        for part in self.parts:
            room = part.draw_under_log(canvas, room)
        return self.ai_panel.draw(canvas, room)

    def _play_sounds(self, shown: list[Event], dt_s: float) -> None:
        state, speaker = self.session.state, self.stage.speaker
        speaker.hear(state, shown)
        selected = self.commander.selected if self.session.awaits_person else None
        figure = state.figures.get(state.active or selected or "")
        speaker.ping(radiation.ping(state, figure) if figure and state.turn else 0.0, dt_s)

    def _open_menu(self) -> None:
        setup = self.session.state.setup
        self.stage.push(PauseScene(self.stage, setup, self._save_as, self._leaving_note))

    def _open_rules(self) -> None:
        setup = self.session.state.setup
        self.stage.push(RulesScene(self.stage, setup.rules, setup.scenario))

    def _open_controls(self) -> None:
        self.stage.push(ControlsScene(self.stage))
