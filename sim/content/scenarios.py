"""What a battle is fought for."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from sim.content.fields import Cost, Count, Data, Document, Modifier, Name, Positive, Problem, Size

MOST_EXTRA_HOTSPOTS = 8

_Times = Annotated[float, Meta(ge=0, le=10)]
_Few = Annotated[int, Meta(ge=1, le=6)]
_Gangs = Annotated[int, Meta(ge=2, le=8)]


class Scoring(Data, frozen=True):
    """Changes to what the ruleset scores."""

    loot_times: _Times = 1.0
    felled_times: _Times = 1.0
    #: More for a leader who is down or dead at the end.
    leader_bounty: Cost = 0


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

    @property
    def defender(self) -> bool:
        return self.defender_cm is not None


def scenario_problems(scenario: Scenario) -> Iterator[Problem]:
    """What is wrong between the values of a scenario whose shape is right."""
    if scenario.gangs[0] > scenario.gangs[1]:
        yield Problem("gangs", "the least is more than the most", "Swap them")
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
