"""The whole table, layer by layer."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pygame import FRect

from sim.battle.events import Event
from sim.battle.setup import Setup
from sim.battle.state import State
from sim.ui.beats import Beat
from sim.ui.board.brush import Brush
from sim.ui.board.effects import draw_beat
from sim.ui.board.floaters import Floaters
from sim.ui.board.ground import Ground, scale_bar
from sim.ui.board.guides import Guides
from sim.ui.board.pieces import Miniatures, draw_discs, draw_places
from sim.ui.camera import Camera
from sim.ui.canvas import Canvas
from sim.ui.orders.commander import Commander
from sim.ui.theme import gang_colours


class Board:
    def __init__(self, setup: Setup) -> None:
        self.camera = Camera(setup.map.width_cm, setup.map.height_cm)
        self.colours = gang_colours(setup)
        self._ground = Ground(setup.map)
        self._guides = Guides(self.colours)
        self._miniatures = Miniatures(self.colours)
        self._floaters = Floaters()
        self._clock_s = 0.0
        self.reduced_motion = False

    @property
    def animating(self) -> bool:
        return self.camera.gliding or bool(self._floaters._floaters)

    def reset(self) -> None:
        self._floaters = Floaters()

    def keep_in_view(self, at_cm: tuple[float, float]) -> None:
        self.camera.keep_in_view(at_cm)

    def update(self, state: State, shown: Iterable[Event], dt_s: float) -> None:
        self._clock_s += dt_s
        self._floaters.update(dt_s)
        self.camera.glide(dt_s)
        for event in shown:
            self._miniatures.notice(state, event)
            self._floaters.notice(state, event)

    @contextmanager
    def framed(self, canvas: Canvas, box: FRect) -> Iterator[Brush]:
        """Point the camera at part of the canvas, and keep all drawing inside it."""
        self.camera.frame(canvas.px(box))
        with canvas.clipped(box):
            yield Brush(canvas, self.camera)

    def draw(
        self,
        brush: Brush,
        state: State,
        beat: Beat | None = None,
        commander: Commander | None = None,
    ) -> None:
        """Given a commander, it shows what that person may do."""
        self._ground.draw(brush)
        if commander:
            self._guides.draw_under_pieces(brush, state, commander)
        self._guides.draw_home_zones(brush, state)
        draw_discs(brush, state, beat, self._clock_s)
        draw_places(brush, state)
        self._miniatures.draw(brush, state, beat)
        scale_bar(brush)
        if commander and commander.planner:
            self._guides.draw_over_pieces(brush, commander.planner, commander.intent)
        if beat:
            draw_beat(brush, state, beat)
        self._floaters.draw(brush)
