"""The AI's quick reckoning of where it can go, against the engine's exact one."""

from random import Random

from sim.ai.evaluation.outlook import Outlook
from sim.ai.evaluation.valuation import Valuation
from sim.ai.planning.situation import Situation
from sim.battle.commands import Move
from sim.battle.options import supposing
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.storage.log import read_battle
from tests.ai.puzzles import usual
from tests.samples import SAMPLE


def test_the_ways_that_it_finds_are_legal_and_seldom_cost_more_than_it_reckoned():
    start, random, dearer, tried = read_battle(SAMPLE).state, Random(1), 0, 0
    for each in (figure for figure in start.figures.values() if figure.ready):
        state = supposing(start, each, each.at, each.level, each.allowance)
        state.decider, figure = each.gang, state.figures[each.id]
        spots = Situation(Outlook(Valuation(state, each.gang, usual().weights)), figure, ()).spots
        ways = {row: spots.steps_to(row) or [None] for row in (~spots.stays).nonzero()[0].tolist()}
        walks = [row for row in ways if isinstance(ways[row][-1], Move | None)]
        for row in random.sample(walks, 15):
            (move,) = ways[row]
            tried += 1
            if move:
                assert isinstance(move, Move) and move.path[-1] == spots.point(row)
                assert check(state, move) in (None, Refusal.NOT_ENOUGH_AP)
            dearer += move is None or cost_ap(state, move) > spots.ap[row]
    assert tried > 100 and dearer < tried / 20
