import re
from typing import get_args

import msgspec
import pytest

from sim.content.ruleset import Fault, Role, Skill
from sim.narration.glossary import Glossary
from sim.narration.names import modifier_name, words
from sim.narration.rulebook import Table, chapters
from tests.kit import ruleset

MODIFIERS = """fight point_blank short_range long_range aimed light_cover heavy_cover overwatch
radiation quality leader friends charge from_below weapon armour in_battle tool_kit medic
medical_kit scavenger"""


def changes(values, path=""):
    """A different value for each number, switch and roll of dice."""
    for key, value in values.items():
        if isinstance(value, dict):
            yield from changes(value, f"{path}{key}.")
        elif isinstance(value, bool):
            yield path + key, not value
        elif isinstance(value, int | float) and key != "format":
            yield path + key, value / 2 if key.endswith("share") else value + 1
        elif isinstance(value, str) and re.fullmatch(r"\dD\d.*", value):
            yield path + key, "5D10"


def test_every_number_of_the_ruleset_is_in_the_book():
    standard = chapters(ruleset())
    every = dict(changes(msgspec.to_builtins(ruleset())))
    every |= {"switches.burst_faults": "first_die", "shooting.problems": ["fine", "empty"]}
    every |= {"scavenging.search": [0, 4], "scavenging.loot": [{"roll": 2, "item": "axe"}]}
    every["campaign.sites.offered"] = 2  # It is already as high as it may be.
    unsaid = [path for path, value in every.items() if chapters(ruleset({path: value})) == standard]
    assert len(every) > 200
    assert unsaid == []


def test_house_rules_are_told_as_they_are():
    musket = {"name": "musket", "dice": 1, "damage": "4D6", "short_cm": 9, "long_cm": 33, "cost": 2}
    rules = ruleset({"guns.musket": musket, "ap.reload": 7, "scavenging.search": [0, 0, 0, 2]})
    parts = [part for chapter in chapters(rules) for part in chapter.parts]
    rows = [row for part in parts if isinstance(part, Table) for row in [part.head, *part.rows]]
    assert ("Musket", "1", "4D6", "9 cm", "33 cm", "", "2") in rows
    assert {("Reload", "7"), ("D4", "The search gives"), ("1-3", "Nothing")} <= {*rows}
    assert "7 AP" in Glossary(rules)["empty"].text
    assert "4D6 to wound" in Glossary(rules)["musket"].text


def test_every_term_that_the_panels_show_is_explained():
    rules = ruleset()
    terms = [*map(words, [*get_args(Role), *get_args(Skill), *get_args(Fault), *rules.qualities])]
    terms += [*map(modifier_name, MODIFIERS.split()), *(kind.name for kind in rules.items.values())]
    terms += ["AP", "toughness", "sick", "panicked", "down", "dead", "gone", "acted", "cover"]
    glossary = Glossary(rules)
    spans = {term: [mention[:2] for mention in glossary.mentions(term)] for term in terms}
    assert spans == {term: [(0, len(term))] for term in terms}


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("+1 Fight, -2 heavy cover", ["Fight", "Cover"]),
        ("Old Axe has a heavy pistol", ["Heavy pistol"]),
        ("Downing the axes", []),
    ],
)
def test_terms_are_whole_words_and_never_part_of_a_name(text, titles):
    mentions = Glossary(ruleset(), ["Old Axe", "(.*"]).mentions(text)
    assert [mention.meaning.title for mention in mentions] == titles
