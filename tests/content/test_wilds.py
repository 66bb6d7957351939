"""Files of creatures, conditions and missions."""

import pytest

from sim.content.library import kind_of, load_creature, load_scenario, shipped
from sim.content.reader import ContentError
from tests.content.own_files import put


@pytest.mark.parametrize("kind", ["creature", "condition"])
def test_each_shipped_file_is_known_for_what_it_is(kind):
    assert {kind_of(path) for path in shipped(kind).values()} == {kind}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('waves = [{ creature = "dgos" }]', "no creature 'dgos'"),
        ('condition = "fog"', "no condition 'fog'"),
        ('map = "nowhere"', "no map 'nowhere'"),
        ("gangs = [1, 1]", "needs a score to play against"),
        ("gangs = [1, 1]\nmission = { par = 5 }", "one gang against creatures"),
        ("prizes = { count = 2, at = [[5, 5]] }", "does not place each prize"),
    ],
)
def test_a_scenario_that_could_not_be_played_is_refused_with_the_cause(text, message):
    with pytest.raises(ContentError, match=message):
        load_scenario(put("scenario", "mine.toml", f'name = "Mine"\n{text}'))


def test_a_creature_needs_a_quality_that_the_rules_have():
    text = 'name = "Rat"\nquality = "grene"\nkind = { name = "rat", cost = 0 }'
    with pytest.raises(ContentError, match="no quality 'grene'"):
        load_creature(put("creature", "rat.toml", text))
