"""Show how the campaign came out."""

from pygame import FRect

from sim.campaign.commands import PlayOn
from sim.narration.names import calling, plural
from sim.ui.campaign import status_text
from sim.ui.campaign.camp_state import CampState
from sim.ui.campaign.campfire_art import draw_campfire
from sim.ui.campaign.column import GAP, Column
from sim.ui.campaign.labels import service
from sim.ui.campaign.portraits import draw_member, two_lines
from sim.ui.campaign.standings_tab import record
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import split_box


def draw_ending(canvas: Canvas, box: FRect, camp_state: CampState) -> None:
    main, side = split_box(box, 2, 1)
    with camp_state.card(canvas, main, "The end") as column:
        _verdict(column, camp_state)
        for number, camp in enumerate(camp_state.state.standings(), 1):
            row, colour = column.row(54, 6), camp_state.session.colours[camp.id]
            canvas.panel(row, theme.RAISED, colour if camp is camp_state.camp else None)
            canvas.text(str(number), (row.left + 26, row.centery), theme.LARGE, colour, "center")
            two_lines(canvas, row.inflate(-200, 0).move(-44, 0), camp.gang.name, record(camp))
            at = row.right - 16, row.centery
            canvas.text(f"{camp.renown} renown", at, theme.HEADING, anchor="midright")
        note = f"{plural(camp_state.state.terms.more_battles, 'more battle')}, and a new reckoning"
        column.skip()
        on = FRect(column.row(52).topleft, (280, 52))
        camp_state.button(canvas, "play_on", on, "Play on", PlayOn(), note=note)
    with camp_state.card(canvas, side, "Those who saw it through") as column:
        draw_campfire(canvas, column.row(220), camp_state.session)
        for member in camp_state.state.by_rank(camp_state.camp.id):
            rest = draw_member(canvas, column.row(44), camp_state.session, member)
            canvas.hint(rest, calling(camp_state.state.rules, member.profile))
            two_lines(canvas, rest, member.name, "Founder · " * member.founder + service(member))


def _verdict(column: Column, camp_state: CampState) -> None:
    state, camp = camp_state.state, camp_state.camp
    first, battles = state.standings()[0], plural(state.round, "battle")
    if first is camp:
        column.write("The Glowlands are yours", theme.TITLE, theme.RADIATION)
        story = f"After {battles}, no name carries further than {camp.gang.name}."
    else:
        column.write("The Glowlands are lost", theme.TITLE, theme.DANGER)
        story = f"After {battles}, the wastes belong to {first.gang.name}."
        story += f" You finish {status_text.place(state, camp)}."
    column.write(story, theme.Font(16), gap=GAP)
    ours = [member for member in state.members.values() if member.gang == camp.id]
    founders = [member for member in ours if member.founder]
    left = sum(member.status == "serving" for member in founders)
    graves = plural(sum(member.status == "dead" for member in ours), "grave")
    told = f"Founders still with you: {left} of {len(founders)}. You dug {graves}."
    if (best := max(ours, key=lambda member: member.fellings)).fellings:
        told += f" Nobody felled more than {best.name}, with {best.fellings}."
    column.write(told, colour=theme.MUTED, gap=20)
