"""The kinds of item that a ruleset defines."""

from typing import Annotated, Literal

from msgspec import Meta

from sim.content.fields import Cm, Cost, Count, Data, DiceText, Modifier, Name

GunTrait = Literal["handy", "spread", "steady", "long_shot", "scoped"]
GunDice = Annotated[int, Meta(ge=1, le=12)]
Blast = Annotated[float, Meta(ge=0, le=20)]


class ItemKind(Data, frozen=True, kw_only=True):
    name: Name
    cost: Cost


class Gun(ItemKind, frozen=True, kw_only=True):
    dice: GunDice
    damage: DiceText
    short_cm: Cm
    long_cm: Cm
    energy: bool = False
    trait: GunTrait | None = None
    #: Each hit also rolls to wound everyone else who is this near to the middle of the target.
    blast_cm: Blast = 0.0
    never_jams: bool = False
    #: It makes no noise, and no muzzle flash.
    quiet: bool = False


class Grenade(ItemKind, frozen=True, kw_only=True):
    damage: DiceText
    blast_cm: Cm


class Blade(ItemKind, frozen=True, kw_only=True):
    """A weapon made for close combat."""

    bonus: Modifier
    damage: DiceText


class Armour(ItemKind, frozen=True, kw_only=True):
    armour: Count
    #: Keeps radiation out.
    suit: bool = False


class Gear(ItemKind, frozen=True, kw_only=True):
    """Kits, drugs and detectors: each does what its non-zero fields say."""

    repair: Count = 0
    first_aid: Count = 0
    restores_ap: Count = 0
    detector: bool = False
