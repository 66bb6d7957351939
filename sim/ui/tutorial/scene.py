"""The battle screen, with the lesson's card on it and a mark on what to click."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect

from sim.geometry.shapes import Circle
from sim.ui.battle.scene import BattleScene
from sim.ui.board.brush import Brush
from sim.ui.shell.stage import Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.keys import Key
from sim.ui.toolkit.layout import ScreenLayout
from sim.ui.toolkit.widgets import button
from sim.ui.tutorial.session import TutorialSession

_WIDTH = 680
_TEXT = theme.Font(14)
_PULSE_S = 1.4
_OUT_OF_AP = f"Juno needs fresh AP first. Click End, or press {Key.END.cap}."


class TutorialScene(BattleScene):
    def __init__(self, stage: Stage, go_on: Callable[[], object]) -> None:
        """`go_on` starts a whole battle."""
        self.course = TutorialSession(stage.bot_runner, stage.new_seed(), self._steer)
        super().__init__(stage, self.course)
        self._go_on = go_on
        self._clock_s = 0.0

    @property
    def prompt(self) -> str:
        return _OUT_OF_AP if self.course.must_end else self.course.lesson.prompt

    @property
    def target(self) -> Circle | str | None:
        """What is to be clicked: something on the table, or a button by its key."""
        course = self.course
        if course.lesson.task is None or not course.awaits_person:
            return None
        return "end" if course.must_end else course.lesson.task.target(course.state)

    def update(self, dt_s: float) -> None:
        self._clock_s += dt_s * (not self.stage.settings.reduced_motion)
        super().update(dt_s)
        if self.course.lesson.task is None and not self.stage.settings.tutorial_done:
            self.stage.change_settings(tutorial_done=True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if isinstance(self.target, str) and (control := canvas.controls.get(self.target)):
            edge_px, corner_px = round(3 * canvas.scale), round(9 * canvas.scale)
            box_px = canvas.px(control.box.inflate(8, 8))
            pygame.draw.rect(canvas.surface, theme.RADIATION, box_px, edge_px, corner_px)
            # Over a button on the bar, it would hide those above.
            on_bar = control.box.top >= ScreenLayout.of(canvas.box).bar.top - 1
            if not on_bar:
                self._draw_arrow(canvas, control.box.midtop)

    def _draw_on_table(self, brush: Brush) -> None:
        super()._draw_on_table(brush)
        if isinstance(target := self.target, Circle):
            brush.ring(ring := target.grown(0.5), theme.RADIATION, 3)
            self._draw_arrow(brush.canvas, brush.point((ring.at[0], ring.at[1] - ring.radius)))

    def _draw_over_table(self, canvas: Canvas, layout: ScreenLayout) -> None:
        self._draw_card(canvas, layout.table)

    def _draw_arrow(self, canvas: Canvas, tip: tuple[float, float]) -> None:
        x, y = tip[0], tip[1] - 9 - 3 * math.sin(self._clock_s * math.tau / _PULSE_S)
        corners = [pygame.Vector2(x + dx, y + dy) for dx, dy in ((0, 0), (-10, -15), (10, -15))]
        corners_px = [corner * canvas.scale for corner in corners]
        pygame.draw.polygon(canvas.surface, theme.RADIATION, corners_px)
        pygame.draw.aalines(canvas.surface, theme.BACKGROUND, True, corners_px)

    def _draw_card(self, canvas: Canvas, table: FRect) -> None:
        course, lesson = self.course, self.course.lesson
        lines = canvas.wrap(lesson.text, _TEXT, _WIDTH - 32)
        box = FRect(0, table.top + 6, _WIDTH, 76 + len(lines) * _TEXT.line)
        box.centerx = table.centerx
        inner = box.inflate(-32, -18)
        canvas.control("lesson", Control(box))
        canvas.panel(box, theme.BACKGROUND, theme.RADIATION, corner=8)
        canvas.text(lesson.title, inner.topleft, theme.HEADING)
        count = f"Lesson {course.number + 1} of {len(course.lessons)}"
        canvas.text(count, (inner.right, inner.top + 5), theme.SMALL, theme.MUTED, "topright")
        y = canvas.lines(lines, (inner.left, inner.top + 28), _TEXT, theme.TEXT) + 8
        if course.awaits_person or lesson.task is None:
            canvas.text(self.prompt, (inner.left, y), _TEXT._replace(bold=True), theme.RADIATION)
        if lesson.task is None:
            go_on = FRect(inner.right - 150, y - 4, 150, 28)
            button(canvas, "go_on", go_on, "Quick Battle", self._go_on, look="primary")

    def _steer(self) -> None:
        self.stage.notice.say(f"Not yet. {self.prompt}")

    @property
    def _again_label(self) -> str:
        return "Quick Battle"

    def _again(self) -> None:
        self._go_on()
