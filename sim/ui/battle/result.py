"""Who won and how, what lay under the discs, and whom the dice favoured."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from sim.ai.bots.leanings import weights_of
from sim.ai.evaluation.luck_worth import luck_worth
from sim.battle.apply import apply
from sim.battle.commands import Move
from sim.battle.events import DiscTurned
from sim.narration.account import account, turning_points
from sim.narration.luck import luck, luck_passage, worth_passage
from sim.narration.names import gang_name, plural
from sim.storage.replays import Shelf
from sim.ui.battle.table_pane import TablePane
from sim.ui.board.ai_options import draw_options
from sim.ui.board.brush import Brush
from sim.ui.hud.chance_graph import HEIGHT, draw_chances
from sim.ui.hud.log import Log
from sim.ui.hud.result_panels import SCORE_HEIGHT, draw_luck, draw_passages, draw_score
from sim.ui.hud.review_panel import draw_review, pointed_at
from sim.ui.hud.terms import glossary_of
from sim.ui.hud.verdict import DRAW, verdict_for
from sim.ui.playback.chances import Chances
from sim.ui.playback.event_timing import EventTiming
from sim.ui.playback.review import Mistake, Review
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.cached_panel import CachedPanel
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.layout import GAP, columns
from sim.ui.toolkit.widgets import Scroll, button

_MARGIN = 16
_PANEL = 500
_REPLAYS = 76
_TABS = {"story": "The story", "review": "Your moves", "luck": "The luck", "log": "The log"}
_FLIP_S = 0.9
_INTERVAL_S = 12.0
# However fast the battles go by, a result can be glanced at.
_LEAST_INTERVAL_S = 3.0


#: Given a gang and a length of the log, it starts a new battle from there.
PlayOn = Callable[[str, int], object]


class NextStep(NamedTuple):
    key: str
    label: str
    on_click: Callback


def home_button(stage: Stage) -> NextStep:
    return NextStep("menu", f"Back to {stage.home}", stage.go_home)


def show_result(
    pane: TablePane, ours: list[str], next_steps: list[NextStep], play_on: PlayOn | None = None
) -> None:
    scene = ResultScene(pane, ours, next_steps, play_on)
    pane.stage.speaker.play("defeat" if ours and scene.result.winner not in ours else "victory")
    pane.stage.go_to(scene)


class ResultScene(Scene):
    def __init__(
        self,
        pane: TablePane,
        ours: list[str],
        next_steps: list[NextStep],
        play_on: PlayOn | None = None,
    ) -> None:
        """`ours` are the gangs that people are rooting for. The first button is the likeliest."""
        super().__init__(pane.stage)
        session, board = pane.session, pane.board
        story, start = session.story, session.story.start or session.state
        assert session.result is not None
        self.state = session.state.copy()
        self.result = session.result
        self.luck = luck(start, story.events)
        self._chances = Chances.of(start, story.events)
        chances = [(sample.events, sample.chances) for sample in self._chances.samples]
        best, *rest = account(start, story.events)
        self.passages = [
            *turning_points(start, story.events, chances),
            best,
            worth_passage(self.state, luck_worth(start, story.events, weights_of(None))),
            luck_passage(self.state, self.luck),
            *rest,
        ]
        solo = len(session.people) == 1
        self.review = Review(start, story.events, session.people[0]) if solo else None
        self._session, self._play_on = session, play_on
        self.tab = "story"
        self._ours = ours
        self._board = board
        self._next_steps = next_steps
        self._log = Log(story, board.colours, glossary_of(self.state.setup))
        self._scroll = Scroll("story")
        self._scores = CachedPanel()
        self._flip: EventTiming | None = None
        board.camera.show_all()
        board.highlights.update(self.state, None, board.camera.px_per_cm)

    @property
    def animating(self) -> bool:
        turning = any(disc.face_down for disc in self.state.discs.values())
        return self._board.animating or turning or self._reviewing

    @property
    def _reviewing(self) -> bool:
        return self.tab == "review" and self.review is not None and not self.review.done

    def update(self, dt_s: float) -> None:
        """Turn over the discs that nobody dared to, one by one."""
        shown = []
        if self._flip and self._flip.progress < 1:
            self._flip.elapsed_s += dt_s
        elif disc := next((d for d in self.state.discs.values() if d.face_down), None):
            shown.append(turned := DiscTurned(disc.id, disc.id in self.result.hotspots))
            apply(self.state, turned)
            self._flip = EventTiming(turned, _FLIP_S)
        self._board.update(self.state, shown, dt_s)
        if self.review and self._reviewing:
            self.review.work()

    def draw(self, canvas: Canvas) -> None:
        page = canvas.box.inflate(-2 * _MARGIN, -2 * _MARGIN)
        panel = FRect(page.right - _PANEL, page.top, _PANEL, page.height)
        width = panel.left - page.left - _MARGIN
        scores = FRect(page.left, page.bottom - SCORE_HEIGHT, width, SCORE_HEIGHT)
        table = FRect(page.topleft, (width, scores.top - page.top - 10))
        with self._board.framed(canvas, table) as brush:
            self._draw_table(brush)
        self._scores.show(canvas, scores, None, partial(self._draw_scores, canvas, scores))
        tabs = FRect(panel.left, self._draw_verdict(canvas, panel), panel.width, 30)
        shown = [tab for tab in _TABS.items() if self.review or tab[0] != "review"]
        for (key, label), cell in zip(shown, columns(tabs, len(shown)), strict=True):
            choose = partial(setattr, self, "tab", key)
            button(canvas, f"tab:{key}", cell, label, choose, chosen=key == self.tab)
        buttons = FRect(panel.left, panel.bottom - 46, panel.width - 2 * (_REPLAYS + 6), 46)
        replays = FRect(buttons.right + 6, buttons.top, _REPLAYS, 46)
        shelf: Shelf = "played" if self._ours else "watched"
        button(canvas, "replays", replays, "Replays", partial(self.stage.open_replays, shelf))
        session, tip = self._session, "Save a film of the highlights."
        clip = partial(self.stage.clips.make, session.events, "highlights")
        cell = replays.move(_REPLAYS + 6, 0)
        button(canvas, "clip", cell, "Clip", clip if session.has_whole_log else None, tip=tip)
        page = FRect(tabs.left, tabs.bottom + 6, tabs.w, buttons.top - tabs.bottom - 16)
        self._draw_tab(canvas, page)
        steps = self._next_steps
        for step, cell in zip(steps, columns(buttons, len(steps), 10), strict=True):
            button(canvas, step.key, cell, step.label, step.on_click, primary=step is steps[0])

    def _draw_table(self, brush: Brush) -> None:
        """As the battle ended; or at a mistake, with what was done in red."""
        board = self._board
        if not (mistake := self.review and pointed_at(brush.canvas, self.review)):
            board.draw(brush, self.state, self._flip)
            return
        board.draw(brush, mistake.state)
        figure, command = mistake.state.figures[mistake.figure], mistake.command
        if isinstance(command, Move):
            brush.line((figure.at, *command.path), theme.DANGER, 3)
            brush.tag("You", command.path[-1], theme.DANGER)
        brush.tag_beside(figure.name, brush.figure_box(figure.base), theme.TEXT)
        draw_options(brush, mistake.better, theme.RADIATION, 0, None)

    def _play_from(self, mistake: Mistake) -> None:
        assert self._play_on is not None
        untold = len(self._session.events) - len(self._session.story.events)
        self._play_on(mistake.better.gang, untold + mistake.position)
        self.stage.notice.say(f"The advice: {mistake.better.text}")

    def _draw_tab(self, canvas: Canvas, box: FRect) -> None:
        colours = self._board.colours
        if self.tab == "story":
            draw_chances(canvas, box.move_to(height=HEIGHT), self._chances, self.state, colours)
            below = FRect(box.left, box.top + HEIGHT + GAP, box.width, box.height - HEIGHT - GAP)
            draw_passages(canvas, below, self._scroll, self.passages, self.state, colours)
        elif self.tab == "review" and self.review:
            draw_review(canvas, box, self.review, self._play_from if self._play_on else None)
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
        font = theme.TITLE if canvas.width(title, theme.TITLE) < box.width else theme.LARGE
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
