"""Handle typing, in one text field or in a form of several."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from sim.geometry.shapes import Point
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import mix
from sim.ui.toolkit.keyboard import ENTER, ctrl_key, pressed, shifted

LONGEST_NAME = 60

# The wait before a held key repeats, and between repeats.
_REPEAT_MS = 400, 35
_FONT = theme.BODY
_PADDING = 8
_LONGEST_NUMBER = 7


def as_name(typed: str) -> str:
    return unicodedata.normalize("NFC", typed).strip()[:LONGEST_NAME].strip()


def repeat_keys(typing: bool) -> None:
    """A held key repeats only while a field has the keyboard: a hotkey must act just once."""
    wanted_ms = _REPEAT_MS if typing else (0, 0)
    if pygame.display.get_init() and pygame.key.get_repeat() != wanted_ms:
        pygame.key.set_repeat(*wanted_ms)


class TextField:
    """A field opens with all its text selected, so that typing replaces it."""

    def __init__(self, text: str, longest: int) -> None:
        self.text = text[:longest]
        self._longest = longest
        self._caret = len(self.text)
        self._selected = True

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif ctrl_key(event) == pygame.K_v:
            # A desktop may have no clipboard, or one that holds no text.
            with suppress(pygame.error, UnicodeError):
                self._insert(" ".join(pygame.scrap.get_text().split()))
        elif key := ctrl_key(event):
            self._press(key, command=True)
        elif event.type == pygame.KEYDOWN:
            self._press(event.key, command=False)

    def draw(self, canvas: Canvas, key: str, box: FRect, *, wrong: bool = False) -> None:
        """Draw the field with its caret. A box that is high enough takes several lines."""
        canvas.panel(box, theme.BACKGROUND, theme.DANGER if wrong else theme.CHOSEN)
        text, start, caret = self._shown(canvas.composition)
        rows = _rows(canvas, text, box, caret)
        canvas.control(key, Control(box, partial(self._place_caret, canvas, rows)))
        with canvas.clipped(box.inflate(-6, -2)):
            for band in _bands(canvas, rows, start, caret):
                if canvas.composition:
                    canvas.panel(FRect(band.bottomleft, (band.width, 1)), theme.CHOSEN, corner=0)
                else:
                    canvas.panel(band, mix(theme.BACKGROUND, theme.CHOSEN, 0.35), corner=0)
            for _, line, at in rows:
                canvas.text(line, at, _FONT)
            first, line, (x, y) = next(row for row in reversed(rows) if row[0] <= caret)
            canvas.caret = FRect(x + canvas.width(line[: caret - first], _FONT), y, 1.5, _FONT.line)
            canvas.panel(canvas.caret, theme.CHOSEN, corner=0)

    def _shown(self, composition: str) -> tuple[str, int, int]:
        """Give the text to draw, where its selected or composed part starts, and the caret."""
        if self._selected:
            text = composition or self.text
            return text, 0, len(text)
        before, after = self.text[: self._caret], self.text[self._caret :]
        return before + composition + after, len(before), len(before + composition)

    def _press(self, key: int, *, command: bool) -> None:
        caret, end = self._caret, len(self.text)
        before = re.sub(r"\S*\s*$", "", self.text[:caret]) if command else self.text[:caret][:-1]
        moves = {
            pygame.K_LEFT: 0 if self._selected else len(before),
            pygame.K_RIGHT: end if self._selected else min(caret + 1, end),
            pygame.K_HOME: 0,
            pygame.K_END: end,
        }
        if key in moves:
            self._caret, self._selected = moves[key], False
        elif key == pygame.K_BACKSPACE:
            self._replace(len(before), caret, "")
        elif key == pygame.K_DELETE:
            self._replace(caret, caret + 1, "")
        elif key == pygame.K_a and command:
            self._caret, self._selected = end, True

    def _insert(self, text: str) -> None:
        if typed := "".join(filter(str.isprintable, text)):
            self._replace(self._caret, self._caret, typed)

    def _replace(self, start: int, end: int, typed: str) -> None:
        before, after = ("", "") if self._selected else (self.text[:start], self.text[end:])
        before += typed[: self._longest - len(before) - len(after)]
        self.text, self._caret, self._selected = before + after, len(before), False

    def _place_caret(self, canvas: Canvas, rows: list[tuple[int, str, Point]]) -> None:
        x, y = canvas.point(canvas.pointer_px)
        start, line, at = min(rows, key=lambda row: abs(row[2][1] + _FONT.line / 2 - y))
        misses = [abs(at[0] + canvas.width(line[:n], _FONT) - x) for n in range(len(line) + 1)]
        # The rows may have held a composition, which is no part of the text.
        self._caret, self._selected = min(start + misses.index(min(misses)), len(self.text)), False


class Form:
    """A form's fields show a value, and hand back a new one at every key that leaves it valid."""

    def __init__(self) -> None:
        #: The field that has the keyboard.
        self.typing: TextField | None = None
        self._key = ""
        self._wrong = False
        self._accept: Callable[[str], bool] = bool
        self._focusers: dict[str, Callable[[], None]] = {}
        self._box_px = pygame.Rect()

    @property
    def wrong(self) -> bool:
        """Say whether what is being typed will not do."""
        return self.typing is not None and self._wrong

    def begin(self) -> None:
        """Start a frame, before its fields are drawn."""
        self._focusers = {}

    def leave(self, unless_at_px: Point = (-1, -1)) -> None:
        if not self._box_px.collidepoint(unless_at_px):
            self.typing = None

    def handle(self, event: pygame.Event) -> bool:
        """Handle an event, and say whether it was typing and so is no hotkey."""
        if self.typing is None or event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT):
            return False
        key, keys, before = pressed(event), list(self._focusers), self.typing.text
        if key in (*ENTER, pygame.K_ESCAPE) or self._key not in keys:
            self.leave()
        elif key == pygame.K_TAB:
            step = -1 if shifted(event) else 1
            self._focusers[keys[(keys.index(self._key) + step) % len(keys)]]()
        else:
            self.typing.handle(event)
            if self.typing.text != before:
                self._wrong = not self._accept(self.typing.text)
        return True

    def text(
        self,
        canvas: Canvas,
        key: str,
        box: FRect,
        value: str,
        accept: Callable[[str], bool],
        *,
        longest: int,
        tip: str | None = None,
    ) -> None:
        """`accept` is given what has been typed, and says whether it will do."""
        focus = self._focusers[key] = partial(self._focus, key, value, accept, longest)
        if self.typing and key == self._key:
            self._box_px = canvas.px(box)
            self.typing.draw(canvas, key, box, wrong=self._wrong)
            if self._wrong and tip:
                canvas.text("!", (box.right - 8, box.centery), theme.TAG, theme.DANGER, "center")
                canvas.hint(box, tip)
            return
        hovered = canvas.control(key, Control(box, focus, tip=tip))
        canvas.panel(box, theme.BACKGROUND, theme.MUTED if hovered else theme.EDGE)
        with canvas.clipped(box.inflate(-6, -2)):
            for _, line, at in _rows(canvas, value, box, 0):
                canvas.text(line, at, _FONT)

    def name(
        self, canvas: Canvas, key: str, box: FRect, value: str, rename: Callable[[str], object]
    ) -> None:
        def accept(typed: str) -> bool:
            if name := as_name(typed):
                rename(name)
            return bool(name)

        self.text(canvas, key, box, value, accept, longest=LONGEST_NAME)

    def number(
        self,
        canvas: Canvas,
        key: str,
        box: FRect,
        value: float,
        change: Callable[[float], object],
        limits: tuple[float, float],
    ) -> None:
        def accept(text: str) -> bool:
            try:
                number = float(text.replace(",", "."))
            except ValueError:
                number = math.nan
            if valid := limits[0] <= number <= limits[1]:
                change(number)
            return valid

        tip = f"A number from {limits[0]:g} to {limits[1]:g}."
        self.text(canvas, key, box, f"{value:g}", accept, longest=_LONGEST_NUMBER, tip=tip)

    def _focus(self, key: str, value: str, accept: Callable[[str], bool], longest: int) -> None:
        self.typing, self._key, self._accept = TextField(value, longest), key, accept
        self._wrong = False


