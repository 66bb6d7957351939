"""All that there is to know about one figure."""

import math
from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace
from pygame import FRect

from sim.battle.apply import apply
from sim.battle.commands import Deploy
from sim.battle.rules import radiation, set_up
from sim.battle.state import Figure, Item, State
from sim.narration import names
from sim.ui import theme
from sim.ui.art.colours import Rgb
from sim.ui.art.tokens import standing_figure
from sim.ui.board.looks import look_of
from sim.ui.canvas import Canvas
from sim.ui.panels.pips import draw_pips

_HEAD = 106
_ROW = 18
# Room is kept for this many items, so that the log does not jump as the pointer moves.
_USUAL_ROWS = 4
_PORTRAIT = 38


def draw_figure_card(
    canvas: Canvas,
    side: FRect,
    state: State,
    figure_id: str | None,
    colours: Mapping[str, Rgb],
    spending_ap: int,
) -> FRect:
    """At the top of the side column. Gives the box that it took."""
    figure = _figure(state, figure_id) if figure_id else None
    rows = Counter(_kit_row(state, figure, item) for item in figure.items) if figure else Counter()
    box = FRect(side.topleft, (side.width, _HEAD + _ROW * max(_USUAL_ROWS, len(rows))))
    canvas.panel(box)
    if figure is None:
        canvas.text(
            "Point at a figure to see its card", box.center, theme.BODY, theme.FAINT, "center"
        )
        return box
    inner = box.inflate(-24, -18)
    _draw_head(canvas, inner, state, figure, colours[figure.gang], spending_ap)
    for number, ((name, note, colour), count) in enumerate(rows.items()):
        y = box.top + _HEAD + _ROW * number + 1
        taken = canvas.text(note, (inner.right, y), theme.SMALL, colour, "midright")
        name += f" x{count}" if count > 1 else ""
        canvas.text(name, (inner.left, y), anchor="midleft", room=taken.left - inner.left - 6)
    return box


def _figure(state: State, figure_id: str) -> Figure:
    """One that has yet to deploy is shown as it will be."""
    if figure_id not in state.figures:
        state = state.copy()
        gang = next(side.id for side in state.setup.sides if figure_id in side.profiles)
        apply(state, set_up.deployment(state, gang, Deploy(figure_id, (0, 0))))
    return state.figures[figure_id]


def _draw_head(
    canvas: Canvas, box: FRect, state: State, figure: Figure, colour: Rgb, spending_ap: int
) -> None:
    px_per_cm = _PORTRAIT * canvas.scale / figure.base_cm
    portrait = standing_figure(look_of(state, figure, colour), px_per_cm, 90)
    frame_px = canvas.px(FRect(box.right - _PORTRAIT, box.top + 3, _PORTRAIT, _PORTRAIT))
    canvas.surface.blit(portrait, portrait.get_rect(center=frame_px.center))
    room, quality = box.width - _PORTRAIT - 8, state.quality(figure)
    canvas.text(figure.name, box.topleft, theme.HEADING, colour, room=room)
    summary = names.figure_summary(figure)
    canvas.text(summary, (box.left, box.top + 26), theme.SMALL, theme.MUTED, room=room)
    stats = f"Fight {quality.fight:+} · toughness {quality.toughness}"
    stats += f" · rads {state.rules.radiation.penalty:+}" if figure.irradiated else ""
    canvas.text(stats, (box.left, box.top + 42), theme.SMALL, theme.MUTED, room=box.width)
    y = box.top + 73
    if not figure.standing:
        canvas.text(figure.status.upper(), (box.left, y), theme.STRONG, theme.DANGER, "midleft")
        return
    if not state.turn:
        figure = replace(figure, ap=figure.allowance)
    draw_pips(canvas, figure, (box.left, y), 6, box.width - 50, spending_ap)
    canvas.text(f"{figure.ap} AP", (box.right, y), theme.STRONG, theme.ACCENT, "midright")


def _kit_row(state: State, figure: Figure, item: Item) -> tuple[str, str, Rgb]:
    name = names.sentence(names.kind_name(state, item.kind))
    if flaw := item.fault or ("damaged" if item.damaged else None):
        return name, flaw, theme.DANGER
    if item.kind in state.rules.gear and state.rules.gear[item.kind].detector:
        loudness = radiation.ping(state, figure) if figure.id in state.figures else 0
        if loudness:
            return name, "pinging" + " ·" * math.ceil(4 * loudness), theme.RADIATION
    found = item.bought_by != figure.gang
    note = _numbers(state, figure, item) or ("found" if found else "")
    return name, note, theme.ACCENT if found else theme.MUTED


def _numbers(state: State, figure: Figure, item: Item) -> str:
    rules = state.rules
    if gun := rules.guns.get(item.kind):
        return f"{gun.dice} x {gun.damage} · {gun.short_cm:g}/{gun.long_cm:g} cm"
    if weapon := rules.blades.get(item.kind) or rules.grenades.get(item.kind):
        return weapon.damage
    if armour := rules.armour.get(item.kind):
        return f"{'worn' if figure.worn == item.id else 'carried'} · armour {armour.armour}"
    return ""
