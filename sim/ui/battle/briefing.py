"""The part that opens a battle with its briefing, and shows it again on demand."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect

from sim.battle.events import Event
from sim.ui.battle.part import Part
from sim.ui.battle.table_pane import TablePane
from sim.ui.hud.briefing_card import BriefingCard
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.keys import Key, key_of

_WATCHERS_S = 12.0


class Briefing(Part):
    """It waits for a player, and gives way by itself for someone who watches."""

    def __init__(self, pane: TablePane) -> None:
        self._session = session = pane.session
        gang = session.people[0] if len(session.people) == 1 else None
        self._card = BriefingCard(session.state.setup, pane.board.colours, gang)
        self._left_s = 0.0 if session.state.turn else math.inf if session.people else _WATCHERS_S

    @property
    def shown(self) -> bool:
        return self._left_s > 0

    @property
    def holds_battle(self) -> bool:
        """The AI sets up behind it, and the first turn waits for it."""
        return self.shown and self._session.state.turn > 0

    def close(self) -> None:
        self._left_s = 0

    def on_jump(self) -> None:
        self.close()

    def handle(self, event: pygame.Event) -> bool:
        key, shown, playing = key_of(event), self.shown, bool(self._session.people)
        if key is Key.BRIEFING:
            self._left_s = 0 if shown else math.inf
        elif shown and (key in (Key.SKIP, Key.BACK) or (playing and key is Key.END)):
            self.close()
        else:
            # No order may be given blind.
            return shown and playing and key is not None and key.group == "Orders"
        return True

    def update(self, dt_s: float, shown: Sequence[Event], *, skipped: bool) -> None:
        session = self._session
        if not session.people and (skipped or session.stepping):
            self.close()
        self._left_s -= dt_s * session.speed * (not session.paused)

    def draw_over_table(self, canvas: Canvas, table: FRect) -> None:
        if self.shown:
            self._card.draw(canvas, table, self.close)
