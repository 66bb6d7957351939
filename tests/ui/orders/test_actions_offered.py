from typing import get_args

from sim.battle import commands as cmd
from sim.ui.orders.wording import BUTTON_ACTIONS

# Each has a tool or a button of its own.
APART = {cmd.Move, cmd.Shoot, cmd.Fight, cmd.Leap, cmd.Climb, cmd.Throw, cmd.EndActivation}


def test_every_action_is_offered_to_a_person():
    actions = {kind for kind in get_args(cmd.Command) if issubclass(kind, cmd.Action)}
    assert actions == {*BUTTON_ACTIONS, *APART}
