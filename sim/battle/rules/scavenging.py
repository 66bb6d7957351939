"""Searching hiding places, and looting the dead."""

from collections.abc import Iterator

from sim.battle.commands import LootBody, Search
from sim.battle.dice import Fate, totals
from sim.battle.events import BodyLooted, Events, LootedItem, LootFound, Searched
from sim.battle.refusals import Refusal
from sim.battle.rules import noise
from sim.battle.rules.contact import in_contact, touches_place
from sim.battle.rules.kit import new_item_ids
from sim.battle.rules.modifiers import modifiers_of
from sim.battle.state import Figure, State
from sim.content.fields import parse_dice
from sim.content.ruleset import Ruleset


def loot_rolls(state: State, figure: Figure, roll: int) -> int:
    """What a natural search roll earns. Totals off either end of the table count as that end."""
    table = state.rules.scavenging.search
    total = roll + sum(modifiers_of(state, figure, "search").values())
    return table[min(max(total, 1), len(table)) - 1]


def mean_loot_rolls(state: State, figure: Figure) -> float:
    faces = range(1, len(state.rules.scavenging.search) + 1)
    return sum(loot_rolls(state, figure, roll) for roll in faces) / len(faces)


def mean_finds(rules: Ruleset) -> Iterator[tuple[str, float]]:
    """Yield each row's kind of item, with how many of it an average loot roll gives."""
    chances = totals(rules.scavenging.loot_dice)
    for loot in rules.scavenging.loot:
        counts = totals(loot.count) if loot.count else {1: 1.0}
        count = sum(max(0, count) * chance for count, chance in counts.items())
        yield loot.item, chances.get(loot.roll, 0) * count


def check_search(state: State, figure: Figure, command: Search) -> Refusal | None:
    place = state.places.get(command.place)
    if place is None:
        return Refusal.NO_SUCH_TARGET
    if place.searched:
        return Refusal.ALREADY_SEARCHED
    return None if touches_place(state, figure, place) else Refusal.NOT_IN_CONTACT


def resolve_search(state: State, fate: Fate, figure: Figure, command: Search, ap: int) -> Events:
    rules = state.rules.scavenging
    roll = fate.roll(len(rules.search))
    finds = loot_rolls(state, figure, roll)
    yield Searched(figure.id, command.place, ap, roll, modifiers_of(state, figure, "search"), finds)
    for _ in range(finds):
        dice = fate.rolls(rules.loot_dice)
        total = parse_dice(rules.loot_dice).total(dice)
        loot = next(loot for loot in rules.loot if loot.roll == total)
        count = max(0, fate.total(loot.count)) if loot.count else 1
        yield LootFound(
            figure.id, dice, loot.item, count, new_item_ids(state, (loot.item,) * count)
        )
    yield from noise.make(state, figure, figure.at, state.rules.noise.search_cm)


def check_loot_body(state: State, figure: Figure, command: LootBody) -> Refusal | None:
    body = state.figures.get(command.body)
    if body is None:
        return Refusal.NO_SUCH_TARGET
    if body.status != "dead":
        return Refusal.TARGET_NOT_DEAD
    if not body.items:
        return Refusal.NOTHING_TO_LOOT
    return None if in_contact(state, figure, body) else Refusal.NOT_IN_CONTACT


def survives_looting(rules: Ruleset, roll: int) -> bool:
    return roll > rules.scavenging.ruined_on


def resolve_loot_body(
    state: State, fate: Fate, figure: Figure, command: LootBody, ap: int
) -> Events:
    rules, looted = state.rules.scavenging, []
    for item in state.figures[command.body].items:
        roll = fate.roll(rules.ruin_die)
        looted.append(LootedItem(item.kind, item.id, roll, survives_looting(state.rules, roll)))
    yield BodyLooted(figure.id, command.body, ap, tuple(looted))
