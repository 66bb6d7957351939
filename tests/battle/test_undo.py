"""Anything that rolled no die and turned no disc can be taken back, and nothing else."""

from random import Random

import pytest

from sim.ai.bots.registry import make_bot
from sim.battle import events as ev
from sim.battle.commands import EndActivation, Move, Scan, Search
from sim.battle.engine import Battle
from sim.battle.view import View
from sim.match import ask
from tests.kit import blue, disc, place, position, red
from tests.kit.yard import yard_setup

WALK = Move("red.1", ((20, 30),))


def table():
    return position(
        red((20, 25), "radiation_detector"),
        blue((70, 45)),
        place((20, 32.5)),
        disc((30, 25), hot=False),
        disc((60, 10), hot=True),
        seed=1,
    )


def test_a_move_and_the_end_of_an_activation_can_be_taken_back():
    battle = table()
    before = battle.state.copy(), list(battle.events)
    battle.play(WALK)
    battle.play(EndActivation("red.1"))
    first, _ = battle.undo_points()
    battle.undo(first)
    assert (battle.state, battle.events) == before
    assert battle.undo_points() == []


@pytest.mark.parametrize(
    "commands",
    [
        [WALK, Search("red.1", "place_1")],
        [Scan("red.1", "disc_1")],
        [Move("red.1", ((28, 25),))],
        [EndActivation("red.1"), EndActivation("blue.1")],
    ],
    ids=["a search", "a scan", "a step on a disc", "a new turn's initiative"],
)
def test_nothing_before_a_die_or_a_disc_can_be(commands):
    battle = table()
    for command in commands:
        battle.play(command)
    assert battle.undo_points() == []
    with pytest.raises(ValueError, match="taken back"):
        battle.undo(1)


def test_undoing_and_playing_again_changes_no_later_roll():
    setup, bot, random = yard_setup(3, ["random"] * 2), make_bot("random"), Random(3)
    straight, fickle, undone = Battle.start(setup, 3), Battle.start(setup, 3), 0
    while fickle.state.turn < 3:
        fickle.play(*ask(bot, View.of(fickle)))
        if (points := fickle.undo_points()) and random.random() < 0.15:
            assert not any(
                isinstance(e, ev.DiscTurned | ev.HitRolled) for e in fickle.events[points[0] :]
            )
            fickle.undo(random.choice(points[-3:]))
            undone += 1
    while straight.state.turn < 3:
        straight.play(*ask(bot, View.of(straight)))
    assert undone > 5
    assert fickle.events == straight.events
