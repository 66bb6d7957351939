"""The optimiser and its scales, on made-up games whose best weights are known."""

import math
from typing import Annotated

import numpy as np
import pytest
from msgspec import Meta, Struct

from sim.battle.draw import Pool
from sim.content.library import load_personality
from sim.lab.dials import dials_of
from sim.lab.fortune import TERMS
from sim.lab.outcome import Outcome, Seat
from sim.lab.series import Series
from sim.lab.spsa import LAG, Climb
from sim.lab.tuning import Tuning, trial_of
from sim.storage.tunings import Trial

NO_LUCK = (0.0,) * TERMS


def climbed(worth, seed, top=6, bound=4.0):
    """2,000 battles. `worth` is the margin of 1.4 times over 1 / 1.4, and `top` times is best."""
    rng, slopes = np.random.default_rng(seed), np.array(worth) / (2 * math.log(1.4))
    climb = Climb(np.full(len(worth), -bound), np.full(len(worth), bound), math.log(1.5), seed)
    for trial in range(1000):
        first, second = (
            slopes @ x - abs(slopes) @ x**2 / (2 * math.log(top)) for x in climb.rivals(trial)
        )
        climb.add(np.tanh(rng.normal(first - second, 100, size=2) / 80).mean())
    return climb


def test_strong_weights_double_or_halve_and_idle_ones_drift_little():
    climbs = [climbed([10, -10, 5, -5, 2, -2, *[0] * 19], seed) for seed in range(4)]
    shifts, evidence = np.array([c.best for c in climbs]), np.array([c.evidence for c in climbs])
    assert (shifts[:, :2] * [1, -1]).mean() > math.log(1.9)
    assert (evidence[:, :2] * [1, -1]).mean() > 3
    assert shifts[:, 6:].std() < 0.25
    assert evidence[:, 6:].std() == pytest.approx(1, abs=0.2)


def test_a_weight_settles_at_its_best_or_at_its_bound():
    assert math.exp(climbed([30], 1, top=2).best[0]) == pytest.approx(2, rel=0.2)
    assert 0.15 < climbed([30], 1, bound=0.2).best[0] <= 0.2


def test_a_trial_is_the_same_however_early_it_is_planned():
    climb, early = Climb(np.full(3, -4.0), np.full(3, 4.0), 0.4, seed=1), {}
    for trial in range(3 * LAG):
        early[trial + LAG] = climb.rivals(trial + LAG)
        assert np.array_equal(climb.rivals(trial), early.get(trial, climb.rivals(trial)))
        climb.add(math.sin(trial))
    assert not np.allclose(sum(climb.rivals(3 * LAG)), 0)


class Knobs(Struct):
    plain: Annotated[float, Meta(ge=0, le=20)] = 0.1
    share: Annotated[float, Meta(ge=0, le=1, description="a share")] = 0.9
    full: Annotated[float, Meta(ge=0.5, le=0.95)] = 0.95
    open: Annotated[float, Meta(gt=0, lt=1)] = 0.5
    negative: Annotated[float, Meta(ge=-5, le=5)] = -1.0
    whole: Annotated[int, Meta(ge=0, le=9)] = 4
    free: float = 2.0
    off: float = 0.0
    switch: bool = True


def test_every_number_but_0_has_a_dial_that_starts_at_it_and_keeps_to_its_bounds():
    ranges = {d.name: (d.value(-20), d.value(0), d.value(20)) for d in dials_of(Knobs())}
    assert ranges == {
        "plain": (0.001, 0.1, 10),
        "share": (pytest.approx(0.009), 0.9, 1),
        "full": (0.5, 0.95, 0.95),
        "open": (0.005, 0.5, math.nextafter(1, 0)),
        "negative": (-0.01, -1, -5),
        "whole": (1, 4, 9),
        "free": (0.02, 2, 200),
    }


def test_a_step_is_a_factor_far_from_the_bound_and_less_near_it():
    plain, share = dials_of(Knobs(), ["Share", "plain"])
    assert (plain.value(math.log(1.5)), share.value(math.log(1.5))) == (0.149, 0.958)


def test_a_trial_is_the_first_bots_lead_and_luck_from_either_seat():
    lucky = Seat(0, "a", "West", 100, (2.0, *NO_LUCK[1:]))
    won = Outcome(1, "m", (lucky, Seat(1, "b", "East", 20, NO_LUCK)), None, (), ())
    drawn = won._replace(seats=(Seat(1, "a", "West", 5, NO_LUCK), Seat(0, "b", "East", 5, NO_LUCK)))
    assert trial_of([won, drawn]) == Trial(round(math.tanh(1) / 2, 4), lucky.luck)
    assert trial_of([won, drawn._replace(failure="Oops")]) == Trial(0, (), "Oops")


def test_taking_luck_out_makes_the_evidence_clearer():
    start, series = load_personality("balanced"), Series(Pool.load(2), ("normal",) * 2, 1)
    dials = dials_of(start.weights, ["attack"])
    told, untold = (Tuning(series, start, dials, 0.5) for _ in range(2))
    for trial, luck in enumerate(np.random.default_rng(1).normal(size=300)):
        first, second = (rival.weights.attack for rival in told.rivals(trial))
        lead = math.copysign(0.1, first - second) + 0.4 * luck
        told.add(Trial(lead, (luck, *NO_LUCK[1:])))
        untold.add(Trial(lead, NO_LUCK))
    assert told.evidence[0] > 1.5 * untold.evidence[0] > 0


def test_each_personality_goes_with_its_bot_when_the_seats_swap(monkeypatch):
    monkeypatch.setattr("sim.lab.series.LEVELS", {"normal": (lambda given: given.id, "")})
    rivals = load_personality("raider"), load_personality("zealot")
    series = Series(Pool.load(2), ("normal",) * 2, 1, compared="bots", personalities=rivals)
    seated = [[*series.players(*series.seating(number)).values()] for number in range(2)]
    assert seated == [["raider", "zealot"], ["zealot", "raider"]]
