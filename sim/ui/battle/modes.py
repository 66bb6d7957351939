"""Playing and watching: two modes of the battle screen, and what the modes share.

The other three are in `replay/scene.py`, `tutorial/scene.py` and `campaign/battle.py`.
"""

from collections.abc import Callable
from functools import partial

from sim.ai.bots.registry import DEFAULT_BOT
from sim.battle.engine import Battle
from sim.battle.events import BattleStarted
from sim.battle.setup import HUMAN
from sim.storage.locks import Lock
from sim.storage.replays import Shelf
from sim.storage.saves import Save, lock_new_autosave
from sim.ui.battle.briefing import Briefing
from sim.ui.battle.part import Part
from sim.ui.battle.player_controls import PlayerControls
from sim.ui.battle.result import IntervalScene, NextStep, home_button, show_result
from sim.ui.battle.save_as import save_as_action
from sim.ui.battle.scene import BattleScene
from sim.ui.battle.spectator import Spectator
from sim.ui.battle.table_pane import TablePane
from sim.ui.battle.tracks import Tracks
from sim.ui.playback.demo_matches import DemoMatches
from sim.ui.playback.session import Session
from sim.ui.playback.take_over import taken_over, was_reshuffled
from sim.ui.shell.stage import Stage


def play_scene(
    stage: Stage, battle: Battle, *, quick: bool = False, autosave: Save | None = None
) -> BattleScene:
    """Compose the screen for a single battle. In a quick one the AI does the set-up."""
    pane = TablePane(stage, Session(battle, stage.bot_runner, quick=quick))

    def again() -> None:
        compose = autosaved_play_scene if autosave else play_scene
        stage.go_to(compose(stage, Battle.start(battle.state.setup, stage.new_seed()), quick=quick))

    def end() -> None:
        _keep_replay(pane)
        if autosave:
            stage.autosaver.discard(autosave)
        label = "Play again" if pane.session.people else "Watch again"
        steps = [NextStep("again", label, again), home_button(stage)]
        play_on = partial(_take_over, stage, pane.session) if pane.session.has_whole_log else None
        show_result(pane, pane.session.people, steps, play_on)

    parts = player_or_spectator(pane, take_over_action(pane))
    return BattleScene(pane, parts, on_end=end, autosave=autosave, save_as=save_as_action(pane))


def autosaved_play_scene(
    stage: Stage, battle: Battle, *, quick: bool = False, lock: Lock | None = None
) -> BattleScene:
    """Play a battle that is saved to the locked file; or, if a person plays, to a new one."""
    played = any(side.player == HUMAN for side in battle.state.setup.sides)
    if lock is None and played and isinstance(battle.events[0], BattleStarted):
        lock = lock_new_autosave(stage.folder.saves, battle.fate.seed)
    scene = play_scene(stage, battle, quick=quick, autosave=Save(lock.path) if lock else None)
    if lock:
        stage.hold_lock(scene, lock)
    return scene


def watch_scene(
    stage: Stage, matches: DemoMatches, battle: Battle, *, loop: bool = False, faces: bool = False
) -> BattleScene:
    """Compose the screen for a demo, which leads to another: by itself, if it is to `loop`."""
    pane = TablePane(stage, Session(battle, stage.bot_runner))
    spectator = Spectator(pane, take_over_action(pane))
    spectator.faces = faces

    def again() -> None:
        battle = matches.battle(stage.new_seed())
        scene = watch_scene(stage, matches, battle, loop=loop, faces=spectator.faces)
        scene.session.speed = pane.session.speed
        stage.go_to(scene)

    def end() -> None:
        _keep_replay(pane)
        if loop:
            stage.speaker.play("victory")
            stage.go_to(IntervalScene(pane, again))
        else:
            show_result(pane, [], [NextStep("again", "Watch another", again), home_button(stage)])

    return BattleScene(pane, [Briefing(pane), spectator], on_end=end, save_as=save_as_action(pane))


def player_or_spectator(pane: TablePane, take_over: Callable[[str], object] | None) -> list[Part]:
    if pane.session.people:
        return [Briefing(pane), PlayerControls(pane), Tracks(pane)]
    return [Briefing(pane), Spectator(pane, take_over)]


def take_over_action(pane: TablePane) -> Callable[[str], object] | None:
    """Return what plays on as a given gang in a new battle, which takes a whole log."""
    return partial(_take_over, pane.stage, pane.session) if pane.session.has_whole_log else None


def _take_over(stage: Stage, session: Session, gang: str, length: int | None = None) -> None:
    """From so far into the log, or else from the command on show."""
    events = session.events_so_far[:length]
    players = {side.id: DEFAULT_BOT for side in session.state.setup.sides if side.player == HUMAN}
    battle = taken_over(events, players | {gang: HUMAN}, stage.new_seed())
    stage.go_to(scene := autosaved_play_scene(stage, battle))
    scene.save()
    if not was_reshuffled(events, battle):
        stage.notice.warn("There were too many discs to deal afresh: they lie as they did.")


def _keep_replay(pane: TablePane) -> None:
    stage, session = pane.stage, pane.session
    if session.has_whole_log:
        shelf: Shelf = "played" if session.people else "watched"
        stage.autosaver.keep_replay(stage.folder.replays, shelf, session.events)
