"""What is remembered: the battles, the notable weapons, and the dead."""

from pygame import FRect

from sim.campaign import events as ev
from sim.campaign import words
from sim.campaign.state import Item, Member
from sim.ui.campaign.camp_state import Desk
from sim.ui.campaign.column import Column, shares
from sim.ui.campaign.labels import item_label, service
from sim.ui.campaign.portraits import draw_member, two_lines
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas


def draw_annals(canvas: Canvas, box: FRect, desk: Desk) -> None:
    left, middle, right = shares(box, 1, 1, 1)
    with desk.card(canvas, left, "Battles") as column:
        _battles(column, desk)
    with desk.card(canvas, middle, "Notable weapons") as column:
        _weapons(column, desk)
    with desk.card(canvas, right, "The graveyard") as column:
        _graves(column, desk)


def write_history(column: Column, desk: Desk, of: Member | Item) -> None:
    """The latest first."""
    for round_, line in reversed(desk.journey.history(of)):
        detail = f"Round {round_}. " * bool(round_) + line.detail.removeprefix("= ")
        colour = desk.journey.colours.get(line.gang or "", theme.EDGE)
        column.tell(line._replace(dice=(), detail=detail), colour)


def _battles(column: Column, desk: Desk) -> None:
    battles = [e for e in desk.journey.campaign.events if isinstance(e, ev.BattleSettled)]
    for battle in reversed(battles):
        if line := words.describe(desk.state, battle):
            colour = desk.journey.colours.get(battle.winner or "", theme.EDGE)
            column.tell(line._replace(minor=desk.camp.id not in battle.scores), colour)
    if not battles:
        column.note("None has been fought yet.")


def _weapons(column: Column, desk: Desk) -> None:
    state, ours = desk.state, desk.camp.id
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
        write_history(column, desk, item)
        column.skip()
    if not notable:
        fellings = state.terms.experience.notable_fellings
        column.note(
            f"None yet. A gun earns a name by felling {fellings}, or by being taken as a trophy "
            "or from a leader."
        )


def _graves(column: Column, desk: Desk) -> None:
    state = desk.state
    dead = [member for member in state.members.values() if member.status == "dead"]
    for member in sorted(dead, key=lambda member: member.gang != desk.camp.id):
        rest = draw_member(column.canvas, column.row(42, 2), desk.journey, member)
        gang, colour = state.camps[member.gang].gang.name, desk.journey.colours[member.gang]
        about = f"{gang} · {service(member)}"
        two_lines(column.canvas, rest, member.name, about, colour)
        history = desk.journey.history(member)
        column.canvas.hint(rest, "\n".join([member.name, *(line.headline for _, line in history)]))
        round_, end = history[-1]
        column.note(". ".join(filter(None, [f"Round {round_}: {end.headline}", end.detail])), 12)
    if not dead:
        column.note("Nobody has died yet.")
