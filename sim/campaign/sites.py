"""The battles on offer in a round."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle
from typing import TypeVar

from msgspec.structs import replace

from sim.battle.dice import Fate
from sim.battle.fair_tables import fair_maps
from sim.battle.seeds import SEEDS
from sim.battle.setup import named_by
from sim.battle.wildness import with_wilds
from sim.campaign.atlas import maps_for, own_map
from sim.campaign.fielding import engage, working_kit
from sim.campaign.muster import war_party
from sim.campaign.state import Engagement, Reward, Site, State
from sim.content.campaign_rules import SiteKind
from sim.content.library import load_condition, load_scenario
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.content.scenarios import MOST_EXTRA_HOTSPOTS, Scenario

_Thing = TypeVar("_Thing")
_Table = tuple[Map, Scenario]


def offer_sites(state: State) -> tuple[Site, ...]:
    """No two alike in map, scenario, rival or reward. The last battle is against every rival."""
    terms, dice, (player, *rivals) = state.terms.sites, state.dice("sites"), state.camps
    finale = state.round == state.last_round
    scenarios, seats = (
        ([terms.finale_scenario], len(state.camps)) if finale else (terms.scenarios, 2)
    )
    rewards = cycle([terms.finale] if finale else _shuffled(dice, list(terms.kinds.values())))
    tables = _tables(state, dice, scenarios, seats)
    if last := state.last_site:
        fresh = [(m, s) for m, s in tables if m.name != last.map.name]
        tables = [(m, s) for m, s in fresh if s.name != last.scenario.name] or fresh or tables
    if finale:
        everyone = list(state.camps)
        return tuple(_site(state, dice, t, everyone, terms.finale) for t in tables[: terms.offered])
    sites: list[Site] = []
    for rival in (_shuffled(dice, rivals) * terms.offered)[: terms.offered]:
        table = min(tables, key=lambda table: _likeness(table, sites))
        if table[1].mission:
            sites.append(_site(state, dice, table, [player], next(rewards)))
        else:
            site = _site(state, dice, table, [player, rival], next(rewards))
            sites.append(replace(site, quarry=_quarry(state, rival)))
    return tuple(sites)


def engagements(state: State, site: Site, player: str) -> tuple[Engagement, ...]:
    """The player's battle; and the other gangs', on other maps. One left over has a mission."""
    sites, terms, dice = [site], state.terms.sites, state.dice("elsewhere")
    waiting = _shuffled(dice, [gang for gang in state.camps if gang not in site.gangs])
    tables = _tables(state, dice, terms.scenarios, 2) if waiting else []
    while waiting:
        fitting = [table for table in tables if bool(table[1].mission) == (len(waiting) == 1)]
        table = min(fitting or tables, key=lambda table: _likeness(table, sites))
        seats, reward = 1 if table[1].mission else 2, _shuffled(dice, [*terms.kinds.values()])[0]
        if len(waiting) >= seats:
            sites.append(_site(state, dice, table, waiting[:seats], reward))
        del waiting[:seats]
    return tuple(engage(state, each, player) for each in sites)


def _tables(state: State, dice: Fate, scenario_ids: Sequence[str], seats: int) -> list[_Table]:
    """Each scenario on each map that it may be drawn for, in an order drawn by lot."""
    maps = _shuffled(dice, maps_for(state, seats))
    scenarios = [state.scenarios[key] for key in _shuffled(dice, scenario_ids)]
    tables = [table for scenario in scenarios for table in _playable(state, scenario, maps, seats)]
    return tables or [(map_, load_scenario()) for map_ in maps]


def _playable(state: State, scenario: Scenario, maps: list[Map], seats: int) -> Iterator[_Table]:
    """None, if a file that the scenario names has gone since the campaign began."""
    with suppress(ContentError):
        named_by(scenario, state.rules)
        if scenario.map:
            maps = [m for m in own_map(state, scenario.map) if len(m.home_zones) >= seats]
        yield from ((map_, scenario) for map_ in fair_maps(maps, scenario, seats))


def _likeness(table: _Table, sites: Sequence[Site]) -> tuple[int, int]:
    map_, scenario = table
    maps, scenarios = [s.map.name for s in sites], [s.scenario.name for s in sites]
    return maps.count(map_.name), scenarios.count(scenario.name)


def _site(state: State, dice: Fate, table: _Table, gangs: list[str], reward: SiteKind) -> Site:
    terms, (map_, scenario) = state.terms.sites, table
    has_discs = state.rules.switches.radiation and not map_.rolling
    risk = dice.pick(terms.most_risk + 1) * has_discs
    risk = min(risk, MOST_EXTRA_HOTSPOTS - scenario.fallout.extra_hotspots)
    fallout = replace(scenario.fallout, extra_hotspots=scenario.fallout.extra_hotspots + risk)
    water, scrap = terms.water_per_risk * risk, terms.scrap_per_risk * risk
    seats, seed = tuple(_shuffled(dice, gangs)), dice.pick(SEEDS)
    wilds = "off" if scenario.waves else terms.wilds[min(risk, len(terms.wilds) - 1)]
    # The waves are shown to bots, so they must not come from the battle's own seed.
    weather, lot = _condition(state, dice, has_discs=has_discs), dice.pick(SEEDS)
    scenario = with_wilds(replace(scenario, fallout=fallout), wilds, weather, lot)
    creatures, condition = named_by(scenario, state.rules)
    return Site(
        map=map_,
        scenario=scenario,
        gangs=seats,
        risk=risk,
        reward=Reward(reward.name, reward.water + water, reward.scrap + scrap, reward.renown),
        seed=seed,
        creatures=creatures,
        condition=condition,
    )


def _condition(state: State, dice: Fate, *, has_discs: bool) -> str | None:
    terms = state.terms.sites
    if terms.conditions and dice.pick(100) < 100 * terms.condition_share:
        with suppress(ContentError):
            condition = load_condition(_shuffled(dice, terms.conditions)[0])
            return condition.id if has_discs or not condition.drift_cm else None
    return None


def _quarry(state: State, rival: str) -> str | None:
    """The best of the player's notable weapons that the rival will be carrying."""
    carried = (item for member in war_party(state, rival) for item in working_kit(state, member))
    ours = [item for item in carried if item.name and item.taken_from == state.player]
    return max(ours, key=lambda item: state.rules.items[item.kind].cost).id if ours else None


def _shuffled(dice: Fate, things: Sequence[_Thing]) -> list[_Thing]:
    left = list(things)
    return [left.pop(dice.pick(len(left))) for _ in things]
