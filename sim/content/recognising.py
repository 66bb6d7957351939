"""Which kind of content a file holds, when nobody has said."""

from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import inspect

from sim.content.fields import Document
from sim.content.folders import FOLDERS, Kind
from sim.content.gangs import TABLES, Gang
from sim.content.maps import Map
from sim.content.normalise import type_info
from sim.content.personalities import Personality
from sim.content.reader import read_toml
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scenario
from sim.content.spelling import as_id, nearest
from sim.content.wilds import Condition, Creature

_SHAPES: dict[Kind, type[Document]] = {
    "scenario": Scenario,
    "gang": Gang,
    "map": Map,
    "ruleset": Ruleset,
    "personality": Personality,
    "creature": Creature,
    "condition": Condition,
}
# More than any one table has.
_KEYS_COMPARED = 50


def kind_of(path: Path) -> Kind:
    """The kind that a file most resembles, even if some of its keys are misspelt."""
    raw = read_toml(path)
    # Only a ruleset may go without a name.
    nameless = bool(raw) and "name" not in map(as_id, raw)
    tabled = any(as_id(key) in TABLES for key in raw)

    def claim(kind: Kind) -> tuple[float, bool, bool]:
        filed = path.absolute().parent.name == FOLDERS[kind]
        # A gang may have a ruleset's tables of guns and kinds, but never those alone.
        likely = kind == "ruleset" and (nameless or tabled)
        return _likeness(raw, type_info(_SHAPES[kind])), filed, likely

    return max(_SHAPES, key=claim)


def _likeness(value: Any, kind: inspect.Type) -> float:
    """Kinds share keys, such as `gangs` and `scoring`, so what a key holds counts too."""
    if isinstance(kind, inspect.UnionType):
        return max(_likeness(value, option) for option in kind.types)
    if isinstance(value, dict) != isinstance(kind, inspect.StructType | inspect.DictType):
        return -0.5
    if not isinstance(kind, inspect.StructType):
        return 0
    fields, score = {field.name: field.type for field in kind.fields}, 0.0
    for key, entry in islice(value.items(), _KEYS_COMPARED):
        if meant := nearest(key, fields):
            score += (1 if meant == as_id(key) else 0.5) * (1 + _likeness(entry, fields[meant]))
    return score
