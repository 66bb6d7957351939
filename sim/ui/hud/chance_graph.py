"""The chances to win so far, as a band for each gang."""

from collections.abc import Mapping

import pygame
from pygame import FRect

from sim.battle.state import State
from sim.narration.names import gang_name
from sim.ui.playback.chances import Chances
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import Rgb, mix

HEIGHT = 104
_TIP = "The AI's estimate after each activation, from the score, the figures and the caches."


def draw_chances(
    canvas: Canvas, box: FRect, chances: Chances, state: State, colours: Mapping[str, Rgb]
) -> None:
    canvas.panel(box)
    canvas.control("graph", Control(box, tip=_TIP))
    title = canvas.text("CHANCE TO WIN", (box.left + 10, box.top + 5), theme.CAPTION, theme.MUTED)
    plot, turns = (
        FRect(box.left + 10, box.top + 24, box.width - 20, box.height - 40),
        state.setup.last_turn,
    )
    canvas.panel(plot, theme.BACKGROUND, corner=0)
    if samples := chances.samples:
        now = samples[-1].chances
        best = max(now, key=now.__getitem__)
        text, room = f"{gang_name(state, best)} {now[best]:.0%}", plot.right - title.right - 8
        canvas.text(
            text, (plot.right, title.centery), theme.TAG, colours[best], "midright", fit=room
        )
        _draw_bands(canvas, plot, chances, turns, colours)
    canvas.panel(FRect(plot.left, plot.centery, plot.width, 1), theme.EDGE, corner=0)
    for turn in range(0, turns, 1 + turns // 13):
        at = plot.left + plot.width * (turn + 0.5) / turns, plot.bottom + 1
        canvas.text(str(turn + 1), at, theme.CAPTION, theme.FAINT, "midtop")


def _draw_bands(
    canvas: Canvas, plot: FRect, chances: Chances, turns: int, colours: Mapping[str, Rgb]
) -> None:
    samples, plot_px = [chances.samples[0]._replace(when=0), *chances.samples], canvas.px(plot)
    xs = [plot_px.left + plot_px.width * sample.when / turns for sample in samples]
    floor, lines = [float(plot_px.bottom)] * len(samples), []
    for gang in samples[0].chances:
        tops = [y - plot_px.height * s.chances[gang] for y, s in zip(floor, samples, strict=True)]
        lines.append(list(zip(xs, tops, strict=True)))
        band = [*lines[-1], *zip(reversed(xs), reversed(floor), strict=True)]
        pygame.draw.polygon(canvas.surface, mix(theme.BACKGROUND, colours[gang], 0.6), band)
        floor = tops
    for line in lines[:-1]:
        pygame.draw.aalines(canvas.surface, theme.WHITE, False, line)
