"""A replay: the battle screen for a spectator, with a timeline under the table."""

from collections.abc import Sequence
from pathlib import Path

from sim.battle.events import Event
from sim.content.reader import ContentError
from sim.storage.log import read_battle
from sim.ui.battle.briefing import Briefing
from sim.ui.battle.modes import take_over_action
from sim.ui.battle.save_as import save_as_action
from sim.ui.battle.scene import BattleScene
from sim.ui.battle.spectator import Spectator
from sim.ui.battle.table_pane import TablePane
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.playback.replay_session import ReplaySession
from sim.ui.replay.sharing import ShareScene
from sim.ui.replay.timeline import Timeline
from sim.ui.shell.stage import Stage


def replay_scene(stage: Stage, events: Sequence[Event], path: Path) -> BattleScene:
    """Compose the screen for a replay, which stays at its end so that it can be scrubbed back."""
    pane = TablePane(stage, session := ReplaySession(events))
    timeline = Timeline(session, pane.board.colours, lambda: stage.push(ShareScene(stage, path)))
    parts = [Briefing(pane), Spectator(pane, take_over_action(pane)), timeline]
    note = "The replay stays as it is."
    return BattleScene(pane, parts, save_as=save_as_action(pane), unsaved_note=note)


def open_replay(stage: Stage, path: Path) -> None:
    """Or say why not."""
    try:
        events = read_battle(path).events
    except ContentError as error:
        stage.push(MessageScene(stage, "This replay cannot be opened", str(error)))
    else:
        stage.go_to(replay_scene(stage, events, path))
