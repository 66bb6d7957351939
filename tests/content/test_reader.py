"""Files as people really write them."""

import codecs
import tomllib

import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sim.content.library import installed, kind_of, load, load_gang, load_map, load_ruleset
from sim.content.reader import MOST_BYTES, ContentError
from tests.content.own_files import put

GANG = """\
name = "Zoë's Крысы"

[[figures]]
name = "Boss"
quality = "veteran"
roles = ["leader"]
kit = ["heavy_pistol"]
base_cm = 3
"""
LOOT = '[scavenging]\nloot = [{{ roll = 7, item = "knife", count = "{}" }}]'


@pytest.fixture
def write(tmp_path):
    def write(content, name="file.toml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def message(loader, path):
    with pytest.raises(ContentError) as caught:
        loader(path)
    return str(caught.value)


@pytest.mark.parametrize(
    "variant",
    [
        codecs.BOM_UTF8 + GANG.encode(),
        GANG.replace("\n", "\r\n"),
        GANG.replace("\n", "\r"),
        GANG.encode("utf-16"),
        GANG.encode("utf-16-le"),
        GANG.encode("utf-16-be"),
        GANG.encode("utf-32"),
        codecs.BOM_UTF16_BE + GANG.encode("utf-16-be"),
        GANG.replace("heavy_pistol", " Heavy Pistol "),
        GANG.replace("heavy_pistol", "HEAVY-PISTOL").replace('"leader"', '"Leader"'),
        GANG.replace("quality", "Quality").replace("[[figures]]", "[[FIGURES]]"),
        GANG.replace("= 3", "= 3.0"),
        GANG + 'kind = "Human"',
        GANG.replace(" ", "\N{NO-BREAK SPACE}"),
        GANG.replace("ë", "e\u0308"),
    ],
)
def test_other_ways_of_saving_and_spelling_give_the_same_gang(write, variant):
    clean = load_gang(write(GANG))
    assert clean.name == "Zoë's Крысы"
    assert load_gang(write(variant)) == clean


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("quality =", "qualty =", ["figures[1]", "'qualty' is unknown", "'quality'"]),
        ('"veteran"', '"vetran"', ["figures[1].quality", "'veteran'"]),
        ("heavy_pistol", "hevy_pistol", ["figures[1].kit", "'heavy_pistol'"]),
        ('"veteran"', '"Veteran."', ["figures[1].quality", 'Write "veteran"']),
        (GANG, "", ["has nothing in it"]),
        ("heavy_pistol", "rifle", ["figures[1].kit", "'assault_rifle' or 'laser_rifle'"]),
        ("base_cm = 3", 'kind = "humen"', ["figures[1].kind", "nearest valid word is 'human'"]),
        ("base_cm = 3", 'kind = "killer robt"', ["nearest valid word is 'robot'"]),
        ("base_cm = 3", 'kind = "mutant brute"', ["has one kind", '"brute" for a mutant brute']),
        ("base_cm = 3", 'injuries = ["fearsome scar"]', ["nearest valid word is 'scars'"]),
        ("= 3", '= "3"', ["figures[1].base_cm", "without quotes"]),
        ('"leader"', '"leeder"', ["figures[1].roles[1]", "'leader'"]),
        ('["leader"]', '"leader"', ["figures[1].roles", "a list"]),
        ("= 3", "= nan", ["figures[1].base_cm", "from 1 to 10"]),
        ("= 3", "= inf", ["figures[1].base_cm", "from 1 to 10"]),
        ("= 3", "= true", ["figures[1].base_cm", "a number"]),
        ('name = "Boss"\n', "", ["figures[1]", "'name' is missing"]),
        ('"Boss"', '"Boss', ["not valid TOML", "line 4"]),
        ('"Boss"', '"B\\u001b[2J"', ["figures[1].name", "one line"]),
        ("base_cm = 3", 'Name = "Again"', ["figures[1].name", "given twice"]),
        ("[[figures]]", "format = 2\nnew = 1\n[[figures]]", ["newer", "Update"]),
    ],
)
def test_a_mistake_names_the_file_the_place_and_the_mend(write, old, new, words):
    path = write(GANG.replace(old, new))
    text = message(load_gang, path)
    assert text.startswith(str(path))
    assert [word for word in words if word not in text] == []


def test_files_that_are_not_content_at_all(write, tmp_path):
    assert "cannot be read" in message(load_gang, tmp_path / "absent.toml")
    assert "cannot be read" in message(load_gang, tmp_path)
    assert "line 1: is not UTF-8" in message(load_gang, write(b'name = "Zo\xeb"'))
    assert "larger than" in message(load_gang, write(b"#" * (MOST_BYTES + 1)))
    assert "not valid TOML" in message(load_gang, write("a = " + "[" * 5000))


def test_an_unknown_id_suggests_the_nearest():
    assert "'motorway_nine'" in message(load_map, "motorway nien")
    assert load_map("Motorway Nine") == load_map("motorway_nine")


