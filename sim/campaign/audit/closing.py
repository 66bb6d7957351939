"""Whether play can go on from where a log ends."""

from sim.campaign.audit.known import Faults, known, once_each
from sim.campaign.audit.opening import scenario_faults
from sim.campaign.fielding import fits
from sim.campaign.state import Engagement, Site, State
from sim.content.map_check import look_problems, shape_problems
from sim.content.wilds import creature_problems

# Drifters join even a full gang, if too few of it are fit.
_MOST_OVER_STRENGTH = 100


def faults(state: State) -> Faults:
    ended = state.phase == "ended" and state.round == state.last_round
    if not (state.sites or state.engagements or ended):
        yield "it stops in the middle of a step"
    for item in state.items.values():
        holder = None if item.holder is None else state.members[item.holder]
        if holder and (holder.gang, holder.status) != (item.gang, "serving"):
            yield f"{holder.name} is left with {item.id}, and is not in the gang that owns it"
    for camp in state.camps.values():
        roster = state.roster(camp.id)
        if len(roster) > (most := state.rules.gangs.most_figures + _MOST_OVER_STRENGTH):
            yield f"a gang has {most} figures at most"
        if state.sites and not any(member.fit for member in roster):
            yield f"{camp.gang.name} have nobody to fight with"
        if not any(member.gang == camp.id for member in state.members.values()):
            yield f"{camp.gang.name} were never founded"
        if camp.happening and not (state.sites and camp.id == state.player):
            yield f"{camp.gang.name} never make their choice"
        if camp.happening and state.members[camp.happening[1]].status != "serving":
            yield "the event that is waiting is about one who has gone"


def battle_faults(state: State) -> Faults:
    """Of those still to be fought. The maps of the past are never used again."""
    for site in state.sites:
        yield from _site(state, site)
    for engagement in state.engagements:
        yield from _site(state, engagement.site)
        yield from _engagement(state, engagement)


def _site(state: State, site: Site) -> Faults:
    map_ = site.map
    yield from scenario_faults(site.scenario, len(site.gangs))
    if site.scenario.mission and len(site.gangs) > 1:
        yield f"{site.scenario.name} is for one gang"
    yield from known("creature", site.creatures, *(wave.creature for wave in site.scenario.waves))
    for creature in site.creatures.values():
        yield from (f"{creature.name}: {p.cause}" for p in creature_problems(creature, state.rules))
    for problem in (*shape_problems(map_), *look_problems(map_)):
        yield f"{map_.name}: {problem.place}: {problem.cause}"
    for zone, gang in enumerate(state.camps[key].gang for key in site.gangs):
        if zone >= len(map_.home_zones) or not fits(state.rules, gang, map_, zone):
            yield f"{map_.name} has no room for {gang.name}"


def _engagement(state: State, engagement: Engagement) -> Faults:
    party = [state.members[key] for key in engagement.fielded]
    if {member.gang for member in party} != set(engagement.site.gangs):
        yield "the figures that fight are not those of the gangs at the site"
    for gang in engagement.site.gangs:
        if sum(member.gang == gang for member in party) > (most := state.terms.most_fielded):
            yield f"a gang fields {most} figures at most"
    for member in party:
        items = engagement.fielded[member.id]
        yield from once_each("piece of kit", items)
        if member.status != "serving":
            yield f"{member.name} is to fight, and has gone"
        if not set(items) <= {item.id for item in state.kit(member)}:
            yield f"{member.name} is to fight with kit that it does not have"
