"""The tutorial, by synthetic clicks."""

import math
from random import Random

import pytest

from sim.battle import events as ev
from sim.storage.saves import saves_in
from sim.storage.settings import read_settings
from sim.ui.dialogs.confirm import ConfirmScene
from sim.ui.tutorial.session import TutorialSession
from tests.ui.window import Window


def tutorial(seed=1):
    window = Window(seed=seed)
    window.click("tutorial")
    return window, window.scene


def click_the_mark(window, scene, random=None):
    """Anywhere in the mark, as a person would; or its very middle."""
    target = scene.session.target
    if not isinstance(target, str):
        angle, away = (random.uniform(0, 7), random.uniform(0, 0.9)) if random else (0, 0)
        (x, y), away_cm = target.at, away * min(target.radius, 2.2)
        target = x + away_cm * math.cos(angle), y + away_cm * math.sin(angle)
    window.click(target)
    if isinstance(window.scene, ConfirmScene):
        window.click("yes")
    window.settle()
    window.frame()


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_it_is_completed_by_clicking_what_it_marks(seed):
    (window, scene), random, clicks = tutorial(seed), Random(seed), 0
    while scene.session.lesson.task:
        click_the_mark(window, scene, random)
        assert (clicks := clicks + 1) < 28, scene.session.lesson.title

    def all_of(kind):
        return [event for event in scene.session.events if isinstance(event, kind)]

    at_juno = [hit for hit in all_of(ev.HitRolled) if hit.target == "scouts.1"]
    assert at_juno and all(not hit.hit and "heavy_cover" in hit.modifiers for hit in at_juno)
    assert [problem.result for problem in all_of(ev.WeaponProblem)] == ["jammed"]
    assert [(e.figure, e.status) for e in all_of(ev.StatusChanged)] == [("sentries.1", "dead")]
    assert [found.item for found in all_of(ev.LootFound)] == ["shotgun"]
    for kind in (
        ev.JamCleared,
        ev.BodyLooted,
        ev.Scanned,
        ev.Irradiated,
        ev.CacheTaken,
        ev.AntiRadUsed,
    ):
        assert all_of(kind), kind
    assert window.state.turn <= window.state.setup.last_turn - 4
    assert read_settings(window.folder.settings).tutorial_done
    assert saves_in(window.folder.saves) == []
    window.click("go_on")
    assert window.scene.session.quick


def test_an_order_that_strays_from_the_lesson_is_not_given_and_the_player_is_told():
    window, scene = tutorial()
    window.click((3, 45))
    window.click("end")
    assert not any(isinstance(event, ev.Commanded) for event in scene.session.events)
    assert window.app.stage.notice.text == "Not yet. Click the marked spot on the road."


def test_undo_goes_back_a_lesson():
    window, scene = tutorial()
    click_the_mark(window, scene)
    assert (scene.session.lesson.title, len(scene.session.story.entries)) == ("The gamble", 1)
    window.click("undo")
    window.frame()
    assert (scene.session.lesson.title, len(scene.session.story.entries)) == ("Move", 0)


def test_the_second_click_is_a_gamble_on_a_disc():
    window, scene = tutorial()
    click_the_mark(window, scene)
    assert "Touches a disc: 50% hot" in window.preview(scene.session.target.at).warnings
    click_the_mark(window, scene)
    assert window.state.caches["cache_3"].carrier == "scouts.1"


def test_it_goes_on_from_the_lesson_where_it_was_left(tmp_path):
    window = Window(folder=tmp_path)
    window.click("tutorial")
    scene = window.scene
    while scene.session.lesson.title != "Anti-Rad":
        click_the_mark(window, scene)
    window.close()
    window = Window(folder=tmp_path)
    window.click("tutorial")
    assert window.scene.session.lesson.title == "Anti-Rad"
    assert window.state.figures["scouts.1"].sick


@pytest.mark.parametrize("seed", range(6))
def test_the_shot_that_a_lesson_tells_of_has_been_fired_once(seed):
    session = TutorialSession(None, seed, print)
    session.resume(4)
    assert session.lesson.text.startswith("Grub rolled well")
    assert [e.figure for e in session.events if isinstance(e, ev.Shot)] == ["sentries.1"]
