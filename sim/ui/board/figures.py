"""The figures: standing in their gang's plate, falling, or lying where they fell."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from sim.battle import events as ev
from sim.battle.rules.caches import carried_by
from sim.battle.state import Figure, State
from sim.geometry.shapes import Circle
from sim.ui.art import marks
from sim.ui.art.figure_look import FigureLook
from sim.ui.art.figures import dead_figure, down_figure, rounded_facing, standing_figure
from sim.ui.art.kit import badge_angle_deg
from sim.ui.art.looks import look_of
from sim.ui.board.brush import Brush
from sim.ui.board.caches import draw_carried_caches
from sim.ui.board.objectives import draw_carried_prize
from sim.ui.board.poses import Pose, Poses
from sim.ui.board.sprites import Sprites
from sim.ui.playback.event_timing import EventTiming
from sim.ui.toolkit.colours import INK, Rgb

# In the canvas's units: the room between a base and its plate's line, and that line's width.
_PLATE_GAP = 3.0
_PLATE_LINE = 2.0
# At a smaller scale than this, models are drawn over life size on bases that stay true.
_LIFE_SIZE_PX_PER_CM = 28
_MOST_ENLARGED = 1.4
_TOPPLE_DEG = 80
#: The share of its beat that a fall takes.
_FALL_SHARE = 0.45


class Figures:
    def __init__(self, colours: Mapping[str, Rgb], sprites: Sprites) -> None:
        self._colours = colours
        self._sprites = sprites
        self.poses = Poses()
        self._looks: dict[str, tuple[object, FigureLook]] = {}
        #: How each figure looked when it was last seen on its feet.
        self._upright: dict[str, pygame.Surface] = {}

    def draw(self, brush: Brush, state: State, timing: EventTiming | None) -> dict[str, FRect]:
        """Gives the room that each figure of interest takes, in the canvas's units."""
        figures = sorted(state.figures.values(), key=lambda f: (f.alive, f.id == state.active))
        posed = [(figure, self.poses.of(state, figure, timing)) for figure in figures]
        for figure, pose in posed:
            if not figure.standing:
                self._draw_fallen(brush, state, figure, pose, timing)
        standing = [(figure, pose) for figure, pose in posed if figure.standing]
        # Plates first, so that in a crowd none lies over a neighbour.
        for figure, pose in standing:
            self._draw_plate(brush, state, figure, pose)
        for figure, pose in standing:
            (x, y), image = pose.at, self._sprite(brush, state, figure, pose)
            self._upright[figure.id] = image
            if pose.lift_cm:
                brush.fill_circle(Circle(pose.at, figure.radius), INK, 0.5)
            brush.sprite(image, (x, y - pose.lift_cm))
            if figure.prize:
                draw_carried_prize(brush, Circle(pose.at, figure.radius + brush.cm(_PLATE_GAP)))
        boxes, gap_cm = {}, brush.cm(_PLATE_GAP)
        for figure, pose in posed:
            outline = Circle(pose.at, figure.radius + gap_cm)
            lootable = figure.status == "dead" and figure.items
            if (figure.alive or lootable) and brush.view.colliderect(box := brush.box(outline)):
                boxes[figure.id] = box
            for number, role in enumerate(figure.roles if figure.standing else ()):
                brush.edge_icon(role, outline, badge_angle_deg(pose.facing_deg, number))
            draw_carried_caches(brush, outline, len(carried_by(state, figure)) * figure.standing)
        return boxes

    def _draw_plate(self, brush: Brush, state: State, figure: Figure, pose: Pose) -> None:
        readiness: marks.Readiness = "acted" if _spent(state, figure) else "ready"
        plate = marks.figure_outline(
            self._look(state, figure).rim,
            self._colours[figure.gang],
            round(figure.radius * brush.px_per_cm) + brush.px(_PLATE_GAP),
            _PLATE_LINE * brush.canvas.scale,
            "active" if figure.id == state.active else readiness,
        )
        brush.sprite(plate, pose.at)

    def _draw_fallen(
        self, brush: Brush, state: State, figure: Figure, pose: Pose, timing: EventTiming | None
    ) -> None:
        fallen, upright = 1.0, self._upright.get(figure.id)
        match timing:
            case EventTiming(event=ev.StatusChanged(figure=figure.id)) if upright:
                fallen = min(1.0, timing.progress / _FALL_SHARE)
        if figure.status != "gone":
            brush.sprite(self._sprite(brush, state, figure, pose), pose.at, fallen)
        if upright and fallen < 1:
            turn_deg = _TOPPLE_DEG * fallen**2 * (figure.status != "gone")
            brush.sprite(pygame.transform.rotate(upright, turn_deg), pose.at, 1 - fallen**2)
        elif figure.status == "dead" and figure.items:
            brush.edge_icon("loot", figure.base.grown(0.3), -45)
        if fallen == 1:
            self._upright.pop(figure.id, None)

    def _sprite(self, brush: Brush, state: State, figure: Figure, pose: Pose) -> pygame.Surface:
        look, scale = self._look(state, figure), brush.px_per_cm
        facing_deg, spent = rounded_facing(pose.facing_deg), _spent(state, figure)
        bold = min(_MOST_ENLARGED, max(1.0, (_LIFE_SIZE_PX_PER_CM / scale) ** 0.3))
        if figure.standing:
            paint = partial(standing_figure, acted=spent, bold=bold)
        elif figure.alive:
            paint = partial(down_figure, bold=bold)
        else:
            paint = partial(dead_figure, looted=not figure.items, bold=bold)
        appearance = look, figure.status, spent, bool(figure.items)
        paint = partial(paint, look, scale, facing_deg)
        return self._sprites.of(figure.id, appearance, paint, facing_deg)

    def _look(self, state: State, figure: Figure) -> FigureLook:
        """Without its badges, which are pinned on at a size that can be read."""
        kit, known = (figure.items, figure.worn), self._looks.get(figure.id)
        if known is None or known[0] != kit:
            look = replace(look_of(state, figure, self._colours[figure.gang]), badges=())
            known = self._looks[figure.id] = kit, look
        return known[1]


def _spent(state: State, figure: Figure) -> bool:
    return figure.standing and figure.acted and state.phase == "action"
