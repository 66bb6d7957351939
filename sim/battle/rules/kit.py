"""What a figure carries: looking through it, passing it on, and putting it on."""

from collections.abc import Iterator
from typing import NamedTuple

from sim.battle.commands import PassItem, PutOn
from sim.battle.dice import Fate
from sim.battle.events import ArmourDonned, Events, ItemPassed, OverwatchEnded
from sim.battle.refusals import Refusal
from sim.battle.rules.contact import check_friend_in_contact
from sim.battle.state import Figure, Item, State
from sim.content.items import Armour, Gear


class Weapon(NamedTuple):
    """A weapon in close combat, which may be a gun's butt or bare hands."""

    id: str
    kind: str | None
    bonus: int
    damage: str


def new_item_ids(state: State, kinds: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{kind}_{state.items_made + n}" for n, kind in enumerate(kinds, 1))


def held(figure: Figure, item_id: str) -> Item:
    """An item that `check` has already found on the figure."""
    item = figure.item(item_id)
    assert item is not None
    return item


def guns(state: State, figure: Figure) -> list[Item]:
    carried = [item for item in figure.items if item.kind in state.rules.guns]
    return [*carried, figure.own_gun] if figure.own_gun else carried


def working_guns(state: State, figure: Figure) -> list[Item]:
    return [gun for gun in guns(state, figure) if gun.fault is None]


def gear(state: State, figure: Figure) -> Iterator[Gear]:
    return (state.rules.gear[item.kind] for item in figure.items if item.kind in state.rules.gear)


def has_detector(state: State, figure: Figure) -> bool:
    return any(kind.detector for kind in gear(state, figure))


def doses(state: State, figure: Figure) -> list[Item]:
    kinds = state.rules.gear
    return [item for item in figure.items if item.kind in kinds and kinds[item.kind].restores_ap]


def worn_armour(state: State, figure: Figure) -> Armour | None:
    worn = figure.item(figure.worn)
    return state.rules.armour[worn.kind] if worn else None


def armour(state: State, figure: Figure) -> int:
    return state.kind(figure).armour_in(worn_armour(state, figure))


def uses_kit(state: State, figure: Figure) -> bool:
    """Unless it does, it can hold nothing, and so cannot search, loot or seize either."""
    return state.kind(figure).uses_kit


def check_pass_item(state: State, figure: Figure, command: PassItem) -> Refusal | None:
    taking = command.to == figure.id
    giver = state.holder(command.item)
    if giver is None or (not taking and giver.id != figure.id):
        return Refusal.NO_SUCH_ITEM
    if held(giver, command.item) == giver.own_gun:
        return Refusal.NO_SUCH_ITEM
    if refusal := check_friend_in_contact(state, figure, giver.id if taking else command.to):
        return refusal
    if not uses_kit(state, state.figures[command.to]):
        return Refusal.CANNOT_USE_KIT
    if giver.worn == command.item:
        return Refusal.WORN
    if held(giver, command.item).passes_this_turn >= state.rules.switches.passes_per_turn:
        return Refusal.ALREADY_PASSED
    return None


def resolve_pass_item(state: State, _: Fate, figure: Figure, command: PassItem, ap: int) -> Events:
    giver = state.holder(command.item)
    assert giver is not None
    item = held(giver, command.item)
    yield ItemPassed(giver.id, command.to, item.kind, item.id, ap, paid_by=figure.id)
    if giver.overwatch == item.id:
        yield OverwatchEnded(giver.id, "disarmed")


def check_put_on(state: State, figure: Figure, command: PutOn) -> Refusal | None:
    item = figure.item(command.item)
    if item is None:
        return Refusal.NO_SUCH_ITEM
    if item.kind not in state.rules.armour:
        return Refusal.NOT_ARMOUR
    return Refusal.WORN if figure.worn == item.id else None


def resolve_put_on(state: State, _: Fate, figure: Figure, command: PutOn, ap: int) -> Events:
    yield ArmourDonned(figure.id, held(figure, command.item).kind, command.item, ap)
