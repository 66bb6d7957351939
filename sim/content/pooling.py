"""One ruleset for gangs that meet, each with items and kinds of its own."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from sim.content.gangs import TABLES, Gang
from sim.content.items import ItemKind
from sim.content.kinds import FigureKind, natural_gun_id
from sim.content.ruleset import Ruleset

# An id or a name has at most 60 characters.
_STEM = 50


def pooled(rules: Ruleset, gangs: Sequence[Gang]) -> tuple[Ruleset, list[Gang]]:
    """Move the gangs' designs into the rules, so that they work in anyone's hands.

    A design whose id stands for something else gets a number, as in `crossbow_2`.
    """
    plain = []
    for gang in gangs:
        items: dict[str, str] = {}
        kinds: dict[str | None, str] = {}
        for table in TABLES:
            for id_, design in getattr(gang, table).items():
                rules, new_id = _added(rules, gang, table, id_, design)
                (kinds if table == "kinds" else items)[id_] = new_id
        figures = tuple(
            replace(p, kind=kinds.get(p.kind, p.kind), kit=tuple(items.get(k, k) for k in p.kit))
            for p in gang.figures
        )
        plain.append(replace(gang, figures=figures, **{table: {} for table in TABLES}))
    return rules, plain


def with_natural_guns(rules: Ruleset, gangs: Iterable[Gang]) -> Ruleset:
    """For a battle, in which they are looked up as any gun is."""
    kinds = {p.kind: rules.kind(p.kind) for gang in gangs for p in gang.figures if p.kind}
    guns = {natural_gun_id(id_): kind.gun.as_gun() for id_, kind in kinds.items() if kind.gun}
    return replace(rules, guns=rules.guns | guns) if guns else rules


def _added(
    rules: Ruleset, gang: Gang, table: str, id_: str, design: ItemKind | FigureKind
) -> tuple[Ruleset, str]:
    taken: Mapping[str, Any] = rules.kinds if table == "kinds" else rules.items
    own = gang.kinds if table == "kinds" else gang.items
    alike = (key for key, other in taken.items() if other == design and key.startswith(id_[:_STEM]))
    if same := next(alike, None):
        return rules, same
    if id_ in taken:
        numbered = (f"{id_[:_STEM].rstrip('_')}_{number}" for number in count(2))
        id_ = next(each for each in numbered if each not in taken and each not in own)
    # The cards and the log go by names, which must not be alike either.
    names, stem = {other.name.casefold() for other in taken.values()}, design.name[:_STEM]
    choices = (f"{stem} Mk {number}" if number > 1 else design.name for number in count(1))
    design = replace(design, name=next(name for name in choices if name.casefold() not in names))
    return replace(rules, **{table: getattr(rules, table) | {id_: design}}), id_
