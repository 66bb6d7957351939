"""Whatever `Sight` cannot see, nothing else can: the rules, overwatch, the AI or the previews."""

import numpy as np
import pytest

from sim.ai.navigation.sight_lines import cover_on
from sim.battle import commands as cmd
from sim.battle.refusals import Refusal
from sim.battle.rules import overwatch
from sim.battle.rules.sight import Cover, Sight
from sim.ui.orders.fire_lines import exposures
from tests.ai.puzzles import situation
from tests.kit import blue, position, red


@pytest.mark.parametrize("blind", [False, True])
def test_everything_sees_through_the_one_sight(blind, monkeypatch):
    sees, covers, least = Sight.sees, Sight.covers_both_ways, Cover.HIDDEN * blind
    monkeypatch.setattr(Sight, "sees", lambda *given: sees(*given) & (not blind))
    monkeypatch.setattr(Sight, "covers_both_ways", lambda *given: np.maximum(covers(*given), least))
    things = red((20, 20), "pistol", "frag_grenade"), blue((32, 20), "shotgun", overwatch="shotgun")
    # A table of its own, since the AI keeps what it has seen on each.
    battle = position(*things, size=(61 + blind, 41))
    state, figure = battle.state, battle["red.1"]
    (sighting,) = situation(battle).sightings
    unseen = [
        battle.refusal(cmd.Shoot("red.1", "blue.1", "pistol")) == Refusal.OUT_OF_SIGHT,
        battle.refusal(cmd.Throw("red.1", (32, 20), "frag_grenade")) == Refusal.OUT_OF_SIGHT,
        not overwatch.watchers_of(state, figure),
        bool(np.all(cover_on(sighting.back) == Cover.HIDDEN)),
        not exposures(state, figure),
    ]
    assert unseen == [blind] * 5
