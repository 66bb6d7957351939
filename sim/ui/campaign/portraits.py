"""Draw portraits of figures outside a battle."""

from msgspec.structs import replace
from pygame import FRect

from sim.campaign.state import Member
from sim.ui.art.figure_look import FigureLook
from sim.ui.art.looks import look_in
from sim.ui.art.portraits import portrait
from sim.ui.campaign.column import Column
from sim.ui.campaign.session import CampaignSession
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb


def member_look(session: CampaignSession, member: Member) -> FigureLook:
    state, gang = session.state, member.gang
    profile = replace(member.profile, kit=tuple(item.kind for item in state.kit(member)))
    return look_in(session.colours[gang], state.rules, state.camps[gang].gang, profile)


def draw_face(canvas: Canvas, row: FRect, look: FigureLook) -> FRect:
    """Draw a portrait at the left of a row, and return the rest of the row."""
    box_px = canvas.px(FRect(row.topleft, (row.height, row.height)))
    if box_px.colliderect(canvas.surface.get_clip()):
        canvas.surface.blit(portrait(look, round(row.height * canvas.scale)), box_px)
    return FRect(row.left + row.height + 10, row.top, row.width - row.height - 10, row.height)


def draw_member(canvas: Canvas, row: FRect, session: CampaignSession, member: Member) -> FRect:
    return draw_face(canvas, row, member_look(session, member))


def draw_line_up(column: Column, faces: list[tuple[FigureLook, str]], most_size: float) -> None:
    row = column.row(min(most_size, column.width / max(1, len(faces))))
    for look, tip in faces:
        draw_face(column.canvas, row, look)
        column.canvas.hint(FRect(row.topleft, (row.height, row.height)), tip)
        row.left += row.height


def two_lines(canvas: Canvas, box: FRect, name: str, note: str, ink: Rgb = theme.MUTED) -> None:
    canvas.text(name, (box.left, box.centery - 8), theme.STRONG, anchor="midleft", room=box.width)
    canvas.text(note, (box.left, box.centery + 9), theme.SMALL, ink, "midleft", room=box.width)
