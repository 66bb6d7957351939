import pygame
import pytest

from sim.ui.dialogs.controls import ControlsScene
from sim.ui.shell import help_topics
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.keys import Key
from tests.ui.window import Window

GUIDES = (
    help_topics.BATTLE,
    help_topics.WATCHING,
    help_topics.CAMPAIGN,
    help_topics.BUILDER,
    help_topics.EDITOR,
)


def _written(window, monkeypatch):
    """Each text of the help, the box that it took, and whether it was cut short."""
    texts, write = [], Canvas.text

    def record(canvas, text, *args, room=None, **options):
        whole = write(canvas, text, *args, **options)
        texts.append((text, whole, room is not None and whole.width > room))
        return whole

    window.press(pygame.K_F1)
    monkeypatch.setattr(Canvas, "text", record)
    window.scene.draw(window.app.canvas)
    return texts


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.title)
def test_the_help_fits_with_nothing_cut_short_or_covered(guide, monkeypatch):
    window = Window()
    window.scene.guide = guide
    texts = _written(window, monkeypatch)
    close = window.controls["close"].box
    assert [text for text, box, _ in texts if box.colliderect(close)] == ["Close"]
    assert [text for text, box, cut in texts if cut or box not in window.app.canvas.box] == []


@pytest.mark.parametrize(
    ("way_in", "guide"),
    [
        ("gang builder", help_topics.BUILDER),
        ("map editor", help_topics.EDITOR),
        ("watch", help_topics.WATCHING),
    ],
)
def test_the_help_is_for_the_screen_that_it_was_asked_on(way_in, guide, monkeypatch):
    window = Window()
    window.click(way_in)
    if "start" in window.controls:
        window.click("start")
    assert _written(window, monkeypatch)[0][0] == guide.title


def test_every_hotkey_is_in_some_help():
    groups = [group for guide in GUIDES for column in guide.columns for group in column]
    assert {(key.cap, key.does) for key in Key} <= {row for group in groups for row in group.rows}


def test_a_question_mark_in_a_text_box_is_typed_and_asks_for_no_help():
    window = Window()
    window.click("gang builder", "gang_name")
    window.press(pygame.K_SLASH)
    window.type("?")
    assert window.scene.doc.gang.name == "?"
    window.press(pygame.K_F1)
    assert isinstance(window.scene, ControlsScene)
