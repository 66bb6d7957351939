"""A replay: the show, with a timeline under the table."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from sim.battle.events import Event
from sim.content.reader import ContentError
from sim.storage.log import read_battle
from sim.ui.canvas import Canvas
from sim.ui.keys import Key, key_of
from sim.ui.panels.layout import Layout
from sim.ui.replay.timeline import HEIGHT, Timeline
from sim.ui.scenes.battle import BattleScene
from sim.ui.scenes.confirm import MessageScene
from sim.ui.show.rerun import Rerun
from sim.ui.stage import Stage

_JUMPS = {Key.LAST_MOMENT: -1, Key.NEXT_MOMENT: 1}


class ReplayScene(BattleScene):
    if_left = "The replay stays as it is."

    def __init__(self, stage: Stage, events: Sequence[Event]) -> None:
        self.rerun = Rerun(events)
        super().__init__(stage, self.rerun)
        self.timeline = Timeline(self.rerun, self.board.colours)

    def handle(self, event: pygame.Event) -> None:
        key = key_of(event)
        if key is Key.COMMAND_BACK:
            self.rerun.paused = True
            self.rerun.seek(self.rerun.position - 1)
        elif key in _JUMPS:
            self.timeline.jump(_JUMPS[key])
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        super().draw(canvas)
        table = Layout.of(canvas.box).table
        self.timeline.draw(canvas, table.move_to(height=HEIGHT).move_to(bottom=table.bottom))

    def _layout(self, canvas: Canvas) -> Layout:
        layout = Layout.of(canvas.box)
        return layout._replace(table=layout.table.move_to(height=layout.table.height - HEIGHT - 5))

    def _finish(self) -> None:
        """It stays at the end, from where it can be scrubbed back."""


def open_replay(stage: Stage, path: Path) -> None:
    """Or say why not."""
    try:
        events = read_battle(path).events
    except ContentError as error:
        stage.push(MessageScene(stage, "This replay cannot be opened", str(error)))
    else:
        stage.go_to(ReplayScene(stage, events))
