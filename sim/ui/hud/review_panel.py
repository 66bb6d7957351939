"""A person's costliest decisions, each with the better move and a button to play on from it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sim.ui.playback.review import Mistake, Review
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.layout import GAP
from sim.ui.toolkit.widgets import button

_ROW = 124
_HOW = (
    "Walks, shots and stops, beside the hard AI's plan for the same figure, by what could be known "
    "then and not by how the dice fell. Points count the risk of doses and of being felled. "
    "Point at one to see it on the table."
)


def pointed_at(canvas: Canvas, review: Review) -> Mistake | None:
    keys = ((f"mistake:{n}", f"play_on:{n}") for n in range(len(review.mistakes)))
    return next(
        (m for m, own in zip(review.mistakes, keys, strict=True) if canvas.hovered in own), None
    )


def draw_review(
    canvas: Canvas, box: FRect, review: Review, play_on: Callable[[Mistake], object] | None
) -> None:
    canvas.panel(box)
    inner = box.inflate(-24, -20)
    lines = canvas.wrap(_HOW, theme.SMALL, inner.width)
    top = canvas.lines(lines, inner.topleft, theme.SMALL, theme.MUTED) + 8
    if not (review.done and review.mistakes):
        text = (
            "It would have done nothing much better." if review.done else "Going over your moves…"
        )
        canvas.text(text, (inner.left, top + 10), theme.STRONG)
        return
    for number, mistake in enumerate(review.mistakes):
        row = FRect(inner.left, top + number * (_ROW + GAP), inner.width, _ROW)
        lit = canvas.control(f"mistake:{number}", Control(row))
        canvas.panel(row, theme.BACKGROUND, theme.CHOSEN if lit else None)
        words = row.inflate(-20, -14)
        cost = f"about {mistake.points:.0f} points worse"
        taken = canvas.text(cost, words.topright, theme.STRONG, theme.DANGER, "topright")
        told = f"Turn {mistake.state.turn} · {mistake.told}"
        canvas.text(told, words.topleft, theme.STRONG, fit=taken.left - words.left - 8)
        lines = canvas.wrap(f"Better: {mistake.better.text}", theme.BODY, words.width)[:3]
        canvas.lines(lines, (words.left, words.top + 24), theme.BODY, theme.MUTED)
        if play_on:
            cell = FRect(words.right - 150, words.bottom - 26, 150, 26)
            tip = "As a new battle, with the face-down discs and the dice dealt afresh."
            go = partial(play_on, mistake)
            button(canvas, f"play_on:{number}", cell, "Play on from here", go, tip=tip)
