"""A replay: the show, with a timeline under the table."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from sim.battle.events import Event
from sim.content.reader import ContentError
from sim.storage.log import read_battle
from sim.ui.battle.scene import BattleScene
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.playback.replay_session import ReplaySession
from sim.ui.replay.sharing import ShareScene
from sim.ui.replay.timeline import HEIGHT, Timeline
from sim.ui.shell.stage import Stage
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.keyboard import shifted
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import GAP, ScreenLayout
from sim.ui.toolkit.widgets import button

_SHARE_BUTTON = 70
_JUMPS = {Key.LAST_MOMENT: -1, Key.NEXT_MOMENT: 1}


class ReplayScene(BattleScene):
    if_left = "The replay stays as it is."

    def __init__(self, stage: Stage, events: Sequence[Event], path: Path) -> None:
        self._path = path
        self.rerun = ReplaySession(events)
        super().__init__(stage, self.rerun)
        self.timeline = Timeline(self.rerun, self.board.colours)

    def handle(self, event: pygame.Event) -> None:
        key = key_of(event)
        if key is Key.COMMAND_BACK:
            self.timeline.nudge(-1)
        elif key in _JUMPS and shifted(event):
            self.timeline.jump_a_turn(_JUMPS[key])
        elif key in _JUMPS:
            self.timeline.jump(_JUMPS[key])
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        self._catch_up()
        super().draw(canvas)
        table = ScreenLayout.of(canvas.box).table
        row = table.move_to(height=HEIGHT).move_to(bottom=table.bottom)
        self.timeline.draw(canvas, row.move_to(width=row.width - _SHARE_BUTTON - GAP))
        box = row.move_to(width=_SHARE_BUTTON).move_to(right=row.right)
        tip = "Where the file is, and how to make a film of it."
        button(canvas, "share", box, "Share", self._share, note="or film", tip=tip)

    def _share(self) -> None:
        self.stage.push(ShareScene(self.stage, self._path))

    def _layout(self, canvas: Canvas) -> ScreenLayout:
        layout = ScreenLayout.of(canvas.box)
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
        stage.go_to(ReplayScene(stage, events, path))
