"""Seating gangs: one player and one zone each, and no name borne twice."""

from itertools import combinations

import pytest
from msgspec.structs import replace

import sim
from sim.content.gang_generator import generate_gang


def gang(name, *figures):
    dogs = sim.load_gang("ash_dogs")
    named = (replace(p, name=n) for p, n in zip(dogs.figures, figures, strict=False))
    return replace(dogs, name=name, figures=tuple(named))


def seated(gangs, players=("random", "random"), zones=None):
    content = sim.load_ruleset(), sim.load_map("motorway_nine"), sim.load_scenario()
    return sim.make_setup(*content, gangs, players, zones)


@pytest.mark.parametrize(
    ("first", "second", "becomes"),
    [
        (("A", "Brick", "Moss"), ("B", "Brick", "Quill"), ("B", "Brick II", "Quill")),
        (("A", "Brick"), ("A", "Brick"), ("A II", "Brick II")),
        (("A", "Brick"), ("a", "BRICK"), ("a II", "BRICK II")),
        (("A", "Brick"), ("B", "Brick", "Brick II"), ("B", "Brick III", "Brick II")),
        (("A", "Zo\xeb"), ("B", "Zoe\u0308"), ("B", "Zoe\u0308 II")),
        (("A", "Brick"), ("B", "A"), ("B", "A II")),
        (
            ("A", "x" * 60, "x" * 59),
            ("B", "x" * 60, "x" * 59),
            ("B", "x" * 55 + " II", "x" * 55 + " III"),
        ),
    ],
)
def test_whoever_comes_second_with_a_name_gets_a_numeral(first, second, becomes):
    gangs = [side.gang for side in seated([gang(*first), gang(*second)]).sides]
    assert [(g.name, *(p.name for p in g.figures)) for g in gangs] == [first, becomes]


def test_generated_gangs_seldom_share_a_name():
    gangs = (generate_gang(seed, 100, sim.load_ruleset()) for seed in range(20))
    pairs = list(combinations(({p.name for p in each.figures} for each in gangs), 2))
    assert sum(bool(a & b) for a, b in pairs) < len(pairs) / 6


@pytest.mark.parametrize(
    ("gangs", "players", "zones", "words"),
    [
        (9, 9, None, "9 gangs cannot play here"),
        (2, 1, None, "players: 1 given for 2 gangs"),
        (2, 3, None, "players: 3 given for 2 gangs"),
        (2, 2, [0], "zones: 1 given for 2 gangs"),
        (2, 2, [0, 8], "no home zone 8"),
        (2, 2, [0, -1], "no home zone -1"),
        (2, 2, [1, 1], "two gangs have one home zone"),
    ],
)
def test_each_gang_needs_a_player_and_a_zone_of_its_own(gangs, players, zones, words):
    with pytest.raises(sim.ContentError, match=words):
        seated([gang("A", "Brick")] * gangs, ["random"] * players, zones)
