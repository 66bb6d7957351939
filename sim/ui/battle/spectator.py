"""The part for whoever only watches: the camera, the commentary, the graph and the buttons."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from sim.battle.events import BattleEnded, Event
from sim.ui.art.discs import hotspot_glow
from sim.ui.battle.part import Part
from sim.ui.battle.table_pane import TablePane
from sim.ui.battle.take_over import TakeOverScene
from sim.ui.board.auto_camera import AutoCamera
from sim.ui.board.brush import Brush
from sim.ui.hud.chance_graph import HEIGHT, draw_chances
from sim.ui.hud.speed_bar import draw_speeds
from sim.ui.hud.ticker import Ticker
from sim.ui.playback.chances import Chances
from sim.ui.playback.event_timing import is_quiet
from sim.ui.shell import help_topics
from sim.ui.toolkit import theme
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import GAP, ScreenLayout, grid
from sim.ui.toolkit.widgets import button

_QUIET_HASTE, _DECIDED_HASTE = 1.5, 2.5
_CAMERA_TIP = (
    "The camera follows the action until you pan or zoom. This hands it back, or takes it."
)
_FACES_TIP = "See which face-down discs are hot. The bots never do."
_NO_FACES_TIP = "There are no discs yet, or they belong to a battle that is still being played."
_TAKE_OVER_TIP = "Play a gang yourself from here, as a new battle."


class Spectator(Part):
    """It works on any session that nobody plays, and changes nothing in the battle."""

    help_page = help_topics.WATCHING
    keeps_awake = True

    def __init__(self, pane: TablePane, take_over: Callable[[str], object] | None) -> None:
        """`take_over` is given the id of a gang that the watcher chooses to play."""
        self._stage, self._take_over = pane.stage, take_over
        self._session, self._board = session, board = pane.session, pane.board
        self.auto_camera = AutoCamera(session, board.camera)
        #: Whether the faces of the discs are shown.
        self.faces = False
        self._graph_panel = CachedPanel()
        story = session.story
        # All that is known of the battle, which for a replay is the whole of it.
        ahead = session.events[len(session.events_so_far) :]
        self._all_chances = Chances.of(story.start or session.state, [*story.events, *ahead])
        self._join()
        session.on_event = self._on_event

    def on_jump(self) -> None:
        self._board.allow_stale_sprites()
        self._join()

    def handle(self, event: pygame.Event) -> bool:
        session, key = self._session, key_of(event)
        uses: dict[Key | None, Callback] = {
            Key.END: session.toggle_pause,
            Key.STEP: session.step,
            Key.NEXT_SHOT: session.skip_to_shot,
            Key.SLOWER: partial(session.change_speed, -1),
            Key.FASTER: partial(session.change_speed, 1),
            Key.FOLLOW: self.auto_camera.toggle,
            Key.FACES: self._toggle_faces,
            Key.TAKE_OVER: self._choose_gang,
            Key.CLIP: self._clip,
        }
        if key in uses:
            uses[key]()
        return key in uses

    def update(self, dt_s: float, shown: Sequence[Event], *, skipped: bool) -> None:
        session = self._session
        quiet = session.timing is None or is_quiet(session.timing.event)
        hurried = self.chances.decided and self._stage.settings.hurry_walks and not session.paused
        session.haste = (_DECIDED_HASTE if hurried else 1) * (_QUIET_HASTE if quiet else 1)
        self.ticker.update(dt_s * session.speed * session.haste)
        if not session.skipping:
            self.auto_camera.update(
                dt_s * max(1, session.speed) ** 0.5, reduced_motion=self._board.reduced_motion
            )

    def draw_on_table(self, brush: Brush) -> None:
        if not (self.faces and self._session.hotspots):
            return
        for disc in self._session.state.discs.values():
            if disc.face_down and brush.view.colliderect(box := brush.box(disc.circle)):
                hot = disc.id in self._session.hotspots
                if hot:
                    brush.sprite(hotspot_glow(brush.px_per_cm, 2 * disc.radius), disc.at, 0.5)
                words, ink = ("hot", theme.RADIATION) if hot else ("dummy", theme.MUTED)
                brush.tag_beside(words, box, ink)

    def draw_under_log(self, canvas: Canvas, room: FRect) -> FRect:
        box, chances = room.move_to(height=HEIGHT).move_to(bottom=room.bottom), self.chances
        draw = partial(draw_chances, canvas, box, chances, self._session.state, self._board.colours)
        self._graph_panel.show(canvas, box, (chances, len(chances.samples)), draw)
        return room.move_to(height=room.height - HEIGHT - GAP)

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        self.ticker.draw(canvas, layout.strip, self._board.colours)
        self._draw_buttons(canvas, layout.bar)

    def _draw_buttons(self, canvas: Canvas, bar: FRect) -> None:
        session, cells = self._session, grid(bar, 9)
        label, key = "Play" if session.paused else "Pause", Key.END.cap
        button(canvas, "pause", cells[0], label, session.toggle_pause, note=key, primary=True)
        _button(canvas, "step", cells[1], "Step", session.step, Key.STEP)
        _button(canvas, "next_shot", cells[2], "Next shot", session.skip_to_shot, Key.NEXT_SHOT)
        draw_speeds(canvas, cells[3], cells[4], session)
        following = self.auto_camera.following
        label, toggle = "Following" if following else "Follow", self.auto_camera.toggle
        _button(canvas, "follow", cells[5], label, toggle, Key.FOLLOW, _CAMERA_TIP, on=following)
        label, toggle = "Hide faces" if self.faces else "Show faces", self._toggle_faces
        show, tip = (toggle, _FACES_TIP) if session.hotspots else (None, _NO_FACES_TIP)
        _button(canvas, "faces", cells[6], label, show, Key.FACES, tip, on=self.faces)
        why_not = self._why_no_take_over()
        choose, tip = (None, why_not) if why_not else (self._choose_gang, _TAKE_OVER_TIP)
        _button(canvas, "take_over", cells[7], "Take over", choose, Key.TAKE_OVER, tip)
        clip = self._clip if session.has_whole_log and session.state.turn else None
        _button(canvas, "clip", cells[8], "Clip", clip, Key.CLIP)

    def _why_no_take_over(self) -> str | None:
        if self._take_over is None:
            return "This battle must be played out as it began."
        if (
            self._session.state.phase != "action"
            or type(self._session.events_so_far[-1]) is BattleEnded
        ):
            return "A gang can be taken over from the first turn to the last."
        return None

    def _choose_gang(self) -> None:
        if self._take_over and not self._why_no_take_over():
            self._stage.push(TakeOverScene(self._stage, self._session.state, self._take_over))

    def _join(self) -> None:
        """Pick the battle up wherever it stands."""
        session = self._session
        self.ticker = Ticker(session.state)
        self.chances = self._all_chances.after(len(session.story.events))
        self.auto_camera.on_jump()

    def _on_event(self, event: Event) -> None:
        self.ticker.on_event(self._session.state, event)
        self.chances.on_event(self._session.state, event)
        self.auto_camera.on_event(event)

    def _clip(self) -> None:
        if self._session.has_whole_log and self._session.state.turn:
            self._stage.clips.make(self._session.events_so_far, "moment")

    def _toggle_faces(self) -> None:
        self.faces = not self.faces


def _button(
    canvas: Canvas,
    name: str,
    box: FRect,
    label: str,
    on_click: Callback | None,
    key: Key,
    tip: str | None = None,
    *,
    on: bool = False,
) -> None:
    button(canvas, name, box, label, on_click, note=key.cap, tip=tip or f"{key.does}.", chosen=on)
