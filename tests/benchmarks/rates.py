"""Series of battles that are kept, and win rates with the dice's part taken out."""

import time
from collections import deque
from itertools import repeat
from typing import NamedTuple

import numpy as np

from sim.battle import events as ev
from sim.battle.engine import Battle
from sim.lab.estimates import Mean
from sim.lab.outcome import Outcome, outcome_of
from sim.match import run
from tests.benchmarks.kept import BATTLES, fingerprint, kept, on_every_core

# As in `LuckFit`: luck counts only as far as it outweighs this many battles in which it did not.
PRIOR_BATTLES = 20


class Played(NamedTuple):
    outcome: Outcome
    seconds: float
    #: The gangs' figures that creatures felled.
    mauled: int


def played(series, battles):
    """An error in any battle stops the run."""
    return on_every_core(play_one, repeat(series), range(battles))


def outcomes(series, battles):
    return [each.outcome for each in played(series, battles)]


def play_one(series, number):
    (setup, seats), seed = series.seating(number), series.seed(number)

    def play():
        battle, began = Battle.start(setup, seed), time.process_time()
        deque(run(battle, series.players(setup, seats)), maxlen=0)
        seconds, figures = time.process_time() - began, battle.state.figures
        falls = (e for e in battle.events if isinstance(e, ev.StatusChanged) and e.by)
        mauled = {e.figure for e in falls if figures[e.by].wild and not figures[e.figure].wild}
        return Played(outcome_of(battle, seats, with_luck=len(seats) == 2), seconds, len(mauled))

    return kept(play, fingerprint(*BATTLES), setup, seats, seed)


def net_lucks(battles):
    return np.array([np.subtract(*(seat.luck for seat in each.seats)) for each in battles])


def shares(battles):
    """Yield each battle, each of its seats, and the share of the win that the seat earned.

    Between two gangs, luck's part is taken out. Luck averages 0 whoever plays, and its worth in
    each battle is fitted to the others alone, so that lessens the noise and biases nothing.
    """
    by_luck = np.zeros(len(battles))
    if len(battles[0].seats) == 2:
        lucks = net_lucks(battles)
        leads = np.array([each.share(each.seats[0]) - 0.5 for each in battles])
        ridge = np.diag(PRIOR_BATTLES * np.maximum(1, (lucks**2).mean(axis=0)))
        hat = lucks @ np.linalg.solve(lucks.T @ lucks + ridge, lucks.T)
        by_luck = (hat @ leads - hat.diagonal() * leads) / (1 - hat.diagonal())
    for battle, luck in zip(battles, by_luck, strict=True):
        for number, seat in enumerate(battle.seats):
            yield battle, seat, battle.share(seat) - (-luck if number else luck)


def rates(battles, by):
    """Return the mean share for each value of `by(battle, seat)`."""
    means = {}
    for battle, seat, share in shares(battles):
        means.setdefault(by(battle, seat), Mean()).add(float(share))
    return means


def percent(estimate):
    """Such as `52% (44 to 61)`."""
    value, low, high = (100 * min(1, max(0, n)) for n in (estimate.value, *estimate.interval))
    return f"{value:.0f}% ({low:.0f} to {high:.0f})"
