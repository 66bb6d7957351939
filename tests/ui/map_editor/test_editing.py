"""Drawing and changing things in the editor, with the mouse and the keys."""

import pygame
import pytest

from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.events import BattleEnded
from sim.content.library import load_map
from sim.content.maps import HomeZone, Marker, Patch, Shape, Terrain
from sim.ui.battle.scene import BattleScene
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.map_editor.model.parts import Part
from sim.ui.map_editor.scene import EditorScene
from tests.ui.map_editor.editor_window import Editor
from tests.ui.window import Window

CAR = Terrain(kind="platform", look="car", at=(50, 33), size=(20, 6))


@pytest.fixture
def editor():
    """With a car on the table, selected."""
    editor = Editor()
    editor.click("tool:platform", "look:car")
    editor.stroke((40, 30), (60, 36))
    editor.click("tool:select", (50, 33))
    assert editor.map.terrain == (CAR,)
    return editor


def test_a_map_is_drawn_saved_loaded_and_played_on(editor):
    editor.click("hiding_place:True", "tool:wall", "look:brick", (30, 60), (50, 60), (50, 75))
    editor.press(pygame.K_RETURN)
    editor.click("tool:barricade", "cover:heavy")
    editor.stroke((80, 20), (80, 35))
    editor.click("tool:rough", (70, 60), (90, 60), (90, 80), (70, 60))
    editor.click("tool:hiding_place", "look:cabinet", (62, 48), "tool:home_zone")
    editor.stroke((40, 0), (80, 12))
    editor.click("tool:fallout_area", (35, 20), (85, 70), "tool:patch", "look:mud")
    editor.stroke((20, 10), (30, 20))
    editor.click("tool:select", "ground:ash")
    editor.fill("description", "Mind the car / the wall?")
    editor.click("save")
    editor.type("Café Ruin")
    editor.press(pygame.K_RETURN)

    path = editor.folder.content("map") / "café_ruin.toml"
    map_ = load_map(path)
    assert (map_.name, map_.description) == ("Café Ruin", "Mind the car / the wall?")
    assert map_.ground == "ash"
    assert map_.terrain == (
        Terrain(kind="platform", look="car", at=(50, 33), size=(20, 6), hiding_place=True),
        Terrain(kind="wall", look="brick", line=((30, 60), (50, 60), (50, 75)), width_cm=1.5),
        Terrain(kind="barricade", cover="heavy", line=((80, 20), (80, 35)), width_cm=1.5),
        Terrain(kind="rough", polygon=((70, 60), (90, 60), (90, 80))),
    )
    assert map_.hiding_places == (Marker((62, 48), "cabinet"),)
    assert map_.home_zones[2] == HomeZone(name="3", at=(60, 6), size=(40, 12))
    assert map_.fallout_areas == (Shape(at=(60, 45), size=(50, 50)),)
    assert map_.patches == (Patch(look="mud", at=(25, 15), size=(10, 10)),)

    setup = Pool.load(2, map_name=str(path)).setup(1, ("random", "random"))
    window = Window(Battle.start(setup, 1))
    while isinstance(window.scene, BattleScene):
        window.scene.update(600)
    assert isinstance(window.battle.events[-1], BattleEnded)


def test_every_step_is_undone_and_redone(editor):
    maps = [editor.map]
    for step in (
        lambda: editor.stroke((50, 33), (55, 53)),
        lambda: editor.stroke((65, 56), (70, 60)),
        lambda: editor.press(pygame.K_r),
        lambda: editor.command("d"),
        lambda: editor.click("kind:wall"),
        lambda: editor.press(pygame.K_DELETE),
    ):
        step()
        maps.append(editor.map)
    assert len(set(maps[:-1])) == 6
    assert maps[1].terrain[0].at == (55, 53)
    assert (maps[2].terrain[0].at, maps[2].terrain[0].size) == ((57.5, 55), (25, 10))
    assert maps[3].terrain[0].angle == 15
    for expected in reversed(maps[:-1]):
        editor.command("z")
        assert editor.map == expected
    for expected in maps[1:]:
        editor.click("redo")
        assert editor.map == expected
    editor.click("undo")
    editor.press(pygame.K_LEFT)
    assert not editor.enabled("redo")


def test_a_typed_number_is_one_step_and_nonsense_changes_nothing(editor):
    editor.click("x")
    for letter in "75,5":
        editor.type(letter)
    assert editor.map.terrain[0].at == (75.5, 33)
    for nonsense in ("nan", "-1", "wide"):
        editor.press(pygame.K_RETURN)
        editor.fill("width", nonsense)
    editor.command("z")
    assert editor.map.terrain == (CAR,)


def test_the_ring_rotates_in_steps_and_escape_abandons_a_drag(editor):
    (ring,) = (handle.at for handle in editor.scene.tools.handles if handle.does == "turn")
    editor.stroke(ring, (70, 34), let_go=False)
    assert editor.scene.tools.read_out == "90°"
    editor.press(pygame.K_ESCAPE)
    assert editor.scene.tools.shown.terrain == (CAR,)
    editor.stroke(ring, (70, 34))
    assert editor.map.terrain[0].angle == 90


def test_corners_are_added_and_removed(editor):
    editor.click("free")
    editor.stroke((50, 30), (50, 20))
    editor.click((40, 36), button=pygame.BUTTON_RIGHT)
    assert editor.map.terrain[0].polygon == ((40, 30), (50, 20), (60, 30), (60, 36))


def test_a_box_selects_several_which_move_together(editor):
    editor.click("tool:hiding_place", (70, 40), "tool:select")
    editor.stroke((30, 15), (80, 50))
    editor.stroke((50, 33), (50, 43))
    assert (editor.map.terrain[0].at, editor.map.hiding_places[0].at) == ((50, 43), (70, 50))


def test_the_pointer_snaps_to_corners_then_the_grid_unless_alt_is_held(editor):
    editor.click("grid:5.0", "tool:wall")
    for at, snapped in (((60.5, 36.4), (60, 36)), ((71, 58), (70, 60))):
        editor.hover(at)
        assert editor.scene.tools.next_corner == snapped
    editor.press(pygame.K_LALT)
    assert editor.scene.tools.next_corner == pytest.approx((71, 58), abs=0.15)


def test_problems_are_listed_select_their_part_and_stop_a_trial(editor):
    assert editor.findings == []
    editor.click("tool:wall", "shape:polygon", (30, 50), (50, 70), (50, 50), (30, 70), (30, 50))
    mend = "List its corners in order round the edge"
    assert editor.findings == [("Wall 2", f"The polygon crosses itself. {mend}.")]
    editor.click("problem:1")
    assert editor.scene.doc.selection == (Part("terrain", 1),)
    editor.click("play_it")
    assert isinstance(editor.scene, MessageScene)
    editor.click("close", "delete")
    assert editor.findings == []


def test_no_more_is_added_than_a_file_can_hold(editor):
    editor.click((7, 45))
    for _ in range(7):
        editor.command("d")
    assert len({zone.name for zone in editor.map.home_zones}) == 8
    assert "a map holds 8" in editor.app.stage.notice.text


def test_a_trial_comes_back_to_the_editor_and_leaves_no_autosave(editor):
    editor.click("play_it")
    assert editor.state.setup.map.terrain == (CAR,)
    editor.settle()
    editor.click("more", "withdraw", "yes")
    editor.settle()
    editor.click("again")
    assert editor.scene.autosave is None
    editor.click("menu", "leave")
    assert isinstance(editor.scene, EditorScene)
    assert editor.enabled("undo")
    editor.click("menu")
    assert not editor.enabled("continue")
