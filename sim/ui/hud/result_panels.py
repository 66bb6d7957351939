"""The parts of the result screen: each gang's score, the story of the battle, and the luck."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from sim.battle.state import State
from sim.narration.account import Passage
from sim.narration.luck import Kind, Luck, grade, swing, verdict
from sim.narration.names import gang_name
from sim.narration.scores import breakdown, itemised
from sim.ui.art.looks import look_of
from sim.ui.art.portraits import portrait
from sim.ui.hud.glyphs import Glyph, draw_glyph
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import Rgb, mix
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Scroll

SCORE_HEIGHT = 164
_PROSE = theme.Font(14)
_PASSAGE_GAP = 12
_FACE = 48
# With more parts to a score than this, those that came to nothing are left out.
_MOST_PARTS = 6
_LUCK_LABEL = 136
_LUCK_HEAD = 62
_LUCK_ROW = 31
_LUCK_NOTE = (
    "Each cell gives what came up, and then what was to be expected from the exact odds of those "
    "very rolls. Lucky is one standard deviation better than expected, and very lucky is two. "
    "Initiative, scatter and ruined loot are not counted."
)


def draw_score(canvas: Canvas, box: FRect, state: State, gang: str, colour: Rgb, won: bool) -> None:
    parts, name = itemised(state, gang), gang_name(state, gang)
    total = str(state.totals[gang])
    canvas.control(f"score:{gang}", Control(box, tip=f"{name}\t{total}\n{breakdown(state, gang)}"))
    canvas.panel(box, mix(theme.PANEL, colour, 0.1 * won), colour if won else None, corner=8)
    inner, y = box.inflate(-24, -16), box.top + 26
    numerals = canvas.text(total, (inner.right, y), theme.LARGE, theme.TEXT, "midright")
    room = numerals.left - inner.left - 8
    font = theme.HEADING if canvas.width(name, theme.HEADING) < room else theme.STRONG
    canvas.text(name, (inner.left, y), font, colour, "midleft", room=room)
    members = state.members(gang)
    crowded = len(parts) > _MOST_PARTS
    rows = {part.label: f"{part.points:g}" for part in parts if part.points or not crowded}
    gone = sum(figure.status == "gone" for figure in members)
    safe = gone + sum(figure.standing for figure in members)
    rows["Standing, or got away" if gone else "Still standing"] = f"{safe} of {len(members)}"
    for number, (label, value) in enumerate(rows.items()):
        middle = y + 34 + 86 * number / max(_MOST_PARTS - 2, len(rows) - 1)
        canvas.text(label, (inner.left, middle), theme.BODY, theme.MUTED, "midleft")
        canvas.text(value, (inner.right, middle), theme.STRONG, theme.TEXT, "midright")


def draw_passages(
    canvas: Canvas,
    box: FRect,
    scroll: Scroll,
    passages: Sequence[Passage],
    state: State,
    colours: Mapping[str, Rgb],
) -> None:
    canvas.panel(box)
    view = box.inflate(-28, -24)
    faces = [(_FACE + 8) * bool(passage.figure) for passage in passages]
    texts = [
        canvas.wrap(p.text, _PROSE, view.w - 16 - f) for p, f in zip(passages, faces, strict=True)
    ]
    heights = [
        max(face - 8, theme.TAG.line + 1 + len(lines) * _PROSE.line)
        for lines, face in zip(texts, faces, strict=True)
    ]
    y = scroll.place(canvas, view, sum(heights) + _PASSAGE_GAP * (len(heights) - 1))
    with canvas.clipped(view):
        for passage, lines, height, face in zip(passages, texts, heights, faces, strict=True):
            colour, left = colours.get(passage.gang or "", theme.MUTED), view.left + 12 + face
            canvas.panel(FRect(view.left, y + 2, 3, height - 3), colour, corner=1)
            if figure := state.figures.get(passage.figure or ""):
                face_px = canvas.px(FRect(view.left + 10, y + 1, _FACE, _FACE))
                look = look_of(state, figure, colours[figure.gang])
                canvas.surface.blit(portrait(look, round(_FACE * canvas.scale)), face_px)
            canvas.text(passage.title.upper(), (left, y), theme.TAG, colour)
            canvas.lines(lines, (left, y + theme.TAG.line + 1), _PROSE, theme.TEXT)
            y += height + _PASSAGE_GAP


def draw_luck(
    canvas: Canvas, box: FRect, state: State, lucks: Mapping[str, Luck], colours: Mapping[str, Rgb]
) -> None:
    canvas.panel(box)
    inner = box.inflate(-24, -24)
    rows = [
        FRect(inner.left, inner.top + _LUCK_HEAD + number * _LUCK_ROW, inner.width, _LUCK_ROW)
        for number in range(len(Kind))
    ]
    for number, (kind, row) in enumerate(zip(Kind, rows, strict=True)):
        canvas.panel(row, mix(theme.PANEL, theme.RAISED, 0.5 * (number % 2 == 0)), corner=3)
        canvas.text(kind.label, (row.left + 6, row.centery), theme.BODY, anchor="midleft")
    gangs = FRect(inner.left + _LUCK_LABEL, inner.top, inner.width - _LUCK_LABEL, _LUCK_HEAD)
    for (gang, luck), head in zip(lucks.items(), columns(gangs, len(lucks), 2), strict=True):
        lines = (
            (gang_name(state, gang), theme.STRONG, colours[gang]),
            (verdict(luck), theme.STRONG, _ink(luck)),
            (f"par {swing(luck):+.1f} rolls", theme.SMALL, theme.MUTED),
        )
        for number, (text, font, ink) in enumerate(lines):
            at = head.centerx, head.top + 19 * number
            canvas.text(text, at, font, ink, "midtop", fit=head.width)
        for kind, row in zip(Kind, rows, strict=True):
            _draw_tally(canvas, FRect(head.left, row.top, head.w, row.h), box, kind, luck)
    note = canvas.wrap(_LUCK_NOTE, theme.SMALL, inner.width)
    canvas.lines(note, (inner.left, rows[-1].bottom + 10), theme.SMALL, theme.MUTED)


def _draw_tally(canvas: Canvas, box: FRect, panel: FRect, kind: Kind, luck: Luck) -> None:
    tally, alone = luck[kind], {kind: luck[kind]}
    if not tally.rolls:
        canvas.text("·", box.center, theme.BODY, theme.FAINT, "center")
        return
    tip = (
        f"{kind.label}: {verdict(alone).lower()}\n{kind.over.capitalize()}\t{tally.rolls}\n"
        f"Came up\t{tally.got:g}\nExpected\t{tally.expected:.2f}"
    )
    canvas.hint(box, tip, panel)
    at = box.centerx - 7, box.centery
    got = canvas.text(f"{tally.got:g}", at, theme.STRONG, _ink(alone), "midright")
    at = box.centerx - 3, box.centery
    canvas.text(f"v {tally.expected:.1f}", at, theme.BODY, theme.MUTED, "midleft")
    if level := grade(alone):
        glyph: Glyph = "up" if level > 0 else "down"
        draw_glyph(canvas, glyph, (got.left - 9, box.centery), 9, _ink(alone))


def _ink(luck: Luck) -> Rgb:
    level = grade(luck)
    return theme.RADIATION if level > 0 else theme.DANGER if level else theme.TEXT
