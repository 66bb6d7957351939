from msgspec.structs import replace

from sim.battle import events as ev
from sim.narration.moments import key_moments
from sim.storage.log import read_battle
from tests.samples import SAMPLES

EVENTS = read_battle(SAMPLES / "format-1-finished.jsonl").events


def foremost(events):
    return [(moment.kind, moment.text) for moment in key_moments(events) if moment.foremost]


def test_first_blood_and_the_best_find_are_each_named_once():
    assert foremost(EVENTS) == [
        ("find", "Best find. Wren finds: Anti-Rad x2"),
        ("felling", "First blood. Cinder is down"),
    ]


def test_a_modest_find_is_marked_while_it_is_the_best():
    anti_rad = next(n for n, e in enumerate(EVENTS) if isinstance(e, ev.LootFound) and e.count > 1)
    assert foremost(EVENTS[:anti_rad]) == [("find", "Best find. Mags finds: shotgun")]


def test_radiation_draws_no_first_blood():
    events = [*EVENTS]
    first = next(n for n, event in enumerate(events) if isinstance(event, ev.StatusChanged))
    events[first] = replace(events[first], cause="radiation", by=None)
    assert foremost(events)[-1] == ("felling", "First blood. Wren is dead")
