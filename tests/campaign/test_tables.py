"""The after-battle tables, face by face."""

from functools import cache
from itertools import product

import pytest

from sim.campaign import events as ev
from sim.campaign import tables
from sim.campaign.engine import Campaign
from tests.campaign.camps import only, started
from tests.kit import ScriptedFate

PLAIN, RESISTANT = "red.5", "red.4"


@cache
def founding(**changes):
    return started(changes=changes).events


def rolled(rule, dice, **changes):
    """`rule` is given the state and the dice."""
    campaign, fate = Campaign(founding(**changes)), ScriptedFate()
    with fate.script(dice):
        return campaign.state, campaign._record(rule(campaign.state, fate))


def recovery_by_the_book(total):
    if total <= 3:
        return "dead", 0, 0
    return "serving", int(total <= 7), int(total <= 5)


@pytest.mark.parametrize(("medic", "sick", "resists"), [*product([False, True], repeat=3)])
def test_recovery(medic, sick, resists):
    figure = RESISTANT if resists else PLAIN
    for dice in product(range(1, 7), repeat=2):
        total = sum(dice) + medic - 2 * sick + resists
        state, events = rolled(
            lambda s, f: tables.recover(s, f, s.members[figure], "here", medic=medic, sick=sick),
            [*dice, *[1] * (total in (4, 5))],
        )
        member, (roll,) = state.members[figure], only(ev.RecoveryRolled, events)
        assert sum(roll.dice) + sum(roll.modifiers.values()) == total
        outcome = member.status, member.misses, len(member.profile.injuries)
        assert outcome == recovery_by_the_book(total)


@pytest.mark.parametrize(
    ("figure", "helps", "misses"),
    [
        (PLAIN, True, [None, 2, 1, 1, 0, 0]),
        (RESISTANT, True, [2, 1, 1, 0, 0, 0]),
        (RESISTANT, False, [None, 2, 1, 1, 0, 0]),
    ],
)
def test_radiation_sickness(figure, helps, misses):
    switch = {"switches.resistance_helps_sickness_roll": helps}
    for face, expected in enumerate(misses, 1):
        state, _ = rolled(
            lambda s, f: tables.sicken(s, f, s.members[figure], "here"), [face], **switch
        )
        member = state.members[figure]
        assert (None if member.status == "dead" else member.misses) == expected


def test_lasting_injuries_change_the_figure():
    # An average figure has 6 AP, Fight 0, a modifier of 0 and toughness 7.
    expected = [
        (5, 0, 0, 7),
        (6, -1, 0, 7),
        (6, 0, -1, 7),
        (6, 0, 0, 6),
        (6, 0, 0, 7),
        (6, 0, 0, 7),
    ]
    for face, numbers in enumerate(expected, 1):
        state, _ = rolled(
            lambda s, f: tables.recover(s, f, s.members["red.2"], "here", medic=False, sick=False),
            [2, 2, face],
        )
        quality = state.quality(state.members["red.2"])
        assert (quality.ap, quality.fight, quality.modifier, quality.toughness) == numbers


def test_one_who_dies_at_home_leaves_its_kit_to_the_gang():
    state, _ = rolled(lambda s, f: tables.sicken(s, f, s.members[PLAIN], "here"), [1])
    assert [item.kind for item in state.stash("red")] == ["knife"]


@pytest.mark.parametrize(
    ("tools", "least"), [("knife", 4), ("tool_kit", 3), ("deluxe_tool_kit", 2)]
)
def test_repairs_are_one_try_without_the_battles_penalty(tools, least):
    def mend(state, fate):
        state.kit(state.members["red.1"])[0].broken = True
        state.kit(state.members["red.3"])[1].kind = tools
        return tables.mend(state, fate, "red")

    for face in range(1, 7):
        state, _ = rolled(mend, [face])
        assert state.kit(state.members["red.1"])[0].broken == (face < least)


def test_with_no_fit_tech_nothing_is_repaired():
    def mend(state, fate):
        state.kit(state.members["red.1"])[0].broken = True
        state.members["red.3"].misses = 1
        return tables.mend(state, fate, "red")

    assert rolled(mend, [])[1] == []
