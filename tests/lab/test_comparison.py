"""The sequential test, on made-up battles whose true odds are known."""

from statistics import NormalDist

import numpy as np
import pytest

from sim.lab.comparison import ERROR_RATE, Comparison
from sim.lab.fortune import TERMS
from sim.lab.outcome import Outcome, Seat

NO_LUCK = (0.0,) * TERMS


def battle(rng, share, luck_share):
    """Side 0 wins `share` of them, and its first kind of luck is `luck_share` of the variance."""
    luck, rest = rng.normal(size=2)
    margin = NormalDist().inv_cdf(share) + luck * luck_share**0.5 + rest * (1 - luck_share) ** 0.5
    ours = Seat(0, "a", "West", int(margin > 0), (3 * luck, *NO_LUCK[1:]))
    theirs = Seat(1, "b", "East", int(margin < 0), NO_LUCK)
    return Outcome(1, "m", (theirs, ours), None, (), ())


def compared(seed, share, most_pairs, luck_share=0.5, size=0.05):
    rng, test = np.random.default_rng(seed), Comparison(size)
    while test.pairs < most_pairs and test.finding == "undecided":
        test.add(battle(rng, share, luck_share), battle(rng, share, luck_share))
    return test


def test_equal_sides_are_seldom_called_different_though_it_looks_after_every_pair():
    findings = [compared(seed, 0.5, 100).finding for seed in range(120)]
    assert findings.count("better") + findings.count("worse") <= ERROR_RATE * len(findings)


@pytest.mark.parametrize(("share", "finding"), [(0.7, "better"), (0.3, "worse")])
def test_a_clear_difference_is_found_early(share, finding):
    test = compared(1, share, 1000)
    low, high = test.interval
    assert (test.finding, low < share < high, test.pairs < 100) == (finding, True, True)


def test_equal_sides_are_in_the_end_no_different():
    assert compared(1, 0.5, 1000, size=0.1).finding == "no difference"


def test_taking_luck_out_narrows_the_interval():
    dicey, plain = (np.ptp(compared(2, 0.5, 300, share, size=0).interval) for share in (0.9, 0))
    assert dicey < 0.8 * plain
