"""Draw the four gangs side by side, from the leader down."""

from pygame import FRect

from sim.campaign.muster import strength
from sim.campaign.state import Camp, Member
from sim.narration.names import title
from sim.ui.campaign import status_text
from sim.ui.campaign.camp_state import CampState
from sim.ui.campaign.column import GAP
from sim.ui.campaign.labels import condition, item_piles, member_tip
from sim.ui.campaign.portraits import draw_member, two_lines
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import columns


def draw_standings(canvas: Canvas, box: FRect, camp_state: CampState) -> None:
    state = camp_state.state
    for camp, cell in zip(state.standings(), columns(box, len(state.camps), GAP), strict=True):
        heading = status_text.place(state, camp) + ": you" * (camp is camp_state.camp)
        with camp_state.card(canvas, cell, heading) as column:
            column.write(camp.gang.name, theme.HEADING, camp_state.session.colours[camp.id], 0)
            column.write(f"{camp.renown} renown", theme.LARGE, gap=0)
            column.note(record(camp), 0)
            points = strength(state, camp.id)
            column.note(f"Fields {points} points · {camp.water} water · {camp.scrap} scrap", GAP)
            for member in state.by_rank(camp.id):
                _draw_row(canvas, column.row(38, 3), camp_state, member)


def record(camp: Camp) -> str:
    return f"Won {camp.wins}, drew {camp.draws}, lost {camp.losses}"


def _draw_row(canvas: Canvas, row: FRect, camp_state: CampState, member: Member) -> None:
    state, rest = camp_state.state, draw_member(canvas, row, camp_state.session, member)
    kit, (status, ink) = state.kit(member), condition(state, member)
    piles = item_piles(state, kit)
    about = [title(member.profile.quality), *["Leader"] * member.leads]
    notable = [item.name for item in kit if item.name]
    if ink != theme.DANGER:
        about, ink = about + (notable or list(piles))[:1], theme.ACCENT if notable else theme.MUTED
    else:
        about.append(status)
    two_lines(canvas, rest, member.name, " · ".join(about), ink)
    canvas.hint(row, member_tip(state, member))
