"""Nothing that a bot does to its view, or to its own answer, reaches the battle."""

import gc
from collections import deque
from enum import Enum
from itertools import islice
from types import FunctionType, ModuleType

import msgspec
import pytest
import shapely

import sim
from sim.ai.bots.registry import make_bot
from sim.battle.draw import Pool
from sim.battle.reasons import Reason
from sim.match import run
from tests.kit import blue, position, red
from tests.kit.yard import yard_setup

SEED = 8_765_432_109_876_543
UNCHANGEABLE = str, bytes, int, float, type(None), tuple, frozenset, Enum, shapely.Geometry


def reachable(root):
    """Every object that can be come at from it, by its id. Code is no part of a view."""
    found, left = {}, [root]
    while left:
        each = left.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            left += gc.get_referents(each)
    return found


@pytest.fixture
def battle():
    players = ["rusher", "rusher"]
    battle = sim.Battle.start(Pool.load(2, map_name="generated").setup(SEED, players), SEED)
    deque(islice(run(battle), 30), maxlen=0)
    return battle


def test_the_seed_is_nowhere_in_a_view(battle):
    def holding(root):
        values = (each for each in reachable(root).values() if isinstance(each, int | str | bytes))
        return [each for each in values if str(SEED) in repr(each)]

    view = sim.View.of(battle)
    assert holding(battle)
    assert holding([view, view.dice(), view.imagine()]) == []


def test_a_view_shares_nothing_changeable_with_the_battle_or_the_other_gang(battle):
    others = reachable([battle, sim.load_ruleset()])
    ours, theirs = (sim.View.of(battle, gang) for gang in battle.state.gangs)
    assert ours.state.setup.layout.marker_spots().any()
    others |= reachable(theirs)
    shared = (each for key, each in reachable([ours, ours.imagine()]).items() if key in others)
    assert [each for each in shared if not isinstance(each, UNCHANGEABLE)] == []


class Meddler:
    def decide(self, view):
        decision = make_bot("rusher").decide(view)
        for quality in view.state.rules.qualities.values():
            msgspec.structs.force_setattr(quality, "toughness", 50)
        view.state.rules.guns.clear()
        for event in view.history:
            getattr(event, "modifiers", {}).clear()
        return decision


def test_a_meddler_that_is_handed_to_play_out_changes_nothing():
    setup = yard_setup(1, ("rusher", "rusher"))
    before = msgspec.json.encode([sim.play_out(setup, 1).events, sim.load_ruleset()])
    meddled = sim.play_out(setup, 1, {setup.sides[0].id: Meddler()})
    assert msgspec.json.encode([meddled.events, sim.load_ruleset()]) == before


def test_what_a_bot_handed_back_is_no_longer_its_own():
    battle = position(red((20, 20)), blue((60, 20)))
    path, reason, memory = [[24, 20]], Reason("shift", scores={"cover": 1}), {"plan": [1]}
    battle.play(sim.commands.Move("red.1", path), reason, memory)
    before = msgspec.json.encode([battle.events, battle.state, battle.memories])
    for given in (path[0], reason.scores, memory["plan"]):
        given.clear()
    assert msgspec.json.encode([battle.events, battle.state, battle.memories]) == before
