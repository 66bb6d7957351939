"""The kit must fail loudly, or the tests built on it prove nothing."""

import pytest

from sim.battle.commands import Shoot
from sim.battle.events import StatusChanged
from tests.kit import ScriptError, barricade, blue, position, red, wall

SHOOT = Shoot("red.1", "blue.1", "pistol")


def duel():
    return position(red((20, 20), "pistol"), blue((30, 20)), barricade(27, 15, 28, 25))


def test_scripted_dice_decide_the_outcome():
    assert duel().do(SHOOT, dice=[6, 4, 3]).one(StatusChanged).status == "down"


@pytest.mark.parametrize(
    ("dice", "complaint"), [([6, 4], "missing"), ([2, 2], "left over"), ([7], "cannot roll")]
)
def test_a_wrong_script_fails(dice, complaint):
    with pytest.raises(ScriptError, match=complaint):
        duel().do(SHOOT, dice)


def test_a_figure_cannot_be_placed_in_a_wall():
    with pytest.raises(AssertionError, match="cannot stand"):
        position(red((20, 20)), blue((30, 20)), wall(19, 0, 21, 50))
