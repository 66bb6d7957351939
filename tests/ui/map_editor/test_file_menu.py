"""The editor never loses work: its draft, and what it asks before it opens or saves."""

import io

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from sim.content.library import load_map, shipped
from sim.content.map_writer import map_text
from sim.content.maps import GROUND_PICTURE, Marker
from sim.content.pictures import embed
from sim.ui.dialogs.confirm import ConfirmScene, MessageScene
from sim.ui.documents.dialogs import UnsavedScene
from sim.ui.documents.files import path_for
from sim.ui.map_editor.model.document import blank_map
from sim.ui.map_editor.model.files import open_file
from sim.ui.map_editor.scene import EditorScene
from tests.ui.map_editor.editor_window import Editor

CRATE = (Marker((60, 40)),)


@pytest.fixture
def editor(tmp_path):
    """With a crate that is not saved."""
    editor = Editor(folder=tmp_path)
    editor.click("tool:hiding_place", (60, 40), "tool:select")
    return editor


def save_as(editor, name):
    editor.click("save_as")
    editor.type(name)
    editor.click("save")
    return path_for(editor.folder, "map", name)


def test_the_draft_comes_back_valid_or_not_with_no_chance_to_close(editor, tmp_path):
    editor.click((7, 45), "delete", "name")
    editor.type("Half typ")
    editor.close()
    again = Editor(folder=tmp_path)
    assert again.map == editor.map
    assert (again.map.name, len(again.map.home_zones)) == ("Half typ", 1)
    assert again.scene.doc.unsaved


def test_the_draft_comes_back_after_an_error_and_goes_once_it_is_saved(editor):
    editor.app.recover(RuntimeError("a fault"))
    editor.frame()
    editor.click("close", "map editor")
    assert editor.map.hiding_places == CRATE
    save_as(editor, "Yard")
    assert not editor.folder.map_draft.exists()


def test_a_damaged_draft_is_set_aside(tmp_path):
    (tmp_path / "map-draft.json").write_bytes(b'{"format": 1, "ma')
    editor = Editor(folder=tmp_path)
    assert "map-draft-unreadable-1.json" in editor.app.stage.notice.text
    assert (tmp_path / "map-draft-unreadable-1.json").read_bytes() == b'{"format": 1, "ma'


def test_leaving_asks_first_if_no_draft_can_be_written(editor):
    editor.folder.map_draft.unlink()
    editor.folder.map_draft.mkdir()
    editor.click("ground:mud", "menu")
    assert isinstance(editor.scene, UnsavedScene)


def test_another_map_asks_first(editor):
    editor.click("new", "no")
    assert editor.map.hiding_places == CRATE
    editor.click("new", "save", "save")
    assert editor.map == blank_map()
    editor.click("open", "own:new_map")
    assert editor.map.hiding_places == CRATE
    editor.click("ground:mud", "new", "discard")
    assert editor.map == blank_map()
    assert not editor.folder.map_draft.exists()


def test_a_file_named_on_the_command_line_does_not_displace_the_draft(editor):
    editor.click("menu")
    EditorScene.open(editor.app.stage, open_file(shipped("map")["motorway_nine"]))
    editor.frame()
    editor.click("no")
    assert editor.map.hiding_places == CRATE


def test_a_shipped_map_is_saved_as_a_copy(tmp_path):
    editor = Editor(folder=tmp_path)
    editor.click("open", "shipped:motorway_nine", "save", "save")
    copy = load_map(tmp_path / "maps" / "my_motorway_nine.toml")
    assert replace(copy, id="motorway_nine") == load_map("motorway_nine")


def test_only_its_own_text_is_replaced_without_asking(editor):
    path = save_as(editor, "Yard")
    editor.click("ground:mud", "save")
    assert load_map(path).ground == "mud"
    path.write_text(by_hand := f"# Mine\n{path.read_text()}")
    editor.click("ground:ash", "save")
    assert isinstance(editor.scene, ConfirmScene)
    editor.click("no", "new", "discard")
    save_as(editor, "YARD")
    assert isinstance(editor.scene, ConfirmScene)
    assert path.read_text() == by_hand
    editor.click("yes")
    assert load_map(path).name == "YARD"


def test_an_invalid_map_is_saved_and_opened(editor):
    editor.click((7, 45), "delete")
    save_as(editor, "Half")
    editor.click("new", "open", "own:half")
    assert editor.findings == [("The table", "Each gang needs a home zone. Draw at least 2.")]


@pytest.mark.parametrize("name", ["notes.txt", "broken.dd2vtt"])
def test_a_dropped_file_that_is_no_map_is_named_and_changes_nothing(editor, tmp_path, name):
    (tmp_path / name).write_text("{ not a map")
    editor.drop(tmp_path / name)
    assert isinstance(editor.scene, MessageScene)
    assert name in editor.scene.detail
    editor.click("close")
    assert editor.map.hiding_places == CRATE


def test_a_picture_is_shown_and_kept(tmp_path):
    Image.new("RGB", (40, 30), (20, 40, 220)).save(png := io.BytesIO(), "PNG")
    picture, path = embed(png.getvalue(), GROUND_PICTURE), tmp_path / "blue.toml"
    path.write_text(map_text(replace(blank_map(), picture=picture)))
    editor = Editor(folder=tmp_path)
    editor.drop(path)
    editor.scene.table.update(wait=True)
    editor.click("grid:1.0", "tool:hiding_place", (60, 40))
    red, _, blue, _ = editor.surface.get_at(editor.px((42, 22)))
    assert blue > 2 * red
    editor.close()
    assert Editor(folder=tmp_path).map.picture == picture
    editor.command("s")
    assert (load_map(path).picture, load_map(path).hiding_places) == (picture, CRATE)


@pytest.mark.parametrize(
    ("name", "file"), [("../a/b", "a_b"), ("CON", "my_con"), ("???", "map"), ("Двор 2", "двор_2")]
)
def test_any_name_gives_a_file_in_the_maps_folder(editor, name, file):
    assert path_for(editor.folder, "map", name) == editor.folder.content("map") / f"{file}.toml"


def test_text_is_edited_at_the_caret_and_is_no_hotkey(editor):
    editor.click("name")
    for key in (pygame.K_END, pygame.K_LEFT, pygame.K_BACKSPACE, pygame.K_w, pygame.K_SLASH):
        editor.press(key)
    editor.type("o\x07")
    editor.press(pygame.K_TAB)
    editor.type("Wet")
    assert (editor.map.name, editor.map.description) == ("New mop", "Wet")
    assert editor.scene.tools.tool == "select"
