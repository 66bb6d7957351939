"""The Print buttons, in the real window."""

from tests.ui.map_editor.editor_window import Editor
from tests.ui.printing.reading import pages, words
from tests.ui.window import Window


def test_the_builder_prints_its_gang_and_replaces_no_other_pdf():
    window = Window()
    window.click("gang builder", "print", "write_pdf")
    first = window.folder.sheets / "new_gang.pdf"
    assert str(first) in window.scene.detail
    window.click("no", "print", "paper:letter", "tokens:True", "write_pdf")
    tokens, cards = pages(first.with_stem("new_gang-2"))
    assert (tokens.get_size(), "Overwatch" in words(tokens)) == ((612, 792), True)
    assert words(cards) == words(*pages(first))


def test_the_editor_prints_its_plan():
    editor = Editor()
    editor.click("print", "write_pdf", "no")
    (path,) = editor.folder.sheets.iterdir()
    assert words(*pages(path)).count("Home zone:") == len(editor.map.home_zones)
