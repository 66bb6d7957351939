"""The column beside a film's table: the turn, each gang with its score, and the captions."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from sim.battle.rules.scoring import score
from sim.battle.state import Figure, State
from sim.narration.names import gang_name
from sim.ui import theme
from sim.ui.art import marks
from sim.ui.art.colours import Rgb, mix
from sim.ui.art.portraits import portrait
from sim.ui.board.looks import look_of
from sim.ui.canvas import Canvas
from sim.ui.film.captions import Caption

_MARGIN = 12
_GANG = 64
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
    captions: Sequence[Caption],
    verdict: str | None,
) -> None:
    """With a verdict, that stands in place of the turn."""
    canvas.panel(box, theme.BACKGROUND, corner=0)
    page, setup = box.inflate(-2 * _MARGIN, -2 * _MARGIN), state.setup
    canvas.text("GLOWLANDS", (page.left, page.top - 2), theme.TAG, theme.RADIATION)
    when = verdict or (f"Turn {state.turn} of {setup.last_turn}" if state.turn else "The set-up")
    font = canvas.fitted(when, theme.HEADING if verdict else _SCORE, page.width)
    canvas.text(when, (page.left, page.top + 29), font, anchor="midleft", room=page.width)
    where = f"{setup.scenario.name} · {setup.map.name}"
    font = canvas.fitted(where, theme.BODY, page.width)
    canvas.text(where, (page.left, page.top + 44), font, theme.MUTED, room=page.width)
    top = page.top + 72
    for gang in state.gangs:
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
        canvas.text(
            "\N{MULTIPLICATION SIGN}",
            box.center,
            theme.Font(box.height * 0.8),
            theme.DANGER,
            "center",
        )


def _draw_gang(canvas: Canvas, box: FRect, state: State, gang: str, colour: Rgb) -> None:
    canvas.panel(box, mix(theme.PANEL, colour, 0.1))
    inside, middle = box.inflate(-16, 0), box.top + 16
    total = str(score(state, gang).total)
    points = canvas.text(total, (inside.right, middle), _SCORE, anchor="midright")
    name, room = gang_name(state, gang), points.left - inside.left - 8
    font = canvas.fitted(name, _NAME, room)
    canvas.text(name, (inside.left, middle), font, colour, "midleft", room=room)
    row = FRect(box.left + 3, box.bottom - _FACE - 2, box.width - 6, _FACE)
    draw_faces(canvas, row, state, gang, colour)


def _draw_captions(
    canvas: Canvas, box: FRect, captions: Sequence[Caption], colours: Mapping[str, Rgb]
) -> None:
    """The newest is large, and has its reason. The rest stay for as long as there is room."""
    top, left, room = box.top, box.left + 11, box.width - 11
    for age, caption in enumerate(captions):
        parts = [(caption.text, theme.BODY, theme.MUTED)]
        if not age:
            reason = caption.reason or ""
            parts = [(caption.text, _NEWEST, theme.TEXT), (reason, theme.BODY, theme.ACCENT)]
        bottom = top
        for text, font, colour in parts:
            lines, fit = canvas.wrap(text, font, room), int((box.bottom - bottom) // font.line)
            if age and len(lines) > fit:
                return
            for number, line in enumerate(lines[:fit], 1):
                words = " ".join(lines[number - 1 :]) if number == fit else line
                canvas.text(words, (left, bottom), font, colour, room=room)
                bottom += font.line
        stripe = colours.get(caption.gang or "", theme.EDGE)
        canvas.panel(FRect(box.left, top + 2, 3, bottom - top - 3), stripe, corner=1)
        top = bottom + 10
