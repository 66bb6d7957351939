"""Check a map in the background, and say what is wrong in the editor's words."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from msgspec.structs import replace

from sim.content.fields import Problem
from sim.content.map_check import map_problems
from sim.content.maps import Map
from sim.content.ruleset import Ruleset
from sim.ui.map_editor.model.limits import FEWEST_ZONES
from sim.ui.map_editor.model.parts import NOUNS, Part

_PART = re.compile(rf"({'|'.join(NOUNS)})\[(\d+)\]")
# Geometry is kept by map, and must not be shared between threads. No file has this id.
_OWN_ID = "being checked"

_worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="checker")


class Finding(NamedTuple):
    #: None if it is the whole map's.
    part: Part | None
    title: str
    detail: str


class Checker:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._asked: Map | None = None
        self._job: Future[list[Finding]] | None = None
        #: The map that was last checked to the end, and what was found in it.
        self.checked: Map | None = None
        self.findings: list[Finding] = []

    @property
    def busy(self) -> bool:
        return self._job is not None

    def follow(self, map_: Map, *, wait: bool = False) -> None:
        """Start on a map if it is new, and take up the findings if they are ready."""
        if map_ != self._asked:
            if self._job:
                self._job.cancel()
            self._asked, self._job = map_, _worker.submit(_findings, map_, self._rules)
        if self._job and (wait or self._job.done()):
            job, self._job = self._job, None
            self.checked, self.findings = map_, job.result()


def _findings(map_: Map, rules: Ruleset) -> list[Finding]:
    found = []
    if len(map_.home_zones) < FEWEST_ZONES:
        detail = f"Each gang needs a home zone. Draw at least {FEWEST_ZONES}."
        found.append(Finding(None, "The table", detail))
    if map_.home_zones:
        found += [
            _finding_of(map_, each) for each in map_problems(replace(map_, id=_OWN_ID), rules)
        ]
    return found


def _finding_of(map_: Map, problem: Problem) -> Finding:
    def part_in(match: re.Match[str]) -> Part:
        return Part(match[1], int(match[2]) - 1)

    def named(match: re.Match[str]) -> str:
        name = part_in(match).name(map_)
        return name[0].lower() + name[1:]

    part = part_in(match) if (match := _PART.match(problem.place)) else None
    detail = _PART.sub(named, f"{problem.cause[:1].upper()}{problem.cause[1:]}. {problem.mend}.")
    return Finding(part, part.name(map_) if part else "The table", detail)
