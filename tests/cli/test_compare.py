"""What `compare` prints."""

import json

import pytest

QUICK = "--seed", 10, "--jobs", 1


def test_two_bots_get_one_verdict_with_its_interval_and_its_battles(glowlands, skirmish):
    run = glowlands("compare", *QUICK, *skirmish, "--ai", "rusher", "--ai", "turtle", "-n", 4)
    assert run.code == 0
    assert run.out.startswith("Undecided between rusher and turtle")
    assert "95% interval" in run.out
    assert "of 4 battles from seed 10" in run.out


def test_a_bot_against_itself_wins_half_since_the_sides_swap_on_each_seed(glowlands, skirmish):
    bots = "--ai", "rusher", "--ai", "rusher"
    found = json.loads(glowlands("compare", *QUICK, *skirmish, *bots, "-n", 6, "--json").out)
    assert (found["compared"], found["battles"], found["wins"]) == ("bots", 6, 3)
    assert (found["verdict"], found["rate"], found["partial"]) == ("undecided", 0.5, False)


def test_two_gangs_are_compared_under_one_bot(glowlands, skirmish):
    found = json.loads(
        glowlands("compare", *QUICK, *skirmish, "--ai", "rusher", "-n", 2, "--json").out
    )
    assert (found["compared"], found["a"], found["b"]) == ("gangs", "rats", "crows")


@pytest.mark.parametrize("bots", [(), ("--ai", "easy"), ("--ai", "easy") * 3])
def test_it_needs_two_things_to_compare(glowlands, bots):
    run = glowlands("compare", *bots)
    assert run.code == 2
    assert "give two bots" in run.err
