"""A gang made to a budget: armed figures first, then improvements until the points run out."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from sim.content.fields import Problem
from sim.content.gang_edits import (
    of_kind,
    plain_quality,
    refusal,
    with_budget,
    with_profile,
    with_recruit,
    without,
)
from sim.content.gangs import (
    Gang,
    GangLook,
    Profile,
    dose_kinds,
    gang_cost,
    has_detector,
    profile_cost,
    uses_kit,
)
from sim.content.items import ItemKind
from sim.content.names import fresh_name
from sim.content.reader import ContentError
from sim.content.ruleset import Role, Ruleset

#: By name. They can be told apart on the table.
COLOURS = {
    "Sky": "#56b4e9", "Rust": "#ec7034", "Violet": "#be78f5", "Sulphur": "#f0e460",
    "Jade": "#34c49c", "Rose": "#fa96aa", "Blood": "#e0524a", "Bone": "#d8d2c0",
}  # fmt: skip


class _Taste(NamedTuple):
    """A sort of faction, and how keen it is on what not all want alike."""

    personality: str
    nouns: str
    blades: float
    armour: float
    skills: float
    energy_guns: float


_TASTES: dict[GangLook, _Taste] = {
    "scavenger": _Taste("scavenger", "Pickers Magpies Rats Gleaners", 0.5, 0.4, 2.0, 0.3),
    "raider": _Taste("raider", "Jackals Wreckers Hounds Reavers", 2.0, 0.8, 0.8, 0.1),
    "order": _Taste("zealot", "Wardens Brethren Keepers Choir", 0.3, 2.0, 0.5, 4.0),
    "tribal": _Taste("survivalist", "Walkers Kin Stalkers Moths", 3.0, 0.6, 1.5, 0.1),
    "militia": _Taste("balanced", "Rifles Watch Irregulars Levy", 0.5, 1.5, 0.5, 0.5),
}
_PLACES = (
    "Cinder Salt Culvert Pylon Slag Quarry Gasworks Railhead Glass Tarpit Silo Weir Viaduct "
    "Foundry Causeway Sidings Cistern Airstrip Colliery Dockside Flyover Tannery Crater Depot"
)
# What a figure costs in the end, as a multiple of a plain one with nothing.
_SPEND = 2.1, 2.9
# The share of the budget that may go on figures before any is improved.
_BODIES_SHARE = 0.75
# So few are of another kind, since they may be unable to search or to shoot.
_ONE_IN = 3
_LEADERS_PULL = 3.0

_Wishes = Iterator[tuple[float, Profile]]


def generate_gang(seed: int, points: int, rules: Ruleset) -> Gang:
    """Raises `ContentError` if the points would not pay for even a leader."""
    random = Random(seed)
    look = random.choice(list(_TASTES))
    taste = _TASTES[look]
    gang = Gang(
        name=f"{random.choice(_PLACES.split())} {random.choice(taste.nouns.split())}",
        colour=random.choice(list(COLOURS.values())),
        look=look,
        personality=taste.personality,
        figures=(_leader(points, rules, random),),
    )
    gang = _recruited(with_budget(gang, points, rules), points, rules, random)
    while better := _improved(gang, points, rules, taste, random):
        gang = better
    return gang


def _leader(points: int, rules: Ruleset, random: Random) -> Profile:
    name, qualities = fresh_name((), random.randrange), rules.qualities
    cheapest = min(qualities, key=lambda id_: qualities[id_].cost)
    gun = tuple(_dearer(rules.guns, None)[:1])
    for quality, kit in ((plain_quality(rules), gun), (cheapest, gun), (cheapest, ())):
        leader = Profile(name=name, quality=quality, roles=("leader",), kit=kit)
        if profile_cost(leader, rules) <= points:
            return leader
    problem = Problem("", "it pays for nobody", f"Allow {profile_cost(leader, rules)} at least")
    raise ContentError(f"A budget of {points} points", [problem])


def _recruited(gang: Gang, points: int, rules: Ruleset, random: Random) -> Gang:
    """The leader is still as plain as can be, so the rest are made like it."""
    plain = gang.figures[0]
    each = max(1, rules.qualities[plain.quality].cost) * random.uniform(*_SPEND)
    kind = random.choice([*rules.kinds, None, None])
    for number in range(min(round(points / each), rules.gangs.most_figures) - 1):
        like = of_kind(plain, kind, rules) if number % _ONE_IN == 1 else plain
        larger = with_recruit(gang, like, random.randrange)
        if gang_cost(larger, rules) <= points * _BODIES_SHARE:
            gang = larger
    return gang


def _improved(
    gang: Gang, points: int, rules: Ruleset, taste: _Taste, random: Random
) -> Gang | None:
    """With one thing more, or better. None if nothing that it wants can be had."""
    left, wishes = points - gang_cost(gang, rules), []
    for index, profile in enumerate(gang.figures):
        pull, cost = 1.0 if index else _LEADERS_PULL, profile_cost(profile, rules)
        for keenness, wish in _wishes(profile, gang, rules, taste):
            if profile_cost(wish, rules) - cost <= left:
                # The least of these is a draw by weight, and the rest are the draws after it.
                wishes.append((random.expovariate(keenness * pull), index, wish))
    wishes.sort(key=lambda wish: wish[0])
    gangs = (with_profile(gang, index, wish) for _, index, wish in wishes)
    return next((better for better in gangs if not refusal(gang, better, rules)), None)


def _wishes(profile: Profile, gang: Gang, rules: Ruleset, taste: _Taste) -> _Wishes:
    costs = {id_: quality.cost for id_, quality in rules.qualities.items()}
    if dearer := [id_ for id_ in costs if costs[id_] > costs[profile.quality]]:
        quality = min(dearer, key=costs.__getitem__)
        keenness = 4 / (1 + max(0, rules.qualities[quality].modifier)) ** 2
        yield keenness * (1 + 2 * ("leader" in profile.roles)), replace(profile, quality=quality)
    wary = rules.switches.radiation and not rules.kind(profile.kind).resists_radiation
    for skill in rules.skill_costs:
        if skill not in profile.skills and (wary or skill != "radiation_resistance"):
            keenness = taste.skills * 0.15 / (1 + 9 * len(profile.skills))
            yield keenness, replace(profile, skills=(*profile.skills, skill))
    if uses_kit(profile, rules):
        yield from _arms(profile, rules, taste, wary=wary)
        yield from _trades(profile, gang, rules)
        yield from _precautions(profile, gang, rules, wary=wary)


def _arms(profile: Profile, rules: Ruleset, taste: _Taste, *, wary: bool) -> _Wishes:
    kind = rules.kind(profile.kind)
    for id_, wish in _trades_up(profile, rules.guns):
        keenness = taste.energy_guns if rules.guns[id_].energy else 1.0
        yield keenness * 2.5 / max(1, profile_cost(profile, rules) / 10) ** 3, wish
    if kind.weapon is None:
        yield from ((taste.blades * 0.2, wish) for _, wish in _trades_up(profile, rules.blades))
    for id_, wish in _trades_up(profile, rules.armour):
        armour = rules.armour[id_]
        if armour.armour > kind.armour or (armour.suit and wary):
            yield taste.armour * 0.12, wish
    yield from ((0.1, _carrying(profile, id_)) for id_ in rules.grenades)


def _trades(profile: Profile, gang: Gang, rules: Ruleset) -> _Wishes:
    tools: dict[Role, dict[str, ItemKind]] = {
        "medic": {id_: gear for id_, gear in rules.gear.items() if gear.first_aid},
        "tech": {id_: gear for id_, gear in rules.gear.items() if gear.repair},
    }
    for role, kinds in tools.items():
        if role in profile.roles:
            yield from ((0.5, wish) for _, wish in _trades_up(profile, kinds))
        elif not profile.roles and all(role not in other.roles for other in gang.figures):
            yield 0.8, replace(profile, roles=(role,))


def _precautions(profile: Profile, gang: Gang, rules: Ruleset, *, wary: bool) -> _Wishes:
    detectors = sum(has_detector(other, rules) for other in gang.figures)
    wanted = rules.switches.radiation and detectors < rules.gangs.detectors_advised
    if wanted and not has_detector(profile, rules):
        for id_ in (id_ for id_, gear in rules.gear.items() if gear.detector):
            yield 0.15 if detectors else 10.0, _carrying(profile, id_)
    for id_ in dose_kinds(rules) if wary else ():
        yield 2.0 if "medic" in profile.roles else 0.25, _carrying(profile, id_)


def _trades_up(profile: Profile, kinds: Mapping[str, ItemKind]) -> Iterator[tuple[str, Profile]]:
    """With each dearer item of one sort, in place of the one that it has."""
    held = next((id_ for id_ in profile.kit if id_ in kinds), None)
    rest = without(profile.kit, held) if held else profile.kit
    return ((id_, replace(profile, kit=(*rest, id_))) for id_ in _dearer(kinds, held))


def _dearer(kinds: Mapping[str, ItemKind], than: str | None) -> list[str]:
    """From the cheapest up."""
    dearer = (id_ for id_, kind in kinds.items() if than is None or kind.cost > kinds[than].cost)
    return sorted(dearer, key=lambda id_: kinds[id_].cost)


def _carrying(profile: Profile, kind: str) -> Profile:
    return replace(profile, kit=(*profile.kit, kind))
