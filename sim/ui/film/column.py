"""The column beside a film's table: the turn, each gang with its score, and the captions."""

from collections.abc import Mapping

from pygame import FRect

from sim.battle.state import Figure, State
from sim.narration.commentary import Remark
from sim.narration.names import gang_name
from sim.ui.art import marks
from sim.ui.art.looks import look_of
from sim.ui.art.portraits import portrait
from sim.ui.film.captions import Captions
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb, mix

_MARGIN = 12
_GANG = 64
_INDENT, _BETWEEN = 11, 10
_REASON_SHARE = 0.35
_FACE, _LEAST_FACE = 34, 26
_NEWEST = theme.Font(16, bold=True)
_NAME = theme.Font(15, bold=True)
_SCORE = theme.Font(22, bold=True)
_FALLEN_ALPHA = 70


def draw_column(
    canvas: Canvas,
    box: FRect,
    state: State,
    colours: Mapping[str, Rgb],
    captions: Captions,
    verdict: str | None,
) -> None:
    """With a verdict, that stands in place of the turn."""
    canvas.panel(box, theme.BACKGROUND, corner=0)
    page, setup = box.inflate(-2 * _MARGIN, -2 * _MARGIN), state.setup
    canvas.text("GLOWLANDS", (page.left, page.top - 2), theme.TAG, theme.RADIATION)
    when = verdict or (f"Turn {state.turn} of {setup.last_turn}" if state.turn else "The set-up")
    font = theme.HEADING if verdict else _SCORE
    canvas.text(when, (page.left, page.top + 29), font, anchor="midleft", fit=page.width)
    where = f"{setup.scenario.name} · {setup.map.name}"
    canvas.text(where, (page.left, page.top + 44), theme.BODY, theme.MUTED, fit=page.width)
    top = page.top + 72
    for gang in state.totals:
        _draw_gang(canvas, FRect(page.left, top, page.width, _GANG), state, gang, colours[gang])
        top += _GANG + 6
    rest = FRect(page.left, top + 8, page.width, page.bottom - top - 8)
    _draw_captions(canvas, rest, captions, colours)


def draw_faces(canvas: Canvas, row: FRect, state: State, gang: str, colour: Rgb) -> None:
    """As large as the row allows. In a very large gang they overlap."""
    members = state.members(gang)
    side = min(row.height, max(_LEAST_FACE, row.width / max(1, len(members))))
    top = row.centery - side / 2
    step = min(side, (row.width - side) / max(1, len(members) - 1))
    for number, figure in enumerate(members):
        _draw_face(canvas, FRect(row.left + number * step, top, side, side), state, figure, colour)


def _draw_face(canvas: Canvas, box: FRect, state: State, figure: Figure, colour: Rgb) -> None:
    box_px = canvas.px(box)
    face = portrait(look_of(state, figure, colour), box_px.height).copy()
    face.set_alpha(255 if figure.standing else _FALLEN_ALPHA)
    if figure.id == state.active:
        canvas.dot(box.center, box.height * 0.44, theme.WHITE, hollow=True)
    canvas.surface.blit(face, box_px)
    if figure.status == "down":
        icon = marks.icon("down", box_px.height // 2)
        canvas.surface.blit(icon, icon.get_rect(center=box_px.center))
    elif figure.status == "dead":
        font = theme.Font(box.height * 0.8)
        canvas.text("\N{MULTIPLICATION SIGN}", box.center, font, theme.DANGER, "center")


def _draw_gang(canvas: Canvas, box: FRect, state: State, gang: str, colour: Rgb) -> None:
    canvas.panel(box, mix(theme.PANEL, colour, 0.1))
    inside, middle = box.inflate(-16, 0), box.top + 16
    total = str(state.totals[gang])
    points = canvas.text(total, (inside.right, middle), _SCORE, anchor="midright")
    name, room = gang_name(state, gang), points.left - inside.left - 8
    canvas.text(name, (inside.left, middle), _NAME, colour, "midleft", fit=room)
    row = FRect(box.left + 3, box.bottom - _FACE - 2, box.width - 6, _FACE)
    draw_faces(canvas, row, state, gang, colour)


def _draw_captions(
    canvas: Canvas, box: FRect, captions: Captions, colours: Mapping[str, Rgb]
) -> None:
    """The newest remark is large. The reason keeps to the foot, where nothing jostles it."""
    floor = box.bottom
    if reason := captions.reason:
        lines = canvas.wrap(reason.text, theme.BODY, box.width - _INDENT)
        height = (
            min(len(lines), int(box.height * _REASON_SHARE // theme.BODY.line)) * theme.BODY.line
        )
        foot = FRect(box.left, box.bottom - height, box.width, height + 1)
        _draw_remark(canvas, foot, reason, theme.BODY, theme.ACCENT, colours)
        floor = foot.top - _BETWEEN
    top = box.top
    for age, remark in enumerate(captions.remarks):
        font, colour = (theme.BODY, theme.MUTED) if age else (_NEWEST, theme.TEXT)
        height = len(canvas.wrap(remark.text, font, box.width - _INDENT)) * font.line
        if age and top + height > floor:
            break
        rest = FRect(box.left, top, box.width, floor - top)
        _draw_remark(canvas, rest, remark, font, colour, colours)
        top += height + _BETWEEN


def _draw_remark(
    canvas: Canvas,
    box: FRect,
    remark: Remark,
    font: theme.Font,
    colour: Rgb,
    colours: Mapping[str, Rgb],
) -> None:
    """Cut short if it is longer than the box."""
    room, fit = box.width - _INDENT, max(1, int(box.height // font.line))
    lines = canvas.wrap(remark.text, font, room)
    lines = (*lines[: fit - 1], " ".join(lines[fit - 1 :])) if len(lines) > fit else lines
    for number, line in enumerate(lines):
        at = box.left + _INDENT, box.top + number * font.line
        canvas.text(line, at, font, colour, room=room)
    stripe = FRect(box.left, box.top + 2, 3, len(lines) * font.line - 3)
    canvas.panel(stripe, colours.get(remark.gang or "", theme.EDGE), corner=1)
