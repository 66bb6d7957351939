"""The battle behind the main menu: dim, silent, and neither saved nor kept.

It is shown as a table would be, a move at a time, since drawing every frame of it would keep a
laptop's fan running.
"""

from random import Random

import numpy as np
import pygame
from pygame import FRect

from sim.ai.bots.registry import DEFAULT_BOT
from sim.battle.engine import Battle
from sim.battle.seeds import seed_from
from sim.battle.setup import make_setup
from sim.content.library import load_gang, load_map, load_ruleset, load_scenario, shipped
from sim.ui.board.board import Board
from sim.ui.playback.bot_runner import BotRunner
from sim.ui.playback.session import Session
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas

# How much of the battle the veil lets through, and between what shares of its width it thins.
_SHOWING = 0.75
_FEATHER = 0.05, 0.3


class MenuBattle:
    """One battle. Its bots share the window's thinker, which drops their question for any other."""

    def __init__(self, bot_runner: BotRunner, rng: Random) -> None:
        # Only what was drawn is loaded, since a frame waits for it.
        rules = load_ruleset()
        gangs = [load_gang(name, rules) for name in rng.sample(sorted(shipped("gang")), 2)]
        map_ = load_map(rng.choice(sorted(shipped("map"))), rules)
        setup = make_setup(rules, map_, load_scenario(), gangs, [DEFAULT_BOT] * 2)
        self.session = Session(Battle.start(setup, seed_from(rng)), bot_runner, quick=True)
        self.board = Board(setup)
        self.board.shows_scale, self.board.reduced_motion = False, True
        self._veil = pygame.Surface((0, 0))

    @property
    def over(self) -> bool:
        return self.session.result is not None

    @property
    def ready(self) -> bool:
        """Whether there is anything to see."""
        return self.board.painted

    def ask_again(self) -> None:
        """After any other scene, which may have used the thinker."""
        self.session.take_back()

    def update(self, dt_s: float) -> None:
        session = self.session
        skipped, shown = session.skipping, session.update(dt_s)
        self.board.update(session.state, () if skipped else shown, dt_s)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        """Even before it is `ready`, which gets its table painted."""
        if not self.session.state.turn:
            return
        with self.board.framed(canvas, box) as brush:
            self.board.draw(brush, self.session.state, self.session.timing)
        box_px = canvas.px(box)
        if self._veil.size != box_px.size:
            self._veil = pygame.transform.smoothscale(_veil(), box_px.size)
        canvas.surface.blit(self._veil, box_px)


def _veil() -> pygame.Surface:
    """It thickens to the left, where the menu is."""
    across = np.interp(np.linspace(0, 1, 256), _FEATHER, (0, 1))
    veil = pygame.Surface((len(across), 2), pygame.SRCALPHA)
    veil.fill(theme.BACKGROUND)
    eased = across**2 * (3 - 2 * across)
    pygame.surfarray.pixels_alpha(veil)[:] = (255 * (1 - _SHOWING * eased))[:, None]
    return veil
