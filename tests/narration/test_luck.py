"""Expected values are worked by hand from the rulebook."""

import pytest

from sim.battle import commands as cmd
from sim.narration.luck import Kind, Tally, luck, luck_passage, verdict
from tests.kit import barricade, blue, disc, place, position, red


def luck_of(battle, command, dice):
    start = battle.state.copy()
    return luck(start, battle.do(command, dice))


def counts(tally):
    return tally.rolls, tally.got, pytest.approx(tally.expected)


def test_each_die_of_a_burst_is_set_against_its_own_odds():
    battle = position(
        red((20, 20), "submachine_gun", quality="veteran"), blue((32, 20), "primitive_armour")
    )
    lucks = luck_of(battle, cmd.Shoot("red.1", "blue.1", "submachine_gun"), [4, 3, 4, 3, 1, 3])
    # +1 Fight and +1 short range hit on a 4; 2D6 less 1 reaches 7 in 15 ways of 36.
    assert counts(lucks["red"][Kind.HITS]) == (3, 1, 3 / 2)
    assert counts(lucks["red"][Kind.WOUNDS]) == (1, 0, 15 / 36)
    assert counts(lucks["red"][Kind.FAULTS]) == (3, 1, 3 * 1 / 6 * 4 / 6)
    assert verdict(lucks["blue"]) == "No rolls"


def test_only_the_first_die_can_fault_if_the_switch_says_so():
    rules = {"switches.burst_faults": "first_die"}
    battle = position(red((20, 20), "auto_pistol"), blue((32, 20)), rules=rules)
    lucks = luck_of(battle, cmd.Shoot("red.1", "blue.1", "auto_pistol", aim=True), [2, 1])
    assert counts(lucks["red"][Kind.FAULTS]) == (1, 0, 1 / 9)
    assert counts(lucks["red"][Kind.HITS]) == (2, 0, 1)


def test_a_defender_who_wins_a_fight_is_credited_with_the_wound_roll():
    battle = position(red((20, 20), "knife"), blue((22.5, 20)))
    lucks = luck_of(battle, cmd.Fight("red.1", "blue.1"), [1, 1, 6, 6, 1, 1])
    # Two rolls of 2D6 tie in 146 ways of 1296, and differ by one in 140 each way.
    assert counts(lucks["red"][Kind.FIGHTS]) == (1, 0, (575 + 146) / 1296)
    assert counts(lucks["blue"][Kind.FIGHTS]) == (1, 1, (575 - 140) / 1296)
    assert counts(lucks["blue"][Kind.WOUNDS]) == (1, 0, 3 / 16)


def test_a_scavengers_search_and_what_it_found():
    battle = position(red((20, 20), skills=["scavenger"]), blue((60, 20)), place((22, 20)))
    lucks = luck_of(battle, cmd.Search("red.1", "place_1"), [5, 7, 8])
    assert counts(lucks["red"][Kind.SEARCHES]) == (1, 1, (1 + 2 + 3 + 3) / 8)
    ways = [1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1]
    worths = [5, 4, 8, 6, 10, 5 * 3.5, 2, 3, 4, 9, 9, 9, 12, 22, 7 * 2.5]
    mean = sum(n * worth for n, worth in zip(ways, worths, strict=True)) / 64
    assert counts(lucks["red"][Kind.LOOT]) == (1, 22, mean)


def test_a_leap():
    battle = position(red((20, 20), quality="veteran"), blue((60, 20)), barricade(22, 10, 23, 30))
    lucks = luck_of(battle, cmd.Leap("red.1", (25, 20)), [4, 4])
    assert counts(lucks["red"][Kind.CHECKS]) == (1, 1, 15 / 36)


def test_nerve_and_bleeding():
    battle = position(red((20, 20), "pistol"), blue((32, 20)), blue((60, 40), quality="green"))
    start = battle.state.copy()
    log = battle.do(cmd.Shoot("red.1", "blue.1", "pistol"), [6, 3, 4, 4, 4])
    lucks = luck(start, log + battle.end_turn([1, 6, 1]))
    assert counts(lucks["blue"][Kind.NERVE]) == (1, 1, 15 / 36)
    assert counts(lucks["blue"][Kind.BLEEDING]) == (1, 1, 1 / 6)


def test_a_disc_stepped_on_counts_at_the_odds_that_the_scans_left():
    battle = position(
        red((20, 20), "radiation_detector"),
        blue((70, 45)),
        disc((20, 30), hot=False),
        disc((30, 20), hot=True),
        disc((50, 10), hot=True),
        disc((50, 30), hot=False),
    )
    start = battle.state.copy()
    log = battle.do(cmd.Scan("red.1", "disc_1")) + battle.do(cmd.Move("red.1", ((26, 20),)))
    assert counts(luck(start, log)["red"][Kind.DISCS]) == (1, 1, 2 / 3)


@pytest.mark.parametrize(
    ("kind", "got", "words"),
    [
        (Kind.HITS, 9, "About average"),
        (Kind.HITS, 10, "Lucky"),
        (Kind.HITS, 16, "Very lucky"),
        (Kind.HITS, 5, "Unlucky"),
        (Kind.FAULTS, 12, "Very unlucky"),
    ],
)
def test_verdicts_on_sixteen_even_chances(kind, got, words):
    assert verdict({kind: Tally(16, got, expected=8, variance=4)}) == words


def test_the_passage_names_what_did_most():
    lucks = {
        "red": {Kind.HITS: Tally(16, 13, 8, 4), Kind.NERVE: Tally(4, 2, 2, 1)},
        "blue": {Kind.HITS: Tally(16, 8, 8, 4)},
    }
    assert luck_passage(position(red((20, 20)), blue((60, 20))).state, lucks).text == (
        "The dice were very kind to Red (hits: 13, with 8.0 expected). "
        "Blue rolled about as expected."
    )
