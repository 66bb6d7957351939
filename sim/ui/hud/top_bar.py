"""The turn, whose activation it is, and the score if the battle ended now."""

from collections.abc import Mapping

from pygame import FRect

from sim.battle.setup import HUMAN
from sim.battle.state import State
from sim.narration.glossary import Glossary
from sim.narration.names import figure_name, gang_name
from sim.narration.scores import breakdown
from sim.narration.wilds import effects
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import Rgb, mix

_PHASES = {"hiding": "Hiding places", "deployment": "Deployment"}
_PHASE_TERMS = {"hiding": "hiding place", "deployment": "deploys"}
_TASKS = {"hiding": "hide a crate", "deployment": "deploy", "action": "move"}
_TURN = 170
_BANNER = 270
_GANG_GAP = 5


def draw_top_bar(
    canvas: Canvas, box: FRect, state: State, colours: Mapping[str, Rgb], glossary: Glossary
) -> None:
    scores = FRect(box.left + _TURN + _BANNER, box.top + 4, 0, box.height - 8)
    scores.width = box.right - scores.left
    left, setup = _draw_scores(canvas, scores, state, colours), state.setup
    when = _PHASES.get(state.phase, f"Turn {state.turn} of {setup.last_turn}")
    turn = canvas.text(when, (box.left, box.top - 1), theme.HEADING, fit=_TURN - 8)
    canvas.control("turn", Control(turn, tip=str(glossary[_PHASE_TERMS.get(state.phase, "turn")])))
    where = f"{setup.scenario.name} · {setup.map.name}"
    place = canvas.text(where, (box.left, box.top + 19), theme.SMALL, theme.MUTED, fit=_TURN - 8)
    weather = f"{setup.condition.name}. {effects(setup.condition)}" if setup.condition else ""
    tip = "\n".join(filter(None, [where, " ".join(setup.scenario.description.split()), weather]))
    canvas.control("scenario", Control(place, tip=tip))
    banner = FRect(box.left + _TURN, box.top + 3, left - box.left - _TURN - 8, box.height - 3)
    if gang := playing(state):
        _draw_banner(canvas, banner, state, gang, colours[gang])


def playing(state: State) -> str | None:
    """Return the gang whose turn it is."""
    if state.phase == "over":
        return None
    if state.active:
        return state.figures[state.active].gang
    # Between two creatures' moves, the decider is still whoever ended the gangs' turn.
    spent = state.phase == "action" and not any(f.ready for f in state.members(state.decider or ""))
    return None if spent else state.decider


def _draw_banner(canvas: Canvas, box: FRect, state: State, gang: str, colour: Rgb) -> None:
    """A person's is filled with the gang's colour, and the AI's is only edged with it."""
    people = [side.id for side in state.setup.sides if side.player == HUMAN]
    task, name = _TASKS.get(state.phase, "move"), gang_name(state, gang)
    text = f"{name} to {task}"
    if people == [gang]:
        text = "Your move" if task == "move" else f"Your turn to {task}"
    if state.active:
        text = f"{'Your move' if people == [gang] else name}: {figure_name(state, state.active)}"
    own = gang in people
    canvas.panel(box, colour if own else mix(theme.PANEL, colour, 0.15), colour, corner=10)
    ink = theme.BACKGROUND if own else colour
    canvas.text(text.upper(), box.center, theme.HEADING, ink, "center", fit=box.width - 16)


def _draw_scores(canvas: Canvas, box: FRect, state: State, colours: Mapping[str, Rgb]) -> float:
    """From the right, however many there are. Gives where they end on the left."""
    right, most = box.right, box.width / len(state.totals) - _GANG_GAP
    for gang, points in reversed(state.totals.items()):
        total, name, key = str(points), gang_name(state, gang), f"score:{gang}"
        numerals = canvas.width(total, theme.HEADING)
        width = min(most, canvas.width(name, theme.STRONG) + numerals + 28)
        chip = FRect(right - width, box.top, width, box.height)
        hovered = canvas.hovered == key
        tip = f"{name}, if it ended now\t{total}\n{breakdown(state, gang)}" if hovered else None
        canvas.control(key, Control(chip, tip=tip))
        canvas.panel(chip, mix(theme.PANEL, colours[gang], 0.2 if hovered else 0.08))
        canvas.text(total, (chip.right - 8, chip.centery), theme.HEADING, theme.TEXT, "midright")
        at, room = (chip.left + 8, chip.centery + 1), width - numerals - 20
        canvas.text(name, at, theme.STRONG, colours[gang], "midleft", fit=room)
        right = chip.left - _GANG_GAP
    return right
