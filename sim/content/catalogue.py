"""All the installed content, for menus: a file that cannot be used is noted and left out."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from msgspec.structs import replace

from sim.content.fields import Document
from sim.content.folders import Kind, installed, shipped
from sim.content.gangs import Gang
from sim.content.library import (
    load_condition,
    load_creature,
    load_personality,
    load_ruleset,
    load_scenario,
)
from sim.content.map_check import map_problems, shape_problems
from sim.content.maps import Map
from sim.content.reader import ContentError, read_document, read_draft

_Document = TypeVar("_Document", bound=Document)


class Fault(NamedTuple):
    path: Path
    error: ContentError


class Catalogue:
    """Quick to make: pictures, and whether a file suits a ruleset, wait until it is chosen."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.maps = self._all("map", _drawable_map)
        self.gangs = self._all("gang", _written_gang)
        self.scenarios = self._all("scenario", load_scenario)
        self.rulesets = self._all("ruleset", load_ruleset)
        self.personalities = self._all("personality", load_personality)
        self.conditions = self._all("condition", load_condition)
        # Only for its faults: a scenario names the creatures that it wants.
        self._all("creature", load_creature)

    def _all(self, kind: Kind, load: Callable[[Path], _Document]) -> dict[str, _Document]:
        found = {}
        for id_, path in installed(kind).items():
            try:
                read = _read_once(load, path) if id_ in shipped(kind) else load(path)
                found[id_] = replace(cast(_Document, read), id=id_)
            except ContentError as error:
                self.faults.append(Fault(path, error))
        return found


def label(kind: Kind, document: Document) -> str:
    """The name of an installed document, marked if it is the user's."""
    return document.name if document.id in shipped(kind) else f"{document.name} (yours)"


@cache
def _read_once(load: Callable[[Path], Document], path: Path) -> Document:
    """The game's own files do not change while it runs."""
    return load(path)


def _drawable_map(path: Path) -> Map:
    map_, misread = read_draft(path, Map, pictures=False)
    if misread or any(shape_problems(map_)):
        raise ContentError(str(path), [*map_problems(map_, load_ruleset(), misread)])
    return map_


def _written_gang(path: Path) -> Gang:
    return read_document(path, Gang, pictures=False)
