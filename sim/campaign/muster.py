"""Who is in a gang: joining, leaving, succession, and the drifters who keep it in the fight."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from sim.battle.dice import Fate
from sim.campaign import events as ev
from sim.campaign.state import Item, Member, State
from sim.content.gangs import Profile
from sim.content.names import fresh_name


def join(state: State, gang: str, profile: Profile, how: ev.Arrival) -> ev.Events:
    figure = f"{gang}.{1 + sum(member.gang == gang for member in state.members.values())}"
    yield ev.Joined(figure, gang, replace(profile, kit=()), how)
    for kind in profile.kit:
        yield gain(state, gang, kind, figure, "brought")


def gain(state: State, gang: str, kind: str, holder: str | None, how: ev.Source) -> ev.ItemGained:
    return ev.ItemGained(f"{kind}_{len(state.items) + 1}", kind, gang, holder, how)


def share(item: Item, holder: str | None) -> ev.ItemMoved:
    """Within its gang."""
    assert item.gang is not None
    return ev.ItemMoved(item.id, item.gang, holder, "shared", item.holder)


def hand_in(state: State, member: Member) -> ev.Events:
    return (share(item, None) for item in state.kit(member))


def depart(state: State, member: Member, why: Literal["dismissed", "thirst"]) -> ev.Events:
    yield from hand_in(state, member)
    yield ev.Departed(member.id, why)


def stranger(state: State, quality: str, dice: Fate, also_taken: Iterable[str] = ()) -> Profile:
    """With a name that nobody in the campaign has had, or is about to."""
    on_offer = (p.name for camp in state.camps.values() for p in camp.market.recruits)
    taken = [*(member.name for member in state.members.values()), *on_offer, *also_taken]
    return Profile(name=fresh_name(taken, dice.pick), quality=quality)


def make_up_the_numbers(state: State, gang: str) -> ev.Events:
    """Whatever it has suffered, a gang has enough to fight with, and someone to lead them."""
    terms = state.terms.way_back
    while sum(member.fit for member in state.roster(gang)) < terms.least_fit or not any(
        member.fit and state.uses_kit(member) for member in state.roster(gang)
    ):
        dice = state.dice("drifter", len(state.members))
        drifter = replace(stranger(state, terms.drifter_quality, dice), kit=terms.drifter_kit)
        yield from join(state, gang, drifter, "drifter")
    if not (first := state.by_rank(gang)[0]).leads:
        yield ev.Appointed(first.id)


def war_party(state: State, gang: str) -> list[Member]:
    """Those who would fight now, by rank. If all the fit are resting, none of them may."""
    fit = [member for member in state.by_rank(gang) if member.fit]
    most = min(state.terms.most_fielded, state.rules.gangs.most_figures)
    return ([member for member in fit if not member.resting] or fit)[:most]


def strength(state: State, gang: str) -> int:
    """The points of its war party."""
    return sum(map(state.points, war_party(state, gang)))


def unarmed(state: State, gang: str) -> list[Member]:
    """Those of its war party who would fight with bare hands."""
    weapons = {*state.rules.guns, *state.rules.blades}
    return [
        member
        for member in war_party(state, gang)
        if state.uses_kit(member)
        and not (state.kind(member).weapon or state.kind(member).gun)
        and not any(item.kind in weapons and not item.broken for item in state.kit(member))
    ]
