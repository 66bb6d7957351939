"""What a battle is fought for."""

import math
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from sim.content.fields import (
    Cost,
    Count,
    Data,
    Document,
    Id,
    Modifier,
    Name,
    Position,
    Positive,
    Problem,
    Size,
)

MOST_EXTRA_HOTSPOTS = 8
MOST_WAVES = 12

#: How many creatures are added to a scenario.
Wildness = Literal["off", "stirring", "swarming"]

_Times = Annotated[float, Meta(ge=0, le=10)]
_Few = Annotated[int, Meta(ge=1, le=6)]
_Gangs = Annotated[int, Meta(ge=1, le=8)]


class Scoring(Data, frozen=True):
    """Changes to what the ruleset scores."""

    loot_times: _Times = 1.0
    felled_times: _Times = 1.0
    #: More for a leader who is down or dead at the end.
    leader_bounty: Cost = 0

    def as_loot(self, points: int) -> int:
        """What an item scores here, or a cache and the finding of it. It is rounded up."""
        return math.ceil(round(points * self.loot_times, 6))


class Fallout(Data, frozen=True):
    extra_hotspots: Annotated[int, Meta(ge=0, le=MOST_EXTRA_HOTSPOTS)] = 0
    #: The discs lie this near to the objectives, if they will fit there.
    within_cm: Size | None = None


class Grounds(Data, frozen=True):
    """Circles that score at the end of each turn, for the gang with the most figures in them."""

    count: _Few = 1
    radius_cm: Annotated[float, Meta(ge=2, le=30)] = 7.0
    points: Cost = 5
    from_turn: Positive = 1


class Lock(Data, frozen=True):
    """The ability check that frees a prize."""

    #: Reads on to the prize's name, as in `force open the strongbox`.
    deed: Name = "force open"
    ap: Positive = 2
    modifier: Modifier = 0
    #: For passing it.
    points: Cost = 0


class Prizes(Data, frozen=True):
    """Things to carry off the table."""

    name: Name = "prize"
    count: _Few = 1
    lock: Lock | None = None
    pick_up_ap: Count = 1
    #: The most that an AP buys a carrier.
    cm_per_ap: Size | None = None
    #: For each: taken off the table; still being carried at the end; and left to its defender.
    home_points: Cost = 30
    carried_points: Cost = 0
    kept_points: Cost = 0
    #: Where each lies, on the scenario's own map. Otherwise fair places are found.
    at: Annotated[tuple[Position, ...], Meta(max_length=6)] = ()


class Wave(Data, frozen=True, kw_only=True):
    """Creatures that come when the alarm has risen so far. At 0 they are there from the start."""

    creature: Id
    alarm: Annotated[int, Meta(ge=0, le=1000)] = 0
    #: They come in a ring of this radius round the first gang, and close in.
    ring_cm: Size | None = None
    #: The wounds that each has left, if it is not whole.
    wounds: Annotated[int, Meta(ge=1, le=10)] | None = None
    #: For felling each. A lone gang's battle ends when all that have a bounty have fallen.
    bounty: Cost = 0


class Mission(Data, frozen=True, kw_only=True):
    """For a lone gang, which plays against the table's score."""

    #: The table begins with this.
    par: Cost
    #: For the whole gang's leaving by the map's second home zone. Each figure has its share.
    escape: Cost = 0


class Scenario(Document, frozen=True, kw_only=True):
    #: The ruleset's last turn, unless given.
    turns: Positive | None = None
    #: The least and the most that can play it.
    gangs: tuple[_Gangs, _Gangs] = (2, 8)
    #: The first side defends: the objectives are this far from its home zone, and not midway.
    defender_cm: Size | None = None
    scoring: Scoring = Scoring()
    fallout: Fallout = Fallout()
    grounds: Grounds | None = None
    prizes: Prizes | None = None
    #: The map that it is played on, unless another is named.
    map: Id | None = None
    waves: Annotated[tuple[Wave, ...], Meta(max_length=MOST_WAVES)] = ()
    condition: Id | None = None
    mission: Mission | None = None

    @property
    def defender(self) -> bool:
        return self.defender_cm is not None


def scenario_problems(scenario: Scenario) -> Iterator[Problem]:
    """What is wrong between the values of a scenario whose shape is right."""
    if scenario.gangs[0] > scenario.gangs[1]:
        yield Problem("gangs", "the least is more than the most", "Swap them")
    if scenario.mission and (scenario.gangs != (1, 1) or not scenario.waves):
        yield Problem(
            "mission", "it is for one gang against creatures", "Give gangs = [1, 1], and waves"
        )
    if scenario.gangs[0] == 1 and not scenario.mission:
        yield Problem(
            "gangs", "one gang needs a score to play against", "Add [mission], with a par"
        )
    if scenario.prizes and len(scenario.prizes.at) not in (
        0,
        scenario.prizes.count * bool(scenario.map),
    ):
        yield Problem(
            "prizes.at", "it does not place each prize", "Name a map, and a point for each"
        )
    if not scenario.grounds and not scenario.prizes:
        mend = "Add [grounds] or [prizes], or remove it"
        if scenario.defender:
            yield Problem("defender_cm", "there is nothing to defend", mend)
        if scenario.fallout.within_cm:
            yield Problem("fallout.within_cm", "there is no objective to be near", mend)
    if scenario.prizes and scenario.prizes.kept_points and not scenario.defender:
        yield Problem("prizes.kept_points", "no gang defends them", "Add defender_cm, or remove it")
    if scenario.grounds and scenario.turns and scenario.grounds.from_turn > scenario.turns:
        yield Problem("grounds.from_turn", "the battle is over by then", "Give an earlier turn")
