"""Hold all that decides how a miniature is painted."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sim.content.gangs import GangLook
from sim.content.kinds import Build
from sim.content.pictures import Picture
from sim.ui.art.kit import Badge, Weapon
from sim.ui.toolkit.colours import STEEL, Rgb, from_hex, mix, shade

Worn = Literal["none", "armour", "suit"]

CANVAS: Rgb = (134, 120, 84)
SUIT: Rgb = (232, 208, 70)

_MUTANT_SKINS: tuple[Rgb, ...] = ((146, 190, 132), (128, 184, 168), (176, 184, 118))
_SKINS: dict[Build, tuple[Rgb, ...]] = {
    "human": ((232, 186, 148), (198, 142, 100), (150, 100, 68), (214, 164, 124)),
    "mutant": _MUTANT_SKINS,
    "brute": _MUTANT_SKINS,
    "robot": ((176, 184, 192), (160, 166, 170)),
    "insect": ((176, 112, 56), (164, 88, 52), (184, 136, 66)),
}
_HAIR: tuple[Rgb, ...] = (
    (214, 184, 110),
    (116, 76, 46),
    (206, 202, 194),
    (176, 84, 42),
    (72, 60, 54),
)
_ASH: Rgb = (112, 108, 104)


@dataclass(frozen=True)
class FigureLook:
    #: The gang's colour, such as "#56b4e9".
    colour: str
    #: The gang's number, for the pattern on the rim of the base. There are four, and they repeat.
    rim: int = 0
    base_cm: float = 2.5
    weapon: Weapon = "none"
    badges: tuple[Badge, ...] = ()
    worn: Worn = "none"
    #: Any number. It picks the skin, the hair or hat, and the pack.
    variant: int = 0
    build: Build = "human"
    faction: GangLook = "scavenger"
    #: Shown in place of the model.
    photo: Picture | None = None


class Palette(NamedTuple):
    gang: Rgb
    coat: Rgb
    skin: Rgb
    hair: Rgb

    @classmethod
    def of(cls, look: FigureLook) -> "Palette":
        gang, skins = from_hex(look.colour), _SKINS[look.build]
        hair = _HAIR[look.variant % len(_HAIR)]
        if look.worn == "suit" and look.build in ("human", "mutant"):
            return cls(gang, SUIT, shade(STEEL, 0.6), hair)
        return cls(gang, gang, skins[look.variant % len(skins)], hair)

    def greyed(self, share: float) -> "Palette":
        return Palette(*(mix(colour, _ASH, share) for colour in self))
