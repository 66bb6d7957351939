"""The AI's tabled odds are the engine's, whatever a figure brings to a roll."""

from random import Random

import numpy as np
import pytest

from sim.ai.evaluation.profiles import Profile
from sim.ai.navigation.sight_lines import lines
from sim.battle.rules import modifiers
from sim.battle.rules.shooting import Burst, Range, shot_odds
from sim.battle.rules.sight import Cover
from tests.kit import blue, position, red, ruleset

RULES = ruleset()


def anyone(gang, at, rng, *kit):
    return gang(
        at,
        *kit,
        *rng.sample(list(RULES.armour), rng.randrange(2)),
        quality=rng.choice(list(RULES.qualities)),
        kind=rng.choice([None, None, "mutant", "robot"]),
        skills=tuple(rng.sample(list(RULES.skill_costs), rng.randrange(3))),
        injuries=tuple(rng.sample(list(RULES.injuries), rng.randrange(2))),
        irradiated=rng.random() < 0.3,
    )


def both_odds(state, band, cover, aimed=False, overwatch=False):
    """To fell, kill, have a fault and pin. Of overwatch, the AI tables only the first."""
    shooter, target = state.figures.values()
    own, theirs = Profile.of(state, shooter), Profile.of(state, target)
    ((gun_id, gun),) = own.guns.items()
    line = lines(own.limits, np.array([1.0, gun.short_cm, gun.long_cm][band]), cover)
    odds = shot_odds(state, shooter, target, Burst(gun, gun.dice, band, cover, aimed, overwatch))
    if overwatch:
        return [own.overwatch_on(theirs, gun_id)[line]], [odds.fell]
    shots = own.shots_at(theirs)
    ours = shots.odds[[kind[1] for kind in shots.kinds].index(aimed), :, line]
    return ours.tolist(), [odds.fell, odds.kill, odds.fault, odds.unwounded]


def test_the_odds_agree_over_random_figures():
    rng = Random(1)
    for _ in range(300):
        shooter = anyone(red, (20, 20), rng, rng.choice(["pistol", "submachine_gun"]))
        state = position(shooter, anyone(blue, (40, 20), rng)).state
        band, cover = Range(rng.randrange(3)), Cover(rng.randrange(3))
        overwatch = band != Range.LONG and rng.random() < 0.3
        ours, engines = both_odds(
            state, band, cover, not overwatch and rng.random() < 0.5, overwatch
        )
        assert ours == engines


@pytest.mark.parametrize(
    ("roll", "when", "fell"),
    # Without it, a pistol at short range hits on a 5 and fells on 7 or more from 2D6.
    [("hit", None, 4 / 6 * 21 / 36), ("hit", "aimed", 2 / 6 * 21 / 36), ("wound", None, 10 / 36)],
)
def test_a_new_row_of_modifiers_reaches_the_ai_though_its_tables_are_warm(
    roll, when, fell, monkeypatch
):
    row = modifiers._Row("trial", (roll,), lambda r: 2 * ("runner" in r.figure.skills), when)
    monkeypatch.setitem(modifiers._ROWS_OF, roll, [*modifiers._ROWS_OF[roll], row])
    for skills, wanted in (((), 2 / 6 * 21 / 36), (("runner",), fell)):
        state = position(
            red((20, 20), "pistol", skills=skills), blue((40, 20), skills=skills)
        ).state
        ours, engines = both_odds(state, Range.SHORT, Cover.NONE)
        assert ours[0] == engines[0] == pytest.approx(wanted)
