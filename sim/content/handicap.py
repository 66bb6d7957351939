"""A gang made larger or smaller, to give one side a handicap or to suit house rules."""

from collections.abc import Iterator
from itertools import count, product

from msgspec.structs import replace

from sim.content.gangs import Gang, Profile, gang_cost, profile_cost, rations, rules_with
from sim.content.ruleset import Ruleset


def with_points(gang: Gang, rules: Ruleset, points: int) -> Gang:
    """The leader, whatever it costs; then each figure that can be paid for; then recruits."""
    rules = rules_with(rules, gang)
    leaders = [profile for profile in gang.figures if "leader" in profile.roles]
    left = points - sum(profile_cost(leader, rules) for leader in leaders)
    figures = []
    for profile in gang.figures:
        if profile in leaders:
            figures.append(profile)
        elif profile_cost(profile, rules) <= left:
            figures.append(profile)
            left -= profile_cost(profile, rules)
    recruits = _recruits(rules)
    for name in _recruits_names(gang):
        cost = max((cost for cost in recruits if cost <= left), default=None)
        if cost is None or len(figures) >= rules.gangs.most_figures:
            break
        quality, gun = recruits[cost]
        figures.append(Profile(name=name, quality=quality, kit=(gun,)))
        left -= cost
    return replace(gang, figures=tuple(figures), points=points - min(0, left))


def fitted(gang: Gang, rules: Ruleset, written_for: Ruleset) -> Gang:
    """A gang as it plays under other rules than those it was written for.

    New prices take nothing from it. A new budget resizes it, and new limits trim it.
    """
    rules = rules_with(rules, gang)
    spare = [profile for profile in gang.figures if "leader" not in profile.roles]
    at_home = spare[rules.gangs.most_figures - 1 :]
    figures = tuple(_rationed(p, rules) for p in gang.figures if p not in at_home)
    gang = replace(gang, figures=figures)
    if rules.gangs.points != written_for.gangs.points:
        return with_points(gang, rules, rules.gangs.points)
    cost = gang_cost(gang, rules)
    return replace(gang, points=cost) if cost > (gang.points or rules.gangs.points) else gang


def _rationed(profile: Profile, rules: Ruleset) -> Profile:
    kit = list(profile.kit)
    for _, kinds, most in rations(profile, rules):
        for kind in [kind for kind in kit if kind in kinds][most:]:
            kit.remove(kind)
    return replace(profile, kit=tuple(kit))


def _recruits_names(gang: Gang) -> Iterator[str]:
    taken = {profile.name.casefold() for profile in gang.figures}
    return (name for n in count(1) if (name := f"Recruit {n}").casefold() not in taken)


def _recruits(rules: Ruleset) -> dict[int, tuple[str, str]]:
    """By their cost: a quality no better than average, and a gun that costs no more than it."""
    recruits: dict[int, tuple[str, str]] = {}
    for (quality_id, quality), (gun_id, gun) in product(
        rules.qualities.items(), rules.guns.items()
    ):
        if quality.modifier <= 0 and gun.cost <= quality.cost:
            recruits.setdefault(quality.cost + gun.cost, (quality_id, gun_id))
    return recruits
