"""Draw buttons, tags, tips and scroll bars straight on to the canvas."""

from collections.abc import Collection, Iterator
from typing import TypeVar

from pygame import FRect

from sim.geometry.shapes import Point
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import HINT, Callback, Canvas, Control
from sim.ui.toolkit.colours import Rgb, mix
from sim.ui.toolkit.theme import Font

_Item = TypeVar("_Item")
_TIP_WIDTH = 280
_TIP_GAP = 6
_NOTCH = 48
_SHORTEST_THUMB = 24


def button(
    canvas: Canvas,
    key: str,
    box: FRect,
    label: str,
    on_click: Callback | None,
    *,
    note: str = "",
    tip: str | None = None,
    chosen: bool = False,
    primary: bool = False,
    font: Font = theme.STRONG,
) -> None:
    """Draw a button. It is greyed out without `on_click`, and its tip should then say why."""
    hovered = canvas.control(key, Control(box, on_click, tip=tip))
    fill, edge, ink, note_ink = theme.RAISED, None, theme.TEXT, theme.MUTED
    if on_click is None:
        fill, ink, note_ink = theme.PANEL, theme.FAINT, theme.FAINT
    elif primary:
        fill, ink, note_ink = theme.ACCENT, theme.BACKGROUND, theme.PANEL
    elif chosen:
        fill, edge = mix(theme.PANEL, theme.CHOSEN, 0.18), theme.CHOSEN
    canvas.panel(box, mix(fill, theme.WHITE, 0.12) if hovered and on_click else fill, edge)
    rise, room = (font.size * 0.56 if note else 0), box.width - 4
    canvas.text(label, (box.centerx, box.centery - rise), font, ink, "center", fit=room)
    if note:
        below = box.centerx, box.centery + rise + 1
        canvas.text(note, below, theme.SMALL, note_ink, "center", fit=room)


def tag(
    canvas: Canvas, text: str, at: Point, colour: Rgb, within: FRect, font: Font = theme.TAG
) -> FRect:
    """Draw a few words on a dark ground, which can be read over anything."""
    box = FRect((0, 0), tag_size(canvas, text, font))
    box.center = at
    box.clamp_ip(within)
    draw_tag(canvas, box, text, colour, font)
    return box


def tag_size(canvas: Canvas, text: str, font: Font = theme.TAG) -> Point:
    return canvas.width(text, font) + font.size, font.line + 3


def draw_tag(canvas: Canvas, box: FRect, text: str, colour: Rgb, font: Font = theme.TAG) -> None:
    canvas.panel(box, theme.BACKGROUND, corner=3)
    canvas.text(text, box.center, font, colour, "center")


def hovered_tip(canvas: Canvas) -> FRect | None:
    """Draw the tip of whatever is under the pointer beside it, and return the tip's box."""
    control = canvas.topmost()
    if control is None or not control.tip or canvas.held:
        return None
    rows = _tip_rows(canvas, control.tip)
    width = max(canvas.width(left + right, font) + 24 * bool(right) for left, right, font in rows)
    size = width + 20, sum(font.line for _, _, font in rows) + 14
    box = beside(canvas, control.box, size, sideways=control is canvas.controls.get(HINT))
    canvas.panel(box, theme.BACKGROUND, theme.EDGE)
    y = box.top + 7
    for left, right, font in rows:
        ink = theme.ACCENT if font.bold else theme.TEXT
        canvas.text(left, (box.left + 10, y), font, ink)
        canvas.text(right, (box.right - 10, y), font, ink, "topright")
        y += font.line
    return box


def _tip_rows(canvas: Canvas, tip: str) -> list[tuple[str, str, Font]]:
    rows: list[tuple[str, str, Font]] = []
    for number, paragraph in enumerate(paragraphs := tip.split("\n")):
        left, _, right = paragraph.partition("\t")
        font = theme.STRONG if number == 0 and len(paragraphs) > 1 else theme.BODY
        first, *rest = canvas.wrap(left, font, _TIP_WIDTH) or ("",)
        rows += [(first, right, font), *((line, "", font) for line in rest)]
    most = max(1, int((canvas.box.height - 90) / theme.BODY.line))
    return rows if len(rows) <= most else [*rows[:most], ("…", "", theme.BODY)]


