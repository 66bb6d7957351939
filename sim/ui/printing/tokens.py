"""Tokens for all that the rules keep track of."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.units import cm, mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Spacer

from sim.content.fields import Problem
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.ui.printing.discs import disc_count
from sim.ui.printing.order import PAPERS, Order
from sim.ui.printing.pages import Painted, Section, room
from sim.ui.printing.text import text

_SQUARE = 18 * mm
# As many as the usual map marks.
_LEAST_MARKERS = 8
_LOOT, _NERVE, _HARM, _GUN, _RADS = "#a16207", "#1d4ed8", "#b91c1c", "#404040", "#15803d"
_ADVICE = (
    "Glue the sheet to card, and cut along the thin lines. The round markers are at their true "
    "size. Put a square beside the figure, gun or place that it is about."
)


class _Token(NamedTuple):
    name: str
    note: str
    colour: str


def token_sheets(order: Order) -> Section:
    rules, width = order.rules, room(order.paper)[0]
    set_up = rules.set_up
    if set_up.marker_cm * cm > width:
        cause = f"markers of {set_up.marker_cm:g} cm do not fit on {PAPERS[order.paper]}"
        mend = "Leave the tokens out, or lower marker_cm"
        raise ContentError(rules.name, [Problem("set_up", cause, mend)])
    marked = max([_LEAST_MARKERS, *(len(map_.hiding_places) for map_ in order.maps)])
    count = marked + rules.gangs.most_gangs + int(disc_count(rules) * set_up.stashes)
    markers = [_Token("Hiding place", f"search: {rules.ap.search} AP", _LOOT)] * count
    return Section(
        "to_scale",
        [
            text(_ADVICE, lead="Tokens."),
            Spacer(0, 2 * mm),
            *_rows(markers, set_up.marker_cm * cm, width, round_=True),
            Spacer(0, 2 * mm),
            *_rows(_squares(rules), _SQUARE, width, round_=False),
        ],
    )


def _squares(rules: Ruleset) -> list[_Token]:
    ap, shot, rads, radiation = rules.ap, rules.shooting, rules.radiation, rules.switches.radiation
    caches = disc_count(rules) * bool(rules.scoring.cache)
    gang = rules.gangs.most_figures
    half, few = -(-gang // 2), -(-gang // 4)
    counts = {
        _Token("Cache", f"{rules.scoring.cache} points", _LOOT): caches,
        _Token("Located", f"take: {ap.quick_dig} AP", _LOOT): caches // 2,
        _Token("Searched", "nothing left", _LOOT): half,
        _Token("Acted", "this turn", _GUN): gang,
        _Token("Overwatch", f"{shot.overwatch:+} to hit", _NERVE): half,
        _Token("Pinned", "loses AP", _NERVE): half * bool(shot.pin_ap or rads.shock_ap),
        _Token("Panicked", f"rally: {rules.nerve.passes_on}+", _NERVE): half,
        _Token("Jammed", f"clear: {ap.clear_jam} AP", _GUN): few * ("jammed" in shot.problems),
        _Token("Empty", f"reload: {ap.reload} AP", _GUN): few * ("empty" in shot.problems),
        _Token("Broken", f"repair: {ap.repair} AP", _GUN): few * ("broken" in shot.problems),
        _Token("Dose", f"-{rads.dose_ap} AP", _RADS): gang * radiation,
        _Token("Irradiated", f"{rads.penalty:+} to rolls", _RADS): half * radiation,
        _Token("Wound", "one lost", _HARM): half,
        _Token("Down", f"first aid: {ap.first_aid} AP", _HARM): half,
        _Token("Dead", f"loot: {ap.loot} AP", _HARM): few,
    }
    return [token for token, count in counts.items() for _ in range(count)]


def _rows(
    tokens: Sequence[_Token], size: float, width: float, *, round_: bool
) -> Iterator[Flowable]:
    """Squares share their edges, so one cut does for two."""
    across = int(width / size)
    for first in range(0, len(tokens), across):
        yield Painted(width, size, partial(_draw_row, tokens[first : first + across], size, round_))


def _draw_row(tokens: Sequence[_Token], size: float, round_: bool, canvas: Canvas) -> None:
    half = _SQUARE / 2
    for number, token in enumerate(tokens):
        canvas.saveState()
        canvas.translate((number + 0.5) * size, size / 2)
        canvas.setLineWidth(0.3)
        if round_:
            canvas.circle(0, 0, size / 2)
        else:
            canvas.rect(-size / 2, -size / 2, size, size)
        canvas.scale(size / _SQUARE, size / _SQUARE)
        canvas.setStrokeColor(HexColor(token.colour))
        canvas.setLineWidth(1)
        inner = half - 0.9 * mm
        canvas.roundRect(-inner, -inner, 2 * inner, 2 * inner, inner if round_ else 1.5 * mm)
        name = text(token.name, 6.5 if round_ else 8, bold=True, centred=True)
        note = text(token.note, 5 if round_ else 6, centred=True)
        name.wrap(_SQUARE, _SQUARE)
        name.drawOn(canvas, -half, -1)
        note.drawOn(canvas, -half, -2 - note.wrap(_SQUARE, _SQUARE)[1])
        canvas.restoreState()
