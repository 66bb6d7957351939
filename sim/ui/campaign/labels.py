"""Describe a member's condition and kit in few words."""

from sim.campaign.muster import war_party
from sim.campaign.state import Item, Member, State
from sim.campaign.words import item_name
from sim.narration.names import calling, listed, plural, sentence
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import Rgb


def condition(state: State, member: Member) -> tuple[str, Rgb]:
    """Say whether a member will be in the next battle, and in what state."""
    thirst = ", parched" * bool(member.dry)
    if member.misses:
        return f"Misses {plural(member.misses, 'game')}{thirst}", theme.DANGER
    if member not in war_party(state, member.gang):
        return ("Resting" if member.resting else "In reserve") + thirst, theme.MUTED
    return ("Parched", theme.DANGER) if thirst else ("Ready", theme.RADIATION)


def service(member: Member) -> str:
    """Sum up a member's service, as in `3 battles · felled 2`."""
    return plural(member.battles, "battle") + f" · felled {member.fellings}" * bool(member.fellings)


def item_label(state: State, item: Item) -> str:
    return sentence(item_name(state, item)) + " (broken)" * item.broken


def item_piles(state: State, items: list[Item]) -> dict[str, list[Item]]:
    """Group identical items under labels such as `Anti-Rad x3`, the dearest first."""
    piles: dict[str, list[Item]] = {}
    for item in sorted(items, key=lambda item: (-state.rules.items[item.kind].cost, item.kind)):
        piles.setdefault(item_label(state, item), []).append(item)
    return {label + f" x{len(pile)}" * (len(pile) > 1): pile for label, pile in piles.items()}


def member_tip(state: State, member: Member) -> str:
    carries = f"Carries: {listed(item_piles(state, state.kit(member)))}"
    about = calling(state.rules, member.profile), condition(state, member)[0], carries
    return "\n".join([member.name, *about])
