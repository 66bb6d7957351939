"""The line under the table that says what is wanted next."""

from math import dist

from sim.battle.rules import caches, kit, objectives
from sim.battle.state import Figure, State
from sim.narration.names import figure_name, gang_name, prize_name
from sim.ui.orders.commander import Commander
from sim.ui.orders.intent import Tool
from sim.ui.playback.session import Session
from sim.ui.toolkit.keys import Key

_MOVING = "Click the ground to move, a foe to attack"
_TOOLS: dict[Tool, str] = {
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
    figure = figure_name(state, commander.selected)
    if state.phase == "deployment":
        return figure, "Click on the lit ground to deploy, or pick another figure from the list."
    return figure, _what_next(state, commander, state.figures[commander.selected])


def _what_next(state: State, commander: Commander, figure: Figure) -> str:
    if commander.offers and commander.offers.spent:
        return "Nothing is left to do. End the activation with Space."
    if commander.intent.together:
        return "Click where they should all go. Click a friend to leave it out."
    if commander.intent.adding_waypoint:
        return "Click where the walk should turn."
    if commander.intent.routes:
        return "Click where to end, or on the waypoint to stop there. Right-click removes it."
    if commander.intent.tool != "move":
        return _TOOLS[commander.intent.tool]
    if task := _task(state, figure):
        return task
    if not kit.uses_kit(state, figure):
        return f"{_MOVING}. It cannot dig or search."
    what = "a spade to dig" if any(c.disc for c in caches.lying(state)) else "a crate to search"
    return f"{_MOVING}, {what}."


def _task(state: State, figure: Figure) -> str | None:
    """What the scenario asks of it, if that is more than scavenging."""
    if figure.prize:
        return f"Carry {prize_name(state, figure.prize)} to your home zone, and Leave the table."
    if lying := objectives.lying_prizes(state):
        prize = prize_name(state, min(lying, key=lambda each: dist(each.at, figure.at)).id)
        if objectives.defends(state, figure.gang):
            return f"Guard {prize}. {_MOVING}."
        return f"{_MOVING}, {prize} to seize it."
    return f"Hold the lettered circles. {_MOVING}." if state.grounds else None
