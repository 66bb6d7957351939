"""Show the rulebook, as the ruleset in use has it."""

from functools import partial

import pygame
from pygame import FRect

from sim.content.library import BASIC_SCENARIO
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scenario
from sim.narration.glossary import Glossary
from sim.narration.rulebook import SOURCES, Rule, Table, chapters
from sim.narration.rulebook.scenario import scenario_chapter
from sim.ui.hud.terms import Terms
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import mix
from sim.ui.toolkit.keyboard import pressed
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.widgets import Scroll, button

_SIZE = (1000, 900)
_CONTENTS = 190
_PROSE = theme.Font(14)
_TITLE = theme.Font(15, bold=True)
_CELL_GAP = 28
_PART_GAP = 16
_SCROLL_KEYS = {pygame.K_UP: -48, pygame.K_DOWN: 48, pygame.K_PAGEUP: -480, pygame.K_PAGEDOWN: 480}
_CHAPTER_KEYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class RulesScene(Scene):
    def __init__(self, stage: Stage, rules: Ruleset, scenario: Scenario | None = None) -> None:
        super().__init__(stage)
        self.chapters = chapters(rules)
        if scenario and scenario.id != BASIC_SCENARIO:
            self.chapters.insert(0, scenario_chapter(scenario))
        self._name = rules.name
        self._glossary = Glossary(rules)
        self._open(0)

    def handle(self, event: pygame.Event) -> None:
        key = pressed(event)
        if key_of(event) in (Key.BACK, Key.RULES):
            self.stage.pop()
        elif key in _CHAPTER_KEYS:
            self._open((self.chapter + _CHAPTER_KEYS[key]) % len(self.chapters))
        elif key in _SCROLL_KEYS:
            self._scroll.move_to(self._scroll.offset + _SCROLL_KEYS[key])

    def draw(self, canvas: Canvas) -> None:
        book = FRect((0, 0), _SIZE)
        book.center = canvas.box.center
        book = book.clip(canvas.box.inflate(-32, -32))
        self._draw_contents(canvas, FRect(book.topleft, (_CONTENTS, book.height)))
        page = FRect(book.left + _CONTENTS + 16, book.top, book.width - _CONTENTS - 16, book.height)
        canvas.panel(page, corner=10)
        chapter = self.chapters[self.chapter]
        canvas.text(chapter.title, (page.left + 28, page.top + 14), theme.LARGE)
        view = FRect(page.left + 28, page.top + 64, page.width - 44, page.height - 78)
        room = view.width - 12
        height = sum(_height(canvas, part, room) + _PART_GAP for part in chapter.parts)
        y = self._scroll.place(canvas, view, height)
        with canvas.clipped(view):
            for part in chapter.parts:
                box = FRect(view.left, y, room, _height(canvas, part, room))
                if box.colliderect(view):
                    self._draw_part(canvas, box, part)
                y = box.bottom + _PART_GAP

    def _open(self, chapter: int) -> None:
        self.chapter = chapter
        self._scroll = Scroll("page")

    def _draw_contents(self, canvas: Canvas, box: FRect) -> None:
        canvas.text("The rules", (box.left + 2, box.top + 4), theme.HEADING, theme.RADIATION)
        at = box.left + 2, box.top + 30
        canvas.text(f"Ruleset: {self._name}", at, theme.SMALL, theme.MUTED, room=box.width)
        step = min(42.0, (box.height - 116) / len(self.chapters))
        for number, chapter in enumerate(self.chapters):
            cell = FRect(box.left, box.top + 60 + number * step, box.width, step - 4)
            choose, on = partial(self._open, number), number == self.chapter
            button(canvas, f"chapter:{number}", cell, chapter.title, choose, chosen=on)
        close = FRect(box.left, box.bottom - 46, box.width, 46)
        button(canvas, "close", close, "Close", self.stage.pop, note=Key.BACK.cap, primary=True)

    def _draw_part(self, canvas: Canvas, box: FRect, part: Rule | Table) -> None:
        terms = Terms(canvas, self._glossary, box)
        if isinstance(part, Rule):
            title = canvas.text(part.title, box.topleft, _TITLE, theme.ACCENT)
            _draw_mark(canvas, part.mark, title.right + 10, title.centery)
            lines = canvas.wrap(part.text, _PROSE, box.width)
            terms.lines(lines, (box.left, box.top + _TITLE.line + 2), _PROSE, theme.TEXT)
            return
        widths, y = _column_widths(canvas, part, box.width), box.top
        for number, row in enumerate([part.head, *part.rows]):
            band = FRect(box.left, y, sum(widths), _row_height(canvas, row, widths))
            shade = mix(theme.PANEL, theme.RAISED, 0.45 * (number % 2 == 0) if number else 1)
            canvas.panel(band, shade, corner=3)
            x, font = band.left + 10, theme.BODY._replace(bold=not number)
            for cell, width in zip(row, widths, strict=True):
                terms.lines(canvas.wrap(cell, font, width - 12), (x, y + 4), font, theme.TEXT)
                x += width
            y = band.bottom
        _draw_mark(canvas, part.mark, box.left + sum(widths) + 8, box.top + 13)


def _draw_mark(canvas: Canvas, mark: str, left: float, middle: float) -> None:
    for number, letter in enumerate(mark):
        box = FRect(left + 20 * number, middle - 8, 17, 16)
        ink = theme.RADIATION if letter == "S" else theme.MUTED
        canvas.panel(box, theme.RAISED, corner=4)
        canvas.text(letter, box.center, theme.CAPTION, ink, "center")
        canvas.hint(box, SOURCES[letter], FRect(left, box.top, 20 * len(mark), box.height))


def _height(canvas: Canvas, part: Rule | Table, room: float) -> float:
    if isinstance(part, Rule):
        return _TITLE.line + 2 + len(canvas.wrap(part.text, _PROSE, room)) * _PROSE.line
    widths = _column_widths(canvas, part, room)
    return sum(_row_height(canvas, row, widths) for row in [part.head, *part.rows])


def _column_widths(canvas: Canvas, table: Table, room: float) -> list[float]:
    """Make columns as wide as their cells, narrowing the widest until the mark fits too."""
    columns = zip(table.head, *table.rows, strict=True)
    widths = [max(canvas.width(c, theme.STRONG) for c in cells) + _CELL_GAP for cells in columns]
    while sum(widths) > room - 52:
        widths[widths.index(max(widths))] *= 0.95
    return widths


def _row_height(canvas: Canvas, row: tuple[str, ...], widths: list[float]) -> float:
    cells = zip(row, widths, strict=True)
    return 8 + theme.BODY.line * max(len(canvas.wrap(c, theme.BODY, w - 12)) for c, w in cells)
