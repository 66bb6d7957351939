"""Draw the roster, and the chosen figure's numbers, training and history."""

from functools import partial

from pygame import FRect

from sim.campaign import commands as cmd
from sim.campaign import roster
from sim.campaign.state import Member
from sim.narration.kinds import injury_effects
from sim.narration.names import calling, listed, plural, sentence, title
from sim.ui.campaign import status_text
from sim.ui.campaign.camp_state import CampState
from sim.ui.campaign.column import Column
from sim.ui.campaign.history_tab import write_history
from sim.ui.campaign.labels import condition, item_piles, service
from sim.ui.campaign.portraits import draw_member, two_lines
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import columns, split_box
from sim.ui.toolkit.widgets import button

_LESSONS_IN_ROW = 3


def draw_gang(canvas: Canvas, box: FRect, camp_state: CampState) -> None:
    state, members = camp_state.state, camp_state.state.by_rank(camp_state.camp.id)
    left, middle, right = split_box(box, 4, 5, 3.4)
    chosen = next((m for m in members if m.id == camp_state.member), next(iter(members), None))
    with camp_state.card(canvas, left, f"Roster: up to {state.terms.most_fielded} fight") as column:
        for member in members:
            _draw_row(canvas, column.row(48, 4), camp_state, member, chosen=member is chosen)
    if chosen is None:
        return
    with camp_state.card(canvas, middle, "Founder" if chosen.founder else "Recruit") as column:
        _profile(column, camp_state, chosen)
        _training(column, camp_state, chosen)
        _duties(column, camp_state, chosen)
    with camp_state.card(canvas, right, "History") as column:
        write_history(column, camp_state, chosen)


def _draw_row(
    canvas: Canvas, row: FRect, camp_state: CampState, member: Member, *, chosen: bool
) -> None:
    show = partial(camp_state.open_tab, "gang", member.id)
    button(canvas, f"member:{member.id}", row, "", show, chosen=chosen)
    rest = draw_member(canvas, row.inflate(-8, -6), camp_state.session, member)
    text, ink = condition(camp_state.state, member)
    x = rest.right - 6
    taken = canvas.text(text, (x, rest.centery - 8), theme.TAG, ink, "midright")
    if status_text.can_train(camp_state.session, member):
        at = x, rest.centery + 9
        taken.union_ip(canvas.text("Can train", at, theme.TAG, theme.ACCENT, "midright"))
    rest.width -= taken.width + 14
    two_lines(canvas, rest, member.name, calling(camp_state.state.rules, member.profile))


def _profile(column: Column, camp_state: CampState, member: Member) -> None:
    canvas, state, quality = column.canvas, camp_state.state, camp_state.state.quality(member)
    head = Column(canvas, draw_member(canvas, column.row(80, 8), camp_state.session, member))
    canvas.text(member.name, head.row(26, 0).topleft, theme.HEADING, room=head.width)
    head.note(calling(state.rules, member.profile), 2)
    head.note(service(member))
    numbers = {
        "AP": str(quality.ap),
        "Checks": f"{quality.modifier:+}",
        "Fight": f"{quality.fight:+}",
        "Toughness": str(quality.toughness),
        "Points": str(state.points(member)),
    }
    cells = columns(column.row(48, 8), len(numbers))
    for (label, value), cell in zip(numbers.items(), cells, strict=True):
        canvas.panel(cell, theme.BACKGROUND)
        canvas.text(value, (cell.centerx, cell.top + 3), theme.HEADING, anchor="midtop")
        canvas.text(label, (cell.centerx, cell.top + 28), theme.SMALL, theme.MUTED, "midtop")
    column.write(f"Carries: {listed(item_piles(state, state.kit(member)))}.")
    for injury in (state.rules.injuries[key] for key in state.injuries(member)):
        column.write(f"{sentence(injury.name)}: {injury_effects(injury)}.", colour=theme.DANGER)
    if member.misses:
        column.write(f"Laid up for {plural(member.misses, 'game')}.", colour=theme.DANGER)


def _training(column: Column, camp_state: CampState, member: Member) -> None:
    column.caption(f"Training: {member.experience} experience to spend")
    cells: list[FRect] = []
    for key, lesson in roster.lessons(camp_state.state, member).items():
        cells = cells or columns(column.row(42), _LESSONS_IN_ROW)
        label = "Promote: " * (lesson.sort == "quality") + title(key)
        command, note = cmd.Train(member.id, key), f"{lesson.experience} experience"
        tip = camp_state.definition(title(key))
        camp_state.button(
            column.canvas, f"train:{key}", cells.pop(0), label, command, note=note, tip=tip
        )


def _duties(column: Column, camp_state: CampState, member: Member) -> None:
    column.caption("Duties")
    canvas, (rest, lead, dismiss) = column.canvas, columns(column.row(34), 3)
    drinks = camp_state.state.kind(member).drinks
    label = "Back to duty" if member.resting else "Rest"
    tip = "One who rests stays out of battles" + ", and still drinks" * drinks + "."
    camp_state.button(canvas, "rest", rest, label, cmd.Rest(member.id, not member.resting), tip=tip)
    tip = "When a leader is lost, you may choose the next until you march."
    camp_state.button(canvas, "appoint", lead, "Make leader", cmd.Appoint(member.id), tip=tip)
    asks = f"Send {member.name} away?", "Their kit goes to the stash. They will not come back."
    tip = "One less to find water for." * drinks
    camp_state.button(
        canvas, "dismiss", dismiss, "Dismiss", cmd.Dismiss(member.id), tip=tip, asks=asks
    )
