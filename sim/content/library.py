"""Finding content by id or by path, and loading it checked."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from sim.content.fields import Document, Problem
from sim.content.folders import ASSETS as ASSETS
from sim.content.folders import Kind as Kind
from sim.content.folders import installed as installed
from sim.content.folders import shipped as shipped
from sim.content.gangs import Gang, gang_problems
from sim.content.map_check import map_problems
from sim.content.maps import Map
from sim.content.personalities import Personality
from sim.content.reader import ContentError, read_document, read_toml
from sim.content.ruleset import Ruleset, ruleset_problems
from sim.content.scenarios import Scenario
from sim.content.spelling import as_id, nearest, suggestion

STANDARD_RULES = "standard"
BASIC_SCENARIO = "scavenge"


def load_ruleset(name: str | Path = STANDARD_RULES) -> Ruleset:
    """A ruleset by id or path. Whatever it leaves out is as in the standard one."""
    path = _find("ruleset", name)
    if path == shipped("ruleset")[STANDARD_RULES]:
        return _standard_rules()
    rules = read_document(path, Ruleset, base=_standard_rules())
    _raise_any(path, ruleset_problems(rules))
    return rules


def load_map(name: str | Path, rules: Ruleset | None = None) -> Map:
    """A map by id or path, checked against a ruleset (the standard one, unless given)."""
    path = _find("map", name)
    map_ = read_document(path, Map)
    _raise_any(path, map_problems(map_, rules or _standard_rules()))
    return map_


def load_gang(name: str | Path, rules: Ruleset | None = None) -> Gang:
    """A gang by id or path, checked against a ruleset (the standard one, unless given)."""
    path = _find("gang", name)
    gang = read_document(path, Gang)
    _raise_any(
        path, [*gang_problems(gang, rules or _standard_rules()), *_personality_problems(gang)]
    )
    return gang


def load_scenario(name: str | Path = BASIC_SCENARIO) -> Scenario:
    """A scenario by id or path."""
    return read_document(_find("scenario", name), Scenario)


def load_personality(name: str | Path) -> Personality:
    """A personality by id or path."""
    return read_document(_find("personality", name), Personality)


def load(kind: Kind, name: str | Path, rules: Ruleset | None = None) -> Document:
    match kind:
        case "map":
            return load_map(name, rules)
        case "gang":
            return load_gang(name, rules)
        case "scenario":
            return load_scenario(name)
        case "ruleset":
            return load_ruleset(name)
        case "personality":
            return load_personality(name)


def kind_of(path: Path) -> Kind:
    """The kind of content that a file's keys most resemble, even if some are misspelt."""
    keys = {as_id(key) for key in read_toml(path)} - set(Document.__struct_fields__)
    shapes: dict[Kind, type[Document]] = {
        "scenario": Scenario,
        "gang": Gang,
        "map": Map,
        "ruleset": Ruleset,
        "personality": Personality,
    }

    def likeness(kind: Kind) -> float:
        fields = shapes[kind].__struct_fields__
        return sum(1 if key in fields else 0.5 * bool(nearest(key, fields)) for key in keys)

    return max(shapes, key=likeness)


@cache
def _standard_rules() -> Ruleset:
    return read_document(shipped("ruleset")[STANDARD_RULES], Ruleset)


def _personality_problems(gang: Gang) -> Iterator[Problem]:
    known = installed("personality")
    if gang.personality is not None and gang.personality not in known:
        cause = f"there is no personality {gang.personality!r}"
        yield Problem("personality", cause, suggestion(gang.personality, known))


def _find(kind: Kind, name: str | Path) -> Path:
    known = installed(kind)
    if isinstance(name, str) and as_id(name) in known:
        return known[as_id(name)]
    path = Path(name)
    if isinstance(name, Path) or path.suffix or len(path.parts) > 1:
        return path
    mend = f"{suggestion(name, known)}, or give the path of a file"
    raise ContentError(f"{kind} {name!r}", [Problem("", "none is installed with that id", mend)])


def _raise_any(path: Path, problems: Iterable[Problem]) -> None:
    if found := list(problems):
        raise ContentError(str(path), found)
