"""A person's side of the battle: the figure selected, the tool in hand and the menu open."""

from dataclasses import replace
from typing import NamedTuple

from sim.battle.commands import Action, Command, Deploy
from sim.battle.events import Commanded
from sim.battle.rules.turn import check_may_act
from sim.geometry.shapes import Point
from sim.ui.orders.background_work import BackgroundWork
from sim.ui.orders.intent import Intent
from sim.ui.orders.offers import Offer, Offers
from sim.ui.orders.preview import Preview
from sim.ui.orders.previewer import Previewer
from sim.ui.orders.set_up import deploy_preview, hiding_preview
from sim.ui.playback.session import Session


class Menu(NamedTuple):
    #: The key of the button that it hangs from.
    under: str
    offers: tuple[Offer, ...]


class Commander:
    """Nothing that it holds is part of the battle: only `click` and `take` give commands."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._revision: int | None = None
        self._previewed: tuple[tuple[Point, Intent], Preview] | None = None
        self.selected: str | None = None
        self.intent = Intent()
        #: Whether Shift is down, and Alt: while it is, each does what its chip does.
        self.adding_waypoint = self.exact = False
        self.background = BackgroundWork()
        self.menu: Menu | None = None
        #: These two are None unless a person must now choose an action.
        self.previewer: Previewer | None = None
        self.offers: Offers | None = None

    def refresh(self) -> None:
        """Keep up with the session."""
        session = self._session
        revision = session.revision if session.awaits_person else None
        if revision == self._revision:
            return
        self._revision = revision
        self.previewer = self.offers = self.menu = self._previewed = None
        if choices := self.selectable():
            self.select(self.selected if self.selected in choices else choices[0])

    def selectable(self) -> list[str]:
        """The figures that may now deploy or act."""
        state = self._session.state
        if not self._session.awaits_person or state.decider is None or state.phase == "hiding":
            return []
        if state.phase == "deployment":
            return state.reserves(state.decider)
        return [figure for figure in state.figures if not check_may_act(state, figure)]

    def select(self, figure_id: str) -> None:
        state = self._session.state
        self.selected = figure_id
        if state.phase == "action":
            self.previewer = Previewer(state, state.figures[figure_id])
        self.set_intent(Intent())

    def select_next(self) -> None:
        if (choices := self.selectable()) and self.selected in choices:
            self.select(choices[(choices.index(self.selected) + 1) % len(choices)])

    def prepare(self, at: Point) -> bool:
        """Do a slice of the slow work that a preview needs. True once there is none left."""
        return self.previewer is None or self.previewer.prepare(self.intent, at)

    def preview(self, at: Point) -> Preview:
        intent = replace(
            self.intent,
            adding_waypoint=self.intent.adding_waypoint or self.adding_waypoint,
            exact=self.intent.exact or self.exact,
        )
        if self._previewed is None or self._previewed[0] != (at, intent):
            self._previewed = (at, intent), self._preview(at, intent)
        return self._previewed[1]

    def click(self, at: Point) -> None:
        preview = self.preview(at)
        if preview.selects:
            self.select(preview.selects)
        elif preview.allowed and preview.adds_waypoint:
            routes = tuple(dict.fromkeys([*self.intent.routes, preview.path]))
            self.set_intent(replace(self.intent, routes=routes, adding_waypoint=False))
        elif preview.allowed:
            self.give(*preview.commands)

    def undo(self) -> None:
        """Take back the last order, and select the figure that it was given to."""
        session, before = self._session, list(self._session.events)
        session.undo()
        for event in before[len(session.events) :][:1]:
            if isinstance(event, Commanded) and isinstance(event.command, Action | Deploy):
                self.selected = event.command.figure
        self.refresh()

    def take(self, offer: Offer) -> None:
        under, self.menu = self.menu.under if self.menu else offer.key, None
        if isinstance(offer.then, tuple):
            self.menu = Menu(under, offer.then)
        elif isinstance(offer.then, Intent):
            self.set_intent(offer.then)
        elif offer.then is not None:
            self.give(offer.then)

    def give(self, *commands: Command) -> None:
        self._session.give(commands)
        self.refresh()

    def cancel(self) -> bool:
        """Close the menu, or drop the last waypoint, or put down the tool. False if none was."""
        if self.menu:
            self.menu = None
        elif self.previewer and self.intent.routes:
            self.set_intent(replace(self.intent, routes=self.intent.routes[:-1]))
        elif self.previewer and self.intent != Intent():
            self.set_intent(Intent())
        else:
            return False
        return True

    def set_intent(self, intent: Intent) -> None:
        self.intent, self.menu, self._previewed = intent, None, None
        self.offers = Offers(self.previewer, intent) if self.previewer else None

    def _preview(self, at: Point, intent: Intent) -> Preview:
        state = self._session.state
        if not self._session.awaits_person or not state.table.contains(at):
            return Preview()
        if self.previewer:
            return self.previewer.preview(intent, at)
        if state.phase == "hiding":
            return hiding_preview(state, at)
        assert state.decider is not None and self.selected is not None
        return deploy_preview(state, state.decider, self.selected, at)
