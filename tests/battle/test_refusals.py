"""`check` answers for any command at all, and a refused one changes nothing."""

import math
import random
from typing import get_args

import numpy as np
import pytest

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.dice import Fate
from sim.battle.engine import Battle
from sim.battle.pipeline import check
from sim.battle.refusals import Refusal, Refused
from tests.battle.brawls import SEEDS, brawl, steps
from tests.kit import blue, position, red

ODD_NUMBERS = math.nan, math.inf, -math.inf, -1, 0, 1e300


def any_command(rng, state):
    """Of any kind, with ids of the right and the wrong sort, and points on and off the table."""
    ready = [f.id for f in state.figures.values() if f.ready and f.gang == state.decider]
    actor = state.figures.get(state.active or rng.choice(ready or [""]))
    own = [item.id for item in actor.items] if actor else []
    items = [item.id for figure in state.figures.values() for item in figure.items]
    sorts = own, own, items, [*state.figures], [*state.figures], [*state.places, *state.discs]

    def name():
        return rng.choice([*rng.choice(sorts), "", "nobody", cmd.BARE_HANDS])

    def point():
        near = actor.at if actor else (20, 20)
        return tuple(
            rng.choice(ODD_NUMBERS) if rng.random() < 0.1 else n + rng.choice([0, rng.gauss(0, 4)])
            for n in near
        )

    kind = rng.choice(get_args(cmd.Command))
    values = {
        "figure": lambda: actor.id if actor and rng.random() < 0.9 else name(),
        "at": point,
        "to": name if kind is cmd.PassItem else point,
        "path": lambda: [point() for _ in range(rng.randrange(4))],
        "drag": lambda: rng.choice([None, None, name()]),
        "aim": lambda: rng.random() < 0.5,
        "dice": lambda: rng.choice([None, -1, 0, 1, 99]),
    }
    return kind(*(values.get(field, name)() for field in kind.__struct_fields__))


@pytest.mark.parametrize("seed", SEEDS)
def test_any_command_is_either_played_or_refused_with_nothing_changed(seed):
    rng, answers = random.Random(seed), set()
    pauses = [s for _, e, s in steps(brawl(seed)) if isinstance(e, ev.Awaited | ev.BattleEnded)]
    for state in pauses[::-12]:
        for _ in range(30):
            battle, command = Battle(state.copy(), Fate(seed)), any_command(rng, state)
            answers.add(refusal := check(battle.state, command))
            if refusal is None:
                assert battle.play(command)[0].command == command
                continue
            with pytest.raises(Refused) as raised:
                battle.play(command)
            assert raised.value.refusal == refusal
            assert (battle.state, battle.events, battle.fate.rolled) == (state, [], 0)
    assert None in answers
    assert len(answers) > 15


@pytest.mark.parametrize(
    "command",
    [
        None,
        "end_activation",
        cmd.Action("red.1"),
        cmd.EndActivation,
        cmd.EndActivation(["red.1"]),
        cmd.Shoot("red.1", None, "pistol"),
        cmd.Shoot("red.1", "blue.1", "pistol", aim=-3),
        cmd.Shoot("red.1", "blue.1", "pistol", aim=np.True_),
        cmd.Shoot("red.1", "blue.1", "pistol", dice=1.0),
        cmd.Shoot("red.1", "blue.1", "pistol", dice=10**30),
    ],
    ids=repr,
)
def test_a_command_with_values_of_the_wrong_type_is_no_command(command):
    battle = position(red((20, 20), "pistol"), blue((30, 20)))
    assert battle.refusal(command) == Refusal.NOT_A_COMMAND
