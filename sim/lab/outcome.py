"""The little that a series keeps of each battle."""

import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sim.battle.engine import Battle
from sim.battle.setup import WILDS
from sim.geometry.shapes import Point
from sim.lab.counts import Counts, count
from sim.lab.fortune import fortunes
from sim.lab.to_and_fro import pacers


class Seat(NamedTuple):
    #: An index into the series' bots.
    bot: int
    gang: str
    zone: str
    score: int
    #: As `fortunes` gives it. Only a comparison asks for it.
    luck: tuple[float, ...] = ()


class Fall(NamedTuple):
    """Where a figure lay at the end."""

    at: Point
    dead: bool


class Outcome(NamedTuple):
    seed: int
    map: str
    seats: tuple[Seat, ...]
    counts: Counts
    falls: tuple[Fall, ...]
    #: The ids of the figures that paced to and fro.
    pacers: tuple[str, ...]
    #: Why it did not reach its end, in which case it has no scores.
    failure: str | None = None
    #: What became of its log, if that could not be written where it was wanted.
    log_astray: str | None = None
    #: The table's score, against a lone gang.
    par: int | None = None

    @property
    def best(self) -> list[Seat]:
        """There is none if a lone gang has failed to beat the table."""
        top = max(seat.score for seat in self.seats)
        beaten = self.par is not None and top <= self.par
        return [seat for seat in self.seats if seat.score == top and not beaten]

    @property
    def winner(self) -> Seat | None:
        return self.best[0] if len(self.best) == 1 else None

    def share(self, seat: Seat) -> float:
        """Of the win: those who draw split it."""
        return (seat in self.best) / max(1, len(self.best))

    def margin(self, seat: Seat) -> int:
        """Over the best of the others."""
        others = (other.score for other in self.seats if other != seat)
        return seat.score - max(others, default=self.par or 0)


def outcome_of(
    battle: Battle, bots: Sequence[int], error: Exception | None = None, *, with_luck: bool = False
) -> Outcome:
    state, setup = battle.state, battle.state.setup
    scores = battle.result.scores if battle.result else {}
    lucks = fortunes(setup, battle.events) if with_luck and not error else {}
    seats = tuple(
        Seat(
            bot,
            side.gang.id,
            setup.map.home_zones[side.zone].name,
            scores.get(side.id, 0),
            lucks.get(side.id, ()),
        )
        for bot, side in zip(bots, setup.sides, strict=True)
    )
    falls = tuple(
        Fall(figure.at, figure.status == "dead")
        for figure in state.figures.values()
        if figure.status in ("down", "dead") and not figure.wild
    )
    counts, failure = count(state, battle.events), _in_words(error) if error else None
    paced = pacers(battle.events)
    return Outcome(
        battle.fate.seed, setup.map.id, seats, counts, falls, paced, failure, par=scores.get(WILDS)
    )


def _in_words(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}, line {frame.lineno})"
