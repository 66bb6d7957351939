"""What is fixed before a battle begins. Nothing here is secret."""

from collections.abc import Sequence
from functools import cached_property
from itertools import count

from msgspec import Struct, field
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from sim.battle.namesakes import named_apart
from sim.content.fields import Id, Problem
from sim.content.gangs import Gang, Profile, base_cm
from sim.content.layout import Layout, home_zone
from sim.content.library import load_condition, load_creature
from sim.content.maps import Map, table_of
from sim.content.pooling import pooled, with_natural_guns
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scenario, Wave
from sim.content.wide_bases import bases_of, no_room
from sim.content.wilds import Condition, Creature, wild_kind_id
from sim.geometry.table import Table

#: The player of a side that a person commands. Any other player names a bot.
HUMAN = "human"
#: What events call the table's own side, which the creatures belong to.
WILDS = "the_wilds"
WILDS_NAME = "The Wilds"
_WILDS_COLOUR = "#a89070"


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
    #: Those that the scenario names.
    creatures: dict[Id, Creature] = field(default_factory=dict)
    condition: Condition | None = None

    @cached_property
    def waves(self) -> dict[str, Wave]:
        """The wave of each creature that may come, by the id of its figure."""
        each = (w for w in self.scenario.waves for _ in range(self.creatures[w.creature].count))
        return {f"{WILDS}.{number}": wave for number, wave in enumerate(each, 1)}

    @cached_property
    def all_sides(self) -> tuple[Side, ...]:
        """The gangs; and the table's own side, which nobody plays, if it has creatures."""
        if not self.waves:
            return self.sides
        creatures = [self.creature(figure) for figure in self.waves]
        names, profiles = [each.kind.name[:55].capitalize() for each in creatures], []
        for index, (creature, name) in enumerate(zip(creatures, names, strict=True)):
            name += f" {names[: index + 1].count(name)}" * (names.count(name) > 1)
            profiles.append(Profile(name, creature.quality, kind=wild_kind_id(creature.id)))
        gang = Gang(id=WILDS, name=WILDS_NAME, colour=_WILDS_COLOUR, figures=tuple(profiles))
        return *self.sides, Side(WILDS, gang, self.zones[-1], "")

    @cached_property
    def zones(self) -> tuple[int, ...]:
        """The home zones in use. A lone gang faces the next one."""
        zones = [side.zone for side in self.sides]
        across = [(zones[0] + 1) % len(self.map.home_zones)] * (len(zones) == 1)
        return *zones, *across

    def creature(self, figure: str) -> Creature:
        return self.creatures[self.waves[figure].creature]

    def way_out(self, gang: str) -> BaseGeometry:
        """Where a gang's figures can leave the table: its home zone, unless it must escape."""
        escapes = self.scenario.mission and self.scenario.mission.escape
        return home_zone(self.map, self.zones[-1] if escapes else self.side(gang).zone)

    @cached_property
    def table(self) -> Table:
        return table_of(self.map)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.map, self.rules, self.zones, self.table)

    @cached_property
    def rivals(self) -> tuple[str, ...]:
        """The ids of the sides that score. Against a lone gang, the table does."""
        return tuple(side.id for side in (self.all_sides if self.scenario.mission else self.sides))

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
        return next(side for side in self.all_sides if side.id == gang)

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
    # A lone gang faces a second home zone.
    require_seats(rules, map_, 2 if scenario.mission else len(gangs))
    _require_gangs(scenario, len(gangs))
    zones = zones or range(len(gangs))
    _require_one_each(map_, len(gangs), players, zones)
    rules, gangs = pooled(rules, gangs)
    seats = zip(distinct_gangs(gangs).items(), players, zones, strict=True)
    sides = [Side(side_id, gang, zone, player) for (side_id, gang), player, zone in seats]
    setup = furnished(rules, map_, scenario, sides, *named_by(scenario, rules))
    for side in sides:
        _require_room(setup, side)
    return setup


def named_by(scenario: Scenario, rules: Ruleset) -> tuple[dict[str, Creature], Condition | None]:
    """Load a scenario's creatures and its condition."""
    creatures = {w.creature: load_creature(w.creature, rules) for w in scenario.waves}
    return creatures, load_condition(scenario.condition) if scenario.condition else None


def furnished(
    rules: Ruleset,
    map_: Map,
    scenario: Scenario,
    sides: Sequence[Side],
    creatures: dict[str, Creature],
    condition: Condition | None,
) -> Setup:
    """With the rules as they are on this table."""
    kinds = {wild_kind_id(id_): creature.kind for id_, creature in creatures.items()}
    rules = replace(rules, kinds=rules.kinds | kinds) if kinds else rules
    if map_.rolling:
        rules = replace(rules, switches=replace(rules.switches, radiation=False))
    if scenario.mission and scenario.mission.escape:
        rules = replace(rules, set_up=replace(rules.set_up, deploy_cm=0.0))
    setup = Setup(rules, map_, scenario, tuple(sides), creatures, condition)
    return replace(setup, rules=with_natural_guns(rules, [side.gang for side in setup.all_sides]))


def distinct_gangs(gangs: Sequence[Gang]) -> dict[str, Gang]:
    """By the ids that they go by when they meet, and with no name borne twice."""
    found: dict[str, Gang] = {}
    for gang in named_apart(gangs):
        side_id, twins = gang.id, 0
        while side_id in (*found, WILDS):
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
