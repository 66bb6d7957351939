"""Section 2: kinds of figure, and lasting injuries.

The kinds are this file's own, each with one feature, so retuning the shipped ones breaks nothing.
"""

import pytest

from sim.battle import events as ev
from sim.battle.commands import Fight, LootBody, Move, PassItem, Search, Seize, Shoot
from sim.battle.refusals import Refusal
from sim.battle.rules import scoring
from sim.narration.deeds import blow, die_sides
from sim.narration.lines import describe
from tests.battle.rules.book import BYSTANDER, HERE, east, south, table
from tests.kit import blue, disc, place, red

FEATURES = {
    "fanged": {"weapon": {"name": "fangs", "bonus": 1, "damage": "3D8"}},
    "scaly": {"armour": 1},
    "fast": {"cm_per_ap": 7},
    "big": {"base_cm": 4},
    "fearless": {"traits": ["fearless"]},
    "immune": {"traits": ["immune_to_radiation"]},
    "beast": {"traits": ["cannot_use_kit"]},
}
RULES = {"kinds": {key: {"name": key, "cost": 6, **fields} for key, fields in FEATURES.items()}}


def zoo(*things, **options):
    return table(*things, rules=RULES, **options)


def test_a_natural_weapon_fights_with_its_own_bonus_and_damage():
    battle = zoo(red(HERE, kind="fanged"), blue(east(0)))
    log = battle.do(Fight("red.1", "blue.1"), dice=[3, 3, 3, 3, 1, 2, 3])
    assert log.all(ev.FightRolled)[0].modifiers == {"weapon": 1}
    assert log.one(ev.WoundRolled).total == 6


def test_a_natural_weapon_is_named_and_its_dice_are_known_even_in_defence():
    battle = zoo(red(HERE), blue(east(0), kind="fanged"))
    log = battle.do(Fight("red.1", "blue.1"), dice=[3, 3, 3, 3, 1, 2, 3])
    hands, fangs = (describe(battle.state, event).headline for event in log.all(ev.FightRolled))
    assert (hands, fangs) == ("Red 1 fights with bare hands", "Blue 1 fights with fangs")
    deed = log[: log.index(log.one(ev.WoundRolled)) + 1]
    assert (blow(battle.state, deed), die_sides(battle.state, deed)) == (("blue.1", "3D8"), 8)


@pytest.mark.parametrize(
    ("worn", "armour"),
    [((), 1), (("hazmat_suit",), 1), (("primitive_armour",), 1), (("combat_armour",), 2)],
)
def test_the_better_of_hide_and_worn_armour_counts(worn, armour):
    battle = zoo(red(HERE, "pistol"), blue(east(10), *worn, kind="scaly"))
    wound = battle.do(Shoot("red.1", "blue.1", "pistol"), dice=[6, 4, 3]).one(ev.WoundRolled)
    assert wound.total == 7 - armour
    assert battle["blue.1"].standing


@pytest.mark.parametrize(("skills", "step_cm"), [((), 7), (("runner",), 8)])
def test_a_kind_has_its_own_pace_and_a_runner_still_gains_one(skills, step_cm):
    battle = zoo(red(HERE, kind="fast", skills=skills), BYSTANDER)
    costs = [battle.cost(Move("red.1", ((20 + cm, 25),))) for cm in (step_cm, step_cm + 0.1)]
    assert costs == [1, 2]


@pytest.mark.parametrize(("own_cm", "base_cm"), [(None, 4), (3, 3)])
def test_a_figure_has_its_kinds_base_unless_it_gives_its_own(own_cm, base_cm):
    assert zoo(red(HERE, kind="big", base_cm=own_cm), BYSTANDER)["red.1"].base_cm == base_cm


def test_the_fearless_take_no_reaction_test():
    target = east(10)
    friends = blue(south(1, target), kind="fearless"), blue(east(1, target))
    battle = zoo(red(HERE, "pistol"), blue(target), *friends)
    log = battle.do(Shoot("red.1", "blue.1", "pistol"), dice=[6, 6, 6, 6, 6])
    assert log.one(ev.ReactionTested).figure == "blue.3"


def test_the_immune_turn_a_hotspot_over_and_never_take_a_dose():
    battle = zoo(red(HERE, kind="immune"), BYSTANDER, disc((30, 25), hot=True))
    log = battle.do(Move("red.1", ((30, 25),)))
    assert log.one(ev.DiscTurned).hot
    for _ in range(4):
        log += battle.end_turn()
    assert [event.by for event in log.all(ev.RadiationResisted)] == ["immunity"] * 5
    assert (battle["red.1"].allowance, battle["red.1"].irradiated) == (6, False)


@pytest.mark.parametrize(
    "command",
    [
        Search("red.1", "place_1"),
        LootBody("red.1", "blue.1"),
        Seize("red.1", "prize_1"),
        PassItem("red.1", "knife", "red.1"),
        PassItem("red.2", "knife", "red.1"),
    ],
)
@pytest.mark.parametrize(("kind", "refusal"), [("beast", Refusal.CANNOT_USE_KIT), (None, None)])
def test_one_that_cannot_use_kit_comes_by_none(command, kind, refusal):
    body, friend = blue(east(0), "axe", status="dead"), red(south(0), "knife")
    things = place((18, 25)), ev.PrizePlaced("prize_1", (20, 23), False)
    assert zoo(red(HERE, kind=kind), friend, body, BYSTANDER, *things).refusal(command) == refusal


@pytest.mark.parametrize(("friends", "searchers"), [((), []), ((red((5, 5)),), ["red.2"])])
def test_the_free_searches_at_the_end_need_someone_who_can_use_kit(friends, searchers):
    battle = zoo(red(HERE, kind="beast"), *friends, blue((70, 40), status="dead"), place((50, 10)))
    log = battle.end_turn(dice=[1] * len(searchers))
    assert [event.figure for event in log.all(ev.Searched)] == searchers
    assert battle.result.winner == "red"


def test_a_kinds_cost_counts_in_the_score_for_felling_it():
    battle = zoo(red(HERE, "pistol"), blue(east(10), kind="fearless"))
    battle.do(Shoot("red.1", "blue.1", "pistol"), dice=[6, 4, 3])
    assert scoring.score(battle.state, "red").felled == (10 + 6) / 2


@pytest.mark.parametrize(
    ("injuries", "numbers"),
    [
        (("limp",), (0, 5, 0, 7)),
        (("limp", "parched"), (0, 4, 0, 7)),
        (("bad_eye",), (0, 6, -1, 7)),
        (("shaken_nerves",), (-1, 6, 0, 7)),
        (("old_wound", "old_wound"), (0, 6, 0, 5)),
        (("scars",), (0, 6, 0, 7)),
    ],
)
def test_injuries_change_the_numbers_of_a_quality_and_add_up(injuries, numbers):
    battle = zoo(red(HERE, injuries=injuries), BYSTANDER)
    figure, quality = battle["red.1"], battle.state.quality(battle["red.1"])
    assert (quality.modifier, figure.ap, quality.fight, quality.toughness) == numbers
    assert not figure.sick
