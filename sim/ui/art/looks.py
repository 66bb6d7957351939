"""Decide how each figure is painted, in a battle or out of one."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from sim.battle.rules import kit
from sim.battle.setup import Setup
from sim.battle.state import Figure, State
from sim.content.gangs import Gang, Profile, base_cm, worn_kind
from sim.content.items import Armour
from sim.content.kinds import is_natural_gun
from sim.content.ruleset import Ruleset
from sim.ui.art.figure_look import FigureLook, Worn
from sim.ui.art.kit import Weapon
from sim.ui.toolkit.colours import Rgb
from sim.ui.toolkit.theme import distinct_colours

# A shotgun's long range is less than this many times its short.
_SHOTGUN_REACH = 1.5
_SPRAY_DICE = 3


def gang_colours(setup: Setup) -> dict[str, Rgb]:
    """Return each side's colour, changed where two would look alike."""
    return distinct_colours({side.id: side.gang.colour for side in setup.all_sides})


def profile_look(rules: Ruleset, gang: Gang, profile: Profile) -> FigureLook:
    """Return a figure's look as it would deploy. Its face goes with its name."""
    worn = rules.armour.get(worn_kind(profile, rules) or "")
    kind = rules.kind(profile.kind)
    return FigureLook(
        colour=gang.colour,
        base_cm=base_cm(rules, profile),
        weapon=_weapon(rules, profile.kit),
        badges=profile.roles,
        worn=_worn(worn),
        seed=crc32(profile.name.encode(errors="replace")),
        build=kind.build,
        winged=kind.flies,
        faction=gang.look,
        photo=profile.photo,
        injuries=profile.injuries,
    )


def look_in(colour: Rgb, rules: Ruleset, gang: Gang, profile: Profile) -> FigureLook:
    """Return a figure's look in the given colour instead of its gang's own."""
    return replace(profile_look(rules, gang, profile), colour=f"#{bytes(colour).hex()}")


def look_of(state: State, figure: Figure, colour: Rgb) -> FigureLook:
    """Return a figure's look with its present kit, preferring a gun that works."""
    side = state.setup.side(figure.gang)
    shown = kit.working_guns(state, figure) or figure.items
    return replace(
        look_in(colour, state.rules, side.gang, side.profiles[figure.id]),
        rim=list(state.gangs).index(figure.gang),
        weapon=_weapon(state.rules, [item.kind for item in shown]),
        worn=_worn(kit.worn_armour(state, figure)),
        sickness=figure.normal_allowance - figure.allowance,
        health=figure.status if figure.status in ("down", "dead") else "well",
    )


def gun_style(rules: Ruleset, kind: str) -> Weapon:
    """Judge what a gun looks and sounds like from its profile, so any ruleset's will do."""
    gun = rules.guns[kind]
    if gun.energy:
        return "laser"
    if is_natural_gun(kind) or "flame" in kind:
        return "flame"
    if "bow" in kind:
        return "bow"
    if "pistol" in kind:
        return "pistol"
    if gun.long_cm < _SHOTGUN_REACH * gun.short_cm:
        return "shotgun"
    return "submachine_gun" if gun.dice >= _SPRAY_DICE else "long_gun"


def _worn(armour: Armour | None) -> Worn:
    return "none" if armour is None else "suit" if armour.suit else "armour"


def _weapon(rules: Ruleset, kinds: Sequence[str]) -> Weapon:
    if guns := [kind for kind in kinds if kind in rules.guns and not is_natural_gun(kind)]:
        return gun_style(rules, max(guns, key=lambda gun: rules.guns[gun].cost))
    blades = [kind for kind in kinds if kind in rules.blades]
    if any("axe" in kind.split("_") for kind in blades):
        return "axe"
    return "blade" if blades else "none"
