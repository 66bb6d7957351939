"""A gang made larger or smaller, to give one side a handicap or to suit house rules."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from sim.content.gangs import Gang, Profile, gang_cost, profile_cost, rations
from sim.content.ruleset import Ruleset


def with_points(gang: Gang, rules: Ruleset, points: int) -> Gang:
    """The leader, whatever it costs; then each figure that can be paid for; then recruits."""
    leaders = [profile for profile in gang.figures if "leader" in profile.roles]
    left = points - sum(profile_cost(leader, rules) for leader in leaders)
    figures = []
    for profile in gang.figures:
        if profile in leaders:
            figures.append(profile)
        elif profile_cost(profile, rules) <= left:
            figures.append(profile)
            left -= profile_cost(profile, rules)
    for name in _recruits_names(gang):
        offers = [offer for offer in _recruits(name, rules) if profile_cost(offer, rules) <= left]
        if not offers or len(figures) >= rules.gangs.most_figures:
            break
        figures.append(max(offers, key=lambda offer: profile_cost(offer, rules)))
        left -= profile_cost(figures[-1], rules)
    return replace(gang, figures=tuple(figures), points=points - min(0, left))


def fitted(gang: Gang, rules: Ruleset, written_for: Ruleset) -> Gang:
    """A gang as it plays under other rules than those it was written for.

    New prices take nothing from it. A new budget resizes it, and new limits trim it.
    """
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


def _recruits(name: str, rules: Ruleset) -> list[Profile]:
    """Those no better than average, each with a gun that costs no more than it does."""
    return [
        Profile(name=name, quality=quality_id, kit=(gun_id,))
        for quality_id, quality in rules.qualities.items()
        for gun_id, gun in rules.guns.items()
        if quality.modifier <= 0 and gun.cost <= quality.cost
    ]
