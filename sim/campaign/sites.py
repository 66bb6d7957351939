"""The battles on offer in a round."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from sim.battle.dice import Fate
from sim.battle.seeds import SEEDS
from sim.campaign.atlas import maps_for
from sim.campaign.fielding import engage, working_kit
from sim.campaign.muster import war_party
from sim.campaign.state import Engagement, Reward, Site, State
from sim.content.campaign_rules import SiteKind
from sim.content.maps import Map
from sim.content.scenarios import MOST_EXTRA_HOTSPOTS

_Thing = TypeVar("_Thing")


def offer_sites(state: State) -> tuple[Site, ...]:
    """No two alike in map, scenario, rival or reward. The last battle is against every rival."""
    terms, dice, rivals = state.terms.sites, state.dice("sites"), list(state.camps)[1:]
    if state.round == state.last_round:
        maps = _shuffled(dice, maps_for(state, len(state.camps)))[: terms.offered]
        everyone, scenario = list(state.camps), terms.finale_scenario
        return tuple(_site(state, dice, m, scenario, everyone, terms.finale) for m in maps)
    lots = zip(
        _shuffled(dice, maps_for(state, 2)) * terms.offered,
        _shuffled(dice, terms.scenarios) * terms.offered,
        _shuffled(dice, rivals) * terms.offered,
        _shuffled(dice, list(terms.kinds.values())) * terms.offered,
        strict=False,
    )
    sites = [
        replace(
            _site(state, dice, map_, scenario, [state.player, rival], reward),
            quarry=_quarry(state, rival),
        )
        for map_, scenario, rival, reward in list(lots)[: terms.offered]
    ]
    return tuple(sites)


def engagements(state: State, site: Site, player: str) -> tuple[Engagement, ...]:
    """The player's battle; and one between the rivals who are not in it, on another map."""
    sites, terms, dice = [site], state.terms.sites, state.dice("elsewhere")
    if len(others := [gang for gang in state.camps if gang not in site.gangs]) > 1:
        maps = _shuffled(dice, maps_for(state, 2))
        map_ = next((other for other in maps if other.name != site.map.name), maps[0])
        scenario = _shuffled(dice, terms.scenarios)[0]
        reward = _shuffled(dice, list(terms.kinds.values()))[0]
        sites.append(_site(state, dice, map_, scenario, others, reward))
    return tuple(engage(state, each, player) for each in sites)


def _site(
    state: State, dice: Fate, map_: Map, scenario_id: str, gangs: list[str], reward: SiteKind
) -> Site:
    terms = state.terms.sites
    scenario = state.scenarios[scenario_id]
    risk = dice.pick(terms.most_risk + 1) * state.rules.switches.radiation
    risk = min(risk, MOST_EXTRA_HOTSPOTS - scenario.fallout.extra_hotspots)
    fallout = replace(scenario.fallout, extra_hotspots=scenario.fallout.extra_hotspots + risk)
    water, scrap = terms.water_per_risk * risk, terms.scrap_per_risk * risk
    return Site(
        map=map_,
        scenario=replace(scenario, fallout=fallout),
        gangs=tuple(_shuffled(dice, gangs)),
        risk=risk,
        reward=Reward(reward.name, reward.water + water, reward.scrap + scrap, reward.renown),
        seed=dice.pick(SEEDS),
    )


def _quarry(state: State, rival: str) -> str | None:
    """The best of the player's notable weapons that the rival will be carrying."""
    carried = (item for member in war_party(state, rival) for item in working_kit(state, member))
    ours = [item for item in carried if item.name and item.taken_from == state.player]
    return max(ours, key=lambda item: state.rules.items[item.kind].cost).id if ours else None


def _shuffled(dice: Fate, things: Sequence[_Thing]) -> list[_Thing]:
    left = list(things)
    return [left.pop(dice.pick(len(left))) for _ in things]
