"""How each figure of a battle is painted."""

from sim.battle.rules import kit
from sim.battle.state import Figure, State
from sim.ui.art.colours import Rgb
from sim.ui.art.tokens import FigureLook, Weapon, Worn


def look_of(state: State, figure: Figure, colour: Rgb) -> FigureLook:
    armour = kit.worn_armour(state, figure)
    worn: Worn = "none" if armour is None else "suit" if armour.suit else "armour"
    return FigureLook(
        colour=f"#{bytes(colour).hex()}",
        rim=list(state.gangs).index(figure.gang),
        base_cm=figure.base_cm,
        weapon=_weapon(state, figure),
        badges=figure.roles,
        worn=worn,
        variant=list(state.setup.side(figure.gang).profiles).index(figure.id),
    )


def _weapon(state: State, figure: Figure) -> Weapon:
    if guns := [gun.kind for gun in kit.guns(state, figure)]:
        return "pistol" if all("pistol" in kind for kind in guns) else "long_gun"
    return "blade" if any(item.kind in state.rules.blades for item in figure.items) else "none"
