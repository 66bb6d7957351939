"""Water."""

from sim.campaign import events as ev
from sim.campaign.muster import depart
from sim.campaign.state import Camp, Member, State


def rations(state: State, camp: Camp) -> int:
    """What it drinks in a round."""
    return state.terms.upkeep.ration * len(_drinkers(state, camp))


def shortfall(state: State, camp: Camp) -> int:
    """The water that it must still find before its next rations, or a surplus below zero."""
    return rations(state, camp) - camp.water - state.terms.upkeep.well


def drink(state: State, camp: Camp) -> ev.Events:
    """Those who have gone longest without drink first, and then the gang by rank."""
    terms = state.terms.upkeep
    yield ev.StoresChanged(camp.id, "well", water=terms.well)
    queue = sorted(_drinkers(state, camp), key=lambda member: -member.dry)
    served = min(len(queue), camp.water // terms.ration) if terms.ration else len(queue)
    yield ev.StoresChanged(camp.id, "rations", water=-served * terms.ration)
    yield ev.Rationed(camp.id, tuple(member.id for member in queue[served:]))
    if camp.water > terms.most_water:
        yield ev.StoresChanged(camp.id, "spoilt", water=terms.most_water - camp.water)
    for member in queue[served:]:
        if member.dry >= terms.leaves_after:
            yield from depart(state, member, "thirst")


def _drinkers(state: State, camp: Camp) -> list[Member]:
    return [member for member in state.by_rank(camp.id) if state.kind(member).drinks]
