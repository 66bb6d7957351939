"""Hold what has been chosen on the set-up screen, and make a battle of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from msgspec import structs

from sim.ai.bots.levels import LEVELS
from sim.ai.bots.registry import DEFAULT_BOT
from sim.battle.setup import HUMAN, Setup, make_setup
from sim.battle.wildness import with_wilds
from sim.content.catalogue import Catalogue
from sim.content.gangs import Gang, gang_cost
from sim.content.handicap import with_points
from sim.content.library import (
    BASIC_SCENARIO,
    STANDARD_RULES,
    load_gang,
    load_map,
    problems_in_play,
)
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scenario, Wildness
from sim.mapmaking.generate import MOST_GANGS, USUAL_DENSITY, USUAL_SIZE, generate_map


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
        has_personality = self.personality and self.bot in LEVELS
        return f"{self.bot}:{self.personality}" if has_personality else self.bot


@dataclass(frozen=True)
class Recipe:
    """A recipe is what the map generator is asked for."""

    seed: int = 1
    #: None for whichever the seed gives.
    theme: str | None = None
    size: str = USUAL_SIZE
    density: str = USUAL_DENSITY


@dataclass
class Choices:
    map_id: str = ""
    #: Whether the map is made from the recipe, and is not the one named.
    generated: bool = False
    recipe: Recipe = Recipe()
    scenario_id: str = BASIC_SCENARIO
    wilds: Wildness = "off"
    condition: str | None = None
    rules_id: str = STANDARD_RULES
    seats: list[Seat] = field(default_factory=list)
    switches: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.reload()

    def reload(self) -> None:
        """Read the files afresh, and give up whichever choices have gone with them."""
        self.catalogue = found = Catalogue()
        self._last_map: tuple[object, Map | ContentError] | None = None
        if self.map_id not in found.maps:
            self.map_id = next(iter(found.maps))
        if self.scenario_id not in found.scenarios:
            self.scenario_id = BASIC_SCENARIO
        if self.condition not in found.conditions:
            self.condition = None
        if self.rules_id not in found.rulesets:
            self.rules_id = STANDARD_RULES
        for number, seat in enumerate(self.seats):
            if seat.gang not in found.gangs:
                self.change_seat(number, "gang", self._least_used_gang())
            if seat.personality not in found.personalities:
                self.change_seat(number, "personality", None)
        self.set_gang_count(len(self.seats))

    @property
    def maps(self) -> dict[str, Map]:
        """Return the maps with home zones enough for the scenario, or all if none has."""
        return self._maps_for(self.scenario.gangs[0]) or self.catalogue.maps

    @property
    def map(self) -> Map | None:
        """Return the map to show, even if unplayable, or None if the generator made none."""
        if isinstance(checked := self._checked_map(), Map):
            return checked
        return None if self.generated or self.scenario.map else self.catalogue.maps[self.map_id]

    @property
    def awaits_generator(self) -> bool:
        """Say whether asking for the map or the set-up would take a while."""
        generates = self.generated and not self.scenario.map
        return generates and (self._last_map is None or self._last_map[0] != self._map_key)

    @property
    def scenario(self) -> Scenario:
        return self.catalogue.scenarios[self.scenario_id]

    @property
    def rules(self) -> Ruleset:
        rules = self.catalogue.rulesets[self.rules_id]
        return structs.replace(rules, switches=structs.replace(rules.switches, **self.switches))

    @property
    def gang_counts(self) -> Sequence[int]:
        """Return how many gangs could play the scenario, on one map or another."""
        least, most = self.scenario.gangs
        zones = max(len(map_.home_zones) for map_ in self.catalogue.maps.values())
        room = MOST_GANGS if self.generated else zones
        return range(least, min(most, room, self.rules.gangs.most_gangs) + 1)

    def choose_map(self, map_id: str) -> None:
        self.map_id = map_id
        self.set_gang_count(min(len(self.seats), len(self.catalogue.maps[map_id].home_zones)))

    def choose_generated(self, generated: bool) -> None:
        self.generated = generated
        self.set_gang_count(len(self.seats))

    def change_recipe(self, name: str, value: Any) -> None:
        self.recipe = replace(self.recipe, **{name: value})

    def choose_scenario(self, scenario_id: str) -> None:
        self.scenario_id = scenario_id
        self.set_gang_count(len(self.seats))

    def choose_rules(self, rules_id: str) -> None:
        """Choose a ruleset, and put the switches back to its own."""
        self.rules_id, self.switches = rules_id, {}
        self.set_gang_count(len(self.seats))

    def set_gang_count(self, gangs: int) -> None:
        """Seat as near to so many gangs as can play, changing the map if it is too small."""
        gangs = min(self.gang_counts, key=lambda count: abs(count - gangs), default=2)
        roomy = self._maps_for(max(gangs, self.scenario.gangs[0])) or self.maps
        self.map_id = self.map_id if self.map_id in roomy else next(iter(roomy))
        del self.seats[gangs:]
        while len(self.seats) < gangs:
            self.seats.append(Seat(self._least_used_gang(), by_person=not self.seats))

    def change_seat(self, number: int, name: str, value: Any) -> None:
        self.seats[number] = replace(self.seats[number], **{name: value})

    def setup(self, seed: int = 0) -> Setup:
        """Raise `ContentError` if the choices do not go together. The seed draws the creatures."""
        if isinstance(map_ := self._checked_map(), ContentError):
            raise map_
        gangs = [self.gang(seat) for seat in self.seats]
        players = [seat.player for seat in self.seats]
        scenario = with_wilds(self.scenario, self.wilds, self.condition, seed)
        return make_setup(self.rules, map_, scenario, gangs, players)

    def gang(self, seat: Seat) -> Gang:
        """Return a seat's gang. Raise `ContentError` if it does not suit the rules."""
        rules = self.rules
        gang = load_gang(seat.gang, rules)
        if seat.handicap:
            gang = with_points(gang, rules, gang_cost(gang, rules) + seat.handicap)
        if problems := list(problems_in_play(gang, rules)):
            raise ContentError(gang.name, problems)
        return gang

    @property
    def _map_key(self) -> object:
        source = (self.recipe, len(self.seats)) if self.generated else self.map_id
        return self.scenario.map or source, self.rules_id, self.rules.switches.radiation

    def _checked_map(self) -> Map | ContentError:
        """Return the map, which is slow to make and so is cached until its inputs change."""
        if self._last_map is None or self._last_map[0] != self._map_key:
            try:
                self._last_map = self._map_key, self._make_map()
            except ContentError as error:
                self._last_map = self._map_key, error
        return self._last_map[1]

    def _make_map(self) -> Map:
        rules, gangs = self.rules, max(2, len(self.seats))
        if self.scenario.map or not self.generated:
            return load_map(self.scenario.map or self.map_id, rules)
        recipe = self.recipe
        return generate_map(recipe.seed, recipe.theme, recipe.size, recipe.density, gangs, rules)

    def _maps_for(self, gangs: int) -> dict[str, Map]:
        maps = self.catalogue.maps.items()
        return {key: map_ for key, map_ in maps if len(map_.home_zones) >= gangs}

    def _least_used_gang(self) -> str:
        return min(self.catalogue.gangs, key=[seat.gang for seat in self.seats].count)
