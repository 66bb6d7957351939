"""The base of the parts from which each mode of the battle screen is composed."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from sim.battle.events import Event
from sim.ui.board.brush import Brush
from sim.ui.shell.help_topics import HelpPage
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import ScreenLayout


class Part:
    """A part overrides the hooks that it needs. The drawing hooks run in the order given here."""

    #: What the help key shows, if not the controls for playing a battle.
    help_page: HelpPage | None = None
    keeps_awake = False

    @property
    def holds_battle(self) -> bool:
        """Whether the battle must wait for this part."""
        return False

    def handle(self, event: pygame.Event) -> bool:
        """Take input before the table does. Return True if the event was used."""
        return False

    def update(self, dt_s: float, shown: Sequence[Event], *, skipped: bool) -> None:
        """Let time pass, given this frame's events and whether they went by unseen."""

    def on_jump(self) -> None:
        """Catch up with an undo or a seek."""

    def adjust_layout(self, layout: ScreenLayout) -> ScreenLayout:
        return layout

    def draw_on_table(self, brush: Brush) -> None:
        """Draw over the figures, and under the preview."""

    def draw_over_table(self, canvas: Canvas, table: FRect) -> None:
        """Draw over the whole table, and under the panels' menus."""

    def draw_under_log(self, canvas: Canvas, room: FRect) -> FRect:
        """Draw at the foot of the log's room, and return the room that is left."""
        return room

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        """Draw over everything else."""
