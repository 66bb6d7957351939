"""Creatures on a test's table."""

from sim.battle.apply import apply
from sim.battle.commands import Deploy
from sim.battle.rules import set_up
from sim.battle.setup import WILDS
from sim.content.scenarios import Scenario, Wave
from tests.kit.position import position

#: The id of the first creature.
BEAST = f"{WILDS}.1"
NEVER = 1000


def haunted(*things, creature="dogs", at=None, wave=None, scenario=None, **options):
    """A position with one wave. Given `at`, its first figure stands there, and no more come."""
    waves = (Wave(**{"creature": creature, "alarm": NEVER, **(wave or {})}),)
    battle = position(
        *things, scenario=Scenario(name="Test", waves=waves, **(scenario or {})), **options
    )
    if at:
        apply(battle.state, set_up.deployment(battle.state, WILDS, Deploy(BEAST, at)))
    return battle
