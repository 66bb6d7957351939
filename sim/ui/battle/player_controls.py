"""The part for whoever plays: the action bar, its hotkeys and the line of advice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from sim.battle.commands import Command
from sim.battle.events import Event
from sim.narration.names import stand_in_notice
from sim.ui.battle.part import Part
from sim.ui.battle.table_pane import TablePane
from sim.ui.hud import action_bar
from sim.ui.hud.advice import advice
from sim.ui.hud.speed_bar import draw_pace_bar
from sim.ui.orders import cautions
from sim.ui.orders.automatic_steps import AutomaticSteps
from sim.ui.orders.intent import Intent
from sim.ui.orders.offers import Offer, Offers
from sim.ui.orders.wording import HOTKEYS
from sim.ui.toolkit import theme
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import ScreenLayout

_ORDER_KEYS = {key: name for name, key in HOTKEYS.items()}
_ONE_WAY = "There is one way there. A choice comes where a disc could harm this figure."
_ALONE = "Friends that are ready can be sent along before an activation has begun."
_RULER_ADVICE = "Tape", "Click to fix one end, and point at the other. Right-click puts it away."


class PlayerControls(Part):
    def __init__(self, pane: TablePane) -> None:
        self._pane, self._session, self._commander = pane, pane.session, pane.commander
        self._bar = CachedPanel()
        self._automatic = AutomaticSteps(pane.session, pane.commander, pane.stage.notice.say)
        self._looked_at: object = None
        self._last_offers: Offers | None = None
        for side in pane.session.state.setup.sides:
            if side.stand_in:
                pane.stage.notice.say(stand_in_notice(side.stand_in, side.player))

    @property
    def _own_move(self) -> bool:
        session = self._session
        return session.state.decider in session.people and not session.handed_over

    def handle(self, event: pygame.Event) -> bool:
        pane, commander, key = self._pane, self._commander, key_of(event)
        if key in (Key.SLOWER, Key.FASTER):
            self._session.change_speed(1 if key is Key.FASTER else -1)
        if key is None or key.group != "Orders":
            return False
        pane.key_message = ""
        if key is Key.END and self._own_move:
            # Pressed during the person's own move, it hurries that along.
            self._session.skip()
        if key is Key.NEXT:
            commander.select_next()
        elif key is Key.WAY:
            pane.key_message = "" if commander.next_way() else _ONE_WAY
        elif key is Key.UNDO and self._session.can_undo:
            commander.undo()
        elif key is Key.UNDO:
            pane.key_message = action_bar.NO_UNDO
        elif commander.offers:
            self._press(key, commander.offers)
        return True

    def _press(self, key: Key, offers: Offers) -> None:
        name = "shoot" if key is Key.AIM else _ORDER_KEYS[key]
        offer = next((each for each in (*offers.bar, *offers.chips) if each.key == name), None)
        if offer is None or offer.then is None:
            self._pane.key_message = offer.tip if offer else _ALONE
        elif key is Key.AIM and isinstance(offer.then, Intent):
            self._take(replace(offer, then=replace(offer.then, aim=not offer.then.aim)))
        else:
            self._commander.menu = None
            self._take(offer)

    def update(self, dt_s: float, shown: Sequence[Event], *, skipped: bool) -> None:
        session, settings = self._session, self._pane.stage.settings
        session.hurries_walks = settings.hurry_walks
        self._automatic.update(on=settings.automatic_steps)
        self._point_camera()

    def _point_camera(self) -> None:
        """At whatever the AI does that is worth seeing, and then at the person's own figure."""
        session, camera = self._session, self._pane.board.camera
        figures, timing = session.state.figures, session.timing
        if session.state.phase != "action" or not camera.table_px.width > 1:
            return
        if self._looked_at is None:
            camera.fill_view()
        selected = self._commander.selected if session.awaits_person else None
        subject = selected or (timing and getattr(timing.event, "target", session.state.active))
        key = subject, session.revision
        if key != self._looked_at and subject in figures:
            camera.keep_in_view(figures[subject].at)
        self._looked_at = key

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        commander, bar, right = self._commander, layout.bar, layout.strip.right
        if offers := commander.offers:
            self._last_offers = offers
            draw = partial(action_bar.draw_action_bar, canvas, bar, offers, self._take)
            self._bar.show(canvas, bar, offers, draw)
            right = action_bar.draw_chips(canvas, layout.strip, offers, self._take)
        elif self._last_offers and self._own_move:
            # Kept while a person's own command is shown, so that the bar does not flicker.
            action_bar.draw_action_bar(canvas, bar, self._last_offers, None)
        else:
            draw_pace_bar(canvas, action_bar.bar_cells(bar), self._session)
        action_bar.draw_undo(canvas, bar, commander.undo if self._session.can_undo else None)
        self._draw_advice(canvas, layout.strip, right)
        if commander.menu:
            action_bar.draw_menu(canvas, commander.menu, self._take, commander.cancel)

    def _draw_advice(self, canvas: Canvas, strip: FRect, right: float) -> None:
        pane, offers = self._pane, self._commander.offers
        who, what = _RULER_ADVICE if pane.measuring else advice(self._session, self._commander)
        ink = theme.ACCENT if pane.key_message or (offers and offers.spent) else theme.MUTED
        colour = pane.board.colours.get(self._session.state.decider or "", theme.TEXT)
        with canvas.clipped(FRect(strip.left, strip.top, right - strip.left, strip.height)):
            name = canvas.text(who, strip.midleft, theme.STRONG, colour, "midleft", room=200)
            at, room = (name.right + 10, strip.centery), right - name.right - 16
            canvas.text(pane.key_message or what, at, theme.BODY, ink, "midleft", fit=room)

    def _take(self, offer: Offer) -> None:
        pane, caution = self._pane, None
        pane.measuring, pane.key_message = False, ""
        if isinstance(offer.then, Command):
            self._commander.menu = None
            warn = pane.stage.settings.warn_of_unspent_shot and self._session.offers_help
            caution = cautions.of_command(self._session.state, offer.then, unspent_shot=warn)
        pane.confirm(caution, partial(self._commander.take, offer))
