"""The battle screen, with the lesson's card on it and a mark on what to click."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect

from sim.battle.events import Event
from sim.geometry.shapes import Circle
from sim.ui.battle.part import Part
from sim.ui.battle.player_controls import PlayerControls
from sim.ui.battle.result import NextStep, home_button, show_result
from sim.ui.battle.scene import BattleScene
from sim.ui.battle.table_pane import TablePane
from sim.ui.board.brush import Brush
from sim.ui.shell.stage import Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas, Control
from sim.ui.toolkit.layout import ScreenLayout
from sim.ui.toolkit.widgets import button
from sim.ui.tutorial.session import TutorialSession

_WIDTH = 680
_TEXT = theme.Font(14)
_PULSE_S = 1.4


def tutorial_scene(stage: Stage, go_on: Callback) -> BattleScene:
    """Compose the screen for the tutorial. `go_on` starts a whole battle."""
    session = TutorialSession(stage.bot_runner, stage.new_seed(), stage.notice.say)
    session.resume(stage.settings.tutorial_lesson)
    pane = TablePane(stage, session)

    def end() -> None:
        buttons = [NextStep("again", "Quick Battle", go_on), home_button(stage)]
        show_result(pane, session.people, buttons)

    parts = [PlayerControls(pane), LessonGuide(stage, session, go_on)]
    return BattleScene(pane, parts, on_end=end, unsaved_note="The tutorial resumes at this lesson.")


class LessonGuide(Part):
    def __init__(self, stage: Stage, session: TutorialSession, go_on: Callback) -> None:
        self._stage, self._session, self._go_on = stage, session, go_on
        self._clock_s = 0.0
        self._card = FRect()

    def update(self, dt_s: float, shown: Sequence[Event], *, skipped: bool) -> None:
        self._clock_s += dt_s * (not self._stage.settings.reduced_motion)
        session, settings = self._session, self._stage.settings
        # Once it is done, it begins again from the first lesson.
        done = session.lesson.task is None
        left_at = 0 if done else session.number
        if left_at != settings.tutorial_lesson or done > settings.tutorial_done:
            done |= settings.tutorial_done
            self._stage.change_settings(tutorial_lesson=left_at, tutorial_done=done)

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        target = self._session.target
        if isinstance(target, str) and (control := canvas.controls.get(target)):
            edge_px, corner_px = round(3 * canvas.scale), round(9 * canvas.scale)
            box_px = canvas.px(control.box.inflate(8, 8))
            pygame.draw.rect(canvas.surface, theme.RADIATION, box_px, edge_px, corner_px)
            # Over a button on the bar, it would hide those above.
            if control.box.top < layout.bar.top - 1:
                self._draw_arrow(canvas, control.box.midtop)

    def draw_on_table(self, brush: Brush) -> None:
        brush.labels.boxes.append(self._card)
        if isinstance(target := self._session.target, Circle):
            brush.ring(ring := target.grown(0.5), theme.RADIATION, 3)
            self._draw_arrow(brush.canvas, brush.point((ring.at[0], ring.at[1] - ring.radius)))

    def draw_over_table(self, canvas: Canvas, table: FRect) -> None:
        session, lesson = self._session, self._session.lesson
        lines = canvas.wrap(lesson.text, _TEXT, _WIDTH - 32)
        box = FRect(0, table.top + 6, _WIDTH, 76 + len(lines) * _TEXT.line)
        box.centerx = table.centerx
        self._card = box
        inner = box.inflate(-32, -18)
        canvas.control("lesson", Control(box))
        canvas.panel(box, theme.BACKGROUND, theme.RADIATION, corner=8)
        canvas.text(lesson.title, inner.topleft, theme.HEADING)
        count = f"Lesson {session.number + 1} of {len(session.lessons)}"
        canvas.text(count, (inner.right, inner.top + 5), theme.SMALL, theme.MUTED, "topright")
        y = canvas.lines(lines, (inner.left, inner.top + 28), _TEXT, theme.TEXT) + 8
        if session.awaits_person or lesson.task is None:
            canvas.text(session.prompt, (inner.left, y), _TEXT._replace(bold=True), theme.RADIATION)
        if lesson.task is None:
            go_on = FRect(inner.right - 150, y - 4, 150, 28)
            button(canvas, "go_on", go_on, "Quick Battle", self._go_on, primary=True)

    def _draw_arrow(self, canvas: Canvas, tip: tuple[float, float]) -> None:
        x, y = tip[0], tip[1] - 9 - 3 * math.sin(self._clock_s * math.tau / _PULSE_S)
        corners = [pygame.Vector2(x + dx, y + dy) for dx, dy in ((0, 0), (-10, -15), (10, -15))]
        corners_px = [corner * canvas.scale for corner in corners]
        pygame.draw.polygon(canvas.surface, theme.RADIATION, corners_px)
        pygame.draw.aalines(canvas.surface, theme.BACKGROUND, True, corners_px)
