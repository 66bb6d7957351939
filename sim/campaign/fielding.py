"""From the rosters to a battle's set-up."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from sim.battle.namesakes import named_apart
from sim.battle.setup import Setup, Side
from sim.campaign.muster import war_party
from sim.campaign.state import Engagement, Item, Member, Site, State
from sim.content.fields import Problem
from sim.content.gangs import MOST_KIT, Gang, Profile, base_cm
from sim.content.layout import Layout, packed
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset

# Every shipped home zone has room for so many bases of this size, so those need no slow check.
_ALWAYS_FIT, _ALWAYS_FITS_CM = 8, 3.0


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
    gangs = named_apart([side.gang for side in sides])
    sides = [replace(side, gang=gang) for side, gang in zip(sides, gangs, strict=True)]
    return Setup(battle_rules(state.rules), site.map, site.scenario, tuple(sides))


def require_room(rules: Ruleset, gang: Gang, maps: Iterable[Map]) -> None:
    """Raises `ContentError` unless a whole war party of its largest kind fits every home zone."""
    for map_ in maps:
        if not has_room(rules, gang, map_):
            bases, across_cm = largest_party(rules, gang)
            cause = f"it has no room for {bases} bases of {across_cm:g} cm ({gang.name})"
            raise ContentError(map_.name, [Problem("", cause, "Choose another gang")])


def has_room(rules: Ruleset, gang: Gang, shipped_map: Map) -> bool:
    bases, across_cm = largest_party(rules, gang)
    if bases <= _ALWAYS_FIT and across_cm <= _ALWAYS_FITS_CM:
        return True
    zones = range(min(len(shipped_map.home_zones), rules.gangs.most_gangs))
    return all(fits(rules, gang, shipped_map, zone) for zone in zones)


def fits(rules: Ruleset, gang: Gang, map_: Map, zone: int) -> bool:
    """Whether any war party that a gang may come to have can deploy in a home zone."""
    bases, across_cm = largest_party(rules, gang)
    spots = Layout(map_, rules, [zone]).home_spots(zone, across_cm / 2)
    return len(packed(spots, bases, across_cm)) == bases


def largest_party(rules: Ruleset, gang: Gang) -> tuple[int, float]:
    """The most bases that a gang can field, and the widest of them."""
    # A recruit has its kind's base, whatever the founder that it takes after stood on.
    sorts = [*gang.figures, *(replace(profile, base_cm=None) for profile in gang.figures)]
    most = min(rules.campaign.most_fielded, rules.gangs.most_figures)
    return most, max(base_cm(rules, profile) for profile in sorts)


def battle_rules(rules: Ruleset) -> Ruleset:
    """A gang that is to last ten battles needs its fallen to live through more of them."""
    mercy = rules.campaign.mercy
    return replace(
        rules,
        wounds=replace(rules.wounds, dead_margin=mercy.dead_margin),
        turn=replace(rules.turn, dies_on=mercy.dies_on),
        ap=replace(rules.ap, finish=mercy.finish_ap),
    )


def engage(state: State, site: Site, player: str) -> Engagement:
    players = {gang: player if gang == state.player else state.level for gang in site.gangs}
    party = (member for gang in site.gangs for member in war_party(state, gang))
    fielded = {m.id: tuple(item.id for item in working_kit(state, m)) for m in party}
    return Engagement(site, players, fielded)


def working_kit(state: State, member: Member) -> list[Item]:
    """Its kit, less what is broken. The dearest comes first, which for armour means it is worn."""
    kit = (item for item in state.kit(member) if not item.broken)
    return sorted(kit, key=lambda item: -state.rules.items[item.kind].cost)[:MOST_KIT]


def _profile(state: State, member: Member, items: Sequence[str]) -> Profile:
    kit = tuple(state.items[item].kind for item in items)
    return replace(member.profile, kit=kit, injuries=state.injuries(member))
