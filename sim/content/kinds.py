"""What a figure is, beside its quality: a kind other than human, and any lasting injuries."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict

from sim.content.fields import BaseSize, Cm, Cost, Count, Data, DiceText, Modifier, Name, Size
from sim.content.items import Armour, Blast, Gun, GunDice

Trait = Literal["fearless", "immune_to_radiation", "resists_radiation", "cannot_use_kit", "flying"]
Build = Literal["human", "mutant", "brute", "robot", "insect", "angel", "demon", "dragon", "hound"]

_NATURAL = "__gun"


class NaturalWeapon(Data, frozen=True):
    """Fights in place of bare hands."""

    name: Name
    bonus: Modifier
    damage: DiceText


class NaturalGun(Data, frozen=True, kw_only=True):
    """Shoots as a gun does, but never jams, and cannot be passed or looted."""

    name: Name
    dice: GunDice
    damage: DiceText
    short_cm: Cm
    long_cm: Cm
    blast_cm: Blast = 0.0
    energy: bool = False

    def as_gun(self) -> Gun:
        return Gun(**asdict(self), cost=0, never_jams=True)


def natural_gun_id(kind: str) -> str:
    """Among a battle's guns. No file can spell an id with two underscores running."""
    return f"{kind[:50]}{_NATURAL}"


def is_natural_gun(gun: str) -> bool:
    return gun.endswith(_NATURAL)


class FigureKind(Data, frozen=True, kw_only=True):
    name: Name
    #: On top of its quality's.
    cost: Cost
    #: How it is drawn, and whether it drinks.
    build: Build = "human"
    #: A human's, unless given.
    base_cm: BaseSize | None = None
    cm_per_ap: Size | None = None
    #: Counts instead of what it wears, if it is better.
    armour: Count = 0
    weapon: NaturalWeapon | None = None
    gun: NaturalGun | None = None
    #: How many wounds it takes to fell it.
    wounds: Annotated[int, Meta(ge=1, le=10)] = 1
    traits: Annotated[tuple[Trait, ...], Meta(max_length=5)] = ()

    @property
    def flies(self) -> bool:
        return "flying" in self.traits

    @property
    def immune_to_radiation(self) -> bool:
        return "immune_to_radiation" in self.traits

    @property
    def resists_radiation(self) -> bool:
        """Whether it is born with Radiation Resistance, or better."""
        return self.immune_to_radiation or "resists_radiation" in self.traits

    def armour_in(self, worn: Armour | None) -> int:
        """The better of what it wears and its own hide."""
        return max(worn.armour if worn else 0, self.armour)

    @property
    def uses_kit(self) -> bool:
        return "cannot_use_kit" not in self.traits

    @property
    def drinks(self) -> bool:
        return self.build != "robot"


HUMAN_KIND = FigureKind(name="human", cost=0)


class Injury(Data, frozen=True):
    """Changes to the numbers of a figure's quality."""

    name: Name
    modifier: Modifier = 0
    ap: Modifier = 0
    fight: Modifier = 0
    toughness: Modifier = 0
