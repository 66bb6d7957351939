"""From a photo to a battle, in the real window."""

import numpy as np
import pygame
import pytest

from sim.cli.maps import edit
from sim.content.library import load_map
from sim.ui.battle.scene import BattleScene
from sim.ui.documents.dialogs import UnsavedScene
from sim.ui.documents.files import path_for
from sim.ui.map_editor.scene import EditorScene
from sim.ui.map_editor.squaring import SquaringScene
from tests.mapmaking.camera import CORNERS, MARKS_CM, SIZE_PX, marks_on, photograph
from tests.ui.map_editor.editor_window import Editor
from tests.ui.window import Window


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    photograph().save(path := tmp_path_factory.mktemp("photos") / "table.jpg")
    return path


def drag_corner(editor, number, to):
    """To a spot that is given in shares of the photo."""
    frame, scale = editor.scene.view.frame, editor.app.canvas.scale
    start = editor.app.canvas.px(editor.controls[f"corner:{number}"].box).center
    end = tuple(np.rint((np.multiply(to, frame.size) + frame.topleft) * scale).tolist())
    editor.frame(
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1),
        pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0)),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1),
    )


def test_a_photo_is_chosen_squared_up_traced_saved_and_played_on(photo):
    editor = Editor()
    editor.folder.content("map").mkdir(exist_ok=True)
    (editor.folder.content("map") / photo.name).write_bytes(photo.read_bytes())
    editor.click("from_a_photo", "place:Your maps", "file:table.jpg")
    for number, corner in enumerate(CORNERS, 1):
        drag_corner(editor, number, corner)
    editor.fill("width", "100")
    editor.fill("height", "80")
    editor.click("use")
    assert marks_on(editor.map) == pytest.approx(np.array(MARKS_CM), abs=0.4)

    editor.click("tool:platform", "look:car", "look:outline")
    for let_go in (False, True):
        editor.stroke((80, 25), (90, 35), let_go=let_go)
        red, green, _, _ = editor.surface.get_at(editor.px(MARKS_CM[1]))
        assert green > 2 * red
        editor.press(pygame.K_ESCAPE)
    assert [(piece.kind, piece.look) for piece in editor.map.terrain] == [("platform", None)]

    editor.click("save_as", "save")
    saved = load_map(path_for(editor.folder, "map", "Table"))
    assert (saved.picture, saved.terrain) == (editor.map.picture, editor.map.terrain)
    editor.click("play_it")
    assert isinstance(editor.scene, BattleScene)


def test_crossed_corners_and_a_wrong_size_are_refused(photo):
    editor = Editor()
    editor.drop(photo)
    drag_corner(editor, 1, (1, 0.5))
    assert "cross" in editor.scene.refusal
    assert not editor.enabled("use")
    drag_corner(editor, 1, (0, 0))
    assert editor.enabled("use")
    editor.click("width")
    editor.type("400")
    assert "10 to 300" in editor.scene.refusal
    assert not editor.enabled("use")


def test_a_click_chooses_a_corner_and_an_arrow_nudges_it_by_a_pixel(photo):
    editor = Editor()
    editor.drop(photo)
    x, y = editor.scene.view.photo.corners[2]
    editor.click("corner:3")
    editor.press(pygame.K_LEFT)
    assert editor.scene.view.photo.corners[2] == pytest.approx((x - 1 / SIZE_PX[0], y))


def test_unsaved_work_is_asked_about_and_going_back_keeps_the_corners(photo):
    editor = Editor()
    editor.click("tool:hiding_place", (60, 40))
    editor.drop(photo)
    editor.click("turn", "use")
    assert isinstance(editor.scene, UnsavedScene)
    editor.click("no", "use", "save", "save")
    assert isinstance(editor.scene, EditorScene)
    assert (editor.map.width_cm, editor.map.height_cm) == (90, 120)
    assert load_map(path_for(editor.folder, "map", "New map")).hiding_places


def test_a_dropped_photo_that_is_damaged_is_named(photo, tmp_path):
    (tmp_path / "half.jpg").write_bytes(photo.read_bytes()[:3000])
    editor = Editor()
    editor.drop(tmp_path / "half.jpg")
    assert "half.jpg: the picture is damaged or cut short" in editor.scene.detail


def test_map_edit_opens_a_photo(photo, monkeypatch):
    window = Window()
    monkeypatch.setattr("sim.ui.app.window.open_window", lambda begin: begin(window.app.stage))
    edit(str(photo))
    assert isinstance(window.scene, SquaringScene)
