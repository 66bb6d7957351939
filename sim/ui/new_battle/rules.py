"""Draw the card for choosing the ruleset and its switches."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from sim.content.library import STANDARD_RULES
from sim.ui.dialogs.cards import ROW, beside_title, labels, paragraph, row
from sim.ui.new_battle.choices import Choices
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import ON_OFF, labelled, segments, stepper
from sim.ui.toolkit.widgets import button

_ABOUT_STANDARD = "The rules as written. A ruleset of your own can change any of them."
_SWITCHES_TOP = 122
_SWITCH = 80
_SWITCHES: dict[str, tuple[str, Mapping[Any, str], str]] = {
    "radiation": ("Radiation", ON_OFF, "Whether there are discs on the table at all."),
    "remove_dummies": ("Remove dummies", ON_OFF, "Whether a dummy leaves the table once turned."),
    "burst_faults": (
        "Faults in a burst",
        {"every_die": "Any die", "first_die": "First die"},
        "Which dice of a burst can jam, empty or break the gun.",
    ),
    "passes_per_turn": (
        "Passes a turn",
        {n: str(n) for n in (1, 2, 3)},
        "How often one item can change hands in a turn.",
    ),
    "resistance_turns": (
        "Turns of resistance",
        {n: str(n) for n in (1, 2, 3)},
        "How many turns in hotspots Radiation Resistance covers in a battle.",
    ),
}


def draw_rules(canvas: Canvas, box: FRect, choices: Choices, read: Callback) -> None:
    rulesets, rules = choices.catalogue.rulesets, choices.rules
    button(
        canvas, "read", beside_title(box, 90), "Read", read, tip="The rulebook, with these rules."
    )
    names = labels("ruleset", rulesets)
    stepper(canvas, "ruleset", row(box, box.top), names, choices.rules_id, choices.choose_rules)
    about = _ABOUT_STANDARD if choices.rules_id == STANDARD_RULES else rules.description
    paragraph(canvas, about, box, box.top + ROW + 8, 4)
    for number, (name, (label, options, about)) in enumerate(_SWITCHES.items()):
        y = box.top + _SWITCHES_TOP + number * _SWITCH
        cell = labelled(canvas, row(box, y), label, about, 150)
        if (written := getattr(rulesets[choices.rules_id].switches, name)) not in options:
            options = dict(sorted({**options, written: str(written)}.items()))
        choose = partial(choices.switches.__setitem__, name)
        segments(canvas, name, cell, options, getattr(rules.switches, name), choose)
        paragraph(canvas, about, box, y + ROW + 4, 2)
