"""The table as a person points at it: previews, clicks, the overlays and the ruler."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from sim.battle.state import Figure
from sim.geometry.shapes import Point
from sim.ui.board.board import Board
from sim.ui.board.brush import Brush
from sim.ui.board.camera_input import CameraInput
from sim.ui.board.overlays import Overlays
from sim.ui.board.previews import draw_measurement, draw_name_tag, draw_preview
from sim.ui.dialogs.confirm import ConfirmScene
from sim.ui.hud.overlay_bar import VIEW_TOOL_KEYS, ViewTool, draw_overlay_bar
from sim.ui.hud.roster import listed_figure
from sim.ui.orders import picking
from sim.ui.orders.commander import Commander
from sim.ui.orders.frame_budget import FrameBudget
from sim.ui.orders.preview import Caution, Preview
from sim.ui.orders.ruler import Measurement, measure
from sim.ui.playback.session import Session
from sim.ui.shell.stage import Stage
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Callback, Canvas, Control
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import ScreenLayout

_SHIFTS, _ALTS = (pygame.K_LSHIFT, pygame.K_RSHIFT), (pygame.K_LALT, pygame.K_RALT)


class TablePane:
    """`update` works out all that the pointer means, and `draw` only reads it."""

    def __init__(self, stage: Stage, session: Session) -> None:
        self.stage = stage
        self.session = session
        self.board = Board(session.state.setup)
        self.commander = Commander(session)
        self.overlays = Overlays(session.state)
        #: The id of the figure under the pointer.
        self.pointed: str | None = None
        #: Whether the ruler is out, and what it last showed.
        self.measuring = False
        self.measurement: Measurement | None = None
        #: Whether the panels beside the table are folded away.
        self.folded = False
        #: Why the last key did nothing, until the next key or click.
        self.key_message = ""
        self._camera_input = CameraInput(self.board.camera)
        self._frame_budget = FrameBudget(self.commander)
        self._buttons = CachedPanel()
        self._ruler_start: Point | None = None
        self._pointer: Point | None = None
        self._pointer_moving = False
        self._preview = Preview()
        self._name_tag: picking.NameTag | None = None
        self._pointed_in_roster: Figure | None = None
        self._last_own: str | None = None

    @property
    def busy(self) -> bool:
        """Whether more frames are needed, with or without input."""
        return self._frame_budget.busy or self._camera_input.panning

    @property
    def spending_ap(self) -> int:
        return self._preview.cost_ap * self._preview.allowed

    def handle(self, event: pygame.Event) -> bool:
        """Return True if the event was used."""
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.key_message = ""
        if self._camera_input.handle(event):
            return True
        key = key_of(event)
        if key is Key.BACK and self._cancel():
            return True
        if key and key in VIEW_TOOL_KEYS:
            self._toggle(VIEW_TOOL_KEYS[key])
        elif key or event.type == pygame.WINDOWFOCUSLOST:
            self.release_keys()
            return False
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _SHIFTS:
            self.commander.adding_waypoint = event.type == pygame.KEYDOWN
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _ALTS:
            self.commander.exact = event.type == pygame.KEYDOWN
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT:
            return self._camera_input.dragged or self._cancel()
        else:
            return False
        return True

    def release_keys(self) -> None:
        """Forget the keys that are held, since another scene or window will see them come up."""
        self.commander.adding_waypoint = self.commander.exact = False
        self._camera_input.release_keys()

    def confirm(self, caution: Caution | None, go_on: Callback) -> None:
        """Go on at once if there is no caution, or else ask first."""
        if caution:
            self.stage.push(ConfirmScene(self.stage, *caution, go_on))
        else:
            go_on()

    def update(self, dt_s: float) -> None:
        canvas, state, commander = self.stage.canvas, self.session.state, self.commander
        camera = self.board.camera
        commander.refresh()
        self._camera_input.update(dt_s)
        pointer = self._pointed_at(canvas) if canvas.hovered == "table" else None
        self._pointer_moving = pointer != self._pointer and not commander.background.busy
        self._pointer = pointer
        ordering = not self.measuring and canvas.held is None
        self._preview = preview = self._frame_budget.frame(pointer if ordering else None)
        pointed = picking.figure_at(state, pointer) if pointer else None
        self.pointed = pointed.id if pointed else None
        self._pointed_in_roster = state.figures.get(listed_figure(canvas.hovered) or "")
        unnamed = not preview.label
        self._name_tag = picking.name_tag_at(state, pointer) if pointer and unnamed else None
        own, subject = self._own_figure(), pointed or self._pointed_in_roster
        scales = camera.px_per_cm, canvas.scale
        self.overlays.update(state, commander.background, own, subject, scales)
        deciding = commander if self.session.awaits_person else None
        self.board.highlights.update(state, deciding, camera.px_per_cm)
        start = self._ruler_start or (own.at if own else None)
        if not self.measuring:
            self.measurement = None
        elif start and pointer:
            self.measurement = measure(state, start, pointer)

    def draw(self, canvas: Canvas, layout: ScreenLayout, mark: Callable[[Brush], object]) -> None:
        """`mark` draws over the pieces, and under the legend and the preview."""
        state, board, overlays = self.session.state, self.board, self.overlays

        def zoom(notches: float) -> None:
            board.camera.zoom(round(notches), canvas.pointer_px)

        click = partial(self._click, canvas)
        canvas.control("table", Control(layout.table, click, zoom, on_slide=board.camera.slide))
        # A pointer on the move needs the frame's time more than a hotspot's glow does.
        reusable = self._pointer_moving and self._pointer and self.commander.offers
        appearance = (
            self.commander.offers,
            frozenset(self.commander.orders),
            frozenset((view_tool, self.pointed) for view_tool in overlays.shown),
        )
        with board.framed(canvas, layout.table) as brush:
            underlay = partial(overlays.draw, brush, state)
            board.draw(
                brush, state, self.session.timing, underlay, appearance if reusable else None
            )
            mark(brush)
            overlays.draw_legend(brush)
            if listed := self._pointed_in_roster:
                draw_name_tag(brush, picking.NameTag(listed.name, listed.base, listed.standing))
            if self._name_tag:
                draw_name_tag(brush, self._name_tag)
            if self._pointer:
                draw_preview(brush, self._preview, self._pointer)
            if self.measurement:
                draw_measurement(brush, self.measurement)

    def draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        switches: dict[ViewTool, bool] = {"tape": self.measuring, "fold": self.folded}
        shown = {*self.overlays.shown, *filter(switches.__getitem__, switches)}
        draw = partial(draw_overlay_bar, canvas, box, shown, self._toggle)
        self._buttons.show(canvas, box, shown, draw)

    def _pointed_at(self, canvas: Canvas) -> Point:
        commander, at = self.commander, self.board.camera.to_cm(canvas.pointer_px)
        state, intent = self.session.state, commander.intent
        on_ground = commander.exact or commander.adding_waypoint or intent.wants_ground
        if self.measuring or on_ground or state.phase != "action":
            return at
        return picking.meant(state, at, commander.selected)

    def _own_figure(self) -> Figure | None:
        """Return the figure that is selected; or, in a demo, that is acting or last acted."""
        own = self.commander.selected if self.session.people else self.session.state.active
        self._last_own = own or self._last_own
        return self.session.state.figures.get(self._last_own or "")

    def _toggle(self, view_tool: ViewTool) -> None:
        if view_tool == "tape":
            self.measuring, self._ruler_start = not self.measuring, None
        elif view_tool == "fold":
            self.folded = not self.folded
        else:
            self.overlays.toggle(view_tool)

    def _cancel(self) -> bool:
        if self.measuring and not self.commander.menu:
            self._toggle("tape")
            return True
        return self.commander.cancel()

    def _click(self, canvas: Canvas) -> None:
        commander, at = self.commander, self._pointed_at(canvas)
        self.key_message = ""
        if self.measuring:
            self._ruler_start = at
        elif (preview := commander.preview(at)).allowed and not preview.adds_waypoint:
            self.confirm(preview.caution, partial(commander.carry_out, preview, at))
        else:
            commander.click(at)
