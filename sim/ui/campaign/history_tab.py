"""Draw the campaign's history: the battles, the notable weapons, and the dead."""

from pygame import FRect

from sim.campaign import events as ev
from sim.campaign import words
from sim.campaign.state import Item, Member
from sim.ui.campaign.camp_state import CampState
from sim.ui.campaign.column import Column
from sim.ui.campaign.labels import item_label, service
from sim.ui.campaign.portraits import draw_member, two_lines
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import split_box


def draw_history(canvas: Canvas, box: FRect, camp_state: CampState) -> None:
    left, middle, right = split_box(box, 1, 1, 1)
    with camp_state.card(canvas, left, "Battles") as column:
        _battles(column, camp_state)
    with camp_state.card(canvas, middle, "Notable weapons") as column:
        _weapons(column, camp_state)
    with camp_state.card(canvas, right, "The graveyard") as column:
        _graves(column, camp_state)


def write_history(column: Column, camp_state: CampState, of: Member | Item) -> None:
    """Write what has happened to a figure or an item, the latest first."""
    for round_, line in reversed(camp_state.session.history(of)):
        detail = f"Round {round_}. " * bool(round_) + line.detail.removeprefix("= ")
        colour = camp_state.session.colours.get(line.gang or "", theme.EDGE)
        column.log_line(line._replace(dice=(), detail=detail), colour)


def _battles(column: Column, camp_state: CampState) -> None:
    battles = [e for e in camp_state.session.campaign.events if isinstance(e, ev.BattleSettled)]
    for battle in reversed(battles):
        if line := words.describe(camp_state.state, battle):
            colour = camp_state.session.colours.get(battle.winner or "", theme.EDGE)
            column.log_line(line._replace(minor=camp_state.camp.id not in battle.scores), colour)
    if not battles:
        column.note("None has been fought yet.")


def _weapons(column: Column, camp_state: CampState) -> None:
    state, ours = camp_state.state, camp_state.camp.id
    notable = [item for item in state.items.values() if item.name]
    for item in sorted(notable, key=lambda i: (not i.gang, ours not in (i.gang, i.taken_from))):
        where = "Gone for good"
        if item.gang:
            holder = (
                f"Carried by {state.members[item.holder].name}" if item.holder else "In the stash"
            )
            where = f"{holder} of {state.camps[item.gang].gang.name}"
        column.write(item_label(state, item), theme.HEADING, theme.ACCENT, 0)
        column.note(f"{where}." + f" It has felled {item.fellings}." * bool(item.fellings), 8)
        write_history(column, camp_state, item)
        column.skip()
    if not notable:
        fellings = state.terms.experience.notable_fellings
        column.note(
            f"None yet. A gun earns a name by felling {fellings}, or by being taken as a trophy "
            "or from a leader."
        )


def _graves(column: Column, camp_state: CampState) -> None:
    state = camp_state.state
    dead = [member for member in state.members.values() if member.status == "dead"]
    for member in sorted(dead, key=lambda member: member.gang != camp_state.camp.id):
        rest = draw_member(column.canvas, column.row(42, 2), camp_state.session, member)
        gang = state.camps[member.gang].gang.name
        colour = camp_state.session.colours[member.gang]
        about = f"{gang} · {service(member)}"
        two_lines(column.canvas, rest, member.name, about, colour)
        history = camp_state.session.history(member)
        column.canvas.hint(rest, "\n".join([member.name, *(line.headline for _, line in history)]))
        round_, end = history[-1]
        column.note(". ".join(filter(None, [f"Round {round_}: {end.headline}", end.detail])), 12)
    if not dead:
        column.note("Nobody has died yet.")
