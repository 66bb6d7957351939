"""Draw the chosen figure's card: its name, portrait, numbers, kind, roles and skills."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sim.content.gang_edits import of_kind, toggled, with_changes, with_leader, with_profile
from sim.content.gangs import Gang, profile_cost
from sim.narration.glossary import Glossary
from sim.narration.names import sentence, title
from sim.ui.gang_builder import words
from sim.ui.gang_builder.designer import OpenDesign
from sim.ui.gang_builder.document import GangDocument
from sim.ui.gang_builder.roster import draw_portrait
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.forms import caption
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.text_field import LONGEST_NAME, Form, as_name
from sim.ui.toolkit.widgets import Scroll, button

_PORTRAIT = 104
_CELL = 44
_CAPTION = 24
_NAME_TIP = "Each figure needs a name of its own."
_PHOTO_TIP = "A photo of your own miniature, as its token. Or drop one on the window."


class _Choice(NamedTuple):
    key: str
    label: str
    cost: int
    chosen: bool
    #: The gang as a click would leave it.
    gang: Gang
    about: str


class FigureCard:
    def __init__(
        self, doc: GangDocument, form: Form, pick_photo: Callback, design: OpenDesign
    ) -> None:
        self._doc, self._form = doc, form
        self._pick_photo, self._design = pick_photo, design
        self._scroll = Scroll("figure")

    def draw(self, canvas: Canvas, box: FRect, glossary: Glossary) -> None:
        self._draw_head(canvas, box)
        strip = FRect(box.left, box.top + _PORTRAIT + 8, box.width, 46)
        self._draw_numbers(canvas, strip)
        groups = [
            ("Kind", 3, [*_kinds(self._doc)]),
            ("Quality", 3, [*_qualities(self._doc, glossary)]),
            ("Roles", 3, [*_roles(self._doc, glossary)]),
            ("Skills", 2, [*_skills(self._doc, glossary)]),
        ]
        heights = [_CAPTION + -(-len(choices) // across) * _CELL for _, across, choices in groups]
        view = FRect(box.left, strip.bottom + 4, box.width, box.bottom - strip.bottom - 4)
        kind = self._doc.rules.kind(self._doc.profile.kind)
        about = words.about_kind(self._doc.rules, kind) if self._doc.profile.kind else ""
        lines = canvas.wrap(about, theme.SMALL, box.width)
        height: float = sum(heights) + 6 + len(lines) * theme.SMALL.line
        top = first = self._scroll.place(canvas, view, height)
        with canvas.clipped(view):
            for (heading, across, choices), height in zip(groups, heights, strict=True):
                caption(canvas, heading, box.left - 2, top + 4)
                cells = columns(FRect(box.left, top + _CAPTION, box.width, _CELL - 4), across, 4)
                for number, choice in enumerate(choices):
                    cell = cells[number % across].move(0, number // across * _CELL)
                    self._draw_choice(canvas, cell, choice)
                top += height
            self._draw_designing(canvas, FRect(box.right - 150, first + 2, 150, _CAPTION - 4))
            canvas.lines(lines, (box.left, top + 6), theme.SMALL, theme.MUTED)

    def _draw_designing(self, canvas: Canvas, box: FRect) -> None:
        edit, new = columns(box, 2, 4)
        if (kind := self._doc.profile.kind) in self._doc.gang.kinds:
            change = partial(self._design, "kinds", kind)
            button(canvas, "edit_kind", edit, "Edit", change, font=theme.TAG)
        make, tip = partial(self._design, "kinds", None), "Starts as a copy of this figure's kind."
        button(canvas, "new:kinds", new, "New kind", make, tip=tip, font=theme.TAG)

    def _draw_head(self, canvas: Canvas, box: FRect) -> None:
        doc, frame = self._doc, FRect(box.topleft, (_PORTRAIT, _PORTRAIT))
        profile = doc.profile
        canvas.panel(frame, theme.RAISED)
        draw_portrait(canvas, frame, doc, profile)
        name = FRect(frame.right + 10, box.top, box.right - frame.right - 10, 30)
        self._form.text(
            canvas, "name", name, profile.name, self._rename, longest=LONGEST_NAME, tip=_NAME_TIP
        )
        cost = f"{profile_cost(profile, doc.rules)} points"
        canvas.text(cost, (name.left, frame.centery), theme.HEADING, theme.ACCENT, "midleft")
        pick, clear = columns(name.move_to(bottom=frame.bottom), 2)
        button(canvas, "photo", pick, "Photo…", self._pick_photo, tip=_PHOTO_TIP, font=theme.BODY)
        if profile.photo:
            bare = doc.offer(with_changes(doc.gang, doc.selection, photo=None), "photo")
            button(canvas, "no_photo", clear, "No photo", bare.on_click, font=theme.BODY)

    def _draw_numbers(self, canvas: Canvas, strip: FRect) -> None:
        numbers = words.numbers(self._doc.profile, self._doc.rules)
        cells = columns(strip.inflate(-12, 0), len(numbers), 0)
        canvas.panel(strip, theme.BACKGROUND)
        for (name, value), cell in zip(numbers.items(), cells, strict=True):
            canvas.text(value, (cell.centerx, cell.top + 2), theme.HEADING, anchor="midtop")
            canvas.text(name, (cell.centerx, cell.top + 26), theme.SMALL, theme.MUTED, "midtop")

    def _draw_choice(self, canvas: Canvas, cell: FRect, choice: _Choice) -> None:
        offer = self._doc.offer(choice.gang, choice.key.partition(":")[0])
        note = f"{choice.cost} points" if choice.cost else "free"
        font, tip = theme.STRONG if choice.chosen else theme.BODY, offer.tip(choice.about)
        key, label, on = choice.key, choice.label, choice.chosen
        button(canvas, key, cell, label, offer.on_click, note=note, tip=tip, chosen=on, font=font)
        if choice.chosen:
            canvas.dot((cell.left + 10, cell.bottom - 10), 3, theme.CHOSEN)

    def _rename(self, typed: str) -> bool:
        doc, name = self._doc, as_name(typed)
        gang = with_changes(doc.gang, doc.selection, name=name)
        if valid := bool(name) and not doc.refusal(gang):
            doc.change(gang, "name", group=self._form.typing)
        return valid


def _kinds(doc: GangDocument) -> Iterator[_Choice]:
    for id_ in (None, *doc.rules.kinds):
        kind, chosen = doc.rules.kind(id_), id_ == doc.profile.kind
        gang = with_profile(doc.gang, doc.selection, of_kind(doc.profile, id_, doc.rules))
        name = sentence(kind.name)
        about = f"{name}\n{words.about_kind(doc.rules, kind)}"
        yield _Choice(f"kind:{id_ or ''}", name, kind.cost, chosen, gang, about)


def _qualities(doc: GangDocument, glossary: Glossary) -> Iterator[_Choice]:
    for id_, quality in doc.rules.qualities.items():
        gang, name = with_changes(doc.gang, doc.selection, quality=id_), title(id_)
        chosen, about = id_ == doc.profile.quality, str(glossary[name])
        yield _Choice(f"quality:{id_}", name, quality.cost, chosen, gang, about)


def _roles(doc: GangDocument, glossary: Glossary) -> Iterator[_Choice]:
    for role, cost in doc.rules.role_costs.items():
        roles, name = doc.profile.roles, title(role)
        if role == "leader":
            gang = with_leader(doc.gang, doc.selection, doc.rules)
        else:
            gang = with_changes(doc.gang, doc.selection, roles=toggled(roles, role))
        about = str(glossary[name])
        yield _Choice(f"role:{role}", name, cost, role in roles, gang, about)


def _skills(doc: GangDocument, glossary: Glossary) -> Iterator[_Choice]:
    for skill, cost in doc.rules.skill_costs.items():
        skills, name = doc.profile.skills, title(skill)
        gang = with_changes(doc.gang, doc.selection, skills=toggled(skills, skill))
        about = str(glossary[name])
        yield _Choice(f"skill:{skill}", name, cost, skill in skills, gang, about)
