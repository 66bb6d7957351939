"""From the rosters to a battle's set-up."""

from collections.abc import Sequence

from msgspec.structs import replace

from sim.battle.namesakes import named_apart
from sim.battle.setup import Setup, Side, furnished
from sim.campaign.muster import war_party
from sim.campaign.state import Engagement, Item, Member, Site, State
from sim.content import wide_bases
from sim.content.gangs import MOST_KIT, Gang, Profile, base_cm
from sim.content.layout import Layout
from sim.content.maps import Map
from sim.content.ruleset import Ruleset

#: A gang can replace a founder of a kind with a wider base than this, but never have more.
WIDE_CM = 3.0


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
    rules = battle_rules(state.rules)
    return furnished(rules, site.map, site.scenario, sides, site.creatures, site.condition)


def has_room(rules: Ruleset, gang: Gang, map_: Map) -> bool:
    """Whether any war party that a gang may come to have can deploy in any of the home zones."""
    return wide_bases.has_room(map_, rules, largest_party(rules, gang), rules.gangs.most_gangs)


def fits(rules: Ruleset, gang: Gang, map_: Map, zone: int) -> bool:
    return Layout(map_, rules, [zone]).has_room(zone, largest_party(rules, gang))


def largest_party(rules: Ruleset, gang: Gang) -> list[float]:
    """The widest bases that a gang can come to field at once, widest first."""
    most = min(rules.campaign.most_fielded, rules.gangs.most_figures)
    # A recruit has its kind's base, whatever the founder that it takes after stood on.
    recruits = [base_cm(rules, replace(profile, base_cm=None)) for profile in gang.figures]
    founders = map(max, recruits, wide_bases.bases_of(rules, gang))
    usual_cm = max([rules.table.base_cm, *(cm for cm in recruits if cm <= WIDE_CM)])
    return sorted([*founders, *[usual_cm] * most], reverse=True)[:most]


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
