from typing import get_args

import pytest

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.reasons import Reason
from sim.battle.refusals import Refusal
from sim.narration import lines
from sim.narration.commands import label
from sim.narration.reasons import explain_reason
from sim.narration.refusals import explain
from tests.kit import barricade, blue, disc, place, position, red

# Another event's line already says what these mean.
UNTOLD = {ev.Commanded, ev.Awaited, ev.DiscPlaced, ev.DiscRemoved, ev.LeftTable, ev.Stumbled}
UNTOLD |= {ev.ActivationStarted, ev.ActivationEnded, ev.Panicked, ev.Rallied, ev.Scored}
UNTOLD |= {ev.CachePlaced, ev.AlarmRose, ev.BurrowMarked}


def told(battle, command, dice):
    found = (lines.describe(battle.state, event) for event in battle.do(command, dice))
    return [(line.headline, line.dice, line.detail) for line in found if line]


def test_every_refusal_has_words_of_its_own():
    assert len({explain(refusal) for refusal in Refusal}) == len(Refusal)


def test_every_kind_of_event_is_told():
    silence = lines._line.dispatch(object)
    assert {kind for kind in get_args(ev.Event) if lines._line.dispatch(kind) is silence} == UNTOLD


def test_a_shot_is_told_with_each_roll_and_modifier():
    battle = position(
        red((20, 20), "heavy_pistol", quality="veteran"),
        blue((32.5, 20), "primitive_armour"),
        barricade(29, 15, 30, 25),
    )
    assert told(battle, cmd.Shoot("red.1", "blue.1", "heavy_pistol"), [5, 3, 3])[:4] == [
        ("Red 1 shoots Blue 1", (), "Heavy pistol, 10.0 cm"),
        ("Red 1 hits", (5,), "+1 Fight, +1 short range, -1 light cover = 6: a hit"),
        ("Wound roll against Blue 1", (3, 3), "+2 weapon, -1 armour = 7: felled (toughness 7)"),
        ("Blue 1 is down", (), ""),
    ]


@pytest.mark.parametrize(
    ("gun", "headline", "detail"),
    [
        ("pistol", "Red 1's pistol jams", "2 AP to clear it"),
        ("laser_pistol", "Red 1's laser pistol fails to fire", "2 AP to reseat the pack"),
    ],
)
def test_an_energy_weapon_does_not_jam(gun, headline, detail):
    battle = position(red((20, 20), gun), blue((30, 20)))
    assert told(battle, cmd.Shoot("red.1", "blue.1", gun), [1, 3])[-1] == (headline, (3,), detail)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (cmd.Shoot("red.1", "blue.1", "pistol", aim=True), "Aim at Blue 1"),
        (cmd.Search("red.1", "place_1"), "Search the crate"),
        (cmd.PassItem("red.1", "pistol", "red.2"), "Give Red 2 the pistol"),
        (cmd.PassItem("red.2", "pistol", "red.2"), "Take the pistol"),
        (cmd.Leave("red.1", drag="red.2"), "Leave the table with Red 2"),
    ],
)
def test_commands_are_labelled_with_names(command, words):
    battle = position(red((20, 20), "pistol"), red((20, 30)), blue((40, 20)), place((30, 30)))
    assert label(battle.state, command) == words


@pytest.mark.parametrize(
    ("reason", "expected"),
    [
        (
            Reason(
                "search",
                "place_1",
                {"effort": -0.1, "danger": -1.5, "search": 6.25, "firing_position": 0.3},
                {"expected": 5.2, "peril": 0.25},
            ),
            "goes to search the crate: a search finds 5 points on average, "
            "though the risk of being felled rises to 25%",
        ),
        (
            Reason("scan", "disc_1", {"scan": 7}),
            "scans disc 1: 2 of the 3 discs left are hot",
        ),
        (
            Reason(
                "shoot",
                "blue.1",
                {"shoot": 3, "fallout": 5, "discs_crossed": -0.1},
                {"chance": 0.4, "target_cover": "light"},
            ),
            "goes for a shot at Blue 1: 40% to fell despite light cover",
        ),
        (
            Reason("shoot", "blue.1", {"shoot": 3}, {"chance": 0.4, "forestalls": "red.1"}),
            "goes for a shot at Blue 1: 40% to fell, before it can attack Red 1",
        ),
        (
            Reason("shoot", "blue.1", {"shoot": 3}, {"chance": 0.4, "caches": 50}),
            "goes for a shot at Blue 1: 40% to fell, and it carries 50 points",
        ),
        (Reason("shoot", "blue.1", {"shoot": 3}, {"chance": "?"}), "goes for a shot at Blue 1"),
        (
            Reason("take_cover", None, {"danger": 2}, {"peril_before": 0.3, "peril": 0.302}),
            "makes for safer ground: that should be safer",
        ),
        (Reason("sneak_past", "blue.1", {"stealth": 2}), "sneak past Blue 1"),
    ],
)
def test_a_reason_is_made_of_the_terms_that_mattered(reason, expected):
    discs = [disc((x, 40), hot=x < 30, face_up=x == 55) for x in (10, 25, 40, 55)]
    state = position(red((20, 20)), blue((40, 20)), place((30, 30)), *discs).state
    event = ev.Commanded("red", cmd.EndActivation("red.1"), reason)
    assert explain_reason(state, event) == f"Red 1 {expected}."


def test_a_house_rules_bonus_is_in_the_distance_of_a_scatter():
    state = position(red((20, 20)), blue((40, 20)), rules={"throwing.scatter_cm": "2D6+2"}).state
    scattered = ev.GrenadeScattered("red.1", (3, 4), 1, (30, 20))
    assert lines.describe(state, scattered).detail == "up to 9 cm"
