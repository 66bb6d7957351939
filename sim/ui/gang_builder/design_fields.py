"""The fields in which a weapon, an armour or a kind of figure is designed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect

from sim.content.fields import parse_dice
from sim.content.items import Armour, Blade, Grenade, Gun, GunTrait
from sim.content.kinds import Build, FigureKind, NaturalGun, NaturalWeapon, Trait
from sim.content.ruleset import Ruleset
from sim.narration.names import sentence, words
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import labelled, segments, stepper
from sim.ui.toolkit.text_field import Form

ROW = 33
_FIELD = 160
_YES_NO = {False: "No", True: "Yes"}
_CLAWS = NaturalWeapon(name="claws", bonus=0, damage="2D6")
_BREATH = NaturalGun(name="breath", dice=1, damage="2D6", short_cm=10, long_cm=20)


class Fields:
    """A column of rows that edit one value. `change` is given each new version of it."""

    def __init__(
        self, canvas: Canvas, form: Form, box: FRect, value: Any, change: Callable[[Any], object]
    ) -> None:
        self._canvas, self._form, self._box = canvas, form, box.copy()
        self._value, self._change = value, change
        self._prefix = ""

    def of_item(self) -> None:
        item = self._value
        self._name()
        if isinstance(item, Gun | NaturalGun):
            self._number("dice", "Dice", "How many it rolls to hit.", 1, 12)
        if isinstance(item, Blade | NaturalWeapon):
            self._number("bonus", "Bonus", "Added to its roll in close combat.", -50, 50)
        if isinstance(item, Armour):
            self._number("armour", "Armour", "Comes off each wound roll.", 0, 100)
            self._switch("suit", "Sealed", "It keeps radiation out.")
        else:
            self._damage()
        if isinstance(item, Gun | NaturalGun):
            self._number("short_cm", "Short range", "In cm.", 0, 1000, float)
            self._number("long_cm", "Long range", "In cm.", 0, 1000, float)
        if isinstance(item, Gun | NaturalGun | Grenade):
            self._number("blast_cm", "Blast", "A hit catches all within so many cm.", 0, 20, float)
        if isinstance(item, Gun | NaturalGun):
            self._switch("energy", "Energy", "It looks and sounds like a laser.")
        if isinstance(item, Gun):
            self._switch("never_jams", "Never jams", "As a bow or a sling.")
            self._switch("quiet", "Quiet", "No creature hears it, and it has no muzzle flash.")
            traits = {None: "None"} | {t: sentence(words(t)) for t in get_args(GunTrait)}
            self._choice("trait", "Trait", "When it is easier to hit with.", traits)

    def of_kind(self, rules: Ruleset) -> None:
        kind: FigureKind = self._value
        self._name()
        builds = {build: sentence(build) for build in get_args(Build)}
        self._choice("build", "Looks like", "A figure can have a photo instead.", builds)
        self._number("wounds", "Wounds", "How many it takes to fell it.", 1, 10)
        self._number("armour", "Hide", "Comes off each wound roll.", 0, 100)
        base_cm, pace_cm = rules.table.base_cm, rules.movement.cm_per_ap
        self._number("base_cm", "Base", "Across, in cm.", 1, 10, float, base_cm)
        self._number("cm_per_ap", "Pace", "In cm an AP.", 0.1, 1000, float, pace_cm)
        for trait in get_args(Trait):
            cell = self._cell(sentence(words(trait)), "The rulebook says what it does.")
            choose = partial(self._give_trait, trait)
            segments(self._canvas, trait, cell, _YES_NO, trait in kind.traits, choose)

    def of_natural(self, field: str) -> None:
        """A kind's `weapon` or its `gun`."""
        own, usual = getattr(self._value, field), _BREATH if field == "gun" else _CLAWS
        label = "Shoots" if field == "gun" else "Natural weapon"
        cell = self._cell(label, "With something that it was born with.")

        def choose(has: bool) -> None:
            self._set(field, (own or usual) if has else None)

        segments(self._canvas, field, cell, _YES_NO, bool(own), choose)
        if own:
            part = Fields(self._canvas, self._form, self._box, own, partial(self._set, field))
            part._prefix = f"{field}."
            part.of_item()

    def _cell(self, label: str, tip: str) -> FRect:
        row = self._box.move_to(height=ROW - 5)
        self._box.move_ip(0, ROW)
        return labelled(self._canvas, row, label, tip, _FIELD)

    def _set(self, field: str, to: object) -> None:
        value: Struct = self._value
        self._change(replace(value, **{field: to}))

    def _give_trait(self, trait: Trait, has: bool) -> None:
        others = (other for other in self._value.traits if other != trait)
        self._set("traits", (*others, *(trait,) * has))

    def _name(self) -> None:
        cell, rename = self._cell("Name", "As the log will call it."), partial(self._set, "name")
        self._form.name(self._canvas, f"{self._prefix}name", cell, self._value.name, rename)

    def _number(
        self,
        field: str,
        label: str,
        tip: str,
        least: float,
        most: float,
        tidy: Callable[[float], float] = round,
        usual: float = 0,
    ) -> None:
        cell, now = self._cell(label, tip), getattr(self._value, field) or usual

        def change(number: float) -> None:
            self._set(field, tidy(number))

        self._form.number(self._canvas, self._prefix + field, cell, now, change, (least, most))

    def _damage(self) -> None:
        def accept(typed: str) -> bool:
            try:
                parse_dice(dice := "".join(typed.upper().split()))
            except ValueError:
                return False
            self._set("damage", dice)
            return True

        tip, key = "Dice such as 2D6 or 2D6+1.", f"{self._prefix}damage"
        cell = self._cell("Damage", tip)
        self._form.text(self._canvas, key, cell, self._value.damage, accept, longest=10, tip=tip)

    def _switch(self, field: str, label: str, tip: str) -> None:
        cell, now = self._cell(label, tip), getattr(self._value, field)
        segments(self._canvas, self._prefix + field, cell, _YES_NO, now, partial(self._set, field))

    def _choice(self, field: str, label: str, tip: str, options: Mapping[Any, str]) -> None:
        cell, now = self._cell(label, tip), getattr(self._value, field)
        stepper(self._canvas, field, cell, options, now, partial(self._set, field))
