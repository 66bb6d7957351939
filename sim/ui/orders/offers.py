"""What the action bar and its menus offer a figure, and why not."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec.structs import astuple

from sim.battle import commands as cmd
from sim.battle.options import actions
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.battle.rules import close_combat, kit, movement
from sim.battle.rules.contact import check_down_friend_in_contact, in_contact
from sim.battle.state import State
from sim.narration import names
from sim.narration.commands import label
from sim.narration.refusals import explain
from sim.ui.orders.intent import Intent, Tool
from sim.ui.orders.odds import odds_of
from sim.ui.orders.previewer import HOP_TOOLS, Previewer
from sim.ui.orders.tips import tip


@dataclass(frozen=True)
class Offer:
    key: str
    label: str
    #: What it costs; or, if there is nothing to do, why not.
    note: str = ""
    #: A command to give, a tool to take up, or a menu to open.
    then: "cmd.Command | Intent | tuple[Offer, ...] | None" = None
    chosen: bool = False
    #: In full sentences: what it does, or why it cannot be done.
    tip: str = ""


#: Each with its label, and what to say when the figure has nothing to do it with or to.
_KINDS: dict[type, tuple[str, str]] = {
    cmd.Overwatch: ("Overwatch", "no gun"),
    cmd.Search: ("Search", "all searched"),
    cmd.Scan: ("Scan", "no discs"),
    cmd.ClearJam: ("Clear jam", "nothing is jammed"),
    cmd.Reload: ("Reload", "nothing is empty"),
    cmd.Repair: ("Repair", "nothing is broken"),
    cmd.FirstAid: ("First aid", "no friend is down"),
    cmd.UseAntiRad: ("Anti-Rad", "nobody is sick"),
    cmd.LootBody: ("Loot", "nobody is dead"),
    cmd.Finish: ("Finish off", "no enemy is down"),
    cmd.PutOn: ("Put on", "no spare armour"),
    cmd.PassItem: ("Give or take", "nothing to pass"),
    cmd.Seize: ("Seize", "no prize is lying free"),
    cmd.Leave: ("Leave the table", ""),
}
_ON_THE_BAR = (cmd.Overwatch, cmd.Search, cmd.Scan)
# Even with one choice these open a menu, so that a person sees what would be lost.
_NEVER_AT_ONCE = (cmd.PassItem, cmd.Leave)


class Offers:
    """Everything that one figure might do now. Make a new one when the state changes."""

    def __init__(self, previewer: Previewer, intent: Intent) -> None:
        self._previewer, self._intent = previewer, intent
        self._state, self._figure = previewer.state, previewer.figure
        others = (f for f in self._state.members(self._figure.gang) if f is not self._figure)
        self._beside = [other for other in others if in_contact(self._state, self._figure, other)]
        listed = list(actions(self._state, self._figure))
        kinds = {kind: self._kind(kind, [c for c in listed if type(c) is kind]) for kind in _KINDS}
        if not self._state.prizes:
            del kinds[cmd.Seize]
        rest = [self._throw(), self._drag(), *(kinds[k] for k in kinds if k not in _ON_THE_BAR)]
        rest = [self._explained(offer) for offer in rest]
        more = (*rest, self._explained(_of_command(self._state, cmd.Withdraw(), "withdraw")))
        bar = (
            self._move(),
            self._shoot(),
            self._fight(),
            self._hop("leap"),
            self._hop("climb"),
            *(kinds[kind] for kind in _ON_THE_BAR),
            Offer("more", "More", "actions", more),
            Offer("end", "End", "Space", cmd.EndActivation(self._figure.id)),
        )
        self.bar = tuple(map(self._explained, bar))
        #: Whether ending the activation is all that is left, or as good as.
        self.spent = all(
            offer.then is None or offer.key in ("more", "end", _key(cmd.PassItem))
            for offer in (*self.bar, *rest)
            if offer.key != "move" or previewer.walker().range_cm >= self._figure.radius
        )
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
        why_not = offer.note if offer.then is None else None
        return replace(offer, tip=tip(self._state, self._figure, offer.key, offer.label, why_not))

    def _tool(self, tool: Tool, note: str, why_not: str | None) -> Offer:
        then = None if why_not else replace(self._intent, tool=tool, subject=None, routes=())
        return Offer(tool, tool.title(), why_not or note, then, self._intent.tool == tool)

    def _move(self) -> Offer:
        stuck = not self._previewer.walker().range_cm
        note = f"{movement.cm_per_ap(self._state, self._figure):g} cm an AP"
        return self._tool("move", note, explain(Refusal.NOT_ENOUGH_AP) if stuck else None)

    def _shoot(self) -> Offer:
        return self._tool("shoot", f"{self._state.rules.ap.shoot} AP", self._previewer.why_no_shot)

    def _fight(self) -> Offer:
        return self._tool("fight", f"{self._state.rules.ap.fight} AP", self._previewer.why_no_fight)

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
        return _one_of("throw", "Throw", choices, "no grenade")

    def _drag(self) -> Offer:
        state, figure, choices = self._state, self._figure, []
        for friend in (f.id for f in state.members(figure.gang) if f.status == "down"):
            refusal = check_down_friend_in_contact(state, figure, friend)
            note = explain(refusal) if refusal else "a slow move"
            then = None if refusal else Intent("drag", friend)
            name = label(state, cmd.Move(figure.id, (), friend))
            choices.append(Offer(f"drag:{friend}", name, note, then))
        return _one_of("drag", "Drag", choices, "no friend is down")

    def _kind(self, kind: type, commands: Sequence[cmd.Command]) -> Offer:
        key, (name, nothing) = _key(kind), _KINDS[kind]
        if kind is cmd.PassItem:
            # There are scores of them, and nearly all are with friends who are far away.
            commands = [c for c in commands if self._within_reach(c)] or commands[:1]
        choices = [_of_command(self._state, c, ":".join([key, *_objects(c)])) for c in commands]
        # The reason given is that of the attempt which came nearest to being allowed.
        hopeless = explain(Refusal.NOT_IN_CONTACT), explain(Refusal.OUT_OF_RANGE)
        choices.sort(key=lambda choice: choice.note in hopeless)
        return _one_of(key, name, choices, nothing, at_once=kind not in _NEVER_AT_ONCE)

    def _within_reach(self, passing: cmd.Command) -> bool:
        assert isinstance(passing, cmd.PassItem)
        return any(passing.to == friend.id or friend.item(passing.item) for friend in self._beside)

    def _choices(self) -> Iterator[Offer]:
        state, figure, intent = self._state, self._figure, self._intent
        if intent.walks and self._previewer.walker().range_cm:
            marking, exact = (
                replace(intent, marking=not intent.marking),
                replace(intent, exact=not intent.exact),
            )
            yield self._explained(
                Offer("waypoint", "Waypoint", then=marking, chosen=intent.marking)
            )
            yield self._explained(Offer("exact", "Just walk", then=exact, chosen=intent.exact))
        elif intent.tool == "shoot":
            guns = kit.working_guns(state, figure)
            if len(guns) > 1:
                named = {gun.id: names.kind_name(state, gun.kind) for gun in guns}
                yield _drop_down("gun", {None: "best odds", **named}, intent, "gun")
            most = max(state.rules.guns[gun.kind].dice for gun in guns)
            if most > 1:
                fewer = {dice: str(dice) for dice in range(1, most)}
                yield _drop_down("dice", {None: "all", **fewer}, intent, "most_dice")
            aim = f"Aim: +{state.rules.ap.aim} AP"
            yield self._explained(
                Offer("aim", aim, then=replace(intent, aim=not intent.aim), chosen=intent.aim)
            )
        elif intent.tool == "fight":
            weapons = close_combat.weapons(state, figure)
            named = {w.id: names.weapon_name(state, figure, w.kind) for w in weapons}
            yield _drop_down("weapon", {None: "best odds", **named}, intent, "weapon")


def _key(kind: type) -> str:
    assert issubclass(kind, cmd.Action)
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
        return Offer(key, name, explain(refusal))
    cost = f"{cost_ap(state, command)} AP" if isinstance(command, cmd.Action) else ""
    if isinstance(command, cmd.Repair | cmd.FirstAid | cmd.Seize) and (
        odds := odds_of(state, command)
    ):
        cost += f" · {odds.chance[0]}"
    return Offer(key, name, cost, command)


def _one_of(
    key: str, name: str, choices: Sequence[Offer], nothing: str, *, at_once: bool = True
) -> Offer:
    """The only choice that is allowed, or a menu of those that are, or the first one's reason."""
    allowed = tuple(choice for choice in choices if choice.then is not None)
    if not allowed:
        return Offer(key, name, choices[0].note if choices else nothing)
    then = allowed[0].then if at_once and len(allowed) == 1 else allowed
    return Offer(key, name, allowed[0].note, then)


def _drop_down(key: str, options: Mapping[Any, str], intent: Intent, field: str) -> Offer:
    """A menu that sets one field of the intent."""
    current = getattr(intent, field)
    menu = tuple(
        Offer(
            f"{key}:{value}",
            names.sentence(name),
            then=replace(intent, **{field: value}),
            chosen=value == current,
        )
        for value, name in options.items()
    )
    return Offer(key, f"{key.title()}: {options[current]}", then=menu)
