"""Give scenes a surface measured in units, which grow with the window and the UI scale.

There are no widget objects: whatever can be clicked says so as it is drawn, each frame.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect

from sim.geometry.shapes import Point
from sim.ui.toolkit import plates, text_rendering, theme
from sim.ui.toolkit.colours import Rgb
from sim.ui.toolkit.theme import Font

#: Every screen fits in this many units.
SMALLEST_SIZE = (1280, 720)
# A larger window gives some of its extra room to the table, rather than all to larger type.
_GROWTH = 0.7
_SLIDE_PER_NOTCH = 30
_PLATE_CORNER = 5

#: The key of the tip that `Canvas.hint` leaves. The mouse goes straight through it.
HINT = "hint"

#: What a button does when it is clicked.
Callback = Callable[[], object]
Anchor = Literal["topleft", "topright", "midleft", "midright", "center", "midtop"]


class Control(NamedTuple):
    box: FRect
    on_click: Callback | None = None
    #: Given the notches that the wheel turned, positive away from the user.
    on_wheel: Callable[[float], object] | None = None
    #: Of several lines, the first is a title. A tab sends the rest of a line to the right.
    tip: str | None = None
    #: Given the key of the control that a drag from this one ended on.
    on_drop: Callable[[str], object] | None = None
    #: The click of something that can be dragged, which is known only when the button comes up.
    on_release: Callback | None = None
    #: Given the pixels that a sideways scroll slides it to the right.
    on_slide: Callable[[float], object] | None = None


class Canvas:
    def __init__(self, surface: pygame.Surface, ui_scale: float = 1.0) -> None:
        self.surface = surface
        self.ui_scale = ui_scale
        #: More than one on a Retina display, where everything needs that many more pixels.
        self.px_per_point = 1.0
        self.pointer_px: Point = (-1, -1)
        #: By key, in the order of drawing, so the last is on top.
        self.controls: dict[str, Control] = {}
        self.hovered: str | None = None
        #: The key of the control that is being dragged.
        self.held: str | None = None
        #: Where the field that has the keyboard drew its caret in this frame.
        self.caret: FRect | None = None
        #: What an input method is composing for that field.
        self.composition = ""
        self.scale = self._fitting_scale()

    def begin(self, surface: pygame.Surface) -> None:
        """Start a frame. What is hovered is judged by the last one, which is what the user saw."""
        self.find_hovered()
        self.surface, self.controls, self.caret = surface, {}, None
        self.scale = self._fitting_scale()
        surface.fill(theme.BACKGROUND)

    def find_hovered(self) -> None:
        self.hovered = next((key for key, _ in self._under_pointer()), None)

    @property
    def typing(self) -> bool:
        return self.caret is not None

    @property
    def box(self) -> FRect:
        return self.units(self.surface.get_rect())

    def px(self, box: FRect) -> Rect:
        edges = box.left, box.top, box.right, box.bottom
        left, top, right, bottom = (round(edge * self.scale) for edge in edges)
        return Rect(left, top, right - left, bottom - top)

    def units(self, rect_px: Rect) -> FRect:
        return FRect([value / self.scale for value in rect_px])

    def point(self, at_px: Point) -> Point:
        return at_px[0] / self.scale, at_px[1] / self.scale

    def control(self, key: str, control: Control) -> bool:
        """Make part of this frame answer to the mouse, and say whether it is hovered."""
        visible = control.box.clip(self.units(self.surface.get_clip()))
        self.controls[key] = control._replace(box=visible)
        return self.hovered == key

    def points_at(self, box: FRect) -> bool:
        """Say whether the pointer is on the part of a box that is not clipped."""
        at_px = self.pointer_px
        return self.px(box).collidepoint(at_px) and self.surface.get_clip().collidepoint(at_px)

    def hint(self, box: FRect, tip: str, clear_of: FRect | None = None) -> None:
        """Explain something without taking its clicks. The tip keeps off it, or off `clear_of`."""
        if self.points_at(box):
            self.controls.pop(HINT, None)
            self.controls[HINT] = Control(box.union(clear_of or box), tip=tip)

    def topmost(self) -> Control | None:
        """Return what the pointer is on in this frame, hints included."""
        at = self.point(self.pointer_px)
        return next((c for c in reversed(self.controls.values()) if c.box.collidepoint(at)), None)

    def click(self) -> None:
        key, control = next(self._under_pointer(), (None, None))
        self.held = key if control and control.on_drop else None
        if control and control.on_click:
            # The click may change what is on offer, so a second must wait to see the next frame.
            self.controls = {}
            control.on_click()

    def release(self) -> None:
        held, self.held = self.held, None
        onto = next((key for key, _ in self._under_pointer()), None)
        if onto is None or (control := self.controls.get(held or "")) is None:
            return
        if onto == held and control.on_release:
            self.controls = {}
            control.on_release()
        elif onto != held and control.on_drop:
            self.controls = {}
            control.on_drop(onto)

    def wheel(self, notches: float) -> None:
        if on_wheel := next((c.on_wheel for _, c in self._under_pointer() if c.on_wheel), None):
            on_wheel(notches)

    def scroll_sideways(self, notches: float) -> None:
        """Notches are positive to the right, which slides what is shown to the left."""
        _, control = next(self._under_pointer(), (None, None))
        if control and control.on_slide:
            control.on_slide(-notches * _SLIDE_PER_NOTCH * self.scale)

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.px(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def panel(
        self, box: FRect, fill: Rgb = theme.PANEL, edge: Rgb | None = None, corner: float = 6
    ) -> None:
        """Draw a plate of worn metal; or with small corners, a plain bar."""
        box_px, corner_px = self.px(box), round(corner * self.scale)
        line_px = max(1, int(self.scale))
        if corner >= _PLATE_CORNER:
            plates.draw_plate(self.surface, box_px, fill, edge, corner_px, line_px)
            return
        pygame.draw.rect(self.surface, fill, box_px, border_radius=corner_px)
        if edge:
            pygame.draw.rect(self.surface, edge, box_px, line_px, corner_px)

    def stripes(self, box: FRect, colour: Rgb = theme.ACCENT) -> None:
        """Draw a band of hazard tape."""
        self.surface.blit(plates.tape(self.px(box).size, colour), self.px(box))

    def dot(self, at: Point, radius: float, colour: Rgb, *, hollow: bool = False) -> None:
        at_px = at[0] * self.scale, at[1] * self.scale
        line_px = round(1.5 * self.scale) if hollow else 0
        pygame.draw.aacircle(self.surface, colour, at_px, radius * self.scale, line_px)

    def text(
        self,
        text: str,
        at: Point,
        font: Font = theme.BODY,
        colour: Rgb = theme.TEXT,
        anchor: Anchor = "topleft",
        *,
        room: float | None = None,
        fit: float | None = None,
    ) -> FRect:
        """Draw one line and return its box. It is cut short to `room`, or first shrunk to `fit`."""
        if fit is not None:
            font, room = self.fitted(text, font, fit), fit
        if room is not None:
            text = text_rendering.shortened(text, *self._face(font), round(room * self.scale))
        image = text_rendering.rendered(text, *self._face(font), colour)
        line = Rect(0, 0, image.width, round(font.line * self.scale))
        line = line.move_to(**{anchor: (round(at[0] * self.scale), round(at[1] * self.scale))})
        self.surface.blit(image, image.get_rect(midleft=line.midleft))
        return self.units(line)

    def width(self, text: str, font: Font) -> float:
        return text_rendering.width_px(text, *self._face(font)) / self.scale

    def fitted(self, text: str, font: Font, room: float) -> Font:
        """Return the font, or a slightly smaller one if that lets the text fit."""
        sizes = (font._replace(size=font.size * share) for share in (1, 0.92, 0.85))
        return next((size for size in sizes if self.width(text, size) < room - 1), font)

    def wrap(self, text: str, font: Font, room: float) -> tuple[str, ...]:
        return text_rendering.wrapped(text, *self._face(font), round(room * self.scale))

    def lines(self, lines: tuple[str, ...], at: Point, font: Font, colour: Rgb) -> float:
        """Draw a wrapped paragraph, and give where its bottom is."""
        for number, line in enumerate(lines):
            self.text(line, (at[0], at[1] + number * font.line), font, colour)
        return at[1] + len(lines) * font.line

    def _face(self, font: Font) -> tuple[int, text_rendering.Face]:
        size_px = max(1, round(font.size * self.scale))
        return size_px, "stencil" if font.stencil else "bold" if font.bold else "regular"

    def _fitting_scale(self) -> float:
        width, height = self.surface.get_size()
        most = min(width / SMALLEST_SIZE[0], height / SMALLEST_SIZE[1])
        grown = float((most / self.px_per_point) ** _GROWTH) * self.px_per_point
        return min(most, grown * self.ui_scale)

    def _under_pointer(self) -> Iterator[tuple[str, Control]]:
        at = self.point(self.pointer_px)
        controls = reversed(self.controls.items())
        return ((key, c) for key, c in controls if key != HINT and c.box.collidepoint(at))
