"""Gangs as their files give them, what they cost, and the rules of building one."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from msgspec import Meta, field
from msgspec.structs import replace

from sim.content.fields import BaseSize, Colour, Cost, Data, Document, Id, Name, Problem
from sim.content.items import Armour, Blade, Grenade, Gun, ItemKind
from sim.content.kinds import HUMAN_KIND, FigureKind
from sim.content.pictures import Bound, Picture, embedded
from sim.content.ruleset import Role, Ruleset, Skill
from sim.content.ruleset_check import item_problems
from sim.content.spelling import Named, suggestion, suggestion_by_name

#: How a faction dresses.
GangLook = Literal["scavenger", "raider", "order", "tribal", "militia"]

#: Sharp on a token at the closest zoom, yet light enough to be saved after every command.
PHOTO = Bound(side_px=192, size_bytes=8_000)

MOST_KIT = 100
MOST_DESIGNS = 30
_DESIGNS = Meta(max_length=MOST_DESIGNS)
#: The tables of a ruleset that a gang may have too.
ITEM_TABLES = ("guns", "grenades", "blades", "armour")
TABLES = (*ITEM_TABLES, "kinds")

_HUMAN = HUMAN_KIND.name

#: The roles and skills that a figure must be able to use kit to have.
NEEDS_KIT = ("medic", "tech", "scavenger")


class Profile(Data, frozen=True):
    """One figure, before any battle."""

    name: Name
    quality: Id
    roles: tuple[Role, ...] = ()
    skills: tuple[Skill, ...] = ()
    #: One entry for each item, dose and grenade. The first armour or suit is worn.
    kit: Annotated[tuple[Id, ...], Meta(max_length=MOST_KIT)] = ()
    #: Its kind's, unless given.
    base_cm: BaseSize | None = None
    #: Human, unless given.
    kind: Id | None = None
    injuries: Annotated[tuple[Id, ...], Meta(max_length=100)] = ()
    #: Of the player's own miniature. The middle of it is the token.
    photo: Picture | None = None

    def leading(self, leads: bool) -> "Profile":
        """With the leader's role, or without it."""
        others = (role for role in self.roles if role != "leader")
        return replace(self, roles=(*("leader",) * leads, *others))


class Gang(Document, frozen=True, kw_only=True):
    colour: Colour = "#d8d2c0"
    look: GangLook = "scavenger"
    #: The budget of a gang that is not a standard one.
    points: Cost | None = None
    #: How the AI plays it, unless told otherwise.
    personality: Id | None = None
    figures: Annotated[tuple[Profile, ...], Meta(min_length=1, max_length=100)]
    # Its own designs. For this gang they take the place of any that the ruleset has by their ids.
    guns: Annotated[dict[Id, Gun], _DESIGNS] = field(default_factory=dict)
    grenades: Annotated[dict[Id, Grenade], _DESIGNS] = field(default_factory=dict)
    blades: Annotated[dict[Id, Blade], _DESIGNS] = field(default_factory=dict)
    armour: Annotated[dict[Id, Armour], _DESIGNS] = field(default_factory=dict)
    kinds: Annotated[dict[Id, FigureKind], _DESIGNS] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.id, self.name, self.figures))

    @property
    def items(self) -> dict[str, ItemKind]:
        """Its own kinds of item, by id."""
        return {**self.guns, **self.grenades, **self.blades, **self.armour}

    def with_pictures(self, source: Path) -> Self:
        figures = list(self.figures)
        for index, profile in enumerate(figures):
            if profile.photo is not None:
                photo = embedded(profile.photo, PHOTO, source, f"figures[{index + 1}].photo")
                figures[index] = replace(profile, photo=photo)
        return replace(self, figures=tuple(figures))


def rules_with(rules: Ruleset, gang: Gang) -> Ruleset:
    """The rules as one gang knows them: with its own items and kinds."""
    if not (own := gang.items) and not gang.kinds:
        return rules
    tables = {
        table: {id_: item for id_, item in getattr(rules, table).items() if id_ not in own}
        | getattr(gang, table, {})
        for table in (*ITEM_TABLES, "gear")
    }
    return replace(rules, **tables, kinds=rules.kinds | gang.kinds)


