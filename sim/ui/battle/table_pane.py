"""The table and the buttons under it: where a person points, and gives orders."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from sim.battle.commands import Command
from sim.battle.state import Figure
from sim.geometry.shapes import Point
from sim.ui.board.board import Board
from sim.ui.board.brush import Brush
from sim.ui.board.camera_input import CameraInput
from sim.ui.board.overlays import Overlays
from sim.ui.board.previews import draw_measurement, draw_preview, name_what_is_at
from sim.ui.dialogs.confirm import ConfirmScene
from sim.ui.hud import action_bar
from sim.ui.hud.overlay_bar import LENS_KEYS, Lens, draw_lens_bar
from sim.ui.hud.prompt import advice
from sim.ui.hud.speed_bar import draw_pace_bar
from sim.ui.orders import cautions, picking
from sim.ui.orders.commander import Commander
from sim.ui.orders.frame_budget import FrameBudget
from sim.ui.orders.intent import Intent
from sim.ui.orders.offers import Offer, Offers
from sim.ui.orders.preview import Caution
from sim.ui.orders.ruler import Measurement, measure
from sim.ui.orders.tips import HOTKEYS
from sim.ui.playback.session import Session
from sim.ui.shell.stage import Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import ScreenLayout

_ORDER_KEYS = {key: name for name, key in HOTKEYS.items()}
_SHIFTS, _ALTS = (pygame.K_LSHIFT, pygame.K_RSHIFT), (pygame.K_LALT, pygame.K_RALT)
_TAPE_ADVICE = "Click to fix one end, and point at the other. Right-click puts it away."


class TablePane:
    def __init__(self, stage: Stage, session: Session, board: Board) -> None:
        self._stage = stage
        self._session = session
        self._board = board
        self.commander = Commander(session)
        self.overlays = Overlays(session.state)
        #: As last drawn: the id of the figure under the pointer, and what a click would cost.
        self.pointed: str | None = None
        self.spending_ap = 0
        #: What the tape measure last showed; None while it is put away.
        self.measurement: Measurement | None = None
        self._camera_input = CameraInput(board.camera)
        self._frame_budget = FrameBudget(self.commander)
        self._bar = CachedPanel()
        self._taping = False
        self._tape_from: Point | None = None
        self._last_offers: Offers | None = None
        self._last_pointer: Point | None = None
        self._last_own: str | None = None
        # Why the last key did nothing.
        self._excuse = ""

    @property
    def busy(self) -> bool:
        """Whether more frames are needed, with or without input."""
        return self._frame_budget.busy or self._camera_input.panning

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was used."""
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._excuse = ""
        if self._camera_input.handle(event):
            return True
        if key := key_of(event):
            return self._press(key)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _SHIFTS:
            self.commander.marking = event.type == pygame.KEYDOWN
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _ALTS:
            self.commander.exact = event.type == pygame.KEYDOWN
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT:
            return self._camera_input.dragged or self._cancel()
        else:
            if event.type == pygame.WINDOWFOCUSLOST:
                self._let_go()
            return False
        return True

    def update(self, dt_s: float) -> None:
        commander = self.commander
        commander.refresh()
        self._last_offers = commander.offers or self._last_offers
        self._camera_input.update(dt_s)

    def draw_table(
        self,
        canvas: Canvas,
        layout: ScreenLayout,
        listed: str | None,
        mark: Callable[[Brush], object],
    ) -> None:
        """`listed` is the id of a figure that is pointed at elsewhere, such as in the roster.

        `mark` draws over the pieces, and under the legend and the preview.
        """
        session, state, board = self._session, self._session.state, self._board
        if self._stage.scenes and self._stage.scenes[-1].overlay:
            self._let_go()
        pointer = self._pointer(canvas) if canvas.hovered == "table" else None
        # A pointer on the move needs the frame's time more than a hotspot's glow does.
        sweeping = pointer != self._last_pointer and not self.commander.background.busy
        self._last_pointer = pointer
        dragging_kit = canvas.held is not None
        preview = self._frame_budget.frame(None if self._taping or dragging_kit else pointer)
        pointed = picking.figure_at(state, pointer) if pointer else None
        self.pointed = pointed.id if pointed else None
        self.spending_ap = preview.cost_ap * preview.allowed

        def zoom(notches: float) -> None:
            board.camera.zoom(round(notches), canvas.pointer_px)

        click = partial(self._click, canvas)
        canvas.control("table", Control(layout.table, click, zoom, on_slide=board.camera.slide))
        with board.framed(canvas, layout.table) as brush:
            commander, overlays = self.commander, self.overlays
            own, named = self._own_figure(), state.figures.get(listed or "")
            underlay = partial(
                overlays.draw, brush, state, commander.background, own, pointed or named
            )
            shows = commander.offers, frozenset((lens, self.pointed) for lens in overlays.shown)
            board.draw(
                brush,
                state,
                session.beat,
                commander if session.awaits_person else None,
                underlay,
                still_while=shows if sweeping and commander.offers and pointer else None,
            )
            mark(brush)
            overlays.draw_legend(brush)
            if named:
                brush.ring(named.base.grown(1.2), board.colours[named.gang], 2.5)
            if pointer:
                if not preview.target and not preview.warnings:
                    name_what_is_at(brush, state, pointer)
                draw_preview(brush, preview, pointer, board.labels)
            self._draw_tape(brush, own, pointer)

    def draw_buttons(self, canvas: Canvas, layout: ScreenLayout) -> None:
        """Last of all, since their menus lie over everything else."""
        commander, session, bar = self.commander, self._session, layout.bar
        right = layout.strip.right
        lenses: set[Lens] = (
            {*self.overlays.shown, "tape"} if self._taping else {*self.overlays.shown}
        )
        draw_lens_bar(canvas, layout.tools, lenses, self._toggle)
        if not session.people:
            # A show has its own buttons, and its commentary in place of advice.
            return
        if offers := commander.offers:
            draw = partial(action_bar.draw_action_bar, canvas, bar, offers, self._take)
            self._bar.show(canvas, bar, offers, draw)
            right = action_bar.draw_chips(canvas, layout.strip, offers, self._take)
        elif (
            self._last_offers
            and session.state.decider in session.people
            and not session.handed_over
        ):
            # Kept while a person's own command is shown, so that the bar does not flicker.
            action_bar.draw_action_bar(canvas, bar, self._last_offers, None)
        else:
            cells = action_bar.bar_cells(bar)
            draw_pace_bar(canvas, cells[0].union(cells[-3]), session)
        action_bar.draw_undo(canvas, bar, commander.undo if session.can_undo else None)
        self._draw_advice(canvas, layout.strip, right)
        if commander.menu:
            action_bar.draw_menu(canvas, commander.menu, self._take, commander.cancel)

    def _draw_advice(self, canvas: Canvas, strip: FRect, right: float) -> None:
        session, offers = self._session, self.commander.offers
        who, what = ("Tape", _TAPE_ADVICE) if self._taping else advice(session, self.commander)
        ink = theme.ACCENT if self._excuse or (offers and offers.spent) else theme.MUTED
        colour = self._board.colours.get(session.state.decider or "", theme.TEXT)
        with canvas.clipped(FRect(strip.left, strip.top, right - strip.left, strip.height)):
            name = canvas.text(who, strip.midleft, theme.STRONG, colour, "midleft", room=200)
            at, room = (name.right + 10, strip.centery), right - name.right - 16
            canvas.text(self._excuse or what, at, theme.BODY, ink, "midleft", room=room)

    def _draw_tape(self, brush: Brush, own: Figure | None, pointer: Point | None) -> None:
        start = self._tape_from or (own.at if own else None)
        if not self._taping:
            self.measurement = None
        elif start and pointer:
            self.measurement = measure(self._session.state, start, pointer)
        if self.measurement:
            draw_measurement(brush, self.measurement)

    def _own_figure(self) -> Figure | None:
        """The one that is selected; or, in a demo, that is acting or last acted."""
        session = self._session
        own = self.commander.selected if session.people else session.state.active
        self._last_own = own or self._last_own
        return session.state.figures.get(self._last_own or "")

    def _pointer(self, canvas: Canvas) -> Point:
        return self._board.camera.to_cm(canvas.pointer_px)

    def _press(self, key: Key) -> bool:
        commander, session = self.commander, self._session
        if key is Key.BACK and self._cancel():
            return True
        if key in LENS_KEYS:
            self._toggle(LENS_KEYS[key])
        elif key.group != "Orders" or not session.people:
            self._let_go()
            return False
        elif key is Key.NEXT:
            commander.select_next()
        elif key is Key.UNDO and session.can_undo:
            commander.undo()
        elif key is Key.UNDO:
            self._excuse = action_bar.NO_UNDO
        elif commander.offers:
            offer = commander.offers.on_bar("shoot" if key is Key.AIM else _ORDER_KEYS[key])
            if offer.then is None:
                self._excuse = offer.tip
            elif key is Key.AIM and isinstance(offer.then, Intent):
                self._take(replace(offer, then=replace(offer.then, aim=not offer.then.aim)))
            else:
                commander.menu = None
                self._take(offer)
        return True

    def _toggle(self, lens: Lens) -> None:
        if lens == "tape":
            self._taping, self._tape_from = not self._taping, None
        else:
            self.overlays.toggle(lens)

    def _cancel(self) -> bool:
        if self._taping and not self.commander.menu:
            self._toggle("tape")
            return True
        return self.commander.cancel()

    def _let_go(self) -> None:
        """For when another scene or window will be told that the keys came up."""
        self.commander.marking = self.commander.exact = False
        self._camera_input.let_go()

    def _click(self, canvas: Canvas) -> None:
        commander, at, self._excuse = self.commander, self._pointer(canvas), ""
        if self._taping:
            self._tape_from = at
        elif (preview := commander.preview(at)).allowed and not preview.marks:
            self._unless_dissuaded(preview.caution, partial(commander.give, *preview.commands))
        else:
            commander.click(at)

    def _take(self, offer: Offer) -> None:
        self._taping, self._excuse, caution = False, "", None
        if isinstance(offer.then, Command):
            self.commander.menu = None
            unspent_shot = self._stage.settings.warn_of_unspent_shot
            caution = cautions.of_command(
                self._session.state, offer.then, unspent_shot=unspent_shot
            )
        self._unless_dissuaded(caution, partial(self.commander.take, offer))

    def _unless_dissuaded(self, caution: Caution | None, go_on: Callable[[], object]) -> None:
        if caution:
            self._stage.push(ConfirmScene(self._stage, *caution, go_on))
        else:
            go_on()
