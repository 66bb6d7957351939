"""Hold all that decides how a miniature is painted."""

from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from sim.content.gangs import GangLook
from sim.content.kinds import Build
from sim.content.pictures import Picture
from sim.ui.art.kit import BASE_CM, Badge, Weapon
from sim.ui.toolkit.colours import Rgb, from_hex, mix

Worn = Literal["none", "armour", "suit"]
Health = Literal["well", "down", "dead"]

LEATHER: Rgb = (74, 60, 52)
SUIT: Rgb = (232, 208, 70)
#: How far a model on a usual base reaches above the middle of that, and to each side.
HEIGHT_CM, HALF_WIDTH_CM = 4.9, 1.25
# A model on a bigger base grows less than its base, or it would hide the table.
_GROWTH = 0.6
_MUTANT_SKINS: tuple[Rgb, ...] = ((164, 200, 140), (140, 196, 186), (190, 160, 196))
_SKINS: dict[Build, tuple[Rgb, ...]] = {
    "human": ((244, 202, 166), (214, 158, 114), (164, 110, 74), (228, 180, 138), (126, 84, 60)),
    "mutant": _MUTANT_SKINS,
    "brute": _MUTANT_SKINS,
    "robot": ((196, 204, 212), (176, 182, 184)),
    "insect": ((204, 136, 66), (190, 106, 62), (206, 160, 76)),
    "hound": ((150, 116, 82), (112, 104, 98), (188, 156, 112)),
    "angel": ((250, 226, 190), (226, 184, 132), (176, 124, 84)),
    "demon": ((206, 62, 48), (176, 56, 84)),
    "dragon": ((84, 150, 96), (74, 128, 164), (168, 88, 56)),
}
_HAIR: tuple[Rgb, ...] = (
    (224, 192, 112), (126, 80, 46), (214, 210, 202), (190, 88, 42), (58, 48, 46),
)  # fmt: skip
_SICKLY: Rgb = (150, 224, 70)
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
    #: Any number. The face is drawn from it.
    seed: int = 0
    build: Build = "human"
    winged: bool = False
    faction: GangLook = "scavenger"
    #: Shown in place of the model.
    photo: Picture | None = None
    #: The ids of its lasting injuries.
    injuries: tuple[str, ...] = ()
    #: The AP that it has lost to radiation.
    sickness: int = 0
    health: Health = "well"

    def pick(self, feature: str, choices: int) -> int:
        """Draw lots for one feature. The others do not change if it does."""
        return int(Random(f"{self.seed} {feature}").random() * choices)


def stature(base_cm: float) -> float:
    """Return how large a model is, beside one on a usual base."""
    return float((base_cm / 2 / BASE_CM) ** _GROWTH)


class Palette(NamedTuple):
    gang: Rgb
    skin: Rgb
    hair: Rgb

    @classmethod
    def of(cls, look: FigureLook) -> "Palette":
        skins, gang = _SKINS[look.build], from_hex(look.colour)
        skin = mix(skins[look.pick("skin", len(skins))], _SICKLY, min(0.8, 0.4 * look.sickness))
        hair = _HAIR[look.pick("hair", len(_HAIR))]
        return cls(*(mix(c, _ASH, 0.6 * (look.health == "dead")) for c in (gang, skin, hair)))
