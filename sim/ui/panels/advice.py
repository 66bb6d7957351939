"""The line under the table that says what is wanted next."""

from sim.narration.names import figure_name, gang_name
from sim.ui.keys import Key
from sim.ui.orders.commander import Commander
from sim.ui.orders.intent import Tool
from sim.ui.session import Session

_TOOLS: dict[Tool, str] = {
    "move": "Click the ground to move, an enemy to attack, a crate to search.",
    "shoot": "Click an enemy to shoot. Right-click to cancel.",
    "fight": "Click an enemy to close in and fight. Right-click to cancel.",
    "leap": "Click where to land, near a mark, to run up and leap. Right-click to cancel.",
    "climb": "Click where to land, near a mark, to walk up and climb. Right-click to cancel.",
    "throw": "Click where the grenade should land. Right-click to cancel.",
    "drag": "Click where to drag your friend. Right-click to cancel.",
}


def advice(session: Session, commander: Commander) -> tuple[str, str]:
    """Who is to play, and what they should know."""
    state = session.state
    if state.decider is None:
        return "", ""
    who = figure_name(state, state.active) if state.active else gang_name(state, state.decider)
    if session.handed_over and not session.awaits_person:
        return who, f"The AI is playing for you. {Key.BACK.cap} takes command back."
    if not session.awaits_person:
        return who, "Thinking…" if session.caught_up else ""
    if commander.selected is None or state.phase == "hiding":
        return who, "Add one hiding place, anywhere on the lit ground. Anyone may search it."
    who = figure_name(state, commander.selected)
    if state.phase == "deployment":
        return who, "Click in your home zone to deploy, or pick another figure from the list."
    if commander.offers and commander.offers.spent:
        return who, "Nothing is left to do. End the activation with Space."
    if commander.intent.marking:
        return who, "Click where the walk should turn."
    if commander.intent.routes:
        return who, "Click where to end, or on the waypoint to stop there. Right-click removes it."
    free = state.active is None and commander.intent.tool == "move"
    return who, _TOOLS[commander.intent.tool] + " Or pick another." * free
