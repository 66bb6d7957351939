"""The one card that says what a click would do: its cost, its odds, its risks and the ways."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from pygame import FRect

from sim.narration.names import sentence
from sim.ui.orders.odds import percent
from sim.ui.orders.preview import Odds, Preview
from sim.ui.orders.wording import in_words
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb, mix
from sim.ui.toolkit.keys import Key

_MOST_WIDTH = 270
_MARGIN = 9
_RULE = 7


class _Row(NamedTuple):
    left: str
    right: str = ""
    ink: Rgb = theme.TEXT
    font: theme.Font = theme.SMALL
    lit: bool = False
    #: Whether a line divides it from the row above.
    ruled: bool = False

    @property
    def height(self) -> float:
        return self.font.line + _RULE * self.ruled

    @property
    def right_font(self) -> theme.Font:
        return theme.SMALL if self.font.stencil else self.font._replace(bold=True)


class Card(NamedTuple):
    rows: list[_Row]
    size: tuple[float, float]
    edge: Rgb

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, theme.BACKGROUND, self.edge)
        inner, y = box.inflate(-2 * _MARGIN, 0), box.top + _MARGIN - 3
        for row in self.rows:
            if row.ruled:
                canvas.panel(FRect(inner.left, y + 3, inner.width, 1), theme.EDGE, corner=0)
            y += row.height
            line = FRect(inner.left, y - row.font.line, inner.width, row.font.line)
            if row.lit:
                canvas.panel(line.inflate(10, 1), mix(theme.PANEL, theme.CHOSEN, 0.25), corner=0)
            right = canvas.text(row.right, line.midright, row.right_font, row.ink, "midright")
            room = right.left - line.left + 2
            canvas.text(row.left, line.midleft, row.font, row.ink, "midleft", room=room)


def card_of(canvas: Canvas, preview: Preview) -> Card | None:
    if not (rows := [part for row in _rows(preview) for part in _wrapped(canvas, row)]):
        return None
    width = max(
        canvas.width(row.left, row.font)
        + canvas.width(row.right, row.right_font)
        + 16 * bool(row.right)
        for row in rows
    )
    size = (
        min(width, _MOST_WIDTH + 40) + 2 * _MARGIN,
        sum(row.height for row in rows) + 2 * _MARGIN - 6,
    )
    return Card(rows, size, theme.DANGER if preview.refusal else theme.EDGE)


def _wrapped(canvas: Canvas, row: _Row) -> Iterator[_Row]:
    if row.right:
        yield row
        return
    for number, line in enumerate(canvas.wrap(row.left, row.font, _MOST_WIDTH)):
        yield row._replace(left=line, ruled=row.ruled and not number)


def _rows(preview: Preview) -> Iterator[_Row]:
    if preview.label:
        cost = f"{preview.cost_ap} AP" if preview.cost_ap or preview.path else ""
        yield _Row(sentence(preview.label), cost, theme.TEXT, theme.STRONG)
    if preview.refusal:
        yield _Row(sentence(in_words(preview.refusal)), ink=theme.DANGER, font=theme.TAG)
    if preview.odds:
        yield from _odds(preview.odds)
    if preview.allowed:
        yield from _risks(preview)
    for number, way in enumerate(preview.ways):
        ink, ap = (theme.FAINT, "") if way.ap is None else (theme.TEXT, f"{way.ap} AP")
        yield _Row(way.label, ap, ink, theme.TAG, way.chosen, ruled=not number)
        risky = way.kind == "through"
        yield _Row(way.risk, ink=theme.ACCENT if risky else theme.MUTED, lit=way.chosen)
    if sum(way.ap is not None for way in preview.ways) > 1:
        yield _Row(f"{Key.WAY.cap} chooses another way", ink=theme.CHOSEN)


def _risks(preview: Preview) -> Iterator[_Row]:
    yield from (_Row(sentence(warning), ink=theme.ACCENT) for warning in preview.warnings)
    if preview.caution:
        yield _Row(preview.caution.question, ink=theme.DANGER, font=theme.TAG)
    if preview.stop:
        yield _Row(f"May stop at the dot, for {preview.stop_ap} AP", ink=theme.ACCENT)
    yield from (_Row(sentence(note), ink=theme.MUTED) for note in preview.notes)
    if preview.unfinished and not preview.ways:
        yield _Row(f"{preview.whole_ap} AP for all the way", ink=theme.MUTED)
    if attacks := preview.attacks:
        felled = percent(1 - prod(1 - attack.fell for attack in attacks))
        later = all(attack.next_turn for attack in attacks)
        who = "1 enemy attacks" if len(attacks) == 1 else f"{len(attacks)} enemies attack"
        lost = "Felled" if attacks[0].wounds == 1 else "Share of wounds lost"
        yield _Row(f"{lost} if {who}{' next turn' * later}", felled, theme.DANGER)
    elif attacks is not None:
        yield _Row("No enemy can get at it there", ink=theme.MUTED)


def _odds(odds: Odds) -> Iterator[_Row]:
    yield _Row(odds.subtitle, ink=theme.MUTED)
    yield _Row(
        odds.chance[0], " · ".join(filter(None, [odds.chance[1], odds.risk])), font=theme.LARGE
    )
    yield from (_Row(*row, ruled=not number) for number, row in enumerate(odds.rows))
    if odds.summary:
        yield _Row(*odds.summary, theme.ACCENT)
    for number, row in enumerate(odds.follow_up):
        yield _Row(*row, theme.MUTED, ruled=not number)
