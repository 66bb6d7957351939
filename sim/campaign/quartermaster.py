"""How the AI runs a camp. It gives the same commands that a player does."""

from collections.abc import Callable, Iterator

from sim.campaign import commands as cmd
from sim.campaign.happenings import check_choose, passing_chance
from sim.campaign.muster import strength, war_party
from sim.campaign.roster import lessons
from sim.campaign.state import Camp, Item, Member, Site, State
from sim.campaign.trade import selling_price
from sim.campaign.upkeep import shortfall
from sim.content.gangs import dose_kinds, profile_cost
from sim.content.happenings import Outcome

#: Each is carried out before the next is thought of.
Orders = Iterator[cmd.Command]

# What things are worth in scrap. They rank choices; they are not rules.
_RENOWN = 9.0
_EXPERIENCE = 1.5
_MISSED_GAME = 7.0
_RISK = 3.0
# A mission is about as hard as a gang with this share of the usual points.
_MISSION_SHARE = 0.85
_WATER_WHEN_SHORT = 1.5
# A gun that was taken from an enemy is carried for them to see.
_TROPHY = 20
_USUAL_WATER_WON = 2
_WELL_OFF = 30
_LEAST_UPGRADE = 2
_SMALL_STORES_EACH = 2
_SKILLS_FIRST = ("scavenger", "runner", "radiation_resistance", "long_jumper")


def orders(state: State, camp: Camp) -> Orders:
    """All that it would do before marching."""
    if camp.happening:
        yield best_choice(state, camp)
    yield from _train(state, camp)
    yield from share_out(state, camp)
    yield from sell_junk(state, camp)
    yield from _shop(state, camp)


def best_choice(state: State, camp: Camp) -> cmd.Choose:
    assert camp.happening is not None
    choices, chance = camp.happening[0].choices, passing_chance(state, camp)

    def worth(command: cmd.Choose) -> float:
        choice = choices[command.choice]
        good, bad = (_worth(state, camp, o or choice.outcome) for o in (None, choice.failure))
        return chance * good + (1 - chance) * bad

    commands = map(cmd.Choose, range(len(choices)))
    return max((c for c in commands if not check_choose(state, camp, c)), key=worth)


def best_site(state: State) -> int:
    """For the player's gang, when the AI runs that too."""
    camp = state.camps[state.player]

    def worth(site: Site) -> float:
        ours = strength(state, camp.id) ** 2
        table = (_MISSION_SHARE * state.rules.gangs.points) ** 2 * bool(site.scenario.mission)
        chance = ours / (table + sum(strength(state, gang) ** 2 for gang in site.gangs) or 1)
        reward = site.reward
        prize = reward.scrap + _RENOWN * reward.renown + _water(state, camp) * reward.water
        quarry = state.rules.items[state.items[site.quarry].kind].cost if site.quarry else 0
        return chance * (prize + quarry) - _RISK * site.risk

    return state.sites.index(max(state.sites, key=worth))


def share_out(state: State, camp: Camp) -> Orders:
    """The war party gets the best of each sort, and each keeps its own unless there is better."""
    party = [member for member in war_party(state, camp.id) if state.uses_kit(member)]
    fighting = {member.id for member in party}
    for item in state.goods(camp.id):
        if item.holder and (item.broken or item.holder not in fighting):
            yield cmd.Give(item.id, None)
    for sort, most, takers in _sorts(state, party):
        for member in party:
            own = _best(state, state.kit(member), sort)
            kept = _best(state, own, _of_use(state, member, sort))[: most * (member in takers)]
            yield from (cmd.Give(item.id, None) for item in own if item not in kept)
        for member in takers * most:
            own = _best(state, state.kit(member), sort)
            spares = _best(state, state.stash(camp.id), _of_use(state, member, sort))
            spare = next(iter(spares), None)
            if spare and len(own) < most:
                yield cmd.Give(spare.id, member.id)
            elif spare and _value(state, spare) > _value(state, own[-1]):
                yield cmd.Give(own[-1].id, None)
                yield cmd.Give(spare.id, member.id)


def _sorts(state: State, party: list[Member]) -> list[tuple[set[str], int, list[Member]]]:
    """Kinds of item that do one job, how many a figure needs, and who gets them first."""
    rules = state.rules

    def gear(does: str) -> set[str]:
        return {kind for kind, item in rules.gear.items() if getattr(item, does)}

    def first(role: str) -> list[Member]:
        return sorted(party, key=lambda member: role not in member.profile.roles)

    return [
        (set(rules.guns), 1, party),
        (set(rules.blades), 1, party),
        (set(rules.armour), 1, party),
        (set(rules.grenades), _SMALL_STORES_EACH, party),
        (gear("restores_ap"), _SMALL_STORES_EACH, first("medic")),
        (gear("detector"), 1, party[: rules.gangs.detectors_advised]),
        (gear("first_aid"), 1, first("medic")[:2]),
        (gear("repair"), 1, [member for member in party if "tech" in member.profile.roles]),
    ]


