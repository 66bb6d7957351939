"""A person's side of the battle: the figure selected, the tool in hand and the menu open."""

import math
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sim.battle.commands import Action, Command, Deploy
from sim.battle.events import Commanded
from sim.battle.rules.turn import check_may_act
from sim.geometry.shapes import Point, between
from sim.ui.orders.background_work import BackgroundWork, Slices, finished
from sim.ui.orders.intent import Intent
from sim.ui.orders.offers import Offer, Offers
from sim.ui.orders.preview import Preview
from sim.ui.orders.previewer import Previewer
from sim.ui.orders.set_up import deploy_preview, hiding_preview
from sim.ui.orders.standing_orders import Order
from sim.ui.playback.session import Session

_GROUP_CM = 10.0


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
        #: By figure, what it is to go on with.
        self.orders: dict[str, Order] = {}
        #: The last command that was given and not taken back.
        self.last_order: Command | None = None
        #: The figure that it went to, if that was sent with others.
        self.sent: str | None = None

    def refresh(self) -> None:
        """Keep up with the session."""
        session = self._session
        revision = session.revision if session.awaits_person else None
        if revision == self._revision:
            return
        self._revision = revision
        self.previewer = self.offers = self.menu = self._previewed = None
        if choices := self.selectable():
            self.select(self.selected if self.selected in choices else self._offered(choices))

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

    def next_way(self) -> bool:
        """Choose another way to deal with the disc in the last preview. False if there is none."""
        ways = [w for w in self._previewed[1].ways if w.ap is not None] if self._previewed else []
        if len(ways) > 1:
            after = next(number for number, way in enumerate(ways, 1) if way.chosen)
            self.set_intent(replace(self.intent, way=ways[after % len(ways)].kind))
        return len(ways) > 1

    def prepare(self, at: Point) -> bool:
        """Do a slice of the slow work that a preview needs. True once there is none left."""
        return self.previewer is None or self.previewer.prepare(self.intent, at)

    def preview(self, at: Point) -> Preview:
        return finished(self.previewing(at))

    def previewing(self, at: Point) -> Slices[Preview]:
        intent = replace(
            self.intent,
            adding_waypoint=self.intent.adding_waypoint or self.adding_waypoint,
            exact=self.intent.exact or self.exact,
        )
        if self._previewed is None or self._previewed[0] != (at, intent):
            self._previewed = (at, intent), (yield from self._preview(at, intent))
        return self._previewed[1]

    def click(self, at: Point) -> None:
        preview = self.preview(at)
        if preview.selects in self.intent.together:
            self.set_intent(replace(self.intent, together=self.intent.together - {preview.selects}))
        elif preview.selects:
            self.select(preview.selects)
        elif preview.allowed and preview.adds_waypoint:
            routes = tuple(dict.fromkeys([*self.intent.routes, preview.path]))
            self.set_intent(replace(self.intent, routes=routes, adding_waypoint=False))
        elif preview.allowed:
            self.carry_out(preview, at)

    def carry_out(self, preview: Preview, at: Point) -> None:
        """Give the commands of a click, and remember whatever they leave to be done."""
        state, together = self._session.state, self.intent.together
        figure = self.previewer.figure if self.previewer and self.intent.tool == "move" else None
        if not self.give(*preview.commands) or not figure or not preview.whole_path:
            return
        if preview.unfinished:
            goal = at if preview.target else preview.whole_path[-1]
            self.orders[figure.id] = Order(goal, bool(preview.target), state.turn, figure.allowance)
        if together:
            self.sent, (x, y) = figure.id, preview.whole_path[-1]
        friends = [friend for friend in state.figures.values() if friend.id in together]
        spread_cm = max([_GROUP_CM, *(math.dist(friend.at, figure.at) for friend in friends)])
        for friend in friends:
            # They keep their places round it, but close up.
            beside = between(figure.at, friend.at, _GROUP_CM / spread_cm)
            goal = x + beside[0] - figure.at[0], y + beside[1] - figure.at[1]
            self.orders[friend.id] = Order(goal, False, state.turn, friend.allowance, together=True)

    def go_on(self, step: Preview, order: Order) -> None:
        """Take the selected figure's next step of an order."""
        assert self.selected is not None
        key = self.selected
        self._session.give(step.commands, automatic=True)
        self.last_order, self.sent = step.commands[-1], key if order.together else None
        if step.unfinished:
            self.orders[key] = order

    def undo(self) -> None:
        """Take back the last order, and select the figure that it was given to."""
        session, before = self._session, list(self._session.events)
        session.undo()
        self.orders, self.last_order = {}, None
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
        elif isinstance(offer.then, partial):
            self.set_intent(offer.then())
        elif offer.then is not None:
            self.give(offer.then)

    def give(self, *commands: Command) -> bool:
        """Return whether any of them was played."""
        before = len(self._session.events)
        self._session.give(commands)
        if played := len(self._session.events) > before:
            self.orders.pop(self.selected or "", None)
            self.last_order, self.sent = commands[-1], None
        self.refresh()
        return played

    def cancel(self) -> bool:
        """Drop the menu, or the last waypoint, the tool or the orders. False if there was none."""
        if self.menu:
            self.menu = None
        elif self.previewer and self.intent.routes:
            self.set_intent(replace(self.intent, routes=self.intent.routes[:-1]))
        elif self.previewer and self.intent != Intent():
            self.set_intent(Intent())
        elif self.orders:
            self.orders.clear()
        else:
            return False
        return True

    def set_intent(self, intent: Intent) -> None:
        self.intent, self.menu, self._previewed = intent, None, None
        self.offers = Offers(self.previewer, intent) if self.previewer else None

    def _offered(self, choices: list[str]) -> str:
        """Return the next down the roster that has no order to go on with."""
        roster = list(self._session.state.figures)
        last = roster.index(self.selected) if self.selected in roster and self.last_order else -1
        after = {key: (number - last - 1) % len(roster) for number, key in enumerate(roster)}
        return min(choices, key=lambda key: (key in self.orders, after.get(key, 0)))

    def _preview(self, at: Point, intent: Intent) -> Slices[Preview]:
        state = self._session.state
        if not self._session.awaits_person or not state.table.contains(at):
            return Preview()
        if self.previewer:
            return (yield from self.previewer.previewing(intent, at))
        if state.phase == "hiding":
            return hiding_preview(state, at)
        assert state.decider is not None and self.selected is not None
        return deploy_preview(state, state.decider, self.selected, at)
