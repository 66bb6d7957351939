"""The figures: standing under their gang's sign, falling, or lying where they fell."""

from collections.abc import Iterable, Mapping
from functools import partial

import pygame
from pygame import FRect

from sim.battle import events as ev
from sim.battle.rules.caches import carried_by
from sim.battle.state import Figure, State
from sim.geometry.shapes import Circle
from sim.ui.art import marks
from sim.ui.art.figure_look import FigureLook
from sim.ui.art.figures import dead_figure, down_figure, standing_figure
from sim.ui.art.looks import look_of
from sim.ui.board.brush import SIGN, Brush
from sim.ui.board.caches import draw_carried_caches
from sim.ui.board.objectives import draw_carried_prize
from sim.ui.board.poses import Pose, Poses
from sim.ui.board.sprites import Sprites
from sim.ui.playback.event_timing import EventTiming
from sim.ui.toolkit.colours import BONE, INK, Rgb

_BLOOD: Rgb = (226, 36, 36)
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

    def draw(
        self, brush: Brush, state: State, timing: EventTiming | None, chosen: Iterable[str]
    ) -> dict[str, FRect]:
        """Gives the room that each figure of interest takes, in the canvas's units."""
        posed = [(f, self.poses.of(state, f, timing)) for f in state.figures.values()]
        # Those that are nearer to the foot of the table stand in front.
        posed.sort(key=lambda each: (each[0].standing, each[0].alive, each[1].at[1]))
        boxes, lit = {}, {*chosen, state.active}
        for figure, pose in posed:
            base = Circle(pose.at, figure.radius)
            if figure.standing:
                self._draw_standing(brush, state, figure, pose, lit=figure.id in lit)
            else:
                self._draw_fallen(brush, state, figure, pose, timing)
            if figure.alive or (figure.status == "dead" and figure.items):
                boxes[figure.id] = brush.figure_box(base) if figure.standing else brush.box(base)
        for figure in (figure for figure, _ in posed if figure.standing):
            self._draw_sign(brush, state, figure, boxes[figure.id], lit=figure.id in lit)
        return {key: box for key, box in boxes.items() if brush.view.colliderect(box)}

    def _draw_standing(
        self, brush: Brush, state: State, figure: Figure, pose: Pose, *, lit: bool
    ) -> None:
        (x, y), base = pose.at, Circle(pose.at, figure.radius)
        if pose.lift_cm:
            brush.fill_circle(base, INK, 0.5)
        self._upright[figure.id] = image = self._sprite(brush, state, figure, pose, lit)
        brush.sprite(image, (x, y - pose.lift_cm))
        if (most := state.kind(figure).wounds) > 1:
            _draw_wounds(brush, base, figure.wounds, most)
        if figure.prize:
            draw_carried_prize(brush, base)
        draw_carried_caches(brush, base, len(carried_by(state, figure)))

    def _draw_sign(
        self, brush: Brush, state: State, figure: Figure, box: FRect, *, lit: bool
    ) -> None:
        """One that is out of view has it at the edge, on the side where it is."""
        readiness: marks.Readiness = "acted" if _spent(state, figure) else "ready"
        if lit:
            readiness = "active"
        rim, size = self._look(state, figure).rim, SIGN * (1.4 if readiness == "active" else 1)
        sign = marks.gang_sign(rim, self._colours[figure.gang], brush.px(size), readiness)
        at = FRect(0, 0, size, size).move_to(midbottom=(box.centerx, box.top + SIGN - 2))
        brush.canvas.surface.blit(sign, brush.canvas.px(at.clamp(brush.view)))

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
            turn_deg = _TOPPLE_DEG * fallen**2 * (figure.status != "gone") * (1 - 2 * pose.left)
            brush.sprite(pygame.transform.rotate(upright, turn_deg), pose.at, 1 - fallen**2)
        elif figure.status == "dead" and figure.items:
            brush.edge_icon("loot", figure.base.grown(0.3), -45)
        if fallen == 1:
            self._upright.pop(figure.id, None)

    def _sprite(
        self, brush: Brush, state: State, figure: Figure, pose: Pose, lit: bool = False
    ) -> pygame.Surface:
        look, spent = self._look(state, figure), _spent(state, figure)
        if figure.standing:
            paint = partial(standing_figure, acted=spent, lit=lit)
        elif figure.alive:
            paint = partial(down_figure)
        else:
            paint = partial(dead_figure, looted=not figure.items)
        paint = partial(paint, look, brush.px_per_cm, left=pose.left)
        return self._sprites.of(figure.id, (look, spent, lit, bool(figure.items), pose.left), paint)

    def _look(self, state: State, figure: Figure) -> FigureLook:
        key = figure.items, figure.worn, figure.status, figure.allowance
        known = self._looks.get(figure.id)
        if known is None or known[0] != key:
            known = self._looks[figure.id] = key, look_of(state, figure, self._colours[figure.gang])
        return known[1]


def _draw_wounds(brush: Brush, base: Circle, left: int, most: int) -> None:
    """A row of drops at the foot of the base. Those that it has lost are black."""
    step_cm = brush.cm(9)
    for number in range(most):
        at = base.at[0] + (number - (most - 1) / 2) * step_cm, base.at[1] + base.radius
        brush.fill_circle(Circle(at, step_cm * 0.55), BONE, 1)
        brush.fill_circle(Circle(at, step_cm * 0.42), _BLOOD if number < left else INK, 1)


def _spent(state: State, figure: Figure) -> bool:
    return figure.standing and figure.acted and state.phase == "action"
