"""The turn, whose activation it is, and the score if the battle ended now."""

from collections.abc import Mapping

from pygame import FRect

from sim.battle.state import State
from sim.narration.glossary import Glossary
from sim.narration.names import figure_name, gang_name
from sim.narration.scores import breakdown
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas, Control
from sim.ui.toolkit.colours import Rgb, mix

_PHASES = {"hiding": "Hiding places", "deployment": "Deployment"}
_PHASE_TERMS = {"hiding": "hiding place", "deployment": "deploys"}
_TASKS = {"hiding": "to hide a crate", "deployment": "to deploy", "action": "to play"}
_TURN = 150
_PLAYER = 170
_GANG_GAP = 5


def draw_top_bar(
    canvas: Canvas, box: FRect, state: State, colours: Mapping[str, Rgb], glossary: Glossary
) -> None:
    scores = FRect(box.left + _TURN + _PLAYER, box.top + 6, 0, box.height - 12)
    scores.width = box.right - scores.left
    left = _draw_scores(canvas, scores, state, colours)
    # The scenario and map take whatever room the scores leave.
    setup, room = state.setup, left - box.left - _PLAYER - 16
    when = _PHASES.get(state.phase, f"Turn {state.turn} of {setup.last_turn}")
    turn = canvas.text(when, (box.left, box.top + 1), theme.HEADING)
    canvas.control("turn", Control(turn, tip=str(glossary[_PHASE_TERMS.get(state.phase, "turn")])))
    where = f"{setup.scenario.name} · {setup.map.name}"
    place = canvas.text(where, (box.left, box.top + 25), theme.SMALL, theme.MUTED, fit=room)
    tip = "\n".join(filter(None, [where, " ".join(setup.scenario.description.split())]))
    canvas.control("scenario", Control(place, tip=tip))
    x = max(box.left + _TURN, place.right + 16)
    _draw_player(canvas, FRect(x, box.top + 6, left - x - 8, box.height - 12), state, colours)


def _draw_player(canvas: Canvas, box: FRect, state: State, colours: Mapping[str, Rgb]) -> None:
    gang = state.figures[state.active].gang if state.active else state.decider
    if gang is None:
        return
    doing = f"{figure_name(state, state.active)} is acting" if state.active else _TASKS[state.phase]
    canvas.panel(FRect(box.left, box.top + 2, 3, box.height - 4), colours[gang], corner=1)
    left, room, name = box.left + 10, box.width - 10, gang_name(state, gang)
    canvas.text(name, (left, box.top - 1), theme.STRONG, colours[gang], room=room)
    canvas.text(doing, (left, box.top + 17), theme.SMALL, theme.TEXT, room=room)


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