def _bands(
    canvas: Canvas, rows: list[tuple[int, str, Point]], start: int, end: int
) -> Iterator[FRect]:
    """Give the box that a part of the text takes in each row."""
    for first, line, (x, y) in rows:
        left, right = (canvas.width(line[: max(0, n - first)], _FONT) for n in (start, end))
        if right > left:
            yield FRect(x + left, y, right - left, _FONT.line)


def _rows(canvas: Canvas, text: str, box: FRect, caret: int) -> list[tuple[int, str, Point]]:
    """Return the lines in view round the caret, each with its offset and position."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    room, most = box.width - 2 * _PADDING, max(1, int((box.height - 6) / _FONT.line))
    left, top = box.left + _PADDING, box.centery - most * _FONT.line / 2
    if most == 1:
        return [(0, text, (left - max(0.0, canvas.width(text[:caret], _FONT) - room), top))]
    lines = [(0, "")]
    for word in re.finditer(r"\S{1,20}\s*|\s+", text):
        start, line = lines[-1]
        if line and canvas.width(line + word[0].rstrip(), _FONT) > room:
            lines.append((word.start(), word[0]))
        else:
            lines[-1] = start, line + word[0]
    first = max(0, sum(start <= caret for start, _ in lines) - most)
    shown = enumerate(lines[first : first + most])
    return [(start, line, (left, top + row * _FONT.line)) for row, (start, line) in shown]
