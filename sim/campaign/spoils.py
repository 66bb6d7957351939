"""Where every item ends up after a battle."""

from collections import defaultdict
from itertools import count

from sim.battle import events as battle_ev
from sim.battle.dice import Fate
from sim.battle.engine import Battle
from sim.battle.events import LootedItem
from sim.battle.rules.scavenging import survives_looting
from sim.campaign import events as ev
from sim.campaign.fellings import fellings
from sim.campaign.muster import gain, share
from sim.campaign.state import Engagement, Item, Member, State


def take_stock(state: State, engagement: Engagement, battle: Battle) -> ev.Events:
    """Bring the campaign's items into line with the table as the battle left it."""
    brought = {
        battle_id: state.items[item_id]
        for event in battle.events
        if isinstance(event, battle_ev.FigureDeployed) and event.figure in state.members
        for battle_id, item_id in zip(event.item_ids, engagement.fielded[event.figure], strict=True)
    }
    for figure_id, fielded in engagement.fielded.items():
        # What it left at home, such as a broken gun, is not on its body.
        at_home = (item for item in state.kit(state.members[figure_id]) if item.id not in fielded)
        yield from (share(item, None) for item in at_home)
    felled = _felled_by_gun(state, battle)
    for figure in (figure for figure in battle.state.figures.values() if not figure.wild):
        for held in figure.items:
            if (item := brought.pop(held.id, None)) is None:
                yield (found := gain(state, figure.gang, held.kind, figure.id, "found"))
                item = state.items[found.item_id]
            elif item.gang != figure.gang:
                yield from _take(state, item, figure.gang, figure.id, "looted")
            elif item.holder != figure.id:
                yield share(item, figure.id)
            if felled[held.id] or held.fault == "broken":
                yield ev.WeaponUsed(item.id, tuple(felled[held.id]), held.fault == "broken")
            if item.fellings >= state.terms.experience.notable_fellings:
                yield from _name(state, item)
    used = {item.id for gang in battle.state.gangs.values() for item in gang.used}
    for battle_id, item in brought.items():
        if felled[battle_id]:
            yield ev.WeaponUsed(item.id, tuple(felled[battle_id]), broken=False)
        yield _lose(item, "used" if battle_id in used else "ruined")


def _felled_by_gun(state: State, battle: Battle) -> defaultdict[str | None, list[str]]:
    """Creatures make no gun's name."""
    felled = defaultdict(list)
    for felling in fellings(battle.events):
        if felling.victim in state.members:
            felled[felling.gun].append(felling.victim)
    return felled


def strip(state: State, dice: Fate, body: Member, holder: str | None) -> ev.Events:
    """The gang that holds the table alone loots a body. If none does, its kit stays with it."""
    kit, rules = state.kit(body), state.rules.scavenging
    if holder is None:
        yield from (_lose(item, "left_behind") for item in kit)
    elif kit:
        rolls = [dice.roll(rules.ruin_die) for _ in kit]
        looted = tuple(
            LootedItem(item.kind, item.id, roll, survives_looting(state.rules, roll))
            for item, roll in zip(kit, rolls, strict=True)
        )
        yield ev.BodyStripped(holder, body.id, looted)
        for item, rolled in zip(kit, looted, strict=True):
            if not rolled.kept:
                yield _lose(item, "ruined")
            elif holder == body.gang:
                yield share(item, None)
            else:
                yield from _take(state, item, holder, None, "looted")


def take_trophy(state: State, gang: str, down: list[Member]) -> ev.Events:
    """The gang that holds the table takes the best gun from the enemies left lying on it."""
    theirs = (item for member in down if member.gang != gang for item in state.kit(member))
    guns = [item for item in theirs if item.kind in state.rules.guns]
    if guns:
        best = max(guns, key=lambda gun: (not gun.broken, state.rules.guns[gun.kind].cost))
        yield from _take(state, best, gang, None, "trophy")


def win_back(state: State, quarry: Item, fallen: list[Member]) -> ev.Events:
    """Whoever came for a weapon has it again, if the enemy that bore it fell."""
    bearer = next((member for member in fallen if member.id == quarry.holder), None)
    if bearer and bearer.gang != state.player:
        yield ev.ItemMoved(quarry.id, state.player, None, "won_back", bearer.id)


def _take(state: State, item: Item, gang: str, holder: str | None, how: ev.Transfer) -> ev.Events:
    """A gun that is taken as a trophy, or from a leader, is known by its owner's name."""
    if item.holder and (how == "trophy" or state.members[item.holder].leads):
        yield from _name(state, item)
    yield ev.ItemMoved(item.id, gang, holder, how, item.holder)


def _name(state: State, item: Item) -> ev.Events:
    if item.name is None and item.holder and (gun := state.rules.guns.get(item.kind)):
        owner, taken = state.members[item.holder].name, {i.name for i in state.items.values()}
        names = (f"{owner}'s {'other ' * (n > 0)}{gun.name}{f' {n}' * (n > 1)}" for n in count())
        yield ev.WeaponNamed(item.id, next(name for name in names if name not in taken))


def _lose(item: Item, how: ev.Loss) -> ev.ItemLost:
    assert item.gang is not None
    return ev.ItemLost(item.id, item.gang, how)