def profile_cost(profile: Profile, rules: Ruleset) -> int:
    items = rules.items
    return (
        rules.qualities[profile.quality].cost
        + rules.kind(profile.kind).cost
        + sum(rules.role_costs[role] for role in profile.roles)
        + sum(rules.skill_costs[skill] for skill in profile.skills)
        + sum(items[kind].cost for kind in profile.kit)
    )


def base_cm(rules: Ruleset, profile: Profile) -> float:
    return profile.base_cm or rules.kind(profile.kind).base_cm or rules.table.base_cm


def uses_kit(profile: Profile, rules: Ruleset) -> bool:
    return rules.kind(profile.kind).uses_kit


def gang_cost(gang: Gang, rules: Ruleset) -> int:
    rules = rules_with(rules, gang)
    return sum(profile_cost(profile, rules) for profile in gang.figures)


def gang_budget(gang: Gang, rules: Ruleset) -> int:
    return rules.gangs.points if gang.points is None else gang.points


def gang_problems(gang: Gang, rules: Ruleset, leeway: int = 0) -> Iterator[Problem]:
    """Every way in which a gang breaks the rules of building one. `leeway` is in points."""
    unknown = list(unknown_words(gang, rules))
    yield from unknown
    yield from problems_at_any_price(gang, rules)
    budget = gang_budget(gang, rules)
    if not unknown and (cost := gang_cost(gang, rules)) > budget + leeway:
        mend = f"Drop {cost - budget} points, or write points = {cost} at the top of the file"
        yield Problem("figures", f"the gang costs {cost} points, and may cost {budget}", mend)


def problems_at_any_price(gang: Gang, rules: Ruleset) -> Iterator[Problem]:
    yield from item_problems([getattr(gang, table) for table in ITEM_TABLES], gang.kinds)
    rules = rules_with(rules, gang)
    if len(gang.figures) > rules.gangs.most_figures:
        cause = f"there are {len(gang.figures)}"
        yield Problem("figures", cause, f"Field {rules.gangs.most_figures} at most")
    leaders = [profile for profile in gang.figures if "leader" in profile.roles]
    if len(leaders) != 1:
        mend = 'Give exactly one figure roles = ["leader"]'
        yield Problem("figures", f"the gang has {len(leaders)} leaders", mend)
    elif not has_detector(leaders[0], rules) and any(
        has_detector(profile, rules) for profile in gang.figures
    ):
        cause = "the gang has a radiation detector, but its leader has none"
        yield Problem("figures", cause, f"Give one to {leaders[0].name}")
    names = [profile.name.casefold() for profile in gang.figures]
    for number, profile in enumerate(gang.figures, 1):
        if names.index(profile.name.casefold()) < number - 1:
            yield Problem(f"figures[{number}].name", f"{profile.name} is taken", "Choose another")
        yield from _profile_problems(profile, f"figures[{number}]", rules)


def gang_advice(gang: Gang, rules: Ruleset) -> Iterator[str]:
    """What the supplement recommends, and the gang lacks. It is never enforced."""
    rules, advised = rules_with(rules, gang), rules.gangs
    if rules.switches.radiation:
        if sum(has_detector(p, rules) for p in gang.figures) < advised.detectors_advised:
            yield f"carry {advised.detectors_advised} or more radiation detectors"
        if sum(doses(p, rules) for p in gang.figures) <= len(gang.figures):
            yield "carry more than one dose of Anti-Rad a figure"


def rations(profile: Profile, rules: Ruleset) -> list[tuple[str, Collection[str], int]]:
    """What a figure may buy only so many of: its name, its kinds of item, and how many."""
    medic = "medic" in profile.roles
    most_doses = rules.gangs.medic_anti_rad_bought if medic else rules.switches.anti_rad_bought
    return [
        ("doses of Anti-Rad", dose_kinds(rules), most_doses),
        ("grenades", rules.grenades, rules.gangs.grenades_bought),
    ]


