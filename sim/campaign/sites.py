"""The battles on offer in a round, and the battle that one of them comes to."""

from collections.abc import Sequence
from functools import cache, partial
from typing import TypeVar

from msgspec.structs import replace

from sim.battle.dice import Fate
from sim.battle.setup import HUMAN, Setup, Side, make_setup
from sim.campaign.muster import war_party
from sim.campaign.state import Engagement, Item, Member, Reward, Site, State
from sim.content.campaign_rules import SiteKind
from sim.content.gangs import MOST_KIT, Gang, Profile, base_cm
from sim.content.library import load_map, load_scenario, shipped
from sim.content.maps import Map
from sim.content.ruleset import Ruleset
from sim.content.scenarios import MOST_EXTRA_HOTSPOTS

_Thing = TypeVar("_Thing")

_SEEDS = 10**9
# Every shipped home zone has room for so many bases of this size, so those need no slow check.
_ALWAYS_FIT, _ALWAYS_FITS_CM = 8, 3.0


def offer_sites(state: State) -> tuple[Site, ...]:
    """No two alike in map, scenario, rival or reward. The last battle is against every rival."""
    terms, dice, rivals = state.terms.sites, state.dice("sites"), list(state.camps)[1:]
    if state.round == state.last_round:
        maps = _shuffled(dice, _maps(len(state.camps)))[: terms.offered]
        everyone, scenario = list(state.camps), terms.finale_scenario
        return tuple(_site(state, dice, m, scenario, everyone, terms.finale) for m in maps)
    lots = zip(
        _shuffled(dice, _maps(2)) * terms.offered,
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
    """The player's battle; and one between the rivals who are not in it."""
    sites, terms, dice = [site], state.terms.sites, state.dice("elsewhere")
    if len(others := [gang for gang in state.camps if gang not in site.gangs]) > 1:
        map_ = _shuffled(dice, _maps(2))[0]
        scenario = _shuffled(dice, terms.scenarios)[0]
        reward = _shuffled(dice, list(terms.kinds.values()))[0]
        sites.append(_site(state, dice, map_, scenario, others, reward))
    return tuple(_engagement(state, each, player) for each in sites)


def setup_of(state: State, engagement: Engagement) -> Setup:
    site, sides = engagement.site, []
    for zone, gang in enumerate(site.gangs):
        party = [
            state.members[key] for key in engagement.fielded if state.members[key].gang == gang
        ]
        # They are in order of rank, so if the leader is laid up then the next one stands in.
        figures = tuple(
            _profile(state, member, engagement.fielded[member.id]).leading(member is party[0])
            for member in party
        )
        fielded = replace(state.camps[gang].gang, id=gang, figures=figures)
        numbers = tuple(int(member.id.rpartition(".")[2]) for member in party)
        sides.append(Side(gang, fielded, zone, engagement.players[gang], numbers))
    return Setup(battle_rules(state.rules), site.map, site.scenario, tuple(sides))


def require_room(rules: Ruleset, gang: Gang) -> None:
    """Raises `ContentError` unless a whole war party of its largest kind fits every home zone."""
    assert rules.campaign is not None
    most = min(rules.campaign.most_fielded, rules.gangs.most_figures)
    # A recruit has its kind's base, whatever the founder that it takes after stood on.
    sorts = [*gang.figures, *(replace(profile, base_cm=None) for profile in gang.figures)]
    party = replace(gang, figures=(max(sorts, key=partial(base_cm, rules)),) * most)
    if base_cm(rules, party.figures[0]) > _ALWAYS_FITS_CM or most > _ALWAYS_FIT:
        for map_ in _maps(2):
            seats = min(len(map_.home_zones), rules.gangs.most_gangs)
            make_setup(rules, map_, load_scenario(), [party] * seats, [HUMAN] * seats)


def battle_rules(rules: Ruleset) -> Ruleset:
    """A gang that is to last ten battles needs its fallen to live through more of them."""
    assert rules.campaign is not None
    mercy = rules.campaign.mercy
    return replace(
        rules,
        wounds=replace(rules.wounds, dead_margin=mercy.dead_margin),
        turn=replace(rules.turn, dies_on=mercy.dies_on),
        ap=replace(rules.ap, finish=mercy.finish_ap),
    )


def _site(
    state: State, dice: Fate, map_: Map, scenario_id: str, gangs: list[str], reward: SiteKind
) -> Site:
    terms, scenario = state.terms.sites, load_scenario(scenario_id)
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
        seed=dice.pick(_SEEDS),
    )


def _quarry(state: State, rival: str) -> str | None:
    """The best of the player's notable weapons that the rival will be carrying."""
    carried = (item for member in war_party(state, rival) for item in _working(state, member))
    ours = [item for item in carried if item.name and item.taken_from == state.player]
    return max(ours, key=lambda item: state.rules.items[item.kind].cost).id if ours else None


def _engagement(state: State, site: Site, player: str) -> Engagement:
    players = {gang: player if gang == state.player else state.level for gang in site.gangs}
    party = (member for gang in site.gangs for member in war_party(state, gang))
    fielded = {m.id: tuple(item.id for item in _working(state, m)) for m in party}
    return Engagement(site, players, fielded)


def _working(state: State, member: Member) -> list[Item]:
    """Its kit, less what is broken. The dearest comes first, which for armour means it is worn."""
    kit = (item for item in state.kit(member) if not item.broken)
    return sorted(kit, key=lambda item: -state.rules.items[item.kind].cost)[:MOST_KIT]


def _profile(state: State, member: Member, items: Sequence[str]) -> Profile:
    kit = tuple(state.items[item].kind for item in items)
    return replace(member.profile, kit=kit, injuries=state.injuries(member))


@cache
def _maps(gangs: int) -> list[Map]:
    return [map_ for map_ in map(load_map, shipped("map")) if len(map_.home_zones) >= gangs]


def _shuffled(dice: Fate, things: Sequence[_Thing]) -> list[_Thing]:
    left = list(things)
    return [left.pop(dice.pick(len(left))) for _ in things]
