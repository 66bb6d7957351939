"""Who won and how, what lay under the discs, and whom the dice favoured."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from sim.battle.apply import apply
from sim.battle.events import DiscTurned
from sim.narration.account import account
from sim.narration.luck import luck, luck_passage
from sim.narration.names import gang_name, plural
from sim.storage.replays import Shelf
from sim.ui.battle.table_pane import TablePane
from sim.ui.hud.log import Log
from sim.ui.hud.result_panels import SCORE_HEIGHT, draw_luck, draw_passages, draw_score
from sim.ui.hud.terms import glossary_of
from sim.ui.hud.verdict import DRAW, verdict_for
from sim.ui.playback.event_timing import EventTiming
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Scroll, button

_MARGIN = 16
_PANEL = 500
_REPLAYS = 90
_TITLE = theme.Font(40, bold=True)
_TABS = {"story": "The story", "luck": "The luck", "log": "The whole log"}
_INTERVAL_S = 12.0
# However fast the battles go by, a result can be glanced at.
_LEAST_INTERVAL_S = 3.0


class NextStep(NamedTuple):
    key: str
    label: str
    on_click: Callback


def home_button(stage: Stage) -> NextStep:
    return NextStep("menu", f"Back to {stage.home}", stage.go_home)


def show_result(pane: TablePane, ours: list[str], next_steps: list[NextStep]) -> None:
    scene = ResultScene(pane, ours, next_steps)
    pane.stage.speaker.play("defeat" if ours and scene.result.winner not in ours else "victory")
    pane.stage.go_to(scene)


class ResultScene(Scene):
    def __init__(self, pane: TablePane, ours: list[str], next_steps: list[NextStep]) -> None:
        """`ours` are the gangs that people are rooting for. The first button is the likeliest."""
        super().__init__(pane.stage)
        session, board = pane.session, pane.board
        story, start = session.story, session.story.start or session.state
        assert session.result is not None
        self.state = session.state.copy()
        self.result = session.result
        self.luck = luck(start, story.events)
        self.passages = [*account(start, story.events), luck_passage(self.state, self.luck)]
        self.tab = "story"
        self._ours = ours
        self._board = board
        self._next_steps = next_steps
        self._log = Log(story, board.colours, glossary_of(self.state.setup))
        self._scroll = Scroll("story")
        self._scores = CachedPanel()
        self._flip: EventTiming | None = None
        board.camera.show_all()

    @property
    def animating(self) -> bool:
        return self._board.animating or any(disc.face_down for disc in self.state.discs.values())

    def update(self, dt_s: float) -> None:
        """Turn over the discs that nobody dared to, one by one."""
        shown = []
        if self._flip and self._flip.progress < 1:
            self._flip.elapsed_s += dt_s
        elif disc := next((d for d in self.state.discs.values() if d.face_down), None):
            shown.append(turned := DiscTurned(disc.id, disc.id in self.result.hotspots))
            apply(self.state, turned)
            self._flip = EventTiming.of(turned)
        self._board.update(self.state, shown, dt_s)

    def draw(self, canvas: Canvas) -> None:
        page = canvas.box.inflate(-2 * _MARGIN, -2 * _MARGIN)
        panel = FRect(page.right - _PANEL, page.top, _PANEL, page.height)
        width = panel.left - page.left - _MARGIN
        scores = FRect(page.left, page.bottom - SCORE_HEIGHT, width, SCORE_HEIGHT)
        table = FRect(page.topleft, (width, scores.top - page.top - 10))
        with self._board.framed(canvas, table) as brush:
            self._board.draw(brush, self.state, self._flip)
        self._scores.show(canvas, scores, None, partial(self._draw_scores, canvas, scores))
        tabs = FRect(panel.left, self._draw_verdict(canvas, panel), panel.width, 30)
        for (key, label), cell in zip(_TABS.items(), columns(tabs, len(_TABS)), strict=True):
            choose = partial(setattr, self, "tab", key)
            button(canvas, f"tab:{key}", cell, label, choose, chosen=key == self.tab)
        buttons = FRect(panel.left, panel.bottom - 46, panel.width - _REPLAYS - 10, 46)
        replays = FRect(buttons.right + 10, buttons.top, _REPLAYS, 46)
        shelf: Shelf = "played" if self._ours else "watched"
        button(canvas, "replays", replays, "Replays", partial(self.stage.open_replays, shelf))
        page = FRect(tabs.left, tabs.bottom + 6, tabs.w, buttons.top - tabs.bottom - 16)
        self._draw_tab(canvas, page)
        steps = self._next_steps
        for step, cell in zip(steps, columns(buttons, len(steps), 10), strict=True):
            button(canvas, step.key, cell, step.label, step.on_click, primary=step is steps[0])

    def _draw_tab(self, canvas: Canvas, box: FRect) -> None:
        if self.tab == "story":
            draw_passages(canvas, box, self._scroll, self.passages, self._board.colours)
        elif self.tab == "luck":
            draw_luck(canvas, box, self.state, self.luck, self._board.colours)
        else:
            self._log.draw(canvas, box)

    def _draw_scores(self, canvas: Canvas, box: FRect) -> None:
        ranked = sorted(self.state.totals, key=lambda gang: -self.result.scores[gang])
        for gang, cell in zip(ranked, columns(box, len(ranked), 8), strict=True):
            colour = self._board.colours[gang]
            draw_score(canvas, cell, self.state, gang, colour, won=gang == self.result.winner)

    def _draw_verdict(self, canvas: Canvas, box: FRect) -> float:
        state, winner, people = self.state, self.result.winner, self._ours
        if len(people) == 1:
            title, colour = verdict_for(people[0], self.result.scores)
        elif winner is None:
            title, colour = DRAW
        else:
            title, colour = f"Victory for {gang_name(state, winner)}", self._board.colours[winner]
        font = _TITLE if canvas.width(title, _TITLE) < box.width else theme.LARGE
        canvas.text(title, (box.left, box.top + 21), font, colour, "midleft", room=box.width)
        verdict = f"A win for {gang_name(state, winner)}" if winner else "Level on points"
        verdict += f" after {plural(self.result.turns, 'turn')} at {state.setup.map.name}."
        if state.discs:
            verdict += f" Hot discs: {len(self.result.hotspots)} of {len(state.discs)}."
        lines = canvas.wrap(verdict, theme.BODY, box.width)
        return canvas.lines(lines, (box.left, box.top + 50), theme.BODY, theme.MUTED) + 12


class IntervalScene(ResultScene):
    """This result gives way to the next match, once nobody is clicking about in it."""

    keeps_awake = True

    def __init__(self, pane: TablePane, go_on: Callback) -> None:
        self._next = NextStep("again", "Next match", go_on)
        super().__init__(pane, [], [self._next, home_button(pane.stage)])
        self._left_s = max(_LEAST_INTERVAL_S, _INTERVAL_S / max(1, pane.session.speed))

    def on_left_button(self, event: pygame.Event) -> None:
        self._left_s = 3 * _INTERVAL_S

    def update(self, dt_s: float) -> None:
        super().update(dt_s)
        self._left_s -= dt_s
        self._next_steps[0] = self._next._replace(label=f"Next match in {self._left_s:.0f} s")
        if self._left_s <= 0:
            self._next.on_click()
