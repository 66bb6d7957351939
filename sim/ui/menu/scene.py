"""The first screen."""

from copy import copy
from datetime import datetime
from functools import partial
from random import Random

import pygame
from pygame import FRect

from sim.battle.draw import draw_setup
from sim.battle.engine import Battle
from sim.battle.setup import HUMAN
from sim.storage.saves import latest_autosave
from sim.ui.battle.modes import autosaved_play_scene, watch_scene
from sim.ui.campaign.listing import show_campaigns
from sim.ui.campaign.opening import campaign_summary, last_played, open_campaign, saved_campaigns
from sim.ui.dialogs.controls import ControlsScene
from sim.ui.dialogs.rules import RulesScene
from sim.ui.dialogs.save_elsewhere import once_saved
from sim.ui.dialogs.settings import SettingsScene
from sim.ui.gang_builder.scene import BuilderScene
from sim.ui.map_editor.scene import EditorScene
from sim.ui.menu.backdrop import Backdrop
from sim.ui.menu.load import LoadScene, open_save, summary
from sim.ui.menu.menu_battle import MenuBattle
from sim.ui.new_battle.choices import Choices
from sim.ui.new_battle.remembering import remembered
from sim.ui.new_battle.scene import NewBattleScene
from sim.ui.playback.demo_matches import DemoMatches
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button
from sim.ui.tutorial.scene import tutorial_scene

_LEFT = 84
_WIDTH = 440
_ROW = 64
# A battle begins behind the menu once it has been left alone so long.
_QUIET_S = 8.0
_TITLE = theme.Font(66, stencil=True)
_TAGLINE = theme.Font(18)
_CREDIT = "Unofficial. After the post-apocalyptic supplement in the Combat Zone Chronicles."


class MenuScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._backdrop = Backdrop()
        self._resume: Callback | None = None
        self._about_latest = ""
        self._choices: Choices | None = None
        # Lots of its own, so that waiting at the menu changes no battle that is started from it.
        self._rng = Random(copy(stage.seeds).random())
        self.menu_battle: MenuBattle | None = None
        self._quiet_s = 0.0
        self.on_uncovered()

    @property
    def animating(self) -> bool:
        return self._backdrop.animating

    def handle(self, event: pygame.Event) -> None:
        self._quiet_s = 0

    def before_quitting(self, then: Callback) -> None:
        once_saved(self.stage, then)

    def on_uncovered(self) -> None:
        self._quiet_s = 0
        if self.menu_battle:
            self.menu_battle.ask_again()
        self.stage.autosaver.finish()
        stage, battle = self.stage, latest_autosave(self.stage.folder.saves)
        campaign = next(iter(saved_campaigns(stage)), None)
        if campaign and last_played(campaign) >= ((battle and battle.written) or datetime.min):
            self._resume = partial(open_campaign, stage, campaign)
            self._about_latest = " · ".join(["Campaign", *campaign_summary(campaign)])
        elif battle:
            self._resume, self._about_latest = partial(open_save, stage, battle), summary(battle)
        else:
            self._resume, self._about_latest = None, "Nothing is under way"

    def update(self, dt_s: float) -> None:
        settings = self.stage.settings
        self._quiet_s += dt_s
        if settings.reduced_motion or not settings.menu_battle:
            self.menu_battle = None
        elif self.menu_battle and not self.menu_battle.over:
            self.menu_battle.update(dt_s)
        elif self._quiet_s >= _QUIET_S:
            self.menu_battle = MenuBattle(self.stage.bot_runner, self._rng)

    def draw(self, canvas: Canvas) -> None:
        self._draw_behind(canvas)
        y = canvas.box.centery - 320
        canvas.text("GLOWLANDS", (_LEFT - 4, y), _TITLE, theme.RADIATION)
        tagline = "Scavenge the ruins. Mind where you step."
        canvas.stripes(FRect(_LEFT, y + 88, _WIDTH, 9))
        canvas.text(tagline, (_LEFT, y + 106), _TAGLINE, theme.TEXT)
        y = self._draw_battles(canvas, y + 150)
        self._draw_the_rest(canvas, y + 18)
        canvas.text(_CREDIT, (_LEFT, canvas.box.bottom - 36), theme.SMALL, theme.MUTED)

    def _draw_behind(self, canvas: Canvas) -> None:
        menu_battle, box = self.menu_battle, canvas.box
        if menu_battle:
            menu_battle.draw(canvas, FRect(_WIDTH, 0, box.width - _WIDTH, box.height))
        if not (menu_battle and menu_battle.ready):
            self._backdrop.draw(canvas.surface)

    def _draw_battles(self, canvas: Canvas, top: float) -> float:
        stage = self.stage
        against = f"At once, against the {stage.settings.quick_level} AI"
        lesson = stage.settings.tutorial_lesson
        learn = f"Go on from lesson {lesson + 1}" if lesson else "Learn the game by playing it"
        lead = "Lead a gang from battle to battle, and keep it alive"
        rows: tuple[dict[str, tuple[str, str, Callback | None]], ...] = (
            {"continue": ("Continue", self._about_latest, self._resume)},
            {"campaign": ("Campaign", lead, partial(show_campaigns, stage))},
            {
                "quick": ("Quick Battle", against, self._quick),
                "tutorial": ("Tutorial", learn, self._tutorial),
            },
            {
                "play": ("Play", "Choose map, gangs and rules", self._play),
                "watch": ("Watch", "AI gangs fight it out", self._watch),
            },
        )
        likeliest = (
            "continue" if self._resume else "quick" if stage.settings.tutorial_done else "tutorial"
        )
        for row in rows:
            cells = columns(FRect(_LEFT, top, _WIDTH, _ROW - 8), len(row), 8)
            for (key, (label, note, go)), cell in zip(row.items(), cells, strict=True):
                first = key == likeliest
                button(canvas, key, cell, label, go, note=note, primary=first, font=theme.HEADING)
            top += _ROW
        return top

    def _draw_the_rest(self, canvas: Canvas, top: float) -> None:
        stage = self.stage
        rows: tuple[dict[str, Callback], ...] = (
            {
                "Saves": lambda: stage.push(LoadScene(stage)),
                "Replays": stage.open_replays,
                "Gang builder": lambda: stage.push(BuilderScene(stage)),
                "Map editor": partial(EditorScene.open, stage),
            },
            {
                "Rules": lambda: stage.push(RulesScene(stage, self._fresh_choices().rules)),
                "Controls": lambda: stage.push(ControlsScene(stage)),
                "Settings": lambda: stage.push(SettingsScene(stage)),
                "Quit": stage.quit,
            },
        )
        for number, row in enumerate(rows):
            cells = columns(FRect(_LEFT, top + 46 * number, _WIDTH, 38), len(row), 8)
            for (label, choose), cell in zip(row.items(), cells, strict=True):
                button(canvas, label.lower(), cell, label, choose)

    def _fresh_choices(self) -> Choices:
        """As the set-up screen was left, but with the files as they are now."""
        if self._choices is None:
            self._choices = remembered(self.stage.folder.last_choices)
        else:
            self._choices.reload()
        return self._choices

    def _quick(self) -> None:
        seed = self.stage.new_seed()
        battle = Battle.start(draw_setup(seed, (HUMAN, self.stage.settings.quick_level)), seed)
        self.stage.go_to(autosaved_play_scene(self.stage, battle, quick=True))

    def _tutorial(self) -> None:
        self.stage.go_to(tutorial_scene(self.stage, self._quick))

    def _play(self) -> None:
        self.stage.push(NewBattleScene(self.stage, self._fresh_choices()))

    def _watch(self) -> None:
        stage, matches = self.stage, DemoMatches.of_everything()
        stage.go_to(watch_scene(stage, matches, matches.battle(stage.new_seed())))
