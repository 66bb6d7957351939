"""Each baseline does what its name says."""

import pytest

from sim import Decision, commands
from sim.ai.bots.registry import make_bot
from sim.battle import events as ev
from sim.match import run
from tests.kit import barricade, blue, place, position, red, wall


class Idler:
    def decide(self, _):
        return Decision(commands.EndActivation("blue.1"), "It waits.")


@pytest.mark.parametrize(
    ("name", "does", "never"),
    [
        ("rusher", {ev.Moved, ev.Shot}, {ev.Searched, ev.OverwatchSet}),
        ("turtle", {ev.Moved, ev.OverwatchSet}, {ev.LeftTable}),
        ("looter", {ev.Searched, ev.LeftTable}, set()),
    ],
)
def test_a_baseline_keeps_to_its_idea_and_says_why(name, does, never):
    reds = red((5, 20), "pistol"), red((5, 30), "pistol")
    battle = position(
        *reds,
        blue((75, 25)),
        wall(68, 10, 69, 40),
        barricade(20, 15, 21, 35),
        place((15, 45)),
        seed=1,
    )
    bots = {"red": make_bot(name), "blue": Idler()}
    events = [event for events in run(battle, bots) for event in events]
    kinds = {
        type(e)
        for e in events
        if getattr(e, "figure", "").startswith("red") and getattr(e, "ap", 0)
    }
    assert battle.result
    assert does <= kinds
    assert not never & kinds
    assert all(e.reason.endswith(".") for e in events if isinstance(e, ev.Commanded))
