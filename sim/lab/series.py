"""A series of battles between the same bots, on as many cores as are asked for."""

import multiprocessing
import signal
from collections.abc import Iterator
from functools import partial
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from sim.battle.draw import Pool
from sim.battle.setup import Setup, make_setup
from sim.match import play_out
from sim.storage.log import write_log


class Series(NamedTuple):
    pool: Pool
    bots: tuple[str, ...]
    first_seed: int
    #: The folder for a log of each battle, if they are wanted.
    logs: Path | None = None

    def seating(self, number: int) -> tuple[Setup, tuple[int, ...]]:
        """The set-up of one battle, and the index of the bot that plays each of its sides.

        Bots move round the home zones fastest, and gangs after each round of theirs.
        """
        orders = list(permutations(range(len(self.bots))))
        gang_round, bot_round = divmod(number, len(orders))
        seats, gang_order = orders[bot_round], orders[gang_round % len(orders)]
        # One draw serves a whole cycle, so that every bot gets the same chances from it.
        cycle_start = number - number % len(orders) ** 2
        map_, gangs = self.pool.draw(self.first_seed + cycle_start, len(self.bots))
        seated = [gangs[index] for index in gang_order]
        players = [self.bots[index] for index in seats]
        return make_setup(self.pool.rules, map_, self.pool.scenario, seated, players), seats


class Outcome(NamedTuple):
    #: The index of the bot that won; None for a draw.
    winner: int | None
    turns: int


def play_series(series: Series, battles: int, jobs: int) -> Iterator[Outcome]:
    """The outcomes in order of seed, which are the same however many jobs there are."""
    play = partial(_play, series)
    if min(jobs, battles) == 1:
        yield from map(play, range(battles))
        return
    with multiprocessing.get_context("spawn").Pool(min(jobs, battles), _leave_ctrl_c) as workers:
        yield from workers.imap(play, range(battles))


def _leave_ctrl_c() -> None:
    """To the parent, which stops the workers without a traceback from each."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(series: Series, number: int) -> Outcome:
    setup, seats = series.seating(number)
    seed = series.first_seed + number
    battle = play_out(setup, seed)
    if series.logs:
        write_log(series.logs / f"battle-{seed}.jsonl", battle.events)
    result = battle.result
    assert result is not None
    bots = dict(zip((side.id for side in setup.sides), seats, strict=True))
    return Outcome(bots[result.winner] if result.winner else None, result.turns)
