"""Finding content by id or by path, and loading it checked."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from sim.content.fields import Document, Problem
from sim.content.folders import ASSETS as ASSETS
from sim.content.folders import Kind as Kind
from sim.content.folders import installed as installed
from sim.content.folders import scenario_maps
from sim.content.folders import shipped as shipped
from sim.content.gangs import Gang, gang_problems, unknown_words, with_plain_humans
from sim.content.handicap import fitted
from sim.content.map_check import map_problems
from sim.content.maps import Map
from sim.content.personalities import Personality
from sim.content.price_rises import rise
from sim.content.reader import ContentError, read_document, read_draft, read_toml
from sim.content.recognising import kind_of as kind_of
from sim.content.ruleset import Ruleset, with_loot_in_order
from sim.content.ruleset_check import absurdities, ruleset_problems
from sim.content.scenarios import Scenario, scenario_problems
from sim.content.spelling import as_id, file_id, suggestion
from sim.content.wilds import Condition, Creature, creature_problems

STANDARD_RULES = "standard"
BASIC_SCENARIO = "scavenge"
USUAL_PERSONALITY = "balanced"
_LATER_KINDS = ("angel", "demon", "dragon")


def load_ruleset(name: str | Path = STANDARD_RULES) -> Ruleset:
    """A ruleset by id or path. Whatever it leaves out is as in the standard one."""
    path, id_ = _find("ruleset", name)
    standard = _standard_rules()
    if path == shipped("ruleset")[STANDARD_RULES]:
        return standard
    base = _without_namesakes(standard, path)
    rules = with_loot_in_order(read_document(path, Ruleset, base=base), standard)
    _raise_any(path, [*ruleset_problems(rules), *absurdities(rules)])
    return replace(rules, id=id_)


def load_map(name: str | Path, rules: Ruleset | None = None) -> Map:
    """A map by id or path, checked against a ruleset (the standard one, unless given)."""
    path, id_ = _find("map", name)
    rules = rules or _standard_rules()
    if rules == _standard_rules() and path in shipped("map").values():
        return _standard_map(path, id_)
    return _checked_map(path, id_, rules)


def shipped_maps(rules: Ruleset) -> list[Map]:
    """Those that suit a ruleset. If none does, this raises what is wrong with the first."""
    maps = []
    for id_ in shipped("map"):
        with suppress(ContentError):
            maps.append(load_map(id_, rules))
    return maps or [load_map(next(iter(shipped("map"))), rules)]


def load_gang(name: str | Path, rules: Ruleset | None = None) -> Gang:
    """A gang by id or path, checked against a ruleset (the standard one, unless given).

    One of the game's own is first fitted to the ruleset, since the user cannot mend its file.
    """
    path, id_ = _find("gang", name)
    rules = rules or _standard_rules()
    gang = with_plain_humans(replace(read_document(path, Gang), id=id_), rules)
    if path in shipped("gang").values():
        gang = fitted(gang, rules, _standard_rules())
    if any(unknown_words(gang, rules)) and (other := ruleset_for(gang)):
        cause = f"it needs house rules that {rules.name} lacks"
        mend = f"Choose the ruleset {other.name} (--rules {other.id})"
        raise ContentError(str(path), [Problem("", cause, mend)])
    _raise_any(path, [*problems_in_play(gang, rules), *_personality_problems(gang)])
    return gang


def problems_in_play(gang: Gang, rules: Ruleset) -> Iterator[Problem]:
    """A gang that only new prices have put over its budget still plays."""
    return gang_problems(gang, rules, rise(gang, rules, _standard_rules()))


def load_scenario(name: str | Path = BASIC_SCENARIO) -> Scenario:
    """A scenario by id or path."""
    path, id_ = _find("scenario", name)
    scenario = replace(read_document(path, Scenario), id=id_)
    _raise_any(path, [*scenario_problems(scenario), *_missing(scenario)])
    return scenario


def load_creature(name: str | Path, rules: Ruleset | None = None) -> Creature:
    """A creature by id or path, checked against a ruleset (the standard one, unless given)."""
    path, id_ = _find("creature", name)
    creature = replace(read_document(path, Creature), id=id_)
    _raise_any(path, creature_problems(creature, rules or _standard_rules()))
    return creature


def load_condition(name: str | Path) -> Condition:
    """A condition by id or path."""
    path, id_ = _find("condition", name)
    return replace(read_document(path, Condition), id=id_)


def load_personality(name: str | Path) -> Personality:
    """A personality by id or path. Whatever it leaves out is as in the usual one."""
    path, id_ = _find("personality", name)
    return replace(read_document(path, Personality, base=usual_personality()), id=id_)


@cache
def usual_personality() -> Personality:
    return read_document(shipped("personality")[USUAL_PERSONALITY], Personality)


def usable_personality(id_: str) -> Personality | None:
    """None unless it is installed and sound, for what must go on without it."""
    try:
        return load_personality(id_) if id_ in installed("personality") else None
    except ContentError:
        return None


def ruleset_for(gang: Gang) -> Ruleset | None:
    """An installed ruleset under which a gang is valid: the standard one, if that will do."""
    for id_ in dict.fromkeys([STANDARD_RULES, *installed("ruleset")]):
        with suppress(ContentError):
            rules = load_ruleset(id_)
            if not any(problems_in_play(with_plain_humans(gang, rules), rules)):
                return rules
    return None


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
        case "creature":
            return load_creature(name, rules)
        case "condition":
            return load_condition(name)


def _without_namesakes(standard: Ruleset, path: Path) -> Ruleset:
    """A dragon that house rules had before the game did must not grow wings."""
    tables = (table for key, table in read_toml(path).items() if as_id(key) == "kinds")
    own = {
        as_id(id_)
        for table in tables
        for id_, kind in (table.items() if isinstance(table, dict) else ())
        if as_id(id_) in _LATER_KINDS and isinstance(kind, dict) and "name" in map(as_id, kind)
    }
    return replace(standard, kinds={k: v for k, v in standard.kinds.items() if k not in own})


@cache
def _standard_rules() -> Ruleset:
    return read_document(shipped("ruleset")[STANDARD_RULES], Ruleset)


@cache
def _standard_map(path: Path, id_: str) -> Map:
    """Checking is slow, and every menu asks for these."""
    return _checked_map(path, id_, _standard_rules())


def _checked_map(path: Path, id_: str, rules: Ruleset) -> Map:
    map_, misread = read_draft(path, Map)
    map_ = replace(map_, id=id_)
    _raise_any(path, map_problems(map_, _for_maps(rules), misread))
    return map_


def _for_maps(rules: Ruleset) -> Ruleset:
    """Allowing larger gangs spoils no map: a battle's set-up finds room for those that come."""
    most = min(rules.gangs.most_figures, _standard_rules().gangs.most_figures)
    return replace(rules, gangs=replace(rules.gangs, most_figures=most))


