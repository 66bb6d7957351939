"""The dialog in which a gang's own item or kind of figure is made, changed and priced."""

from collections.abc import Callable

import pygame
from msgspec.structs import replace
from pygame import FRect

from sim.battle.prices import Design, fair_price, price_note
from sim.content.gang_edits import (
    free_id,
    of_kind,
    with_changes,
    with_design,
    with_profile,
    without_design,
)
from sim.content.gangs import Gang, rules_with
from sim.content.items import Armour, Blade, Gun
from sim.content.kinds import FigureKind
from sim.content.ruleset_check import item_problems
from sim.narration.names import sentence
from sim.narration.rulebook.equipment import effect
from sim.ui.art.figures import standing_figure
from sim.ui.art.looks import profile_look
from sim.ui.gang_builder.design_fields import ROW, Fields
from sim.ui.gang_builder.document import GangDocument
from sim.ui.gang_builder.words import about_kind
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot, labelled, sheet
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.text_field import Form
from sim.ui.toolkit.widgets import button

#: Given one of a gang's tables, and the id of a design in it or None for a new one.
OpenDesign = Callable[[str, str | None], object]

_COLUMN, _GAP, _HEIGHT = 310, 28, 480
_MODEL_PX_PER_CM = 13
_BLANKS: dict[str, Design] = {
    "guns": Gun(name="new gun", cost=0, dice=1, damage="2D6", short_cm=15, long_cm=30),
    "blades": Blade(name="new blade", cost=0, bonus=1, damage="2D6"),
    "armour": Armour(name="new armour", cost=0, armour=1),
}


class DesignerScene(Scene):
    overlay = True

    def __init__(self, stage: Stage, doc: GangDocument, table: str, id_: str | None) -> None:
        super().__init__(stage)
        self._doc, self._table, self._id = doc, table, id_
        self._form = Form()
        blank = _BLANKS.get(table) or replace(doc.rules.kind(doc.profile.kind), name="new kind")
        self.design: Design = getattr(doc.gang, table)[id_] if id_ else blank
        #: Whether the price keeps to the suggestion, as it does until another is typed.
        self._follows = not id_ or self.design.cost == fair_price(doc.rules, self.design)
        self._change(self.design)

    def on_left_button(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._form.leave(unless_at_px=event.pos)

    def handle(self, event: pygame.Event) -> None:
        if not self._form.handle(event) and key_of(event) is Key.BACK:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        count = 3 if isinstance(self.design, FigureKind) else 2
        size = count * _COLUMN + (count - 1) * _GAP, _HEIGHT
        box = sheet(canvas, sentence(self.design.name), size)
        first, *middle, last = columns(box, count, _GAP)
        self._form.begin()
        if middle:
            self._fields(canvas, first).of_kind(self._doc.rules)
            self._fields(canvas, middle[0]).of_natural("weapon")
            self._fields(canvas, middle[0].move(0, 4.3 * ROW)).of_natural("gun")
        else:
            self._fields(canvas, first).of_item()
        self._draw_price(canvas, last)
        self._draw_buttons(canvas, foot(last, 36), foot(first, 36))

    def _fields(self, canvas: Canvas, box: FRect) -> Fields:
        return Fields(canvas, self._form, box, self.design, self._change)

    def _draw_price(self, canvas: Canvas, box: FRect) -> None:
        rules, design = self._doc.rules, self.design
        tip = "A kind's is on top of the figure's quality."
        cell = labelled(canvas, box.move_to(height=ROW - 5), "Price", tip, 160)
        self._form.number(canvas, "cost", cell, design.cost, self._price, (0, 10_000))
        fair, cell = f"Suggested: {fair_price(rules, design)}", cell.move(0, ROW)
        button(canvas, "suggested", cell, fair, self._follow, chosen=self._follows)
        if isinstance(design, FigureKind):
            about = about_kind(rules, design)
        else:
            about = effect(rules, design)
        y, note = cell.bottom + 12, price_note(rules, design)
        said = self._fault, note and f"{sentence(note)}.", about
        for text, ink in zip(said, (theme.DANGER, theme.ACCENT, theme.MUTED), strict=True):
            if text:
                lines = canvas.wrap(text, theme.BODY, box.width)
                y = canvas.lines(lines, (box.left, y), theme.BODY, ink) + 8
        gang = self._kept()
        look = profile_look(rules_with(rules, gang), gang, gang.figures[self._doc.selection])
        model = standing_figure(look, _MODEL_PX_PER_CM * canvas.scale)
        feet = canvas.px(FRect(box.centerx, box.bottom - 100, 0, 0)).topleft
        canvas.surface.blit(model, model.get_rect(center=feet))

    def _draw_buttons(self, canvas: Canvas, right: FRect, left: FRect) -> None:
        cancel, keep = columns(right, 2)
        button(canvas, "close", cancel, "Cancel", self.stage.pop)
        button(canvas, "keep", keep, "Keep", None if self._fault else self._keep, primary=True)
        if self._id:
            tip = "From the gang, and from any figure that has it. Undo brings it back."
            button(canvas, "delete", columns(left, 2)[0], "Delete", self._delete, tip=tip)

    @property
    def _fault(self) -> str | None:
        design = self.design
        tables = ([], {"": design}) if isinstance(design, FigureKind) else ([{"": design}], {})
        return "Its short range is beyond its long range." if any(item_problems(*tables)) else None

    def _change(self, design: Design) -> None:
        cost = fair_price(self._doc.rules, design) if self._follows else design.cost
        self.design = replace(design, cost=min(cost, 10_000))

    def _price(self, points: float) -> None:
        self._follows, self.design = False, replace(self.design, cost=round(points))

    def _follow(self) -> None:
        self._follows = True
        self._change(self.design)

    def _kept(self) -> Gang:
        """Return the gang with the design. A new one goes to the chosen figure."""
        doc, is_kind = self._doc, self._table == "kinds"
        id_ = self._id or free_id(self.design.name, {"human", *doc.rules.kinds, *doc.rules.items})
        gang = with_design(doc.gang, doc.ruleset, self._table, id_, self.design)
        if self._id:
            return gang
        if is_kind:
            profile = of_kind(doc.profile, id_, rules_with(doc.ruleset, gang))
            armed = with_profile(gang, doc.selection, profile)
        else:
            armed = with_changes(gang, doc.selection, kit=(*doc.profile.kit, id_))
        return gang if doc.refusal(armed) else armed

    def _keep(self) -> None:
        self._doc.change(self._kept(), f"design {self.design.name}")
        self.stage.pop()

    def _delete(self) -> None:
        assert self._id is not None
        self._doc.change(without_design(self._doc.gang, self._table, self._id), "delete design")
        self.stage.pop()
