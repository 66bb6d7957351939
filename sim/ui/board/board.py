"""The whole table, layer by layer."""

import math
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager

from pygame import FRect, Surface

from sim.battle.events import Event, Moved
from sim.battle.setup import Setup
from sim.battle.state import State
from sim.ui.art.looks import gang_colours
from sim.ui.board.blasts import draw_scorch
from sim.ui.board.brush import Brush
from sim.ui.board.caches import draw_buried_caches, draw_dropped_caches
from sim.ui.board.camera import Camera
from sim.ui.board.effects import Effects
from sim.ui.board.figures import Figures
from sim.ui.board.floating_results import FloatingResults
from sim.ui.board.highlights import Highlights, draw_home_zones
from sim.ui.board.labels import Labels
from sim.ui.board.objectives import draw_grounds, draw_lying_prizes, name_objectives
from sim.ui.board.pieces import draw_discs, draw_places, number_discs
from sim.ui.board.sprites import Sprites
from sim.ui.board.table_picture import TablePicture, scale_bar
from sim.ui.board.tags import draw_tags
from sim.ui.board.weather import draw_weather, tint_ground
from sim.ui.board.wilds import draw_alarm, draw_lairs, name_lairs
from sim.ui.playback.event_timing import EventTiming
from sim.ui.toolkit.canvas import Callback, Canvas


class Board:
    def __init__(self, setup: Setup) -> None:
        self.camera = Camera(setup.map.width_cm, setup.map.height_cm)
        self.colours = gang_colours(setup)
        #: Nothing slides, shakes, pulses, tumbles or flashes, and everything is still told.
        self.reduced_motion = False
        self.shows_scale = True
        #: Where the last frame put its labels, in the canvas's units.
        self.labels: list[FRect] = []
        self._table_picture = TablePicture(setup.map)
        self.highlights = Highlights()
        self._sprites = Sprites()
        self._figures = Figures(self.colours, self._sprites)
        self._effects = Effects()
        self._results = FloatingResults()
        self._background: Surface | None = None
        self._background_key: object = None
        self._cached_pieces: tuple[object, Surface, Labels] | None = None
        self._clock_s = 0.0
        self._in_event = False

    @property
    def animating(self) -> bool:
        """Whether the next frame may differ from the last by more than a hotspot's glow."""
        unfinished = self._sprites.behind or not self._table_picture.settled
        moving = self._in_event or self.camera.gliding or self._figures.poses.gliding
        return unfinished or moving or bool(self._results)

    @property
    def painted(self) -> bool:
        """Whether the table is more than a sketch."""
        return self._table_picture.painted

    def reset(self) -> None:
        """Forget all that events left behind, as after an undo or a skip."""
        self._figures = Figures(self.colours, self._sprites)
        self._effects, self._results, self._in_event = Effects(), FloatingResults(), False

    def allow_stale_sprites(self) -> None:
        """Spread the painting of sprites over frames, so that a seek is quick whatever changed."""
        self._sprites.jump()

    def finish_painting(self) -> None:
        """Wait for the table to be painted for the last frame's size, as a screenshot must."""
        self._table_picture.finish(self.camera)

    def update(self, state: State, shown: Iterable[Event], dt_s: float) -> None:
        self._clock_s += 0 if self.reduced_motion else dt_s
        self.camera.glide(math.inf if self.reduced_motion else dt_s)
        self._results.update(dt_s)
        self._figures.poses.update(math.inf if self.reduced_motion else dt_s)
        for event in shown:
            self._figures.poses.on_event(state, event)
            self._effects.on_event(state, event)
            self._results.on_event(state, event)

    def glide(self, move: Moved) -> None:
        """Show a walk that the battle does not wait for, so that several go together."""
        self._figures.poses.glide(move)

    @contextmanager
    def framed(self, canvas: Canvas, box: FRect) -> Iterator[Brush]:
        """Point the camera at part of the canvas, and keep all drawing inside it."""
        self.camera.frame(canvas.px(box))
        with canvas.clipped(box):
            yield (brush := Brush(canvas, self.camera))
            brush.labels.draw()
            self.labels = brush.labels.boxes

    def draw(
        self,
        brush: Brush,
        state: State,
        timing: EventTiming | None = None,
        underlay: Callback = lambda: None,
        cache_key: Hashable = None,
    ) -> None:
        """Draw the table. `underlay` draws on the ground, under the pieces.

        For as long as `cache_key` stays the same, but not None, the pieces are not drawn again.
        """
        timing = timing if timing and timing.progress < 1 else None
        self._in_event = timing is not None
        moving = None if self.reduced_motion else timing
        surface, view = brush.canvas.surface, self.camera.viewport
        key = cache_key, self.camera.table_px, view.copy(), brush.canvas.scale
        if self._cached_pieces and self._cached_pieces[0] == key:
            surface.blit(self._cached_pieces[1], view)
            brush.labels = self._cached_pieces[2].copy()
        else:
            self._draw_pieces(brush, state, moving, underlay)
            settled = self._table_picture.settled and not self._sprites.behind
            still = settled and not self._figures.poses.gliding
            keep = cache_key is not None and still and surface.get_clip().contains(view)
            self._cached_pieces = (
                (key, surface.subsurface(view).copy(), brush.labels.copy()) if keep else None
            )
        self.highlights.draw_over_pieces(brush)
        if moving:
            self._effects.draw(brush, state, moving)
        elif timing:
            self._effects.draw_static(brush, state, timing.event)
        self._results.draw(brush, reduced_motion=self.reduced_motion)

    def _draw_pieces(
        self, brush: Brush, state: State, moving: EventTiming | None, underlay: Callback
    ) -> None:
        self._sprites.begin(brush.px_per_cm)
        self._draw_background(brush, state)
        if self.shows_scale:
            scale_bar(brush)
        draw_weather(brush, state, self._clock_s)
        draw_alarm(brush, state)
        underlay()
        self.highlights.draw_under_pieces(brush, state)
        if state.phase != "action":
            # During the set-up the zones are named, and must show over any veil.
            draw_home_zones(brush, state, self.colours)
        draw_discs(brush, self._sprites, state, moving, self._clock_s)
        draw_grounds(brush, state, self.colours)
        draw_lairs(brush, state)
        draw_places(brush, self._sprites, state)
        draw_buried_caches(brush, state, self.colours)
        figures = self._figures.draw(brush, state, moving, self.highlights.chosen)
        draw_dropped_caches(brush, state)
        draw_lying_prizes(brush, state)
        brush.labels.precious += figures.values()
        if state.phase != "over":
            draw_tags(brush, state, figures)
        name_objectives(brush, state, self.colours)
        name_lairs(brush, state)
        number_discs(brush, state)

    def _draw_background(self, brush: Brush, state: State) -> None:
        """With the marks on it, which seldom change and so are kept in the same picture."""
        surface, view = brush.canvas.surface, self.camera.viewport
        playing, scorches = state.phase == "action", tuple(self._effects.scorches)
        key = self.camera.table_px, view.copy(), brush.canvas.scale, playing, scorches
        if key == self._background_key and self._background:
            surface.blit(self._background, view)
            return
        self._table_picture.draw(brush)
        tint_ground(brush, state)
        for scorch in scorches:
            draw_scorch(brush, scorch)
        if playing:
            draw_home_zones(brush, state, self.colours)
        settled = key == self._background_key and self._table_picture.settled
        whole = surface.get_clip().contains(view)
        self._background = surface.subsurface(view).copy() if settled and whole else None
        self._background_key = key
