"""The AI's quick reckoning of where it can go, against the engine's exact one."""

from random import Random

import pytest

from sim.ai.spots import Spots
from sim.ai.survey import Survey
from sim.battle.commands import Move
from sim.battle.options import supposing
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.storage.log import read_battle
from tests.samples import SAMPLE


@pytest.mark.parametrize("crowded", [False, True])
def test_the_ways_that_it_finds_are_legal_and_seldom_cost_more_than_it_reckoned(crowded):
    start, random, dearer, tried = read_battle(SAMPLE).state, Random(1), 0, 0
    for each in (figure for figure in start.figures.values() if figure.ready):
        state = supposing(start, each, each.at, each.level, each.allowance)
        state.decider, figure = each.gang, state.figures[each.id]
        places = list(state.places.values())
        spots = Spots(state, figure, Survey(state, figure), places, crowded=crowded)
        walks = [row for row in range(1, len(spots)) if not spots.crossing(row)]
        for row in random.sample(walks, 15):
            (move,) = spots.way_to(row) or [None]
            tried += 1
            if move:
                assert isinstance(move, Move) and move.path[-1] == spots.point(row)
                assert check(state, move) in (None, Refusal.NOT_ENOUGH_AP)
            dearer += move is None or cost_ap(state, move) > spots.ap[row]
    assert tried > 100 and dearer < tried / 20
