"""The first screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sim.ai.roster import DEFAULT_BOT
from sim.battle.draw import draw_setup
from sim.battle.engine import Battle
from sim.battle.setup import HUMAN
from sim.ui import theme
from sim.ui.board.backdrop import Backdrop
from sim.ui.canvas import Canvas
from sim.ui.scenes.battle import BattleScene
from sim.ui.stage import Scene, Stage
from sim.ui.widgets import Look, button

_LEFT = 84
_TITLE = theme.Font(76, bold=True)
_TAGLINE = theme.Font(18)
_CREDIT = "Unofficial. After the post-apocalyptic supplement in the Combat Zone Chronicles."


class MenuScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._backdrop = Backdrop()
        self._clock_s = 0.0

    def update(self, dt_s: float) -> None:
        self._clock_s += dt_s

    def draw(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas.surface, self._clock_s)
        y = canvas.box.centery - 220
        canvas.text("GLOWLANDS", (_LEFT - 4, y), _TITLE, theme.RADIATION)
        tagline = "Scavenge the ruins. Mind where you step."
        canvas.text(tagline, (_LEFT, y + 104), _TAGLINE, theme.TEXT)
        choices: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("Play", "Lead a gang against the AI", partial(self._start, HUMAN)),
            ("Watch", "Two AI gangs fight it out", partial(self._start, DEFAULT_BOT)),
            ("Quit", "", self.stage.quit),
        )
        for number, (label, note, choose) in enumerate(choices):
            box = FRect(_LEFT, y + 176 + 76 * number, 300, 64 if note else 48)
            look: Look = "plain" if number else "primary"
            font = theme.HEADING
            button(canvas, label.lower(), box, label, choose, note=note, look=look, font=font)
        canvas.text(_CREDIT, (_LEFT, canvas.box.bottom - 40), theme.SMALL, theme.MUTED)

    def _start(self, first_player: str) -> None:
        seed = self.stage.new_seed()
        battle = Battle.start(draw_setup(seed, (first_player, DEFAULT_BOT)), seed)
        self.stage.push(BattleScene(self.stage, battle))
