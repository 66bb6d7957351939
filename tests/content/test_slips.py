"""TOML as people mistype it, and TOML that would swamp the parser."""

import re
import tomllib

import pytest

from sim.content.reader import ContentError, read_toml
from sim.content.toml_limits import MOST_KEY_PARTS, MOST_KEYS

OPEN, CLOSE, APOSTROPHE, DASH, MINUS = "\u201c", "\u201d", "\u2019", "\u2013", "\u2212"


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "typed.toml").write_text(text, encoding="utf-8")
        return read_toml(path)

    return read


def problem(read, text):
    with pytest.raises(ContentError) as caught:
        read(text)
    return caught.value.problems[0]


@pytest.mark.parametrize("after", ["", "\n", "\nlast = 1\n"])
@pytest.mark.parametrize(
    ("typed", "advice", "meant"),
    [
        (f"a = {OPEN}Rats{CLOSE}", "straight quotes", "Rats"),
        (f'a = "Rats{CLOSE}', "straight quotes", "Rats"),
        (f"a = {OPEN}Zoë{APOSTROPHE}s, ltd{CLOSE} # x", "straight", f"Zoë{APOSTROPHE}s, ltd"),
        (f"a = [\u2018x{APOSTROPHE}, \u201ey{OPEN}]", "straight quotes", ["x", "y"]),
        (f"a = {{ b = {OPEN}x{CLOSE}, c = 1 }}", "straight quotes", {"b": "x", "c": 1}),
        (f"a = {DASH}1", "minus", -1),
        (f"a = [{MINUS}1, {MINUS}2.5]", "minus", [-1, -2.5]),
        ("a = False", "small letters", False),
        ("a = { b = TRUE, c = no }", "small letters", {"b": True, "c": False}),
        ("a = 2,5", "point", 2.5),
        ("a = { b = -2,5, c = 1 }", "point", {"b": -2.5, "c": 1}),
        ("a = 1,000", "comma", 1000),
        ("a = .5", "digit", 0.5),
        ("a = 08", "zeros", 8),
        ("a = 2.5 cm", "alone", 2.5),
        ("a = 2D6+1", "dice in quotes", "2D6+1"),
        ("a = { b = d6, c = 2D6 - 1 }", "dice in quotes", {"b": "d6", "c": "2D6 - 1"}),
        (r'a = "C:\maps\a.png"', "beside this file", "a.png"),
        (r'a = "C:\Users\me\a.png"', "beside this file", "a.png"),
        (r'a = "maps\old\a.png"', "forward slashes", "maps/old/a.png"),
        (r'a = "us \ them"', "twice", r"us \ them"),
        ("a = #56b4e9", "colour in quotes", "#56b4e9"),
        ("a = Long Guns", "text in quotes", "Long Guns"),
        ("a = [pistol, anti-rad]", "text in quotes", ["pistol", "anti-rad"]),
        ('a = ["pistol" "knife"]', "commas", ["pistol", "knife"]),
        ("a: 3", "equals sign", 3),
        ("a = { short cm = 3 }", "underscores", {"short_cm": 3}),
        ("[a.heavy pistol]", "underscores", {"heavy_pistol": {}}),
        ('a = "Rats', "Close the quotes", "Rats"),
    ],
)
def test_a_slip_is_shown_with_what_to_type(read, typed, advice, meant, after):
    place, cause, mend = problem(read, f"# A file\n\n{typed}{after}")
    assert (place, cause) == ("line 3", f"`{typed}` is not valid TOML")
    assert advice in mend
    assert tomllib.loads(re.search("`(.*)`", mend)[1]) == {"a": meant}


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("a = 1\na = 2\n", 2, "given twice"),
        ("[a]\n[b]\n[a]\n", 3, "given twice"),
        ("a = [\n  { b = 1 }\n  { b = 2 }\n]\n", 3, "comma between"),
        ("a = [\n  1,\n\n", 2, "end each list"),
        ("```toml\na = 1\n```\n", 1, "Delete each line"),
        ("[[a]\n", 1, "square brackets"),
    ],
)
def test_a_fault_of_layout_is_explained(read, text, line, advice):
    place, _, mend = problem(read, text)
    assert place == f"line {line}" and advice in mend


def test_of_a_long_line_only_the_part_at_fault_is_shown(read):
    found = problem(read, f"a = [{'1, ' * 5000}{DASH}7, {'2, ' * 5000}]")
    assert f"1, {DASH}7, 2" in found.cause and "1, -7, 2" in found.mend
    assert len(str(found)) < 400


@pytest.mark.parametrize("form", ["{} = 1", "[{}]", "b = {{ {} = 1 }}"])
@pytest.mark.parametrize("part", ["a", ' "a#" ', "'a'"])
def test_a_key_of_too_many_parts_is_refused_unparsed(read, monkeypatch, form, part):
    assert read(form.format(".".join([part] * MOST_KEY_PARTS)))
    monkeypatch.delattr(tomllib, "loads")
    found = problem(read, 'c = """\n"""\n' + form.format(".".join([part] * 30_000)))
    assert found[:2] == ("line 3", "a key has more than 8 dotted parts")


@pytest.mark.parametrize("form", ["k{} = 1\n", "[k{}]\n"])
def test_too_many_keys_are_refused_unparsed(read, monkeypatch, form):
    monkeypatch.delattr(tomllib, "loads")
    found = problem(read, "".join(map(form.format, range(MOST_KEYS + 1))))
    assert str(found) == "has 20,001 keys. Use 20,000 at most."


def test_text_and_comments_count_towards_no_limit(read):
    text = "a.b" * 20 + "=" * (MOST_KEYS + 1)
    values = read(f"# {text}\na = '{text}'\nb = \"\\\"{text}\"\nc = '''\n{text}'''")
    assert values == {"a": text, "b": f'"{text}', "c": text}