def beside(canvas: Canvas, about: FRect, size: Point, *, sideways: bool = False) -> FRect:
    """Place a box in the window clear of another: above or below it first, unless `sideways`."""
    window, (width, height) = canvas.box.inflate(-8, -8), size
    x, y = about.centerx - width / 2, canvas.point(canvas.pointer_px)[1] - 16
    upright = [(x, about.top - _TIP_GAP - height), (x, about.bottom + _TIP_GAP)]
    level = [(about.right + _TIP_GAP, y), (about.left - _TIP_GAP - width, y)]
    corners = level + upright if sideways else upright + level
    boxes = [FRect(corner, size).clamp(window) for corner in corners]
    return min(boxes, key=lambda box: box.clip(about).width * box.clip(about).height)


class Scroll:
    """This is how far a list is scrolled. One that `follows` keeps to its end until moved."""

    def __init__(self, key: str, *, follows: bool = False) -> None:
        self._key = key
        self._follows = follows
        self._most = 0.0
        # How far down the bar's thumb the pointer took hold.
        self._grip = 0.0
        self.offset = 0.0

    @property
    def at_end(self) -> bool:
        return self.offset >= self._most

    def place(self, canvas: Canvas, box: FRect, height: float) -> float:
        """Take the wheel over a box, draw a bar beside it, and give the top of the list."""
        following = self._follows and self.at_end
        self._most = max(0.0, height - box.height)
        self.move_to(self._most if following else self.offset)
        canvas.control(self._key, Control(box, on_wheel=self._turn))
        if self._most and box.height > _SHORTEST_THUMB:
            self._draw_bar(canvas, FRect(box.right + 1, box.top, 6, box.height), height)
        return box.top - self.offset

    def rows(
        self, canvas: Canvas, box: FRect, items: Collection[_Item], step: float, gap: float = 0
    ) -> Iterator[tuple[_Item, FRect]]:
        """Yield the items that are in view with their rows, clipping the canvas meanwhile."""
        top = self.place(canvas, box, len(items) * step)
        with canvas.clipped(box):
            for number, item in enumerate(items):
                row = FRect(box.left, top + number * step, box.width, step - gap)
                if row.colliderect(box):
                    yield item, row

    def move_to(self, offset: float) -> None:
        self.offset = min(max(0.0, offset), self._most)

    def reveal(self, top: float, bottom: float, room: float) -> None:
        """Scroll as little as brings a stretch of the list into a view `room` high."""
        self.offset = min(max(self.offset, bottom - room), top)

    def _draw_bar(self, canvas: Canvas, track: FRect, height: float) -> None:
        key, length = f"{self._key}_bar", max(_SHORTEST_THUMB, track.height**2 / height)
        units_per_offset = (track.height - length) / self._most

        def pointer() -> float:
            return canvas.point(canvas.pointer_px)[1] - track.top

        def follow() -> None:
            self.move_to((pointer() - self._grip) / units_per_offset)

        def take_hold() -> None:
            grip = pointer() - self.offset * units_per_offset
            self._grip = grip if 0 <= grip <= length else length / 2
            follow()

        if canvas.held == key:
            follow()
        control = Control(track, take_hold, self._turn, on_drop=lambda _: follow())
        lit = canvas.control(key, control) or canvas.held == key
        thumb = FRect(track.left, track.top + self.offset * units_per_offset, track.width, length)
        canvas.panel(thumb, theme.MUTED if lit else theme.EDGE, corner=3)

    def _turn(self, notches: float) -> None:
        self.move_to(self.offset - notches * _NOTCH)


def menu_row(
    canvas: Canvas, key: str, control: Control, label: str, note: str, *, chosen: bool = False
) -> None:
    """Draw a row of a menu. It is greyed out if its control has no `on_click`."""
    box, allowed, hovered = control.box, control.on_click is not None, canvas.control(key, control)
    if chosen or (hovered and allowed):
        canvas.panel(box, mix(theme.PANEL, theme.CHOSEN, 0.28 if hovered else 0.14), corner=4)
    ink, note_ink = (theme.TEXT, theme.ACCENT) if allowed else (theme.FAINT, theme.FAINT)
    taken = canvas.text(note, (box.right - 10, box.centery), theme.SMALL, note_ink, "midright")
    at, room = (box.left + 10, box.centery), taken.left - box.left - 16
    canvas.text(label, at, theme.BODY, ink, "midleft", room=room)