def test_a_ruleset_changes_only_what_it_names(write):
    text = '[ap]\nsearch = 2.0\n[guns.pistol]\ndamage = "d6 + 3"\n[blades.Rusty-Pipe]\n'
    text += 'name = "pipe"\nbonus = 0\ndamage = "2D6"\ncost = 1'
    rules, standard = load_ruleset(write(text)), load_ruleset()
    assert (rules.ap.search, rules.ap.loot) == (2, standard.ap.loot)
    assert (rules.guns["pistol"].damage, rules.guns["pistol"].cost) == ("1D6+3", 4)
    assert set(rules.blades) == {"knife", "axe", "rusty_pipe"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[scavenging]\nloot_dice = "2D10"', "a roll of 17 has 0 entries"),
        ("[guns.pistol]\nshort_cm = 99", "short_cm is beyond long_cm"),
        ('[gear.axe]\nname = "axe"\ncost = 1', "share this id"),
        ('[nerve]\ndice = "2D6+1"', "take no bonus"),
        ("[ap]\nsearch = 2.5", "a whole number"),
        ("[guns.shotgn]\ncost = 9", "no 'shotgn' to change. The nearest valid word is 'shotgun'"),
        ("[kinds.robt]\narmour = 3", "word is 'robot'. If it is new, add 'name', 'cost'"),
        ("[campaign.sites.kinds.depo]\nwater = 3", "nearest valid word is 'depot'"),
        ("[blades.mace]\ncost = 1", "blades.mace: 'name', 'bonus', 'damage' are missing"),
        ("[kinds.robot.weapon]\nbonos = 1", "nearest valid word is 'bonus'"),
        ("[set_up]\ndisc_cm = 1000", "no table has room for 8 radiation discs of 1000 cm"),
        (LOOT.format("1D13") + "\nsearch = [100]", "one search can find 1,300 items"),
        (LOOT.format("1D6-2"), "roll 7: a count of 1D6-2 can come to -1. Take away 1 at most"),
    ],
)
def test_a_ruleset_that_could_not_be_played_is_refused(write, text, words):
    assert words in message(load_ruleset, write(text))


def test_a_find_may_come_to_nothing_and_a_dash_in_dice_is_a_minus(write):
    rules = load_ruleset(write(LOOT.format("1D6\N{EN DASH}1")))
    assert [row.count for row in rules.scavenging.loot if row.roll == 7] == ["1D6-1"]


def test_a_ruleset_may_have_a_human_kind_of_its_own(write):
    rules = load_ruleset(write('[kinds.human]\nname = "old stock"\ncost = 3', "rules.toml"))
    assert load_gang(write(GANG + 'kind = "human"'), rules).figures[0].kind == "human"


def test_any_one_chapter_or_value_of_a_ruleset_is_recognised(write):
    standard = tomllib.loads(installed("ruleset")["standard"].read_text(encoding="utf-8"))
    for chapter, values in standard.items():
        if isinstance(values, dict):
            for part in (values, dict([values.copy().popitem()])):
                text = tomli_w.dumps({"name": "House", chapter: part})
                assert kind_of(write(text)) == "ruleset", text


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('name = "Bigger gangs"\n[gangs]\npoints = 200', "ruleset"),
        ('name = "A"\n[gangs]\npoinst = 200', "ruleset"),
        ('name = "A"\n[gangs]\n[scoring]\nscan = 9', "ruleset"),
        ('description = "As standard."', "ruleset"),
        ('name = "A"\ngangs = [2, 2]', "scenario"),
        ('name = "A"\n[scoring]\nloot_times = 2', "scenario"),
        ('name = "A"\nturns = 3', "scenario"),
        ('name = "A"\n[turn]\nlast_turn = 3', "ruleset"),
        ('name = "A"', "scenario"),
    ],
)
def test_kinds_that_share_a_key_are_told_apart(write, text, kind):
    assert kind_of(write(text)) == kind


def test_a_file_with_only_a_name_is_of_its_folders_kind():
    assert kind_of(put("personality", "plain.toml", 'name = "A"')) == "personality"


SHIPPED = [
    (kind, path)
    for kind in ("map", "gang", "scenario", "ruleset")
    for path in installed(kind).values()
]


@pytest.mark.parametrize(("kind", "path"), SHIPPED, ids=[path.stem for _, path in SHIPPED])
def test_shipped_content_loads_and_is_recognised(kind, path):
    assert kind_of(path) == kind
    assert load(kind, path).id == path.stem


@settings(
    max_examples=120,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.data())
def test_any_mutation_of_a_shipped_file_loads_or_gets_a_message(write, data):
    kind, source = data.draw(st.sampled_from(SHIPPED))
    text = source.read_text(encoding="utf-8")
    start = data.draw(st.integers(0, len(text) - 1))
    patch = data.draw(st.sampled_from(["", "0", "-1", "9", "1e9", "nan", '"', "[]", "x", "\n"]))
    path = write(text[:start] + patch + text[start + data.draw(st.integers(0, 3)) :])
    try:
        assert load(kind, path).id == "file"
    except ContentError as error:
        assert str(error).startswith(str(path))