def worn_kind(profile: Profile, rules: Ruleset) -> str | None:
    """The armour or suit that it deploys in: the first in its kit."""
    return next((kind for kind in profile.kit if kind in rules.armour), None)


def dose_kinds(rules: Ruleset) -> list[str]:
    return [kind for kind, gear in rules.gear.items() if gear.restores_ap]


def doses(profile: Profile, rules: Ruleset) -> int:
    return sum(map(profile.kit.count, dose_kinds(rules)))


def has_detector(profile: Profile, rules: Ruleset) -> bool:
    return any(kind in rules.gear and rules.gear[kind].detector for kind in profile.kit)


def with_plain_humans(gang: Gang, rules: Ruleset) -> Gang:
    """`kind = "human"` says the same as no kind at all, unless the ruleset has such a kind."""
    if _HUMAN in rules.kinds | gang.kinds:
        return gang
    figures = (replace(p, kind=None) if p.kind == _HUMAN else p for p in gang.figures)
    return replace(gang, figures=tuple(figures))


def unknown_words(gang: Gang, rules: Ruleset) -> Iterator[Problem]:
    """The qualities, kinds and items that a ruleset lacks. A gang that has any has no cost."""
    rules = rules_with(rules, gang)
    items = rules.items
    for number, profile in enumerate(gang.figures, 1):
        place = f"figures[{number}]"
        if profile.quality not in rules.qualities:
            cause = f"there is no quality {profile.quality!r}"
            yield Problem(f"{place}.quality", cause, suggestion(profile.quality, rules.qualities))
        if profile.kind and profile.kind not in rules.kinds:
            yield _unknown_kind(profile.kind, f"{place}.kind", rules)
        named: dict[tuple[str, str], tuple[Iterable[str], Mapping[str, Named]]] = {
            ("kit", "item"): (profile.kit, items),
            ("injuries", "injury"): (profile.injuries, rules.injuries),
        }
        for (part, what), (words, known) in named.items():
            for word in (word for word in dict.fromkeys(words) if word not in known):
                cause = f"there is no {what} {word!r}"
                yield Problem(f"{place}.{part}", cause, suggestion_by_name(word, known))


def _unknown_kind(word: str, place: str, rules: Ruleset) -> Problem:
    kinds = {_HUMAN: HUMAN_KIND, **rules.kinds}
    if len(named := [part for part in dict.fromkeys(word.split("_")) if part in kinds]) > 1:
        choices = (f'"{id_}" for a {kinds[id_].name}' for id_ in named)
        cause = f"a figure has one kind, and {word.replace('_', ' ')!r} names {len(named)}"
        return Problem(place, cause, f"Write {', or '.join(choices)}")
    return Problem(place, f"there is no kind of figure {word!r}", suggestion_by_name(word, kinds))


def _profile_problems(profile: Profile, place: str, rules: Ruleset) -> Iterator[Problem]:
    for part, words in (("roles", profile.roles), ("skills", profile.skills)):
        if len(set(words)) < len(words):
            yield Problem(f"{place}.{part}", "one is listed twice", "List each once")
    if profile.kind in rules.kinds and not uses_kit(profile, rules):
        cause = f"a {rules.kind(profile.kind).name} cannot use kit"
        if profile.kit:
            yield Problem(f"{place}.kit", cause, f"Give {profile.name} none")
        if {*profile.roles, *profile.skills} & {*NEEDS_KIT}:
            yield Problem(place, cause, f"{profile.name} can be no Medic, Tech or Scavenger")
    for what, kinds, most in rations(profile, rules):
        if (count := sum(kind in kinds for kind in profile.kit)) > most:
            cause = f"{profile.name} has {count} {what}"
            yield Problem(f"{place}.kit", cause, f"Buy {most} at most")
