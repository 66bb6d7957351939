"""The sight, threat and cover overlays, and their legend. Each kind of ground has its own hatch."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import Literal, NamedTuple

import numpy as np
import pygame
from pygame import FRect

from sim.battle.rules.kit import working_guns
from sim.battle.state import Figure, State
from sim.geometry.shapes import Floats, polygons, rings
from sim.ui.board.brush import Brush
from sim.ui.board.shading import Shade
from sim.ui.orders.background_work import BackgroundWork, Slices
from sim.ui.orders.overlay_samples import OverlaySampler, Patches, PatchKind, sample_key
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb

Overlay = Literal["sight", "threat", "cover"]

_HATCH = 11
_TILE_HATCHES = 12
_LEGEND_ROW = 18
_SWATCH_GROUND = (112, 100, 78)
# A patch this large is a slice of work by itself.
_LARGE_CM2 = 300


class _Style(NamedTuple):
    name: str
    colour: Rgb
    #: Out of 255.
    fill: int
    #: Each line of the hatch by its direction: any of / \\ - |
    strokes: str


_STYLES: dict[Overlay, dict[PatchKind, _Style]] = {
    "sight": {"unseen": _Style("Out of sight", (8, 10, 16), 135, "")},
    "threat": {
        "after_a_walk": _Style("Shot or charged after a walk", theme.DANGER, 48, ""),
        "one_gun": _Style("In the sights of one gun", theme.DANGER, 48, "/"),
        "many_guns": _Style("Of two or more", theme.DANGER, 64, "/\\"),
        "watched": _Style("Overwatch fires here", (255, 226, 92), 60, "|"),
    },
    "cover": {
        "light": _Style("Light cover", (150, 240, 220), 50, "-"),
        "heavy": _Style("Heavy cover", (70, 150, 255), 60, "-|"),
    },
}


class _Layer(NamedTuple):
    overlay: Overlay
    title: str
    #: All that its patches depend on.
    key: Hashable
    sample: Callable[[], Slices[Patches]]


class Overlays:
    def __init__(self, state: State) -> None:
        self.shown: set[Overlay] = set()
        self._sampler = OverlaySampler(state)
        self._shade: tuple[Hashable, Shade] | None = None
        self._subject: Figure | None = None
        self._legend: list[tuple[str, list[_Style]]] = []

    def toggle(self, overlay: Overlay) -> None:
        self.shown ^= {overlay}

    def update(
        self,
        state: State,
        background: BackgroundWork,
        own: Figure | None,
        pointed: Figure | None,
        scales: tuple[float, float],
    ) -> None:
        """Ask for the overlays of the figure pointed at, or else of the one selected or acting.

        `scales` are the pixels to a centimetre, and to a unit of the canvas.
        """
        self._subject = subject = (pointed or own) if self.shown else None
        if subject is None:
            self._legend = [("Point at a figure for its overlays", [])]
            return
        layers = list(self._layers(state, own or subject, subject))
        view = scales, frozenset(self.shown)
        key = view, tuple(layer.key for layer in layers)
        shade = background.result("overlays", key, lambda: _painted(state, layers, *scales))
        # The last stays up while the next is worked out, or each step of a figure would flicker.
        self._shade = (view, shade) if shade else self._shade
        wait = "" if shade else " (working…)"
        self._legend = [(e.title + wait, list(_STYLES[e.overlay].values())) for e in layers]

    def draw(self, brush: Brush, state: State) -> None:
        view = (brush.px_per_cm, brush.canvas.scale), frozenset(self.shown)
        if self._subject and self._shade and self._shade[0] == view:
            self._shade[1].draw(brush)
        if self._subject and "sight" in self.shown:
            _draw_ranges(brush, state, self._subject)

    def draw_legend(self, brush: Brush) -> None:
        if self.shown:
            _draw_legend(brush, self._legend)

    def _layers(self, state: State, own: Figure, subject: Figure) -> Iterator[_Layer]:
        # The work goes on for some frames, during which the figures on show may move.
        sampler, state = self._sampler, state.copy()
        subject = state.figures[subject.id]
        if "sight" in self.shown:
            sight = partial(sampler.sight, state, subject)
            yield _Layer("sight", f"What {subject.name} sees", sample_key(state, subject), sight)
        foe = subject.gang != own.gang
        target = own if foe else subject
        enemies = [e for e in state.enemies(target) if not foe or e.id == subject.id]
        shooters = [enemy for enemy in enemies if working_guns(state, enemy)]
        key = target.radius, tuple(sample_key(state, shooter) for shooter in enemies)
        whom = subject.name if foe else f"{subject.name}'s enemies"
        if "threat" in self.shown:
            threat = partial(sampler.threat, state, enemies, state.figures[target.id])
            yield _Layer("threat", f"Threat from {whom}", key, threat)
        if "cover" in self.shown:
            cover = partial(sampler.cover, state, shooters, target.radius)
            yield _Layer("cover", f"Cover from {whom}", key, cover)


def _painted(
    state: State, layers: Sequence[_Layer], px_per_cm: float, scale: float
) -> Slices[Shade]:
    size_px = round(state.table.width_cm * px_per_cm), round(state.table.height_cm * px_per_cm)
    image = pygame.Surface(size_px, pygame.SRCALPHA)
    for layer in layers:
        patches = yield from layer.sample()
        for kind, style in _STYLES[layer.overlay].items():
            for polygon in sorted(polygons(patches[kind]), key=lambda polygon: polygon.area):
                if polygon.area > _LARGE_CM2:
                    yield
                _paint(image, [ring * px_per_cm for ring in rings(polygon)], style, scale)
            yield
    return Shade(image, (0, 0))


def _paint(image: pygame.Surface, rings_px: list[Floats], style: _Style, scale: float) -> None:
    """A polygon: its outline first, and then its holes."""
    tile = _tile(style, scale)
    # From a whole number of hatches, so that they line up from one patch to the next.
    period = tile.width // _TILE_HATCHES
    corner = (rings_px[0].min(axis=0) - 1) // period * period
    width, height = (rings_px[0].max(axis=0) - corner + 2).astype(int).tolist()
    patch = pygame.Surface((width, height), pygame.SRCALPHA)
    outlines = [(ring - corner).tolist() for ring in rings_px]
    for number, outline in enumerate(outlines):
        pygame.draw.polygon(patch, (0, 0, 0, 0) if number else "white", outline)
    for x, y in product(range(0, width, tile.width), range(0, height, tile.height)):
        patch.blit(tile, (x, y), special_flags=pygame.BLEND_RGBA_MIN)
    for outline in outlines:
        pygame.draw.lines(patch, (*style.colour, 200), True, outline, max(1, round(scale)))
    image.blit(patch, corner.tolist())


@lru_cache(maxsize=32)
def _tile(style: _Style, scale: float) -> pygame.Surface:
    period = max(3, round(_HATCH * scale))
    x, y = np.indices((period * _TILE_HATCHES,) * 2)
    across = {"/": x + y, "\\": x - y, "-": y, "|": x}
    tile = pygame.Surface(x.shape, pygame.SRCALPHA)
    tile.fill((*style.colour, style.fill))
    for stroke in style.strokes:
        pygame.surfarray.pixels_alpha(tile)[across[stroke] % period < round(scale)] = 165
    return tile


def _draw_ranges(brush: Brush, state: State, figure: Figure) -> None:
    guns = [state.rules.guns[gun.kind] for gun in working_guns(state, figure)]
    if gun := max(guns, key=lambda gun: gun.long_cm, default=None):
        (x, y), table = figure.at, state.table
        inward = pygame.Vector2(table.width_cm / 2 - x, table.height_cm / 2 - y) or (1, 0)
        for name, range_cm in (("Short", gun.short_cm), ("Long", gun.long_cm)):
            ring = figure.base.grown(range_cm)
            brush.ring(ring, theme.TEXT, 1)
            at = figure.at + pygame.Vector2(inward).normalize() * ring.radius
            if brush.view.collidepoint(brush.point((at.x, at.y))):
                brush.tag(f"{name} range", (at.x, at.y), theme.TEXT, font=theme.CAPTION)


def _draw_legend(brush: Brush, sections: Sequence[tuple[str, list[_Style]]]) -> None:
    """In a corner of the view that neither the pointer nor a figure is in."""
    canvas, view = brush.canvas, brush.view.inflate(-12, -12)
    width = min(280, max(190, *(canvas.width(title, theme.TAG) for title, _ in sections)))
    box = FRect(0, 0, width + 20, sum(1 + len(styles) for _, styles in sections) * _LEGEND_ROW + 12)
    corners = [box.move_to(**{c: getattr(view, c)}) for c in ("topright", "bottomright", "topleft")]
    pointer = canvas.point(canvas.pointer_px)
    corners = [corner for corner in corners if not corner.inflate(80, 80).collidepoint(pointer)]
    room = brush.labels.free(corners) or brush.labels.free(corners, strict=False)
    brush.labels.add(room, partial(_draw_sections, canvas, sections))


def _draw_sections(
    canvas: Canvas, sections: Sequence[tuple[str, list[_Style]]], box: FRect
) -> None:
    width = box.width - 20
    canvas.panel(box, theme.BACKGROUND, theme.EDGE)
    x, y = box.left + 10, box.top + 6 + _LEGEND_ROW / 2
    for title, styles in sections:
        canvas.text(title, (x, y), theme.TAG, theme.TEXT, "midleft", room=width + 1)
        for style in styles:
            y += _LEGEND_ROW
            _draw_swatch(canvas, FRect(x, y - 7, 26, 14), style)
            canvas.text(style.name, (x + 34, y), theme.SMALL, theme.MUTED, "midleft")
        y += _LEGEND_ROW


def _draw_swatch(canvas: Canvas, box: FRect, style: _Style) -> None:
    rect = canvas.px(box)
    canvas.surface.fill(_SWATCH_GROUND, rect)
    canvas.surface.blit(_tile(style, canvas.scale), rect, ((0, 0), rect.size))
