"""Draw the faction's card: its name and look, its rules and budget, and advice."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace
from pygame import FRect

from sim.battle.prices import price_notes
from sim.content.gang_edits import with_budget
from sim.content.gang_generator import COLOURS
from sim.content.gangs import GangLook, gang_advice, gang_budget
from sim.content.personalities import Personality
from sim.narration.names import sentence, title
from sim.ui.dialogs.cards import labels
from sim.ui.gang_builder.document import GangDocument
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas, Control
from sim.ui.toolkit.colours import from_hex
from sim.ui.toolkit.forms import caption, labelled, stepper
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.text_field import Form
from sim.ui.toolkit.widgets import Scroll, button

_ROW = 28
_FIELD = 166
_LONGEST_DESCRIPTION = 2000
_BUDGETS = 10, 2000
_LOOKS = {look: title(look) for look in get_args(GangLook)}
_GENERATE_TIP = "Fill the budget with new figures. Undo brings these back."


class FactionCard:
    def __init__(
        self,
        doc: GangDocument,
        form: Form,
        personalities: Mapping[str, Personality],
        generate: Callback,
    ) -> None:
        self._doc, self._form = doc, form
        self._personalities = personalities
        self._generate = generate
        self._scroll = Scroll("advice")

    def draw(self, canvas: Canvas, box: FRect) -> None:
        gang, form = self._doc.gang, self._form
        name = FRect(box.topleft, (box.width, 30))
        form.name(canvas, "gang_name", name, gang.name, partial(self._set, "name", typed=True))
        story = FRect(box.left, name.bottom + 5, box.width, 80)
        longest, tip = _LONGEST_DESCRIPTION, "A few words about the gang."
        form.text(
            canvas, "description", story, gang.description, self._describe, longest=longest, tip=tip
        )
        if not gang.description and not form.typing:
            canvas.text("Description", (story.left + 8, story.top + 5), colour=theme.FAINT)
        rows = [FRect(box.left, story.bottom + 8 + n * 33, box.width, _ROW) for n in range(7)]
        self._draw_colour(canvas, *rows[:2])
        self._draw_character(canvas, *rows[2:4])
        self._draw_rules(canvas, *rows[4:])
        top = rows[-1].bottom + 12
        self._draw_advice(canvas, FRect(box.left, top, box.width, box.bottom - top))

    def _draw_colour(self, canvas: Canvas, row: FRect, swatches: FRect) -> None:
        colour, tip = self._doc.gang.colour, "Any colour, written like #56b4e9."
        cell = labelled(canvas, row, "Colour", tip, _FIELD)
        canvas.dot((cell.left + 14, cell.centery), 11, from_hex(colour))
        field = FRect(cell.left + 33, cell.top, cell.width - 33, cell.height)
        self._form.text(canvas, "colour", field, colour, self._recolour, longest=7, tip=tip)
        cells = columns(swatches, len(COLOURS), 3)
        for (name, each), cell in zip(COLOURS.items(), cells, strict=True):
            choose = partial(self._set, "colour", each)
            canvas.control(f"colour:{name.lower()}", Control(cell, choose, tip=name))
            canvas.panel(cell, from_hex(each))
            if each == colour.lower():
                canvas.dot(cell.center, 5, theme.BACKGROUND)

    def _draw_character(self, canvas: Canvas, look_row: FRect, ai_row: FRect) -> None:
        gang = self._doc.gang
        cell = labelled(canvas, look_row, "Look", "How its figures dress.", _FIELD)
        stepper(canvas, "look", cell, _LOOKS, gang.look, partial(self._set, "look"))
        personalities = {gang.personality: title(gang.personality or ""), None: "None"}
        personalities.update(labels("personality", self._personalities).items())
        known = self._personalities.get(gang.personality or "")
        cell = labelled(canvas, ai_row, "AI", "Its personality, when the AI plays it.", _FIELD)
        choose, tip = partial(self._set, "personality"), known.description if known else None
        order = dict(sorted(personalities.items(), key=lambda entry: entry[0] or ""))
        stepper(canvas, "personality", cell, order, gang.personality, choose, tip)

    def _draw_rules(self, canvas: Canvas, rules_row: FRect, budget_row: FRect, last: FRect) -> None:
        doc = self._doc
        cell = labelled(canvas, rules_row, "Rules", "House rules may sell other kit.", _FIELD)
        rulesets, tip = labels("ruleset", doc.rulesets), doc.rules.description
        stepper(canvas, "rules", cell, rulesets, doc.rules.id, doc.choose_rules, tip)
        usual = f"A standard gang costs {doc.rules.gangs.points} points at most."
        cell = labelled(canvas, budget_row, "Budget", usual, _FIELD)
        budget = gang_budget(doc.gang, doc.rules)
        self._form.number(canvas, "budget", cell, budget, self._set_budget, _BUDGETS)
        label = f"Generate for {budget} points"
        button(canvas, "generate", last, label, self._generate, tip=_GENERATE_TIP)

    def _draw_advice(self, canvas: Canvas, box: FRect) -> None:
        doc = self._doc
        notes = [(f"Not allowed: {fault}", theme.DANGER) for fault in doc.faults]
        advice = gang_advice(doc.gang, doc.rules)
        notes += [(f"The supplement advises: {each}.", theme.MUTED) for each in advice]
        notes += [(f"{sentence(n)}.", theme.ACCENT) for n in price_notes(doc.rules, doc.gang)]
        caption(canvas, "Advice", box.left - 2, box.top)
        wrapped = [
            (canvas.wrap(text, theme.BODY, box.width), ink)
            for text, ink in notes or [("Nothing is lacking.", theme.MUTED)]
        ]
        view = FRect(box.left, box.top + 22, box.width, box.height - 22)
        height = sum(len(lines) * theme.BODY.line + 6 for lines, _ in wrapped)
        y = self._scroll.place(canvas, view, height)
        with canvas.clipped(view):
            for lines, ink in wrapped:
                y = canvas.lines(lines, (view.left, y), theme.BODY, ink) + 6

    def _set(self, field: str, value: Any, *, typed: bool = False) -> None:
        group = self._form.typing if typed else None
        self._doc.change(replace(self._doc.gang, **{field: value}), field, group=group)

    def _describe(self, typed: str) -> bool:
        self._set("description", typed.strip(), typed=True)
        return True

    def _recolour(self, typed: str) -> bool:
        if match := re.fullmatch(r"#?([0-9a-f]{6})", typed.lower()):
            self._set("colour", f"#{match[1]}", typed=True)
        return bool(match)

    def _set_budget(self, points: float) -> None:
        doc = self._doc
        gang = with_budget(doc.gang, round(points), doc.rules)
        doc.change(gang, "budget", group=self._form.typing)
