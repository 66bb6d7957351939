"""Random strokes, clicks and keys in the editor."""

from random import Random

import pygame

from sim.ui.documents.files import read_draft
from sim.ui.map_editor.model.document import blank_map
from sim.ui.map_editor.model.files import from_draft
from sim.ui.map_editor.scene import EditorScene
from tests.ui.map_editor.editor_window import Editor

KEYS = [
    *map(ord, "vvvwbpgohzfardy123+-0"),
    *(pygame.K_RETURN, pygame.K_DELETE, pygame.K_BACKSPACE, pygame.K_TAB, pygame.K_LEFT),
]
# These would leave the map under test.
SHUNNED = (
    "menu",
    "keys",
    "new",
    "open",
    "save",
    "save_as",
    "from_a_photo",
    "print",
    "play_it",
    "watch_it",
)


def meddle(editor, random):
    def spot():
        handles = editor.scene.tools.handles
        if handles and random.random() < 0.4:
            return random.choice(handles).at
        return random.uniform(0, editor.map.width_cm), random.uniform(0, editor.map.height_cm)

    def in_view(at):
        return editor.scene.table.camera.viewport.collidepoint(editor.px(at))

    roll, at = random.random(), spot()
    if roll < 0.3 and in_view(at):
        editor.stroke(at, spot(), let_go=random.random() < 0.9)
    elif roll < 0.5 and in_view(at):
        editor.click(at, button=random.choice([1, 1, 1, 3]))
    elif roll < 0.72:
        editor.click(random.choice([key for key in editor.controls if key not in SHUNNED]))
    elif roll < 0.9:
        mod = random.choice([0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT])
        key = random.choice([key for key in KEYS if (key, mod) != (pygame.K_o, pygame.KMOD_LCTRL)])
        editor.frame(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
    else:
        editor.type(random.choice(["0.1", "12", "300", "1000", "é", " "]))


def monkey(seed, steps):
    editor, random = Editor(), Random(seed)
    for _ in range(steps):
        meddle(editor, random)
        if not isinstance(editor.scene, EditorScene):
            editor.press(pygame.K_ESCAPE)
        draft = read_draft(editor.folder.map_draft, from_draft)
        assert (draft.map if draft else blank_map()) == editor.map
    return editor


def test_nothing_crashes_the_draft_keeps_up_and_all_can_be_undone():
    doc = monkey(seed=1, steps=80).scene.doc
    assert len(doc.past) > 10
    while doc.past:
        doc.undo()
    assert doc.map == blank_map()