def _personality_problems(gang: Gang) -> Iterator[Problem]:
    known = installed("personality")
    if gang.personality is not None and gang.personality not in known:
        cause = f"there is no personality {gang.personality!r}"
        yield Problem("personality", cause, suggestion(gang.personality, known))
    elif gang.personality is not None and not usable_personality(gang.personality):
        cause = f"the file of {gang.personality!r} cannot be used"
        yield Problem("personality", cause, f"Mend {known[gang.personality]}")


def _missing(scenario: Scenario) -> Iterator[Problem]:
    named: list[tuple[str, Kind, str | None]] = [
        ("map", "map", scenario.map),
        ("condition", "condition", scenario.condition),
        *(
            (f"waves[{n}].creature", "creature", w.creature)
            for n, w in enumerate(scenario.waves, 1)
        ),
    ]
    for place, kind, id_ in named:
        if id_ and id_ not in (known := _nameable(kind)):
            yield Problem(place, f"there is no {kind} {id_!r}", suggestion(id_, known))


def _nameable(kind: Kind) -> dict[str, Path]:
    return (scenario_maps() if kind == "map" else {}) | installed(kind)


def _find(kind: Kind, name: str | Path) -> tuple[Path, str]:
    """The file, and the id that its content goes by."""
    known = _nameable(kind)
    if isinstance(name, str) and as_id(name) in known:
        return known[as_id(name)], as_id(name)
    path = Path(name)
    if isinstance(name, Path) or path.suffix or len(path.parts) > 1:
        return path, file_id(path)
    mend = f"{suggestion(name, known)}, or give the path of a file"
    raise ContentError(f"{kind} {name!r}", [Problem("", "none is installed with that id", mend)])


def _raise_any(path: Path, problems: Iterable[Problem]) -> None:
    if found := list(problems):
        raise ContentError(str(path), found)