def _of_use(state: State, member: Member, sort: set[str]) -> set[str]:
    """Those of a sort that do anything for it."""
    rules = state.rules
    if not state.kind(member).immune_to_radiation:
        return sort
    suits = [kind for kind, suit in rules.armour.items() if not suit.armour]
    return sort.difference(suits, () if "medic" in member.profile.roles else dose_kinds(rules))


def _best(state: State, items: list[Item], sort: set[str]) -> list[Item]:
    sound = (item for item in items if item.kind in sort and not item.broken)
    return sorted(sound, key=lambda item: -_value(state, item))


def _value(state: State, item: Item) -> int:
    return state.rules.items[item.kind].cost + _TROPHY * bool(item.name and item.taken_from)


def _train(state: State, camp: Camp) -> Orders:
    """A Medic if there is none. Otherwise it saves for promotion, and learns skills at the top."""
    for member in state.by_rank(camp.id)[::-1]:
        open_ = lessons(state, member)
        wanted = [key for key, lesson in open_.items() if lesson.sort == "quality"]
        if not any("medic" in other.profile.roles for other in state.roster(camp.id)):
            wanted.insert(0, "medic")
        if state.quality(member).modifier > 0 and not member.profile.skills:
            wanted = [*_SKILLS_FIRST, *wanted]
        lesson = next((key for key in [*wanted, *_SKILLS_FIRST] if key in open_), None)
        if lesson and open_[lesson].experience <= member.experience:
            yield cmd.Train(member.id, lesson)


def junk(state: State, camp: Camp) -> list[Item]:
    """What nobody on the roster has a use for, even once all are fit.

    Each figure keeps the best that it carries. One spare gun is kept too, and so are named
    weapons and whatever a Tech may yet mend.
    """
    roster = list(filter(state.uses_kit, state.by_rank(camp.id)))
    # Of equals, those in hand come first.
    goods = sorted(state.goods(camp.id), key=lambda item: item.holder is None)
    wanted: list[Item] = []
    for sort, most, takers in _sorts(state, roster):
        spare = sort == set(state.rules.guns)
        wanted += _best(state, goods, sort)[: most * len(takers) + spare]
        wanted += [i for member in roster for i in _best(state, state.kit(member), sort)[:most]]
    mends = any("tech" in member.profile.roles for member in roster)
    return [
        item
        for item in state.goods(camp.id)
        if selling_price(state, item)
        and not (item in wanted or item.name or (item.broken and mends))
    ]


def sell_junk(state: State, camp: Camp) -> Orders:
    return (cmd.Sell(item.id) for item in junk(state, camp))


def _shop(state: State, camp: Camp) -> Orders:
    """Guns for the unarmed, then water, then bodies, then better kit."""
    yield from _buy_kit(state, camp, lambda own: not own, [set(state.rules.guns)])
    while camp.market.water and shortfall(state, camp) > _USUAL_WATER_WON:
        if camp.scrap < state.terms.trade.water_price:
            break
        yield cmd.BuyWater()
    size = min(len(camp.gang.figures) + (camp.scrap >= _WELL_OFF), state.rules.gangs.most_figures)
    for recruit in sorted(camp.market.recruits, key=lambda p: -profile_cost(p, state.rules)):
        if len(state.roster(camp.id)) < size and profile_cost(recruit, state.rules) <= camp.scrap:
            yield cmd.Hire(recruit.name)
    yield from share_out(state, camp)
    sorts = [set(state.rules.guns), set(state.rules.armour), set(dose_kinds(state.rules))]
    yield from _buy_kit(state, camp, lambda _: True, sorts)


def _buy_kit(
    state: State, camp: Camp, needs: Callable[[list[Item]], bool], sorts: list[set[str]]
) -> Orders:
    items = state.rules.items
    for sort in sorts:
        for member in filter(state.uses_kit, war_party(state, camp.id)):
            own = _best(state, state.kit(member), sort)
            least = _value(state, own[0]) + _LEAST_UPGRADE if own else 0
            offers = [kind for kind in camp.market.items if kind in _of_use(state, member, sort)]
            offers = [kind for kind in offers if least <= items[kind].cost <= camp.scrap]
            if offers and needs(own):
                yield cmd.Buy((max if own else min)(offers, key=lambda kind: items[kind].cost))
                yield from share_out(state, camp)


def _water(state: State, camp: Camp) -> float:
    short = shortfall(state, camp) > 0
    return state.terms.trade.water_price * (_WATER_WHEN_SHORT if short else 1 / _WATER_WHEN_SHORT)


def _worth(state: State, camp: Camp, outcome: Outcome) -> float:
    rules = state.rules
    return (
        outcome.scrap
        + _water(state, camp) * outcome.water
        + _RENOWN * outcome.renown
        + _EXPERIENCE * outcome.experience
        - _MISSED_GAME * outcome.misses
        + sum(rules.items[kind].cost for kind in outcome.items)
        + (rules.qualities[outcome.recruit].cost if outcome.recruit else 0)
    )
