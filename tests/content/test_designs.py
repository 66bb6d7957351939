"""Gangs that carry their own items and kinds."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from sim.battle.draw import Pool
from sim.battle.prices import fair_price, price_note
from sim.battle.setup import make_setup
from sim.campaign.engine import Campaign
from sim.content.gang_writer import gang_text
from sim.content.gangs import gang_cost
from sim.content.library import load_gang, load_map, load_ruleset, load_scenario
from sim.content.reader import ContentError

GANG = """
name = "{name}"
figures = [
    {{ name = "{name}", quality = "average", roles = ["leader"], kit = ["Crossbow", "pistol"] }},
    {{ name = "{name} pet", quality = "green", kind = "dragon" }},
]
[guns.crossbow]
name = "crossbow"
cost = {cost}
dice = 1
damage = "2d6+{cost}"
short_cm = 20
long_cm = 45
[kinds.dragon]
name = "wyrm"
cost = 20
base_cm = {base}
"""


@pytest.fixture
def write(tmp_path):
    def written(name, cost=1, base=3, more=""):
        path = tmp_path / f"{name}.toml"
        path.write_text(GANG.format(name=name, cost=cost, base=base) + more)
        return str(path)

    return written


def meeting(*paths):
    gangs = [load_gang(path) for path in paths]
    return make_setup(load_ruleset(), load_map("magpie_yard"), load_scenario(), gangs, ["easy"] * 2)


def test_its_own_designs_are_priced_and_take_the_place_of_the_rulesets(write):
    assert gang_cost(load_gang(write("romans", cost=7)), load_ruleset()) == 10 + 7 + 4 + 6 + 20


def test_two_gangs_that_use_one_id_both_keep_theirs(write):
    setup = meeting(write("romans", cost=1), write("orks", cost=3))
    guns = [setup.rules.guns[side.gang.figures[0].kit[0]] for side in setup.sides]
    assert [(g.name, g.damage) for g in guns] == [("crossbow", "2D6+1"), ("crossbow Mk 2", "2D6+3")]
    assert {setup.rules.kind(side.gang.figures[1].kind).cost for side in setup.sides} == {20}
    assert setup.rules.kinds["dragon"] == load_ruleset().kinds["dragon"]


def test_gangs_that_agree_share_one_design(write):
    setup = meeting(write("romans"), write("orks"))
    assert [side.gang.figures[0].kit[0] for side in setup.sides] == ["crossbow"] * 2
    assert len({side.gang.figures[1].kind for side in setup.sides}) == 1


def test_a_campaign_knows_every_gangs_designs(write):
    gangs = [load_gang(write(name, cost)) for cost, name in enumerate("abcd", 1)]
    state = Campaign.start(load_ruleset(), gangs, "easy", 1).state
    bows = [item for item in state.items.values() if item.kind.startswith("crossbow")]
    assert [state.rules.guns[bow.kind].cost for bow in bows] == [1, 2, 3, 4]


def test_it_reads_back_as_it_was_written(write, tmp_path):
    gun = 'gun = { name = "spit", dice = 1, damage = "2D6", short_cm = 5, long_cm = 9 }\n'
    gang = load_gang(write("romans", more=gun + '[armour."щит"]\nname = "щ"\ncost = 1\narmour = 1'))
    (path := tmp_path / "again.toml").write_text(gang_text(gang), "utf-8")
    assert replace(load_gang(path), id=gang.id) == gang


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ('[blades.crossbow]\nname = "x"\ncost = 1\nbonus = 0\ndamage = "2D6"', "share this id"),
        ('gun = { name = "x", dice = 1, damage = "2D6", short_cm = 9, long_cm = 5 }', "is beyond"),
        ("wounds = 0", "wounds"),
    ],
)
def test_a_faulty_design_is_named(write, more, cause):
    with pytest.raises(ContentError, match=cause):
        load_gang(write("romans", more=more))


def test_a_house_rulesets_own_dragon_takes_nothing_from_the_games(tmp_path):
    (path := tmp_path / "house.toml").write_text('[kinds.dragon]\nname = "dragon"\ncost = 25')
    dragon = load_ruleset(path).kinds["dragon"]
    assert (dragon.wounds, dragon.gun, dragon.traits) == (1, None, ())
    path.write_text("[kinds.dragon]\ncost = 25")
    assert load_ruleset(path).kinds["dragon"].flies


def test_room_is_reckoned_for_the_bases_that_a_gang_has(write):
    pool = Pool.load(2, gang_names=[write("romans", base=10)])
    assert len(pool.maps) + len(pool.left_out) == 6
    assert all(pool.setup(seed, ["easy"] * 2) for seed in range(12))


def test_maps_that_do_not_fit_are_left_out_of_the_draw(write):
    pets = "".join(f'{{ name = "P{n}", quality = "green", base_cm = 10 }},' for n in range(2))
    path = Path(write("romans", base=10))
    path.write_text(path.read_text().replace("figures = [", f"figures = [{pets}"))
    pool = Pool.load(2, gang_names=[str(path)])
    assert 0 < len(pool.left_out) == 6 - len(pool.maps)
    assert "no room for 3 bases of 10 cm and 1 smaller (romans)" in pool.left_out[0]


def test_no_shipped_price_gets_a_note_and_a_bargain_does():
    rules, wardens = load_ruleset(), load_gang("briar_wardens")
    tables = rules.guns, rules.grenades, rules.blades, rules.armour, rules.kinds, wardens.items
    assert [n for t in tables for design in t.values() if (n := price_note(rules, design))] == []
    bargain = replace(rules.guns["laser_rifle"], cost=2)
    assert f"cheap: about {fair_price(rules, bargain)} would" in price_note(rules, bargain)
