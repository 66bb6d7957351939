"""How each figure of a battle is painted."""

from sim.battle.rules import kit
from sim.battle.state import Figure, State
from sim.ui.art.colours import Rgb
from sim.ui.art.tokens import FigureLook, Weapon, Worn

# A shotgun's long range is less than this many times its short.
_SHOTGUN_REACH = 1.5
_SPRAY_DICE = 3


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


def gun_style(state: State, kind: str) -> Weapon:
    """What a gun looks and sounds like. Judged by its profile, so that any ruleset's will do."""
    gun = state.rules.guns[kind]
    if gun.energy:
        return "laser"
    if "pistol" in kind:
        return "pistol"
    if gun.long_cm < _SHOTGUN_REACH * gun.short_cm:
        return "shotgun"
    return "submachine_gun" if gun.dice >= _SPRAY_DICE else "long_gun"


def _weapon(state: State, figure: Figure) -> Weapon:
    """The dearest gun that works, or else one that does not, or else a blade."""
    if guns := kit.working_guns(state, figure) or kit.guns(state, figure):
        return gun_style(state, max(guns, key=lambda gun: state.rules.guns[gun.kind].cost).kind)
    blades = [item.kind for item in figure.items if item.kind in state.rules.blades]
    if any("axe" in kind.split("_") for kind in blades):
        return "axe"
    return "blade" if blades else "none"
