"""What is fixed before a battle begins. Nothing here is secret."""

from collections.abc import Sequence
from functools import cached_property
from itertools import count
from typing import Literal

from msgspec import Struct

from sim.battle.namesakes import named_apart
from sim.content.fields import Problem
from sim.content.gangs import Gang, Profile, base_cm
from sim.content.layout import Layout
from sim.content.maps import Map, table_of
from sim.content.pooling import pooled, with_natural_guns
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scenario
from sim.content.wide_bases import bases_of, no_room
from sim.geometry.table import Table

#: The player of a side that a person commands. Any other player names a bot.
HUMAN = "human"


class Side(Struct, frozen=True):
    #: What events call the gang.
    id: str
    gang: Gang
    #: An index into the map's home zones.
    zone: int
    player: str
    #: In the figures' ids, which then last from battle to battle. From 1 up, unless given.
    numbers: tuple[int, ...] = ()
    #: Plays instead, when a stored battle names code or a file that opening it must not load.
    stand_in: str | None = None
    #: A rival plays to score. A side that belongs to the table acts, but cannot win.
    role: Literal["rival", "table"] = "rival"

    @property
    def played_by(self) -> str:
        return self.stand_in or self.player

    @property
    def profiles(self) -> dict[str, Profile]:
        """The gang's figures, by the ids that they have in this battle."""
        numbered = zip(self.numbers or count(1), self.gang.figures, strict=False)
        return {f"{self.id}.{number}": profile for number, profile in numbered}


class Setup(Struct, frozen=True, dict=True):
    rules: Ruleset
    map: Map
    scenario: Scenario
    sides: tuple[Side, ...]

    @cached_property
    def table(self) -> Table:
        return table_of(self.map)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.map, self.rules, [side.zone for side in self.sides], self.table)

    @cached_property
    def rivals(self) -> tuple[str, ...]:
        """The ids of the sides that play to score."""
        return tuple(side.id for side in self.sides if side.role == "rival")

    def lend_table(self, twin: "Setup", gang: str) -> None:
        """Give a copy of this set-up a table that only one gang's views have.

        Equal maps would otherwise share one. It is kept, since its floors are slow to work out.
        """
        if gang not in self._lent_tables:
            self._lent_tables[gang] = table_of.__wrapped__(self.map)
        table = vars(twin)["table"] = self._lent_tables[gang]
        # For the views of a battle that the gang imagines.
        twin._lent_tables.update((side.id, table) for side in self.sides)

    @cached_property
    def _lent_tables(self) -> dict[str, Table]:
        return {}

    @property
    def last_turn(self) -> int:
        return self.scenario.turns or self.rules.turn.last_turn

    def side(self, gang: str) -> Side:
        return next(side for side in self.sides if side.id == gang)

    def base_cm(self, profile: Profile) -> float:
        return base_cm(self.rules, profile)


def make_setup(
    rules: Ruleset,
    map_: Map,
    scenario: Scenario,
    gangs: Sequence[Gang],
    players: Sequence[str],
    zones: Sequence[int] | None = None,
) -> Setup:
    """Seat one gang and one player at each side; in the map's home zones in order, unless given."""
    require_seats(rules, map_, len(gangs))
    _require_gangs(scenario, len(gangs))
    zones = zones or range(len(gangs))
    _require_one_each(map_, len(gangs), players, zones)
    rules, gangs = pooled(rules, gangs)
    seats = zip(distinct_gangs(gangs).items(), players, zones, strict=True)
    sides = [Side(side_id, gang, zone, player) for (side_id, gang), player, zone in seats]
    setup = Setup(with_natural_guns(rules, gangs), map_, scenario, tuple(sides))
    for side in sides:
        _require_room(setup, side)
    return setup


def distinct_gangs(gangs: Sequence[Gang]) -> dict[str, Gang]:
    """By the ids that they go by when they meet, and with no name borne twice."""
    found: dict[str, Gang] = {}
    for gang in named_apart(gangs):
        side_id, twins = gang.id, 0
        while side_id in found:
            twins += 1
            side_id = f"{gang.id}_{twins + 1}"
        found[side_id] = gang
    return found


def require_seats(rules: Ruleset, map_: Map, gangs: int) -> None:
    most = min(rules.gangs.most_gangs, len(map_.home_zones))
    if not 2 <= gangs <= most:
        mend = f"Field {'2' if most == 2 else f'2 to {most}'}, or choose another map"
        raise ContentError(map_.name, [Problem("", f"{gangs} gangs cannot play here", mend)])


def _require_gangs(scenario: Scenario, gangs: int) -> None:
    least, most = scenario.gangs
    if not least <= gangs <= most:
        mend = f"Field {least if least == most else f'{least} to {most}'}, or choose another"
        raise ContentError(scenario.name, [Problem("", f"is not for {gangs} gangs", mend)])


def _require_one_each(map_: Map, gangs: int, players: Sequence[str], zones: Sequence[int]) -> None:
    problems = [
        Problem(what, f"{len(given)} given for {gangs} gangs", "Give one for each gang")
        for what, given in (("players", players), ("zones", zones))
        if len(given) != gangs
    ]
    there = range(len(map_.home_zones))
    if unknown := [zone for zone in zones if zone not in there]:
        cause = f"{map_.name} has no home zone {unknown[0]!r}"
        problems.append(Problem("zones", cause, f"Choose from 0 to {there[-1]}"))
    elif len(set(zones)) < len(zones):
        problems.append(Problem("zones", "two gangs have one home zone", "Give each its own"))
    if problems:
        raise ContentError("make_setup", problems)


def _require_room(setup: Setup, side: Side) -> None:
    if not setup.layout.has_room(side.zone, bases_cm := bases_of(setup.rules, side.gang)):
        cause = f"it has {no_room(side.gang, bases_cm)}"
        problem = Problem(f"home_zones[{side.zone + 1}]", cause, "Choose another map or gang")
        raise ContentError(setup.map.name, [problem])
