"""What has been chosen on the set-up screen, and the battle that it comes to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from msgspec import structs

from sim.ai.levels import LEVELS
from sim.ai.roster import DEFAULT_BOT
from sim.battle.setup import HUMAN, Setup, make_setup
from sim.content.gangs import Gang, gang_cost, gang_problems
from sim.content.handicap import with_points
from sim.content.library import (
    BASIC_SCENARIO,
    installed,
    load_gang,
    load_map,
    load_personality,
    load_ruleset,
    load_scenario,
)
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset


@dataclass(frozen=True)
class Seat:
    gang: str
    by_person: bool
    #: Points more, or fewer, than the gang costs.
    handicap: int = 0
    bot: str = DEFAULT_BOT
    #: None for the gang's own. Only a level has one.
    personality: str | None = None

    @property
    def player(self) -> str:
        if self.by_person:
            return HUMAN
        return (
            f"{self.bot}:{self.personality}"
            if self.personality and self.bot in LEVELS
            else self.bot
        )


@dataclass
class Choices:
    map_id: str = ""
    scenario_id: str = BASIC_SCENARIO
    seats: list[Seat] = field(default_factory=list)
    switches: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.maps = {key: load_map(key) for key in installed("map")}
        self.gangs = {key: load_gang(key) for key in installed("gang")}
        self.scenarios = {key: load_scenario(key) for key in installed("scenario")}
        self.personalities = {key: load_personality(key) for key in installed("personality")}
        self.map_id = self.map_id or next(iter(self.maps))
        self.seat(2)

    @property
    def map(self) -> Map:
        return self.maps[self.map_id]

    @property
    def rules(self) -> Ruleset:
        rules = load_ruleset()
        return structs.replace(rules, switches=structs.replace(rules.switches, **self.switches))

    @property
    def seatings(self) -> Sequence[int]:
        """How many gangs could play, on one map or another."""
        zones = max(len(map_.home_zones) for map_ in self.maps.values())
        return range(2, min(zones, self.rules.gangs.most_gangs) + 1)

    def choose_map(self, map_id: str) -> None:
        self.map_id = map_id
        self.seat(min(len(self.seats), len(self.map.home_zones)))

    def seat(self, gangs: int) -> None:
        """On another map, if this one has too few home zones."""
        roomy = [key for key, map_ in self.maps.items() if len(map_.home_zones) >= gangs]
        self.map_id = self.map_id if self.map_id in roomy else roomy[0]
        del self.seats[gangs:]
        while len(self.seats) < gangs:
            taken = [seat.gang for seat in self.seats]
            self.seats.append(Seat(min(self.gangs, key=taken.count), by_person=not self.seats))

    def change_seat(self, number: int, name: str, value: Any) -> None:
        self.seats[number] = replace(self.seats[number], **{name: value})

    def gang(self, seat: Seat) -> Gang:
        gang, rules = self.gangs[seat.gang], self.rules
        points = gang_cost(gang, rules) + seat.handicap
        return with_points(gang, rules, points) if seat.handicap else gang

    def setup(self) -> Setup:
        """Raises `ContentError` if the choices do not go together."""
        rules, gangs = self.rules, [self.gang(seat) for seat in self.seats]
        for gang in gangs:
            if problems := list(gang_problems(gang, rules)):
                raise ContentError(gang.name, problems)
        players = [seat.player for seat in self.seats]
        return make_setup(rules, self.map, self.scenarios[self.scenario_id], gangs, players)
