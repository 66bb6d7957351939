"""The lab's statistics, against worked examples."""

import csv

import pytest
from msgspec.structs import replace

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.lab.counts import Counts, count
from sim.lab.estimates import Mean, Median, Rate, verdict
from sim.lab.outcome import Outcome, Seat
from sim.lab.pacing import Pacing
from sim.lab.sheet import Sheet
from sim.lab.tally import Tally
from sim.lab.to_and_fro import pacers
from tests.kit import blue, position, red

QUIET = Counts(*[0] * len(Counts._fields))._replace(turns=8, first_shot_turn=None, figures=12)
SEARCH = ev.Searched("red.1", "place_1", 3, 1, {}, 0)


def outcome(first, second, zone="West"):
    return Outcome(1, "m", (Seat(0, "a", zone, first), Seat(1, "b", "East", second)), QUIET, (), ())


def test_intervals_are_wilsons_and_students():
    assert Rate(100, 50).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Rate(10, 10).interval == pytest.approx((0.7225, 1), abs=1e-4)
    mean = Mean()
    for number in range(1, 11):
        mean.add(number)
    assert mean.interval == pytest.approx((3.334, 7.666), abs=0.01)


def test_a_draw_counts_half():
    tally = Tally(2)
    for scores in ((9, 3), (4, 4)):
        tally.add(outcome(*scores))
    assert (tally.wins, tally.draws, tally.margins[0].value) == ([1, 0], 1, 3)
    assert tally.by_bot[0] == tally.by_gang["a"] == tally.by_zone["m", "West"] == Rate(2, 1.5)


@pytest.mark.parametrize(
    ("wins", "battles", "found"),
    [(8, 33, "undecided"), (65, 100, "undecided"), (75, 100, "missed"), (200, 400, "holds")],
)
def test_a_verdict_needs_the_whole_interval_on_one_side(wins, battles, found):
    assert verdict(Rate(battles, wins).interval, 0.4, 0.6) == found


def test_the_interval_of_a_median_is_the_sign_tests():
    assert Median(range(1, 101)).interval == (40, 61)
    assert Median(range(1, 7)).interval == (1, 6)
    assert Median(range(1, 6)).interval is None


def test_what_counts_as_a_search_a_leap_and_a_fault():
    events = [
        SEARCH,
        ev.AbilityChecked("a", "jump", (1, 1), {}, passed=False, ap=1),
        ev.AbilityChecked("a", "first_aid", (6, 6), {}, passed=True, ap=3),
        ev.WeaponProblem("a", "pistol", "pistol", 6, "fine"),
        ev.WeaponProblem("a", "pistol", "pistol", 3, "jammed"),
        ev.ActivationEnded("a"),
        ev.Searched("red.1", "place_2", 0, 1, {}, 0),
    ]
    counts = count(position(red((20, 20)), blue((40, 20), status="down")).state, events)
    assert (counts.searches, counts.leaps, counts.weapon_faults, counts.fallen) == (1, 1, 1, 1)


def test_only_an_activation_of_nothing_but_moves_only_walks():
    move, end = cmd.Move("red.1", [(1, 1)]), cmd.EndActivation("red.1")
    events = []
    for orders in ([move, move, end], [move, cmd.Search("red.1", "place_1")], [end]):
        events += [*(ev.Commanded("red", order) for order in orders), ev.ActivationEnded("red.1")]
    counts = count(position(red((20, 20)), blue((40, 20))).state, events)
    assert (counts.activations, counts.only_walked) == (3, 1)


def stroll(cm, how="walk"):
    return ev.Moved("red.1", ((0, 0), (cm, 0)), 1, how, None)


