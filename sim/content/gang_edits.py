"""Changes to a gang that is being built, and why the rules would refuse one."""

import re
from collections.abc import Callable, Container, Sequence
from itertools import count
from typing import Any, TypeVar

from msgspec.structs import replace

from sim.content.gangs import (
    MOST_KIT,
    NEEDS_KIT,
    TABLES,
    Gang,
    Profile,
    gang_budget,
    gang_cost,
    has_detector,
    problems_at_any_price,
    rules_with,
    uses_kit,
)
from sim.content.names import fresh_name
from sim.content.ruleset import Ruleset
from sim.content.spelling import as_id

_Word = TypeVar("_Word")
_LONGEST_STEM = 50


def refusal(gang: Gang, changed: Gang, rules: Ruleset) -> str | None:
    """Why a change may not be made. One that leaves a faulty gang no worse is allowed."""
    before = list(problems_at_any_price(gang, rules))
    after = list(problems_at_any_price(changed, rules))
    if len(changed.figures) > max(len(gang.figures), rules.gangs.most_figures):
        return f"A gang has {rules.gangs.most_figures} figures at most."
    cost, budget = gang_cost(changed, rules), gang_budget(changed, rules)
    dearer, new = cost > gang_cost(gang, rules), [each for each in after if each not in before]
    if new and (dearer or len(after) > len(before)):
        return f"Not allowed: {new[0].cause}. {new[0].mend}."
    if any(len(profile.kit) > MOST_KIT for profile in changed.figures):
        return f"A figure carries {MOST_KIT} items at most."
    # A design's price is its maker's to set. The gang can be trimmed to the budget afterwards.
    redesigned = any(getattr(gang, table) != getattr(changed, table) for table in TABLES)
    if dearer and cost > budget and not redesigned:
        return f"The gang would cost {cost} points, and its budget is {budget}."
    return None


def with_profile(gang: Gang, index: int, profile: Profile) -> Gang:
    return replace(gang, figures=(*gang.figures[:index], profile, *gang.figures[index + 1 :]))


def with_changes(gang: Gang, index: int, **changes: Any) -> Gang:
    return with_profile(gang, index, replace(gang.figures[index], **changes))


def with_design(gang: Gang, rules: Ruleset, table: str, id_: str, design: object) -> Gang:
    """With one of its own items or kinds, new or changed."""
    gang = replace(gang, **{table: getattr(gang, table) | {id_: design}})
    rules = rules_with(rules, gang)
    return replace(gang, figures=tuple(of_kind(p, p.kind, rules) for p in gang.figures))


def without_design(gang: Gang, table: str, id_: str) -> Gang:
    """Whoever was of that kind is human, and whoever had that item has it no more."""
    if table == "kinds":
        figures = (replace(p, kind=None) if p.kind == id_ else p for p in gang.figures)
    else:
        figures = (replace(p, kit=tuple(k for k in p.kit if k != id_)) for p in gang.figures)
    rest = {key: design for key, design in getattr(gang, table).items() if key != id_}
    return replace(gang, figures=tuple(figures), **{table: rest})


def free_id(name: str, taken: Container[str]) -> str:
    stem = as_id(" ".join(re.findall(r"[^\W_]+", as_id(name))))[:_LONGEST_STEM].rstrip("_")
    ids = (f"{stem or 'design'}{f'_{number}' * (number > 1)}" for number in count(1))
    return next(id_ for id_ in ids if id_ not in taken)


def with_budget(gang: Gang, points: int, rules: Ruleset) -> Gang:
    return replace(gang, points=None if points == rules.gangs.points else points)


def with_recruit(gang: Gang, like: Profile, pick: Callable[[int], int]) -> Gang:
    """One more figure, with a name of its own."""
    name = fresh_name((profile.name for profile in gang.figures), pick)
    recruit = replace(like.leading(False), name=name, photo=None)
    return replace(gang, figures=(*gang.figures, recruit))


def with_leader(gang: Gang, index: int, rules: Ruleset) -> Gang:
    """The old leader hands over its detector, if the new one needs it and can carry it."""
    figures = [profile.leading(number == index) for number, profile in enumerate(gang.figures)]
    old = next((n for n, profile in enumerate(gang.figures) if "leader" in profile.roles), index)
    new, gear = figures[index], rules.gear
    detectors = [kind for kind in figures[old].kit if kind in gear and gear[kind].detector]
    if detectors and uses_kit(new, rules) and not has_detector(new, rules):
        figures[old] = replace(figures[old], kit=without(figures[old].kit, detectors[0]))
        figures[index] = replace(new, kit=(*new.kit, detectors[0]))
    return replace(gang, figures=tuple(figures))


def of_kind(profile: Profile, kind: str | None, rules: Ruleset) -> Profile:
    """Without whatever that kind cannot use."""
    profile = replace(profile, kind=kind)
    if uses_kit(profile, rules):
        return profile
    roles = tuple(role for role in profile.roles if role not in NEEDS_KIT)
    skills = tuple(skill for skill in profile.skills if skill not in NEEDS_KIT)
    return replace(profile, kit=(), roles=roles, skills=skills)


def plain_quality(rules: Ruleset) -> str:
    """The one that is nearest to average."""
    qualities = rules.qualities
    return min(qualities, key=lambda id_: (abs(qualities[id_].modifier), qualities[id_].cost))


def without(words: Sequence[_Word], word: _Word) -> tuple[_Word, ...]:
    """One fewer of it: the last, since the first armour is the one that is worn."""
    last = max(index for index, each in enumerate(words) if each == word)
    return *words[:last], *words[last + 1 :]


def toggled(words: Sequence[_Word], word: _Word) -> tuple[_Word, ...]:
    return without(words, word) if word in words else (*words, word)
