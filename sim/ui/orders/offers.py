"""What the action bar and its menus offer a figure, and why not."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from msgspec.structs import astuple

from sim.battle import commands as cmd
from sim.battle.options import actions
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.battle.rules import close_combat, kit, movement
from sim.battle.rules.contact import check_down_friend_in_contact, in_contact
from sim.battle.state import Figure, State
from sim.narration import names
from sim.narration.commands import label
from sim.ui.orders.intent import Intent, Tool
from sim.ui.orders.odds import odds_of
from sim.ui.orders.previewer import HOP_TOOLS, TOO_FAR, Previewer
from sim.ui.orders.standing_orders import enemy_near
from sim.ui.orders.wording import BUTTON_ACTIONS, Lack, WhyNot, in_words, tip


@dataclass(frozen=True)
class Offer:
    key: str
    label: str
    #: What it costs; or, if there is nothing to do, why not.
    note: str = ""
    #: A command to give; a tool to take up, which may be slow to make; or a menu to open.
    then: "cmd.Command | Intent | partial[Intent] | tuple[Offer, ...] | None" = None
    chosen: bool = False
    #: In full sentences: what it does, or why it cannot be done.
    tip: str = ""
    why_not: WhyNot | None = None


_ON_THE_BAR = (cmd.Overwatch, cmd.Search, cmd.Scan)
# Even with one choice these open a menu, so that a person sees what would be lost.
_NEVER_AT_ONCE = (cmd.PassItem, cmd.Leave)
# The odds of any other roll are put on its button.
_ODDS_ON_THE_TABLE = (cmd.Search, cmd.Throw)


class Offers:
    """Everything that one figure might do now. Make a new one when the state changes."""

    def __init__(self, previewer: Previewer, intent: Intent) -> None:
        self._previewer, self._intent = previewer, intent
        self._state, self._figure = previewer.state, previewer.figure
        others = (f for f in self._state.members(self._figure.gang) if f is not self._figure)
        self._beside = [other for other in others if in_contact(self._state, self._figure, other)]
        listed = list(actions(self._state, self._figure))
        kinds = {kind: self._kind(kind, listed) for kind in BUTTON_ACTIONS}
        if not self._state.prizes:
            del kinds[cmd.Seize]
        if not self._state.caches:
            del kinds[cmd.Dig]
        rest = [self._throw(), self._drag(), *(kinds[k] for k in kinds if k not in _ON_THE_BAR)]
        rest = [self._explained(offer) for offer in rest]
        more = (*rest, self._explained(_of_command(self._state, cmd.Withdraw(), "withdraw")))
        bar = (
            self._move(),
            self._tool("shoot", f"{self._state.rules.ap.shoot} AP", previewer.why_no_shot),
            self._tool("fight", f"{self._state.rules.ap.fight} AP", previewer.why_no_fight),
            self._hop("leap"),
            self._hop("climb"),
            *(kinds[kind] for kind in _ON_THE_BAR),
            Offer("more", "More", "actions", more),
            Offer("end", "End", "Space", cmd.EndActivation(self._figure.id)),
        )
        self.bar = tuple(map(self._explained, bar))
        idle = ("move", "more", "end", _key(cmd.PassItem))
        #: Whether walking is all that is left; and ending the activation, or as good as.
        self.only_walks = all(o.then is None or o.key in idle for o in (*self.bar, *rest))
        self.spent = self.only_walks and previewer.walker().range_cm < self._figure.radius
        timely = (
            replace(offer, key=f"now:{offer.key}")
            for offer in rest
            if offer.then is not None and (offer.key != _key(cmd.Leave) or self._figure.prize)
        )
        #: Shown above the bar: what the moment allows, or else the choices of the tool in hand.
        self.chips = (*(timely if intent.tool == "move" else ()), *self._choices())

    def on_bar(self, key: str) -> Offer:
        return next(offer for offer in self.bar if offer.key == key)

    def _explained(self, offer: Offer) -> Offer:
        text = tip(self._state, self._figure, offer.key, offer.label, offer.why_not)
        return replace(offer, tip=text)

    def _tool(self, tool: Tool, note: str, why_not: WhyNot | None) -> Offer:
        then = replace(self._intent, tool=tool, subject=None, routes=())
        return _unless(why_not, Offer(tool, tool.title(), note, then, self._intent.tool == tool))

    def _move(self) -> Offer:
        stuck = not self._previewer.walker().range_cm
        note = f"{movement.cm_per_ap(self._state, self._figure):g} cm an AP"
        return self._tool("move", note, Refusal.NOT_ENOUGH_AP if stuck else None)

    def _hop(self, tool: Tool) -> Offer:
        hops = self._previewer.hops(HOP_TOOLS[tool])
        note = f"nearest {hops.nearest.cost_ap} AP" if hops.nearest else ""
        return self._tool(tool, note, hops.why_not)

    def _throw(self) -> Offer:
        state, figure = self._state, self._figure
        grenades = {item.kind: item for item in figure.items if item.kind in state.rules.grenades}
        choices = []
        for item in grenades.values():
            offer = _of_command(state, cmd.Throw(figure.id, figure.at, item.id), f"throw:{item.id}")
            choices.append(replace(offer, then=offer.then and Intent("throw", item.id)))
        return _one_of("throw", "Throw", choices, Lack.GRENADE)

    def _drag(self) -> Offer:
        state, figure, choices = self._state, self._figure, []
        for friend in (f.id for f in state.members(figure.gang) if f.status == "down"):
            refusal = check_down_friend_in_contact(state, figure, friend)
            name, drag = label(state, cmd.Move(figure.id, (), friend)), Intent("drag", friend)
            choices.append(_unless(refusal, Offer(f"drag:{friend}", name, "a slow move", drag)))
        return _one_of("drag", "Drag", choices, Lack.DOWN_FRIEND)

    def _kind(self, kind: type[cmd.Action], listed: Sequence[cmd.Command]) -> Offer:
        key, (name, lack) = _key(kind), BUTTON_ACTIONS[kind]
        commands = [command for command in listed if type(command) is kind]
        if kind is cmd.PassItem:
            # There are scores of them, and nearly all are with friends who are far away.
            commands = [c for c in commands if self._within_reach(c)] or commands[:1]
        choices = [_of_command(self._state, c, ":".join([key, *_objects(c)])) for c in commands]
        # The reason given is that of the attempt which came nearest to being allowed.
        choices.sort(key=lambda choice: choice.why_not in TOO_FAR)
        return _one_of(key, name, choices, lack, at_once=kind not in _NEVER_AT_ONCE)

    def _within_reach(self, passing: cmd.Command) -> bool:
        assert isinstance(passing, cmd.PassItem)
        return any(passing.to == friend.id or friend.item(passing.item) for friend in self._beside)

    def _switch(self, key: str, name: str, field: str) -> Offer:
        """Return a chip that turns one field of the intent on or off."""
        on = getattr(self._intent, field)
        change: dict[str, Any] = {field: not on}
        return self._explained(Offer(key, name, then=replace(self._intent, **change), chosen=on))

    def _walking_choices(self) -> Iterator[Offer]:
        state, intent = self._state, self._intent
        ready = (f for f in state.friends(self._figure) if f.ready and not state.active)
        if intent.tool == "move" and (friends := list(ready)):
            yield self._explained(_together(state, intent, friends))
        if self._previewer.walker().avoids_discs:
            on = intent.way == "through"
            then = replace(intent, way=None if on else "through")
            yield self._explained(Offer("through", "Over discs", then=then, chosen=on))

    def _choices(self) -> Iterator[Offer]:
        state, figure, intent = self._state, self._figure, self._intent
        if intent.walks and self._previewer.walker().range_cm:
            yield from self._walking_choices()
            yield self._switch("waypoint", "Waypoint", "adding_waypoint")
            yield self._switch("exact", "Just walk", "exact")
        elif intent.tool == "shoot":
            guns = kit.working_guns(state, figure)
            if len(guns) > 1:
                named = {gun.id: names.kind_name(state, gun.kind) for gun in guns}
                yield _drop_down("gun", {None: "best odds", **named}, intent, "gun")
            most = max(state.rules.guns[gun.kind].dice for gun in guns)
            if most > 1:
                fewer = {dice: str(dice) for dice in range(1, most)}
                yield _drop_down("dice", {None: "all", **fewer}, intent, "most_dice")
            yield self._switch("aim", f"Aim: +{state.rules.ap.aim} AP", "aim")
        elif intent.tool == "fight":
            weapons = close_combat.weapons(state, figure)
            named = {w.id: names.weapon_name(state, figure, w.kind) for w in weapons}
            yield _drop_down("weapon", {None: "best odds", **named}, intent, "weapon")


def _together(state: State, intent: Intent, friends: list[Figure]) -> Offer:
    if intent.together:
        note, alone = f"{len(intent.together)} more", replace(intent, together=frozenset())
        return Offer("together", "Together", note, alone, chosen=True)
    return Offer("together", "Together", then=partial(_gather, state, intent, friends))


def _gather(state: State, intent: Intent, friends: list[Figure]) -> Intent:
    return replace(intent, together=frozenset(f.id for f in friends if not enemy_near(state, f)))


def _unless(why_not: WhyNot | None, offer: Offer) -> Offer:
    return replace(offer, note=in_words(why_not), then=None, why_not=why_not) if why_not else offer


def _key(kind: type[cmd.Action]) -> str:
    return str(kind.__struct_config__.tag)


def _objects(command: cmd.Command) -> list[str]:
    """The ids that a command names, after that of the figure."""
    return [str(value) for value in astuple(command)[1:]]


def _of_command(state: State, command: cmd.Command, key: str) -> Offer:
    name = label(state, command)
    if isinstance(command, cmd.PassItem) and command.to == command.figure:
        giver = state.holder(command.item)
        name += f" from {giver.name}" if giver else ""
    if refusal := check(state, command):
        return _unless(refusal, Offer(key, name))
    cost = f"{cost_ap(state, command)} AP" if isinstance(command, cmd.Action) else ""
    if not isinstance(command, _ODDS_ON_THE_TABLE) and (odds := odds_of(state, command)):
        cost += f" · {odds.chance[0]}"
    return Offer(key, name, cost, command)


def _one_of(
    key: str, name: str, choices: Sequence[Offer], lack: WhyNot, *, at_once: bool = True
) -> Offer:
    """The only choice that is allowed, or a menu of those that are, or the first one's reason."""
    allowed = tuple(choice for choice in choices if choice.then is not None)
    if not allowed:
        return _unless(choices[0].why_not if choices else lack, Offer(key, name))
    then = allowed[0].then if at_once and len(allowed) == 1 else allowed
    return Offer(key, name, allowed[0].note, then)


def _drop_down(key: str, options: Mapping[Any, str], intent: Intent, field: str) -> Offer:
    """A menu that sets one field of the intent."""
    current = getattr(intent, field)
    menu = []
    for value, name in options.items():
        then = replace(intent, **{field: value})
        menu.append(Offer(f"{key}:{value}", names.sentence(name), "", then, value == current))
    return Offer(key, f"{key.title()}: {options[current]}", then=tuple(menu))