@pytest.mark.parametrize(
    ("deeds", "idle"),
    [
        ([], True),
        ([stroll(0.9)], True),
        ([stroll(0.5), stroll(0.5)], False),
        ([stroll(0.5, "climb")], False),
        ([SEARCH], False),
        ([ev.OverwatchSet("red.1", "pistol", "pistol_1", 0)], False),
        ([ev.ItemPassed("red.2", "red.1", "pistol", "pistol_1", 0, "red.1")], True),
        ([ev.ItemPassed("red.2", "red.1", "pistol", "pistol_1", 1, "red.1")], False),
        ([ev.Fought("blue.1", "red.1", 1)], True),
    ],
)
def test_an_activation_is_idle_if_its_figure_hardly_moves_and_spends_nothing(deeds, idle):
    order, ended = ev.Commanded("red", cmd.EndActivation("red.1")), ev.ActivationEnded("red.1")
    cornered_flight = [ev.ActivationStarted("red.1", 4), ended]
    state = position(red((20, 20)), blue((40, 20))).state
    counts = count(state, [order, *deeds, ended, *cornered_flight])
    assert (counts.activations, counts.idle) == (1, idle)


def test_the_idle_share_is_reported_with_no_target():
    pacing = Pacing()
    pacing.add(outcome(9, 3)._replace(counts=QUIET._replace(activations=40, idle=10)))
    (idle,) = (measure for measure in pacing.measures("scavenge") if measure.id == "idle")
    assert (idle.value, idle.verdict) == (0.25, None)


def judged(pairs, scenario="scavenge"):
    pacing, busy = Pacing(), QUIET._replace(turns=3, first_action_turn=2, searches=10, fallen=12)
    for _ in range(pairs):
        pacing.add(outcome(9, 3)._replace(counts=busy))
        pacing.add(
            outcome(4, 4)._replace(counts=QUIET._replace(turns=4, first_action_turn=3, doses=6))
        )
    return {measure.id: (measure.value, measure.verdict) for measure in pacing.measures(scenario)}


def test_pacing_is_held_against_its_targets():
    found = judged(50)
    assert found["median_turns"] == (3.5, "missed")
    assert found["early_action"] == found["drawn"] == (0.5, "missed")
    assert found["fallen"] == (0.5, "holds")
    assert found["mean_doses"] == (3, "holds")
    assert found["searches"] == (5, "undecided")
    assert found["scans"] == (0, "missed")


def test_a_scenario_without_targets_gets_figures_and_no_verdicts():
    found = judged(50, "raid")
    assert found["searches"] == (5, None)
    assert {verdict for _, verdict in found.values()} == {None}


def test_two_battles_show_no_pacing_target_to_hold():
    found = judged(1)
    names = "median_turns", "fallen", "mean_doses", "scans"
    assert {found[name][1] for name in names} == {"undecided"}


def walk(start, end):
    return ev.Moved("a", ((start, 0), (end, 0)), 1, "walk", None)


@pytest.mark.parametrize(
    ("events", "paced"),
    [
        ([walk(0, 9), walk(9, 1), walk(1, 8)], True),
        ([walk(0, 9), walk(9, 1)], False),
        ([walk(0, 9), walk(9, 3), walk(3, 9)], False),
        ([walk(0, 4), walk(4, 0), walk(0, 4)], False),
        ([walk(0, 9), walk(9, 1), replace(SEARCH, figure="a"), walk(1, 8)], False),
        (
            [walk(0, 3), walk(3, 9), ev.TurnStarted(2), walk(9, 0), ev.TurnStarted(3), walk(0, 9)],
            True,
        ),
    ],
)
def test_pacing_to_and_fro_is_going_back_twice_running(events, paced):
    assert pacers(events) == ("a",) * paced


def sheet_with(zone):
    sheet = Sheet(["normal", "random"])
    sheet.add(outcome(1, 2, zone))
    return sheet.encoded(partial=False)


def test_a_name_in_the_csv_is_never_a_formula():
    (row,) = csv.DictReader(sheet_with('=SUM(1,"2")').decode().splitlines())
    assert (row["zone_1"], row["winner"], row["series"]) == ('\'=SUM(1,"2")', "2", "complete")


def test_the_csv_tells_excel_that_it_is_utf_8_only_if_that_matters():
    assert sheet_with("West").startswith(b"seed,")
    assert sheet_with("Forêt").startswith(b"\xef\xbb\xbfseed,")
    assert "Forêt" in sheet_with("Forêt").decode()
