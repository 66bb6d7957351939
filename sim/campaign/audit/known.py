"""Whether what an event names exists."""

import reprlib
from collections.abc import Container, Iterable, Iterator

from sim.content.gangs import Profile
from sim.content.ruleset import Ruleset

#: Each is a cause, in words.
Faults = Iterator[str]


def known(what: str, things: Container[str], *names: str | None) -> Faults:
    """None names nothing, and so passes."""
    for name in names:
        if name is not None and name not in things:
            yield f"there is no {what} {reprlib.repr(name)}"


def once_each(what: str, names: Iterable[str]) -> Faults:
    if len(listed := list(names)) > len(set(listed)):
        yield f"a {what} is listed twice"


def profile_faults(rules: Ruleset, profile: Profile) -> Faults:
    yield from known("quality", rules.qualities, profile.quality)
    yield from known("kind of figure", rules.kinds, profile.kind)
    yield from known("kind of item", rules.items, *profile.kit)
    yield from known("injury", rules.injuries, *profile.injuries)
    yield from known("role", rules.role_costs, *profile.roles)
    yield from known("skill", rules.skill_costs, *profile.skills)
    yield from once_each("role or skill", (*profile.roles, *profile.skills))
