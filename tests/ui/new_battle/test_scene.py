"""The set-up screen with house rules, generated maps and the user's own files."""

import pytest

from sim.mapmaking.generate import generate_map
from sim.storage.folder import UserFolder
from sim.ui.toolkit.canvas import Canvas
from tests.content.own_files import LONGBOW_GANG, LONGBOW_RULES, NARROW_DOOR, put, put_bad_files
from tests.ui.window import Window


def set_up_screen():
    window = Window(folder=UserFolder.usual().root)
    window.click("play")
    return window


def test_a_gang_plays_once_the_ruleset_that_it_needs_is_chosen():
    put("ruleset", "bows.toml", LONGBOW_RULES)
    put("gang", "archers.toml", LONGBOW_GANG)
    window = set_up_screen()
    window.click("gang:0:back")
    assert not window.enabled("start")
    window.click("ruleset:on", "passes_per_turn:1", "passes_per_turn:7", "read", "close", "start")
    setup = window.state.setup
    assert (setup.rules.name, setup.rules.switches.passes_per_turn) == ("Bows", 7)
    assert setup.sides[0].gang.figures[0].kit == ("longbow",)


def test_a_door_too_narrow_for_a_gang_is_reported_and_may_be_played(monkeypatch):
    put("map", "door.toml", NARROW_DOOR)
    window, shown, wrap = set_up_screen(), [], Canvas.wrap
    monkeypatch.setattr(Canvas, "wrap", lambda *given: shown.append(given[1]) or wrap(*given))
    window.scene.choices.choose_map("door")
    window.scene.choices.change_seat(0, "gang", "glowborn")
    window.frame()
    assert any(text.startswith("Glowborn has bases of 3 cm (Big Lull)") for text in shown)
    assert window.enabled("start")


def test_files_that_are_bad_or_mended_or_deleted_stop_nothing():
    bad = put_bad_files()
    window = set_up_screen()
    assert window.enabled("start")
    window.click("files")
    assert sorted(error.source for error in window.scene.errors()) == sorted(map(str, bad))
    mended = put("scenario", "empty.toml", 'name = "Mended"')
    window.click("again", "close", "scenario:on")
    assert window.scene.choices.scenario.name == "Mended"

    window.click("close")
    mended.unlink()
    window.click("play")
    assert (window.scene.choices.scenario.name, window.enabled("start")) == ("Scavenge", True)


def test_a_scenario_sets_the_number_of_seats_and_finds_a_map():
    put("scenario", "a.toml", 'name = "Crowd"\ngangs = [4, 4]')
    put("scenario", "b.toml", 'name = "Duel"\ngangs = [2, 2]')
    put("scenario", "c.toml", 'name = "Horde"\ngangs = [8, 8]')
    window = set_up_screen()
    seen = []
    for _ in range(3):
        window.click("scenario:on")
        seen.append((len(window.scene.choices.seats), window.enabled("start")))
    assert seen == [(4, True), (2, True), (2, False)]


def test_the_generated_map_on_show_is_the_one_played():
    window = set_up_screen()
    window.click("generated:True")
    assert not window.enabled("start")
    window.click("another")
    window.frame()
    seed = window.scene.choices.recipe.seed
    window.click("start")
    assert seed != 1
    assert window.state.setup.map == generate_map(seed)


@pytest.mark.parametrize(("scenario", "gangs"), [("scavenge", 2), ("hunt", 1), ("convoy", 2)])
def test_the_wilds_and_a_condition_are_added_to_any_scenario(scenario, gangs):
    window = Window()
    window.click("play", "wilds:on", "condition:on")
    for _ in window.scene.choices.catalogue.scenarios:
        if window.scene.choices.scenario_id != scenario:
            window.click("scenario:on")
    window.click("start")
    setup = window.state.setup
    assert (setup.scenario.id, len(setup.sides), setup.condition.id) == (scenario, gangs, "dust")
    assert {"sentry", "swarm"} & set(setup.creatures)
